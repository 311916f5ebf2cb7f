"""The calls to the recorder that go into a program. recorder/probes.h declares them."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any

from snake_debug.programs.languages.cpp.grammar import NativeGrammar, masked
from snake_debug.programs.languages.sources import code_only
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.instrument import Instrumented, instrument
from snake_debug.programs.syntax.probes import NOTHING, Around, Probes
from snake_debug.programs.syntax.scopes import Binding
from snake_debug.programs.trace.values import Spelling

_PRINTING = re.compile(r"<<|\b(cout|cerr|\w*printf|f?put(s|c|char)\w*|f?write|perror)\b")
_VOID = re.compile(r"\bvoid\b")
_REPLACED = re.compile(
    r"(?:\bstd\s*::\s*)?\b(malloc|calloc|realloc|free|srand|_Exit|_exit|quick_exit)(?=\s*\()"
)


class NativeProbes(Probes):
    """The probes that C and C++ share. They differ in how a variable's type is described.

    An object numbers the variables of one program, so make a new one for each. Each declaration
    gives the recorder an address and a type. A guard, which is a variable with a `cleanup`
    attribute, takes them back however the block is left.
    """

    headers: Sequence[str] = ("probes.h",)

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    @abstractmethod
    def instrumented(self, source: str) -> tuple[str, str]:
        """The text to compile, and that of `sites.json`. Raises Untraceable."""

    @abstractmethod
    def describe(self, binding: Binding, value: str) -> str:
        """An expression for the type of this variable, which `value` names."""

    @abstractmethod
    def describe_enumerator(self, enumerator: SyntaxNode) -> tuple[str, str]:
        """Expressions for its type and for itself, at the end of the file."""

    def global_name(self, binding: Binding) -> str | None:
        """At the end of the file."""
        return binding.name

    def step(self, site: int) -> str:
        return f"sd_step({site});"

    def function(
        self, node: SyntaxNode, site: int, loop: int, bound: Sequence[Binding], borrows: str
    ) -> Around:
        start = "sd_start();" if node.name == "main" and not node.inside("class") else ""
        recur = f"sd_recur({loop});" if loop else ""
        return f"{start}SD_CALL({site});{self._binds(bound, ';')}{borrows}{recur}", ""

    def caught(self, site: int) -> str:
        return f"sd_caught({site});"

    def loop(self, site: int, loop: int) -> Around:
        return f"SD_LOOP({site}, {loop});", ""

    def again(self, site: int, loop: int) -> str:
        return f"sd_again({site}, {loop});"

    def condition(self, node: SyntaxNode, number: int) -> Around:
        return f" sd_test({number}, (", ") ? 1 : 0)"

    def declared(self, bound: Sequence[Binding]) -> str:
        if not bound[0].function:
            return ""
        clears = "".join(
            f"SD_CLEAR({one.name}, {one.name}{'[0]' * dimensions(one)});"
            for one in bound
            if _has_no_value(one)
        )
        binds = self._binds(bound, ";")
        if not _can_be_jumped_over(bound[0]):
            return f"{clears}SD_SCOPE;{binds}"
        block = bound[0].scope
        lines = f"{block.line}, {block.last_line}"
        ranges = (f"sd_unguarded({self._numbers[one.key]}, {lines});" for one in bound)
        return clears + binds + "".join(ranges)

    def declared_in_for(self, bound: Sequence[Binding]) -> str:
        return self._binds(bound, ",")

    def is_fixed(self, node: SyntaxNode) -> bool:
        words = node.words
        if node.parent and node.role == "condition":
            # The word of `if constexpr` belongs to the statement.
            words |= node.parent.words
        if node.kind == "declaration" and "const" in words and not words & {"bool", "auto"}:
            # `const int N = 100;` may be an array's size, and so must stay a constant.
            return not any(part.kind in ("call", "subscript") for part in node.walk())
        return (
            bool(words & {"constexpr", "consteval"})
            or (node.kind == "declaration" and "static" in words)
            or node.role == "size"
            # The value of `a ?: b` is its test's.
            or (node.kind == "choice" and not node.child("then"))
            or node.native.type == "enum_specifier"
            # Its message quotes the source.
            or (node.kind == "call" and node.name == "assert")
        )

    def completed(self, done: Instrumented, flush: str = "") -> str:
        """The instrumented text, with the functions that the recorder calls."""
        text, nodes = done.text, done.table.nodes
        own = {one.name for one in done.scopes.bindings} | {s.function for s in done.table.sites}
        for found in reversed(list(_REPLACED.finditer(code_only(text)))):
            if found[1] not in own:
                name = "exit" if found[1].lower().endswith("exit") else found[1]
                text = f"{text[: found.start()]}sd_{name}{text[found.end() :]}"
        sites = ", ".join(
            f"{{{site.line}, {int(number > 0 and _may_print(nodes[number]))},"
            f' " {"".join(key + " " for key in done.table.declared[number])}"}}'
            for number, site in enumerate(done.table.sites)
        )
        # Declared here, since a header could bring names that clash with the program's.
        library = "namespace std { bool uncaught_exception() noexcept; }\n"
        is_unwinding = "std::uncaught_exception()" if self.has_handlers else "0"
        return (
            f"{text}\n{library if self.has_handlers else ''}"
            f"sd_bool sd_is_unwinding(void) {{ return {is_unwinding}; }}\n"
            f"const sd_site *sd_sites(void) {{ static const sd_site all[] = {{{sites}}};"
            " return all; }\n"
            f"void sd_flush(void) {{ {flush} }}\n"
            f"void sd_bind_globals(void) {{\n{''.join(self._globals(done))}}}\n"
        )

    def _globals(self, done: Instrumented) -> Iterator[str]:
        for binding in done.scopes.bindings:
            declaration = binding.node.inside("declaration")
            if binding.key and declaration and not binding.function:
                is_defined = "extern" not in declaration.words and _is_global(binding.node)
                if is_defined and (value := self.global_name(binding)):
                    yield f"{self._bind(binding, value)};\n"
        for node in done.root.walk():
            if node.native.type == "enumerator" and _is_global(node):
                kind, value = self.describe_enumerator(node)
                yield f'sd_enumerator({kind}, "{node.name}", (long long){value});\n'

    def _binds(self, bound: Sequence[Binding], end: str) -> str:
        return "".join(self._bind(one, _value(one)) + end for one in bound)

    def _number(self, binding: Binding) -> int:
        return self._numbers.setdefault(binding.key, len(self._numbers))

    def _bind(self, binding: Binding, value: str) -> str:
        number = self._number(binding)
        return f'sd_bind({number}, "{binding.key}", &{value}, {self.describe(binding, value)})'


class CppProbes(NativeProbes):
    headers = ("probes.h", "types.hpp")
    spelling = Spelling("true", "false", "nullptr", '"', "{}", "{}", "{}")

    def instrumented(self, source: str) -> tuple[str, str]:
        import tree_sitter_cpp

        done = instrument(source, NativeGrammar(tree_sitter_cpp.language()), self, masked(source))
        flush = "std::cout.flush();" if re.search(r"\bcout\b", code_only(source)) else ""
        return self.completed(done, flush), done.sites

    def function(
        self, node: SyntaxNode, site: int, loop: int, bound: Sequence[Binding], borrows: str
    ) -> Around:
        # An optimiser takes this end for unreachable, and may run on into any other code.
        end = "sd_fall_off();" if _must_return(node) else ""
        is_lambda = node.native.type == "lambda_expression"
        copies = [one for one in bound if is_lambda and one.node is node]
        binds = "".join(f"{self._bind(one, _alias(one))};" for one in copies)
        own = [one for one in bound if one not in copies]
        return super().function(node, site, loop, own, _aliases(copies) + binds + borrows)[0], end

    def borrowed(self, bound: Sequence[Binding]) -> str:
        held = [one for one in bound if one.function and not _may_vary_in_length(one)]
        loans = (f"SD_BORROW({self._number(one)}, {_alias(one)});" for one in held)
        return _aliases(held) + "".join(loans)

    def describe(self, binding: Binding, value: str) -> str:
        # A template cannot take an array whose length is only known at run time.
        count = dimensions(binding) if binding.function else 0
        arrays = "".join(f"SD_ARRAY_OF({value}{'[0]' * at}, " for at in range(count))
        return f"{arrays}SD_TYPE({value}{'[0]' * count}){')' * count}"

    def describe_enumerator(self, enumerator: SyntaxNode) -> tuple[str, str]:
        value = _qualified(enumerator, enumerator.name)
        return f"SD_TYPE({value})", value

    def global_name(self, binding: Binding) -> str | None:
        declaration, parent = binding.node.inside("declaration"), binding.node.parent
        # Any other static field is defined outside its class, or has no address.
        if binding.scope.kind == "class" and not (declaration and "inline" in declaration.words):
            return None
        while parent and parent.kind == "member":
            binding, parent = binding._replace(name=parent.text), parent.parent
        return _qualified(binding.node, binding.name)

    def members(self, node: SyntaxNode, fields: Sequence[Binding]) -> Around:
        if not node.parent or node.parent.native.type == "union_specifier" or _is_anonymous(node):
            return NOTHING
        bases = (
            f"sd_types::open_base(static_cast<const {base.text.decode()} *>(this), 0);"
            for clause in node.parent.native.children
            if clause.type == "base_class_clause"
            for base in clause.named_children
            if base.type != "access_specifier"
        )
        own = (
            f'sd_types::field("{field.name}", this->{field.name});'
            for field in fields
            if not (field.key or is_bit_field(field.node.native))
        )
        return "", f"public: void sd_open() const {{{''.join(bases)}{''.join(own)}}}"


def declarators(name: Any) -> list[Any]:
    """tree-sitter's nodes around a declared name that shape its type, the nearest first."""
    found = []
    around = name.parent
    while around.type.endswith("_declarator"):
        if around.type not in ("init_declarator", "parenthesized_declarator"):
            found.append(around)
        around = around.parent
    return found


