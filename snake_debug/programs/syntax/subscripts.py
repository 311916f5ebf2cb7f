"""The subscripts of a statement that can be judged from the values that it starts with."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

from snake_debug.programs.syntax.accesses import AccessReader, assigned
from snake_debug.programs.syntax.grammar import Grammar, SyntaxNode
from snake_debug.programs.syntax.nodes import LOGIC, is_binary
from snake_debug.programs.syntax.scopes import Binding, Scopes
from snake_debug.programs.trace.operands import Subscript

_APART = ("function", "class", "switch")
_UNRECORDED_SHORTCUTS = ("??", "??=", "&&=", "||=")


class SubscriptReader:
    """Describes subscripts for `sites.json`, and leaves out those that it cannot be sure of.

    `conditions` has the number of each recorded condition, and `functions` the names of those whose
    steps are recorded, where the trace itself shows what a call changes.
    """

    def __init__(
        self,
        grammar: Grammar,
        scopes: Scopes,
        reader: AccessReader,
        text: Callable[[SyntaxNode], str],
        conditions: Mapping[SyntaxNode, int],
        functions: Collection[str],
    ) -> None:
        self._grammar, self._scopes, self._reader, self._text = grammar, scopes, reader, text
        self._conditions, self._functions = conditions, functions

    def subscripts(
        self, parts: Sequence[SyntaxNode], unset: Sequence[Binding], is_late: bool
    ) -> Iterator[Subscript]:
        """In the order in which they end, so `a[i]` comes before `a[i][j]` and `b[a[i]]`."""
        found = [pair for part in parts for pair in self._guarded(part, [])]
        acting = [node for node, _ in found if node.kind == "call" or self._targets(node)]
        for node, guards in found:
            is_item = node.kind == "call" and self._grammar.accessors.get(node.name) == "item"
            base, indices = node.child("object"), node.all("index", "argument")
            if not (base and len(indices) == 1 and (node.kind == "subscript" or is_item)):
                continue
            container, index = (self._reader.expression(one, unset) for one in (base, *indices))
            if container is None or index is None or None in guards or self._may_wrap(node):
                continue
            keys = self._keys(node)
            if any(self._changes(other, node, keys) for other in acting):
                continue
            follows_call = any(
                call.kind == "call" and call.name in self._functions and call.end <= node.start
                for call in acting
            )
            texts, rule = (self._text(node), self._text(base)), self._grammar.range_rule(node)
            yield Subscript(*texts, container, index, rule, keys, guards, is_late, follows_call)

    def _guarded(
        self, node: SyntaxNode, guards: list[Any]
    ) -> Iterator[tuple[SyntaxNode, list[Any]]]:
        """Each node after its children, with the tests that must hold for it to be evaluated."""
        if node.kind in _APART:
            return
        for child in node.children:
            inner = guards
            if child is not node.children[0]:
                if node.operator in _UNRECORDED_SHORTCUTS:
                    inner = [None]
                elif node.kind == "choice" or is_binary(node, *LOGIC):
                    test = self._test(node.children[0])
                    is_negated = node.operator == "||" or child.role == "else"
                    inner = [*guards, ["!", test] if is_negated and test is not None else test]
            yield from self._guarded(child, inner)
        yield node, guards

    def _test(self, node: SyntaxNode) -> Any:
        """In terms of the recorded conditions; None if they do not tell."""
        if node in self._conditions:
            return self._conditions[node]
        if node.kind == "group" and node.children:
            return self._test(node.children[-1])
        if is_binary(node, *LOGIC) or (node.kind == "unary" and node.operator == "!"):
            parts = list(map(self._test, node.children))
            return None if None in parts else [node.operator, *parts]
        return None

    def _keys(self, node: SyntaxNode) -> list[str]:
        """What it reads: `robot.path`, and not all of `robot`."""
        keys = self._reader.accesses(node.all("object", "index", "argument")).reads
        return sorted(key for key in keys if not any(one.startswith(key + ".") for one in keys))

    def _targets(self, node: SyntaxNode) -> list[SyntaxNode]:
        return [*assigned(node), *self._grammar.written(node)]

    def _changes(self, other: SyntaxNode, node: SyntaxNode, keys: Sequence[str]) -> bool:
        """Whether `other` may change one of these variables before `node` is evaluated."""
        targets = self._targets(other)
        if other is node or other in node.ancestors():
            # It acts afterwards, but `[i, a[i]] = pair` stores one target after the other.
            is_target = len(assigned(other)) > 1 and node.end <= other.children[0].end
            targets = [one for one in targets if is_target and one.end <= node.start]
        elif other.kind == "call" and other.end <= node.start and not self._is_known(other):
            targets += other.all("object", "argument")
        changed = [f"{key}." for key in map(self._scopes.key, targets) if key]
        return any(f"{key}.".startswith(one) for key in keys for one in changed)

    def _is_known(self, call: SyntaxNode) -> bool:
        grammar = self._grammar
        known = self._functions, grammar.accessors, grammar.searches, grammar.measures
        return any(call.name in names for names in known)

    def _may_wrap(self, node: SyntaxNode) -> bool:
        """Whether a cast or an unsigned remainder may give another index than whole numbers do."""
        divided = [part for part in node.walk() if is_binary(part, "%")]
        return self._reader.may_narrow(node) or self._reader.may_be_unsigned(divided)
