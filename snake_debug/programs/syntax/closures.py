"""Which variables of the code around it a function uses, and whether it has its own copy."""

from __future__ import annotations

from collections.abc import Iterator

from snake_debug.programs.syntax.grammar import Grammar, SyntaxNode
from snake_debug.programs.syntax.scopes import Binding, Scopes


class Closures:
    """The captures of one source. Making it gives each copy a binding in `scopes`.

    A key names a variable in the source, of which a run may have many: one for each call of its
    function, or each pass of its loop. A closure sees those that it was made with, which need not
    be the latest. So it tells the recorder, each time that it is called.
    """

    def __init__(self, root: SyntaxNode, grammar: Grammar, scopes: Scopes) -> None:
        self._grammar, self._scopes = grammar, scopes
        self._seen: dict[SyntaxNode, list[Binding]] = {}
        # Outer ones first, since an inner one may capture a copy that an outer one has made.
        for function in (node for node in root.walk() if node.kind == "function"):
            seen = self._seen[function] = []
            for binding in dict.fromkeys(self._outer_uses(function)):
                if self._capture(function, binding) == "copy":
                    scopes.bind_copy(function, binding.name)
                else:
                    seen.append(binding)

    def seen_by(self, function: SyntaxNode) -> list[Binding]:
        """The variables of the blocks and functions around it that it uses."""
        return self._seen[function]

    def borrowed_by(self, function: SyntaxNode) -> list[Binding]:
        """Those of them that it holds, and so can hand to the recorder."""
        return [one for one in self._seen[function] if self._capture(function, one)]

    def _capture(self, function: SyntaxNode, binding: Binding) -> str | None:
        return self._grammar.capture(function, binding.name, binding.node)

    def _outer_uses(self, function: SyntaxNode) -> Iterator[Binding]:
        around = {node for node in function.ancestors() if node.parent and node.kind != "class"}
        body = function.child("body")
        for node in body.walk() if body else ():
            if node.kind == "this" or self._grammar.is_use(node):
                binding = self._scopes.binding(node)
                if binding and not binding.key:
                    binding = self._scopes.find("this", node)
                if binding and binding.scope in around:
                    yield binding