def dimensions(binding: Binding) -> int:
    """How deep an array it is declared as. A parameter is a pointer, whatever it looks like."""
    shape = [] if binding.scope.kind == "function" else declarators(binding.node.native)
    return next((at for at, one in enumerate(shape) if one.type != "array_declarator"), len(shape))


def is_bit_field(name: Any) -> bool:
    return bool(name.next_sibling and name.next_sibling.type == "bitfield_clause")


def _value(binding: Binding) -> str:
    return "*this" if binding.name == "this" else binding.name


def _alias(captured: Binding) -> str:
    return f"sd_captured{captured.number}"


def _aliases(captured: Sequence[Binding]) -> str:
    """An old g++ gives a captured constant no address, but lets a reference hold it."""
    references = "".join(f"auto &&{_alias(one)} = {_value(one)};" for one in captured)
    return references and f"{references}SD_SCOPE;"


def _may_vary_in_length(binding: Binding) -> bool:
    arrays = declarators(binding.node.native)[: dimensions(binding)] if dimensions(binding) else []
    sizes = (array.child_by_field_name("size") for array in arrays)
    return any(size and size.type != "number_literal" for size in sizes)


def _must_return(function: SyntaxNode) -> bool:
    """Whether reaching its end is surely undefined in C++."""
    is_main = function.name == "main" and not (function.inside("class") or function.child("object"))
    if is_main or re.search(r"\bco_(return|yield|await)\b", code_only(function.text)):
        return False
    written = function.native.child_by_field_name("type")
    declarator = function.native.child_by_field_name("declarator")
    if declarator and declarator.type in ("pointer_declarator", "reference_declarator"):
        return True
    for child in declarator.children if declarator else ():
        if child.type == "trailing_return_type":
            written = child.named_children[-1]
    if written and not _may_be_void(written.text.decode(), function):
        return True
    # A `void` function may return a call, or a choice between calls, but no other value.
    returns = (node for node in function.walk() if node.kind == "return" and node.children)
    return any(
        "return" in node.words
        and node.inside("function") is function
        and node.children[0].bare.kind in ("number", "constant", "name", "subscript", "binary")
        and not (_VOID.search(node.text) or (written and written.text == b"void"))
        for node in returns
    )


