"""What a statement or a condition uses and changes, as far as its text tells."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from snake_debug.programs.syntax.grammar import Grammar, SyntaxNode
from snake_debug.programs.syntax.nodes import EQUALS, ORDERS
from snake_debug.programs.syntax.scopes import Binding, Scopes

_VARIABLES = ("name", "this", "member", "subscript")
_CONSTANTS = ("number", "constant")
_ARITHMETIC = ("+", "-", "*", "%")


class Accesses(NamedTuple):
    """Keys, keys, function names and traits, as in `Site`."""

    reads: set[str]
    writes: set[str]
    calls: set[str]
    traits: set[str]


class AccessReader:
    """Reads from the syntax alone what a statement reads, writes and calls, and its operands.

    It follows no alias and no call: `row = board[x]; row[y] = 1;` writes `row`, and not `board`. A
    function that `is_stepped` denies, such as a short lambda, counts as a part of its statement.
    """

    def __init__(
        self, grammar: Grammar, scopes: Scopes, is_stepped: Callable[[SyntaxNode], bool]
    ) -> None:
        self._grammar, self._scopes, self._is_stepped = grammar, scopes, is_stepped

    def accesses(self, parts: Sequence[SyntaxNode]) -> Accesses:
        grammar, key = self._grammar, self._scopes.key
        found = Accesses(set(), set(), set(), set())
        for node in (node for part in parts for node in self._nodes(part)):
            if node.kind in _VARIABLES and not _is_only_written(node):
                found.reads.add(key(node))
            elif node.kind == "call":
                found.calls.add(node.name)
            found.writes.update(map(key, (*assigned(node), *grammar.written(node))))
            if node.kind == "declaration":
                found.writes.update(made.key for made in self._scopes.made_by(node))
            if node.kind == "binary" and node.operator in ORDERS:
                found.traits.add("orders")
            operation = node.name if node.kind == "call" else node.operator
            if operation in grammar.searches:
                found.traits.add("searches")
        return Accesses(*(names - {""} for names in found))

    def relays(self, test: SyntaxNode) -> bool:
        """Whether it only passes on a flag, or the verdict of a call."""
        test = test.bare
        if test.kind == "unary":
            return self.relays(test.children[-1])
        if test.kind == "binary":
            left, right = test.children[0], test.children[-1]
            return test.operator in EQUALS and right.kind in _CONSTANTS and self.relays(left)
        if test.kind == "call":
            known = self._grammar.searches, self._grammar.measures, self._grammar.accessors
            return not any(test.name in names for names in known)
        return test.kind in ("name", "member", *_CONSTANTS)

    def operands(
        self, parts: Sequence[SyntaxNode], unset: Sequence[Binding]
    ) -> Iterator[tuple[SyntaxNode, str, Any]]:
        """Each part that has a value before the statement runs, with its key and expression.

        `unset` are the variables that the statement itself declares.
        """
        for node in parts:
            if node.kind in ("function", "class") or _is_label(node):
                continue
            inner = node.children
            is_worked_out = node.kind not in (*_CONSTANTS, "group", "unary")
            expression = self.expression(node, unset) if is_worked_out else None
            if expression is not None:
                is_target = node.kind == "name" and _is_only_written(node)
                if node.kind == "binary" and self.may_be_unsigned([node]):
                    expression = ["unsigned", expression]
                if not (is_target or is_constant(node) or self.may_narrow(node)):
                    yield node, self._scopes.key(node), expression
                if node.child("object"):
                    # Of `board[x][y]`, also `x` and `y`, but not `board[x]`.
                    inner = _indices(node)
            yield from self.operands(inner, unset)

    def expression(self, node: SyntaxNode, unset: Sequence[Binding]) -> Any:
        """In the form that docs/trace-format.md gives. None if it takes running the program."""
        node = node.bare
        binding = self._scopes.binding(node)
        if node.kind == "number":
            digits = node.text.rstrip(self._grammar.integer_suffixes)
            return int(digits) if re.fullmatch(r"-?(0|[1-9]\d*)", digits) else None
        if binding or node.kind == "name":
            return None if binding in unset else self._scopes.key(node)
        base = node.child("object")
        if base or _makes_pair(node):
            parts = node.all("object", "index", "argument")
        elif node.kind in ("unary", "binary", "list"):
            parts = node.children
        else:
            return None
        values = [self.expression(part, unset) for part in parts]
        if not values or None in values:
            return None
        if base:
            return self._access(node, base, values)
        if node.kind == "unary" and node.operator == "-":
            return -values[0] if type(values[0]) is int else ["-", 0, *values]
        if node.kind in ("unary", "binary"):
            is_arithmetic = node.operator in _ARITHMETIC and len(values) > 1
            return [node.operator, *values] if is_arithmetic else None
        return ["pair", *values] if len(values) == 2 else None

    def may_narrow(self, node: SyntaxNode) -> bool:
        """Whether a cast in it may change a whole number."""
        casts = (part for part in node.walk() if self._grammar.is_cast(part))
        return not all(re.match(r"\(\s*(int|long|long long)\s*\)", cast.text) for cast in casts)

    def may_be_unsigned(self, nodes: Sequence[SyntaxNode]) -> bool:
        if not self._grammar.unsigned:
            return False
        parts = [part for node in nodes for part in node.walk()]
        bound = filter(None, map(self._scopes.binding, parts))
        declared = (binding.node.inside("declaration", "each", "function") for binding in bound)
        # Of a function or a loop, only the header.
        headers = [one.text.partition("{")[0] for one in declared if one]
        texts = [node.text for node in nodes] + headers
        return any(re.search(self._grammar.unsigned, text) for text in texts)

    def _access(self, node: SyntaxNode, base: SyntaxNode, values: list[Any]) -> Any:
        if node.kind == "subscript":
            # The program's `a[-1]` is outside the array, but the expression would be its last item.
            is_outside = type(values[-1]) is int and values[-1] < 0
            return None if is_outside else ["item", *values]
        owner = self._scopes.binding(base.bare)
        declaration = owner.node.inside("declaration", "function") if owner else None
        meaning = self._grammar.accessor(node, declaration)
        if node.kind == "member":
            return ["field", values[0], node.name, meaning]
        arguments = len(values) - 1
        if meaning is None or arguments != (1 if meaning == "item" else 0):
            return None
        return ["item", *values, meaning] if type(meaning) is int else [meaning, *values]

    def _nodes(self, node: SyntaxNode) -> Iterator[SyntaxNode]:
        is_apart = node.kind == "class" or (node.kind == "function" and self._is_stepped(node))
        if not (is_apart or _is_label(node)):
            yield node
            for child in node.children:
                yield from self._nodes(child)


def assigned(node: SyntaxNode) -> list[SyntaxNode]:
    """The targets of an assignment or an increment."""
    if node.kind not in ("assign", "update"):
        return []
    target = node.children[0].bare
    return target.children if target.kind == "list" else [target]


def is_constant(node: SyntaxNode) -> bool:
    return not any(part.kind in (*_VARIABLES, "call") for part in node.walk())


def sets_flag(statement: SyntaxNode) -> bool:
    """`dead = true` does; `board[x][y] = 0` marks a cell."""
    for node in statement.children:
        is_store = node.kind == "declarator" or (node.kind == "assign" and node.operator == "=")
        if is_store and len(node.children) == 2 and node.children[1].kind in _CONSTANTS:
            return all(index.kind == "number" for index in _indices(node.children[0]))
    return False


def _makes_pair(node: SyntaxNode) -> bool:
    return node.kind == "call" and node.operator == "new"


def _indices(node: SyntaxNode) -> list[SyntaxNode]:
    base = node.bare.child("object")
    return [*_indices(base), *node.bare.all("index", "argument")] if base else []


def _is_label(node: SyntaxNode) -> bool:
    """Whether it names a field, a function or a new variable, and so reads nothing."""
    return node.role in ("name", "parameter", "type") and node.kind in ("name", "list", "other")


def _is_only_written(node: SyntaxNode) -> bool:
    parent = node.parent
    if parent is None:
        return False
    if parent.kind == "list":
        return _is_only_written(parent)
    return parent.kind == "assign" and parent.operator == "=" and node.role == "left"
