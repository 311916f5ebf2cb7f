"""What the language's operators and functions do with a program's values. None of them raises.

GONE stands for a value that does not exist, as `a[9]` of a short list, and UNKNOWN for one that
does but was not recorded. Either passes on to whatever is computed from it.
"""

from __future__ import annotations

import ast
import math
import operator
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any, NamedTuple

from snake_debug.programs.expressions.arithmetic import Arithmetic
from snake_debug.programs.trace.values import (
    GONE,
    UNKNOWN,
    Char,
    List,
    Map,
    Opaque,
    Record,
    Set,
    Value,
)

Operation = Callable[..., Value]

_MOST_BITS = 4_000
_LONGEST_TEXT = 2_000
"""Every recorder cuts a string to this length."""
_PAIR_FIELDS = {"first": 0, "second": 1}
SIZE_FIELDS = ("length", "size")
BUILT_IN_FIELDS = (*_PAIR_FIELDS, *SIZE_FIELDS)


class CutShort(NamedTuple):
    """A container that was not recorded to its end. Only the items that it has are known."""

    items: Value


class _NotRecorded(Exception):
    """An operation has met an unknown value inside a container."""


def _strict(function: Operation) -> Operation:
    """The operation gets only values that exist and are known, and may raise where it has none."""

    @wraps(function)
    def guarded(rules: Arithmetic, *values: Value) -> Value:
        for value in values:
            if type(value) in (Opaque, CutShort):
                return GONE if any(one is GONE for one in values) else UNKNOWN
        try:
            return function(rules, *values)
        except _NotRecorded:
            return UNKNOWN
        except (ArithmeticError, LookupError, TypeError, ValueError):
            return GONE

    return guarded


def _number(rules: Arithmetic, value: Value) -> int | float:
    if isinstance(value, int | float):
        return value
    if type(value) is Opaque:
        raise _NotRecorded
    if rules.has_character_codes and isinstance(value, str):
        return ord(value)
    raise TypeError


def _quotient(rules: Arithmetic, left: Any, right: Any) -> Value:
    if not (rules.divides_whole and isinstance(left, int) and isinstance(right, int)):
        return left / right
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


def _remainder(rules: Arithmetic, left: Any, right: Any) -> Value:
    return left % right if rules.floors else abs(left) % abs(right) * (-1 if left < 0 else 1)


def _on_numbers(function: Operation) -> Operation:
    def apply(rules: Arithmetic, *values: Value) -> Value:
        result = function(rules, *(_number(rules, value) for value in values))
        is_huge = isinstance(result, int) and result.bit_length() > _MOST_BITS
        return UNKNOWN if is_huge else result

    return _strict(apply)