def _may_be_void(written: str, function: SyntaxNode) -> bool:
    """Whether this type is `void`, or is deduced, or has a name that may stand for `void`."""
    if written.endswith(("*", "&")):
        return False
    if re.search(r"\b(void|auto|decltype|typename|\w+_t(?=\s*<))\b|>\s*::", written):
        return True
    name = re.escape(written.rpartition("::")[2])
    source = code_only([function, *function.ancestors()][-1].text)
    aliases = rf"\btypedef\s+([^;]*?)\s*\b{name}\s*;|\busing\s+{name}\s*=\s*([^;]*?)\s*;"
    meanings = {before or after for before, after in re.findall(aliases, source)}
    is_parameter = re.search(rf"[<,]\s*(class|typename)\s+{name}\s*[,>=]", source)
    return bool(is_parameter) or any(
        _may_be_void(one, function) for one in meanings if not re.search(rf"\b{name}$", one)
    )


def _has_no_value(binding: Binding) -> bool:
    declaration = binding.node.parent
    return bool(
        declaration
        and declaration.kind == "declaration"
        and binding.scope.kind == "block"
        and not declaration.words & {"static", "extern", "thread_local"}
        and all(one.type != "function_declarator" for one in declarators(binding.node.native))
    )


def _can_be_jumped_over(binding: Binding) -> bool:
    """Whether a `case` or a `goto` passes its declaration. A guard there would not compile."""
    scope, start = binding.scope, binding.node.start
    if not (binding.function and scope.kind == "block"):
        return False
    later = [node for node in scope.walk() if node.start > start]
    if any(node.kind == "case" and node.parent is scope for node in later):
        return True
    labels = {node.name for node in later if node.kind == "label"}
    return bool(labels) and any(
        node.kind == "goto" and node.name in labels and not start < node.start < scope.end
        for node in binding.function.walk()
    )


def _may_print(node: SyntaxNode) -> bool:
    has_body = node.child("body") or node.child("then")
    parts = node.all("init", "condition", "update") if has_body else [node]
    return any(_PRINTING.search(part.text) for part in parts)


def _is_global(node: SyntaxNode) -> bool:
    return not any(
        around.kind == "function"
        or around.native.type == "template_declaration"
        or (around.kind == "class" and not (around.parent and around.parent.name))
        for around in node.ancestors()
    )


def _is_anonymous(members: SyntaxNode) -> bool:
    """Whether its fields count as those of the class around it."""
    specifier = members.native.parent
    return not (
        specifier.child_by_field_name("name") or specifier.parent.child_by_field_name("declarator")
    )


def _qualified(node: SyntaxNode, name: str) -> str:
    """From the global namespace, where `using namespace std` makes no name ambiguous."""
    scopes = [
        around.name
        for around in node.ancestors()
        if around.native.type.endswith(("_specifier", "namespace_definition")) and around.name
    ]
    return "::".join(["", *reversed(scopes), name])
