"""Evaluates the parts of a statement, such as `board[nx][ny]`, without side effects.

The other languages send expressions, which are evaluated against the recorded variables. Reading
the live ones also reaches into a grid that is too large to record, and follows Python's own rules
for negative indices and remainders.
"""

from __future__ import annotations

import ast
import operator
from collections import deque
from collections.abc import Callable
from functools import cache
from typing import Any

from .shadows import SCALARS, copy, fields, is_hidden, is_own, wire
from .statements import Scope, path

_ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mod: operator.mod}
_SMALL = 6


class _Unknown(Exception):
    """The expression would run code, or fail."""


def operands(parts: list[ast.AST], scope: Scope, lookup: Callable[[str], Any]) -> list[Any]:
    """[text, value, key, indices] for each part of a statement's header, in reading order."""
    found: dict[str, list[Any]] = {}

    def note(part: ast.AST) -> bool:
        """Whether it has a value."""
        try:
            value = _value(part, lookup)
        except (_Unknown, LookupError, TypeError, ZeroDivisionError):
            return False
        if not (is_hidden(value) or is_own(value)):
            text = _text(part)
            indices = [wire(copy(_value(index, lookup))) for index in _slices(part)]
            found.setdefault(text, [text, _brief(value), scope.key(path(part)), indices])
        return True

    def visit(part: ast.AST) -> None:
        is_target = isinstance(part, ast.Name) and not isinstance(part.ctx, ast.Load)
        if is_target and not isinstance(parts[0], ast.AugAssign):
            return
        if isinstance(part, (ast.Name, ast.Attribute, ast.Subscript)):
            if note(part):
                # Of `board[x][y]`, also `x` and `y`. `board[x]` is noted only if the whole fails.
                for index in _slices(part):
                    visit(index)
                return
        elif isinstance(part, ast.BinOp) or _is_pair(part):
            note(part)
        for child in ast.iter_child_nodes(part):
            visit(child)

    for part in parts:
        visit(part)
    return list(found.values())


def operand_texts(node: ast.expr) -> list[str]:
    """Of every part of an expression that `operands` may note."""
    kinds = (ast.Name, ast.Attribute, ast.Subscript, ast.BinOp)
    parts = (part for part in ast.walk(node) if isinstance(part, kinds) or _is_pair(part))
    return sorted({ast.unparse(part) for part in parts})


@cache
def _text(part: ast.AST) -> str:
    return ast.unparse(part)


def _is_pair(part: ast.AST) -> bool:
    if not isinstance(part, (ast.Tuple, ast.List)) or not isinstance(part.ctx, ast.Load):
        return False
    return len(part.elts) == 2 and not all(isinstance(item, ast.Constant) for item in part.elts)


def _slices(part: ast.AST) -> list[ast.expr]:
    return [*_slices(part.value), part.slice] if isinstance(part, ast.Subscript) else []


def _brief(value: Any) -> Any:
    """A large value is left out: the variable's own history has it."""
    small = type(value) in (list, tuple) and len(value) <= _SMALL
    if type(value) in SCALARS or (small and all(type(item) in SCALARS for item in value)):
        return wire(copy(value))
    return {"opaque": ""}


def _value(node: ast.AST, lookup: Callable[[str], Any]) -> Any:
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Name):
        return lookup(node.id)
    if isinstance(node, ast.Tuple):
        return tuple(_value(item, lookup) for item in node.elts)
    if isinstance(node, ast.List):
        return [_value(item, lookup) for item in node.elts]
    if isinstance(node, ast.Attribute):
        if is_own(owner := _value(node.value, lookup)):
            return fields(owner)[node.attr]
    elif isinstance(node, ast.Subscript):
        owner, index = _value(node.value, lookup), _value(node.slice, lookup)
        if type(owner) in (list, tuple, deque, str) and type(index) is int:
            return owner[index]
        # A defaultdict would gain the key.
        if isinstance(owner, dict) and type(index) in (int, str, tuple) and index in owner:
            return dict.__getitem__(owner, index)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        if type(number := _value(node.operand, lookup)) is int:
            return -number
    elif isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
        left, right = _value(node.left, lookup), _value(node.right, lookup)
        if type(left) is int and type(right) is int:
            return _ARITHMETIC[type(node.op)](left, right)
    raise _Unknown
