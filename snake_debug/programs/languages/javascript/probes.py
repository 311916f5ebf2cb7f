"""The calls to tracer/recorder.js that go into a program."""

from __future__ import annotations

from collections.abc import Sequence

import tree_sitter_javascript

from snake_debug.programs.languages.javascript.grammar import JavaScriptGrammar
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.instrument import Instrumented, instrument
from snake_debug.programs.syntax.probes import NOTHING, Around, MethodProbes
from snake_debug.programs.syntax.scopes import Binding
from snake_debug.programs.trace.values import Spelling

_PROBE = "snakeDebug$"


def instrumented(source: str) -> Instrumented:
    """Raises Untraceable."""
    grammar = JavaScriptGrammar(tree_sitter_javascript.language())
    return instrument(source, grammar, _JavaScriptProbes())


class _JavaScriptProbes(MethodProbes):
    """What follows a statement starts with a semicolon, since the program may leave its own out."""

    recorder = _PROBE
    spelling = Spelling("true", "false", "null", '"', records="{}", field=": ")

    def function(
        self, node: SyntaxNode, site: int, loop: int, bound: Sequence[Binding], borrows: str
    ) -> Around:
        start = f";{_PROBE}.call({site})"
        if "async" in node.words:
            # Its calls take turns, so each has probes of its own, which hide the common ones.
            start = f";const {_PROBE}=globalThis.{_PROBE}.callAsync({site})"
        start += f"{self.declared(bound)}{borrows}"
        if loop:
            start += f"{_PROBE}.recur({site},{loop});"
        if not self.has_handlers:
            return start + "try{", f"}}finally{{{_PROBE}.back({site},{loop})}}"
        # To catch a throw and pass it on would change the line that Node.js gives for a crash.
        end = f";{_PROBE}.gives()}}finally{{{_PROBE}.ends({site},{loop})}}"
        return start + "try{", end

    def returning(self, has_value: bool) -> Around:
        if not self.has_handlers:
            return NOTHING
        return (f" {_PROBE}.gives((", "))") if has_value else (f"{_PROBE}.gives();", "")

    def condition(self, node: SyntaxNode, number: int) -> Around:
        # The space is for `return!done`.
        return f" {_PROBE}.test({number},(", "))"

    def declared(self, bound: Sequence[Binding]) -> str:
        return ";" + "".join(f"{_bind(binding)};" for binding in bound)

    def declared_in_for(self, bound: Sequence[Binding]) -> str:
        return "".join(f"{_bind(binding)}," for binding in bound)

    def declaring(self, bound: Sequence[Binding]) -> str:
        # Those of the top level are declared only once.
        return "".join(f"{_PROBE}.unbind({_place(one)});" for one in bound if one.scope.parent)

    def borrowed(self, bound: Sequence[Binding]) -> str:
        loans = "".join(f"{_PROBE}.borrow({_place(one)},()=>{one.name});" for one in bound)
        return f"if({_PROBE}.isReading){{{loans}}}"

    def expression_body(self) -> Around:
        return "return(", ")"

    def is_fixed(self, node: SyntaxNode) -> bool:
        """A generator is suspended and resumed without a call, which would break the call stack."""
        return node.kind == "function" and "*" in node.words


def _bind(binding: Binding) -> str:
    return f"{_PROBE}.bind({_place(binding)},()=>{binding.name})"


def _place(binding: Binding) -> str:
    owner = binding.key.rpartition(":")[0]
    return f'"{owner}","{binding.key}"'
