"""The calls to tracer/Probe.java that go into a program."""

from __future__ import annotations

import re
from collections.abc import Sequence

import tree_sitter_java

from snake_debug.programs.languages.java.grammar import JavaGrammar
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.instrument import Instrumented, instrument
from snake_debug.programs.syntax.probes import NOTHING, Around, MethodProbes
from snake_debug.programs.syntax.scopes import Binding, class_name
from snake_debug.programs.trace.values import Spelling

_PROBE = "snakedebug.Probe"
_THROWN = "snakeDebug$thrown"


def instrumented(source: str, start: str) -> Instrumented:
    """`start` names the method that the program is started by. Raises Untraceable."""
    if re.search(r"\bnew\s+Thread\b", source):
        # Solutions start a thread only for its larger stack, so it may as well be a call.
        source = re.sub(r"\.start\(\)(?=\s*;)", ".run()", source)
    return instrument(source, JavaGrammar(tree_sitter_java.language()), _JavaProbes(start))


class _JavaProbes(MethodProbes):
    """Locals cannot be reached from outside, so each assignment to one reports its value."""

    recorder = _PROBE
    spelling = Spelling("true", "false", "null", '"', records="{}", entry="=")

    def __init__(self, start: str) -> None:
        super().__init__()
        self._start = start

    def function(
        self, node: SyntaxNode, site: int, loop: int, bound: Sequence[Binding], borrows: str
    ) -> Around:
        is_main = node.name == "main"
        start = f"{_PROBE}.call({site});{self.declared(() if is_main else bound)}{borrows}"
        if node.parent and self.is_single(node.parent) and "static" not in node.words:
            start += f"{_PROBE}.instance(this);"
        if loop:
            start += f"{_PROBE}.recur({loop});"
        threw = f"catch(Throwable {_THROWN}){{{_PROBE}.threw();throw {_THROWN};}}"
        return (
            start + "try{",
            f"}}{threw if self.has_handlers else ''}finally{{{_PROBE}.back({loop});}}",
        )

    def loop_body(self) -> Around:
        # Otherwise what follows a body that ends in `break` is an error, as unreachable.
        return "if(true)", ""

    def condition(self, node: SyntaxNode, number: int) -> Around:
        test = f"{_PROBE}.test({number},"
        if any(part.kind == "assign" for part in node.walk()):
            # Keeps what the compiler knows to be assigned when it is true, and when it is false.
            return "((", f")?{test}true)||true:{test}false)&&false)"
        return test, ")"

    def declared(self, bound: Sequence[Binding]) -> str:
        return "".join(f"{_set(binding)};" for binding in bound if binding.function)

    def declared_in_for(self, bound: Sequence[Binding]) -> str:
        return "".join(f"{_set(binding)}&&" for binding in bound if _has_value(binding))

    def declaring(self, bound: Sequence[Binding]) -> str:
        return "".join(f"{_unset(binding)};" for binding in bound)

    def borrowed(self, bound: Sequence[Binding]) -> str:
        return "".join(f'{_PROBE}.borrow("{one.key}",{one.name});' for one in bound)

    def matched(self, bound: Sequence[Binding]) -> Around:
        # Only `&&` keeps a pattern's variables in scope.
        before = "".join(f"{_unset(binding)}&&" for binding in bound)
        return f"({before}", "".join(f"&&{_set(binding)}" for binding in bound) + ")"

    def assigned(self, binding: Binding) -> Around:
        return f"{_PROBE}.after(", f',"{binding.key}",{binding.name})'

    def members(self, node: SyntaxNode, fields: Sequence[Binding]) -> Around:
        declaration = node.parent
        assert declaration
        may_be_static = "static" in declaration.words or not node.inside("class", "function")
        if node.native.type != "class_body" or not (may_be_static and class_name(node)):
            return NOTHING
        # First in the class, so that the recorder starts before a field can take System.out.
        names = "".join(f',"{field.name}","{field.key}"' for field in fields if field.key)
        return f"static{{{_PROBE}.fields({class_name(node)}.class{names});}}", ""

    def is_testable(self, node: SyntaxNode) -> bool:
        """The variable of an `instanceof` would not be in scope outside a probe."""
        tests = (part for part in node.walk() if part.native.type == "instanceof_expression")
        is_test = node.kind in ("binary", "unary") or node.native.type == "instanceof_expression"
        has_pattern = any(len(test.children) > 2 or test.child("pattern") for test in tests)
        return not (is_test and has_pattern)

    def is_single(self, members: SyntaxNode) -> bool:
        """The class that the program starts in, unless its objects are also cells or nodes."""
        if not any(member.name == self._start for member in members.children):
            return False
        root = [*members.ancestors()][-1]
        name = class_name(members)
        return sum(node.operator == "new" and node.name == name for node in root.walk()) < 2


def _has_value(binding: Binding) -> bool:
    declarator = binding.node.parent
    if declarator and declarator.parent and declarator.parent.kind == "declaration":
        return declarator.child("value") is not None
    # A parameter, or the variable of a for-each loop, a pattern or a resource.
    return True


def _set(binding: Binding) -> str:
    if binding.name == "_" or not _has_value(binding):
        return _unset(binding)
    return f'{_PROBE}.set("{binding.key}",{binding.name})'


def _unset(binding: Binding) -> str:
    return f'{_PROBE}.set("{binding.key}",{_PROBE}.UNSET)'