ARITHMETIC: dict[type, Operation] = {
    ast.Add: _on_numbers(lambda _, left, right: left + right),
    ast.Sub: _on_numbers(lambda _, left, right: left - right),
    ast.Mult: _on_numbers(lambda _, left, right: left * right),
    ast.FloorDiv: _on_numbers(lambda _, left, right: left // right),
    ast.Div: _on_numbers(_quotient),
    ast.Mod: _on_numbers(_remainder),
}
negative = _on_numbers(lambda _, value: -value)
absolute = _on_numbers(lambda _, value: abs(value))


def _comparable(rules: Arithmetic, value: Value) -> Value:
    """An object counts as the tuple of its fields, so that `(2, 3) in queue` finds a `Point`."""
    kind = type(value)
    if kind is Opaque:
        raise _NotRecorded
    if isinstance(value, str):
        return ord(value) if rules.has_character_codes and len(value) == 1 else value
    if not isinstance(value, tuple):
        return value
    items = (item for _, item in value) if kind is Record else value
    parts = (_comparable(rules, item) for item in items)
    return frozenset(parts) if kind in (Set, Map) else tuple(parts)


def _comparison(function: Callable[[Any, Any], bool]) -> Operation:
    def apply(rules: Arithmetic, left: Value, right: Value) -> bool:
        if isinstance(left, str) and isinstance(right, str):
            return function(left, right)
        return function(_comparable(rules, left), _comparable(rules, right))

    return _strict(apply)


def _holds(rules: Arithmetic, item: Value, whole: Value) -> bool:
    if type(whole) is Record:
        # Its own method would decide, and the program's code is never run.
        raise _NotRecorded
    items = [key for key, _ in whole] if type(whole) is Map else whole
    if item in items:
        return True
    if isinstance(items, str):
        return False
    wanted = _comparable(rules, item)
    return any(_comparable(rules, one) == wanted for one in items)


COMPARISONS: dict[type, Operation] = {
    ast.Eq: _comparison(operator.eq),
    ast.Is: _comparison(operator.eq),
    ast.NotEq: _comparison(operator.ne),
    ast.IsNot: _comparison(operator.ne),
    ast.Lt: _comparison(operator.lt),
    ast.LtE: _comparison(operator.le),
    ast.Gt: _comparison(operator.gt),
    ast.GtE: _comparison(operator.ge),
    ast.In: _strict(_holds),
    ast.NotIn: _strict(lambda rules, item, whole: not _holds(rules, item, whole)),
}

truth = _strict(lambda _, value: value != "\0" if type(value) is Char else bool(value))
negation = _strict(lambda _, value: not value)
cell = _strict(lambda _, *values: values)


def joined(decisive: bool) -> Operation:
    """`or` for True and `and` for False. One part may decide, whatever the others are."""

    def apply(_: Arithmetic, *truths: Value) -> Value:
        if any(one is decisive for one in truths):
            return decisive
        return next((one for one in truths if type(one) is Opaque), not decisive)

    return apply


@_strict
def size(rules: Arithmetic, whole: Value) -> Value:
    return UNKNOWN if type(whole) is Record or _counts_otherwise(rules, whole) else len(whole)


def _counts_otherwise(rules: Arithmetic, whole: Value) -> bool:
    """Whether the program may count a string's bytes or code units, and not its characters."""
    return rules.has_character_codes and isinstance(whole, str) and not whole.isascii()


@_strict
def _item(rules: Arithmetic, whole: Value, index: Value) -> Value:
    if type(whole) is Map:
        wanted = _comparable(rules, index)
        return next((one for key, one in whole if _comparable(rules, key) == wanted), GONE)
    if type(whole) is Record:
        return dict(whole).get(index, UNKNOWN)
    if _counts_otherwise(rules, whole):
        return UNKNOWN
    at = _number(rules, index)
    if type(whole) is Set or (at < 0 and not rules.wraps_indices):
        return GONE
    return Char(whole[at]) if isinstance(whole, str) else whole[at]  # type: ignore[index]


def item(rules: Arithmetic, whole: Value, index: Value) -> Value:
    if type(whole) is not CutShort:
        return _item(rules, whole, index)
    found = _item(rules._replace(wraps_indices=False), whole.items, index)
    return UNKNOWN if found is GONE and index is not GONE else cut_short(found)


def cut_short(value: Value) -> Value:
    is_long_text = type(value) is str and len(value) >= _LONGEST_TEXT
    return CutShort(value) if isinstance(value, tuple) or is_long_text else value


def field(rules: Arithmetic, whole: Value, name: str) -> Value:
    """A field of an object; of anything else, only `length`, `size`, `first` and `second`."""
    if type(whole) is CutShort and type(whole.items) is Record:
        return cut_short(field(rules, whole.items, name))
    if type(whole) in (Record, Map):
        fields = {key: one for key, one in whole if isinstance(key, str)}
        if name in fields:
            return fields[name]
        # A recorder lists the nodes along a link, and leaves a link out inside a container.
        if type(whole) is Record:
            return UNKNOWN
    if name in SIZE_FIELDS:
        return size(rules, whole)
    return item(rules, whole, _PAIR_FIELDS.get(name, name))


def _folded(rules: Arithmetic, fold: Callable[[Any], Value], whole: Value) -> Value:
    """Of all the numbers in it, however deep."""
    if not isinstance(whole, tuple):
        return _number(rules, whole)
    if type(whole) in (Map, Record):
        raise TypeError
    if set(map(type, whole)) <= {int, float}:
        return fold(whole)
    return fold([_folded(rules, fold, part) for part in whole if part != ()])


_strictly_folded = _strict(_folded)


def folds(
    rules: Arithmetic, fold: Callable[[Any], Value], wholes: Iterable[Value]
) -> Iterator[Value]:
    """`sum`, `min` or `max` of each. Most rows of a grid are those of the grid before it."""
    known: dict[int, tuple[Value, Value]] = {}
    for whole in wholes:
        if type(whole) is List and whole and type(whole[0]) is List:
            rows = [row for row in whole if row != ()]
            known = {
                id(row): known.get(id(row)) or (row, _strictly_folded(rules, fold, row))
                for row in rows
            }
            parts = [known[id(row)][1] for row in rows]
            whole = GONE if any(part is GONE for part in parts) else tuple(parts)
        yield _strictly_folded(rules, fold, whole)


def settled(value: Value) -> Value:
    """As it is given to the user."""
    return UNKNOWN if type(value) is CutShort else value


def existing(value: Value) -> Value:
    """GONE for the NaN by which a problem's columns say that there is no such number."""
    return GONE if type(value) is float and math.isnan(value) else value
