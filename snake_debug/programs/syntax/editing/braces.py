"""The source of a program in a language with braces."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import Grammar, SyntaxNode
from snake_debug.programs.syntax.nodes import BODIES, JUMPS, holder
from snake_debug.programs.syntax.scopes import Binding, Scopes, given_name

_DIMENSIONS = re.compile(r"(\s*\[[^]]*\])+")
_TEXTS = re.compile(r"""//.*|"[^"\n]*"|'[^'\n]*'""")
_WORD = re.compile(r"(?<![\w.])(?<!->)[^\W\d]\w*")
# `int x =`, `int w = 0, x =`, `auto [x, y] =`, and the `x ->` or `([x, y]) =>` of a lambda.
_DECLARING = r"(?:(?<!else)(?<=[\w>\]])[ &*]+|, *){0} *[=:][^=]|\b{0}\b[\w, ]*(?:\]\)? *[=:]|->)"


class BraceSource(Source):
    """A `Source` that tree-sitter parses. A language adds its grammar and its words."""

    qualifiers: str
    """Finds the words of a declaration that are no part of its type."""
    number_types: Sequence[str] = ()
    """The words of the types of whole numbers, any of which can stand for another."""
    declares_in_order = False
    """Whether a global can be used only below its declaration."""

    def __init__(self, text: str, grammar: Grammar, masked: str | None = None) -> None:
        super().__init__(text, grammar.parse(text, masked))
        self.scopes = Scopes(self.root, grammar, lambda _: False)
        self._visible: dict[SyntaxNode, dict[str, str]] = {}

    def visible(self, node: SyntaxNode) -> dict[str, str]:
        statement = self.statement(node)
        # In `int a = 1, b = a;` and in a `for`, a node sees what its statement has declared so far.
        key = node if statement.kind in ("for", "declaration") else statement
        if key not in self._visible:
            around = {*key.ancestors()}
            # A method that is defined outside its class sees the class's members.
            functions = around.intersection(self.all("function"))
            around.update(filter(None, map(self.scopes.owner, functions)))
            visible = dict.fromkeys(self._functions, "")
            for binding in self.scopes.bindings:
                is_declared = binding.node.start < key.start or not binding.function
                if binding.scope in around and is_declared and binding.name != "this":
                    visible[binding.name] = self._types[binding]
            self._visible[key] = visible
        return self._visible[key]

    def is_in_scope(self, edit: Edit) -> bool:
        """A compiler may name an undeclared variable once, so each such edit costs a compile."""
        for start, _, text in edit.splices:
            code = _TEXTS.sub("", text)
            for name in self._bindings.keys() & _WORD.findall(code):
                bindings = self._bindings[name]
                is_seen = any(self._is_seen(binding, start) for binding in bindings)
                if not (is_seen or re.search(_DECLARING.format(re.escape(name)), code)):
                    return False
        return True

    def _is_seen(self, binding: Binding, offset: int) -> bool:
        scope = binding.scope
        if scope is self.root:
            return not self.declares_in_order or binding.node.start <= offset
        # A member is seen from a subclass, and from a method that is defined outside its class.
        return not binding.function or binding.node.start <= offset < scope.end

    def declared_type(self, binding: Binding) -> str:
        """As it is written, less its qualifiers. Empty where the language leaves it out."""
        name = binding.node
        maker = name.inside("declaration", "each", "function") or name
        if maker.kind == "declaration":
            parts = [c for c in maker.children if c.role == "name" or c.kind == "declarator"]
            before = self.text[maker.start : parts[0].start if parts else name.start]
        else:
            before = self.text[maker.start : name.start]
            # From the last `(` or `,` on, but not from the comma of `pair<int, int>`.
            before = re.sub(r"(?s).*[(,](?![^<]*>)", "", before)
        written = "".join(re.sub(self.qualifiers, "", before).split())
        return written + "[]" * self.dimensions_after(name).count("[")

    def dimensions_after(self, name: SyntaxNode) -> str:
        """The `[9][9]` of `int board[9][9]`, or nothing."""
        found = _DIMENSIONS.match(self.text, name.end)
        return found[0] if found else ""

    def branch(self, test: str, lines: Sequence[str]) -> list[str]:
        return [f"if ({test}) {{", *(self.indent_step + line for line in lines), "}"]

    def otherwise(self, lines: Sequence[str]) -> list[str]:
        return ["else {", *(self.indent_step + line for line in lines), "}"]

    def inline(self, place: Place, lines: Sequence[str]) -> Splice | None:
        old = place.statement
        new = " ".join(map(str.strip, lines))
        needs_braces = old.role in BODIES and holder(old).kind != "case"
        if old.kind in ("simple", *JUMPS):
            ordered = (old.text, new) if place.after else (new, old.text)
            both = " ".join(code if code.endswith((";", "}")) else f"{code};" for code in ordered)
            return self.splice(old, f"{{ {both} }}" if needs_braces else both)
        if needs_braces:
            return None
        if not place.after:
            return Splice(old.start, old.start, f"{new} ")
        return Splice(old.end, old.end, f" {new}") if old.text.endswith((";", "}")) else None

    def leaving(self, node: SyntaxNode) -> str:
        function = node.inside("function")
        if function is None:
            return self.phrases.exiting
        header = self.text[function.start : (function.child("name") or function).start].split()
        if "int" in header:
            return "return 0" if function.name == "main" else self.phrases.exiting
        return "return"

    @cached_property
    def _functions(self) -> list[str]:
        return list(filter(None, map(given_name, self.all("function"))))

    @cached_property
    def _bindings(self) -> dict[str, list[Binding]]:
        by_name = defaultdict(list)
        for binding in self.scopes.bindings:
            if binding.name not in ("this", *self._functions):
                by_name[binding.name].append(binding)
        return by_name

    @cached_property
    def _types(self) -> dict[Binding, str]:
        """Each variable's declared type, with `value` for every type of whole number."""
        number = re.compile(f"({'|'.join(self.number_types)})+")
        types = {}
        for binding in self.scopes.bindings:
            declared = self.declared_type(binding)
            types[binding] = "value" if declared and number.fullmatch(declared) else declared
        return types
