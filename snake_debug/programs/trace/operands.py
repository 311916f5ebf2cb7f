"""Works out the parts of a statement, such as `board[x][y]`, from the recorded variables."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from snake_debug.programs.trace.history import History
from snake_debug.programs.trace.values import (
    GONE,
    Char,
    Enumerator,
    List,
    Map,
    Opaque,
    Record,
    Value,
    is_sequence,
)

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    # As in the languages that send expressions, a remainder has the sign of the dividend.
    "%": lambda left, right: abs(left) % abs(right) * (-1 if left < 0 else 1),
}
_SMALL = 6
_LARGE = Opaque("")
# Beyond it, what a sum or a product comes to depends on types, which a trace does not have.
_LARGEST_INT = 2**31 - 1

RangeRule = Literal["plain", "wraps", "grows", "address", "terminated"]
"""Which indices a subscript allows. docs/trace-format.md lists them."""


class Operand(NamedTuple):
    """A part of a statement, such as `board[nx][ny]`, as it was before the statement ran."""

    text: str
    value: Value
    key: str
    """The variable that it starts from."""
    indices: tuple[Value, ...]


class Outside(NamedTuple):
    """A subscript whose index is out of range."""

    text: str
    """Up to the bad index: `yard[r]` of `yard[r][c]`."""
    container: str
    index: int  # type: ignore[assignment]  # It hides the tuple's method.
    size: int


class Subscript(NamedTuple):
    """One of the `subscripts` of `sites.json`."""

    text: str
    container: str
    container_expression: Any
    index_expression: Any
    rule: RangeRule
    keys: Sequence[str]
    """The variables that the two expressions read."""
    guards: Sequence[Any]
    """The tests that must all hold for it to be evaluated."""
    is_late: bool
    follows_call: bool

    def is_reached(self, outcomes: Mapping[int, bool]) -> bool:
        return all(_truth(guard, outcomes) for guard in self.guards)


def _truth(test: Any, outcomes: Mapping[int, bool]) -> bool | None:
    """None if the outcomes do not tell."""
    if type(test) is int:
        return outcomes.get(test)
    sign, first, *rest = test
    if (value := _truth(first, outcomes)) is None:
        return None
    if sign == "!":
        return not value
    return value if value == (sign == "||") else _truth(rest[0], outcomes)


class _Found(NamedTuple):
    value: Value
    key: str = ""
    """While it is a variable or a field that has a key of its own."""
    indices: tuple[Value, ...] = ()


class EvaluatedOperands(Mapping[int, tuple[Operand, ...]]):
    """From a step to its operands, for the first `runs` of each site inside the window.

    They are evaluated when first asked for, from the expressions of `sites.json`. One that fails,
    as `board[x][y]` does beyond the grid, or whose variable was not recorded, is left out.
    """

    def __init__(
        self,
        expressions: Sequence[Sequence[Any]],
        steps: Sequence[int],
        histories: Mapping[str, History],
        window: range,
        runs: int,
    ) -> None:
        self._expressions, self._steps, self._histories = expressions, steps, histories
        self._window, self._runs = window, runs
        self._fields: dict[str, list[str]] = {}

    @cached_property
    def _noted(self) -> dict[int, tuple[Operand, ...] | None]:
        noted: dict[int, tuple[Operand, ...] | None] = {}
        runs = Counter[int]()
        if not self._runs:
            return noted
        start, stop = self._window.start, self._window.stop
        for step, site in enumerate(self._steps[start:stop], start):
            runs[site] += 1
            if runs[site] <= self._runs and self._expressions[site]:
                noted[step] = None
        return noted

    def __iter__(self) -> Iterator[int]:
        return iter(self._noted)

    def __len__(self) -> int:
        return len(self._noted)

    def __getitem__(self, step: int) -> tuple[Operand, ...]:
        if (found := self._noted[step]) is None:
            found = self._noted[step] = tuple(self._operands(step))
        return found

    def outside(self, subscript: Subscript, step: int, inexact: Collection[str]) -> Outside | None:
        """By the values that this step left. Those of `inexact` keys may have another length."""
        if any(f"{key}.".startswith(f"{one}.") for key in subscript.keys for one in inexact):
            return None
        try:
            container = self._evaluate(subscript.container_expression, step).value
            index = self._evaluate(subscript.index_expression, step).value
        except (LookupError, TypeError, ArithmeticError):
            return None
        if type(index) is Char:
            index = ord(index)
        # The languages count other characters differently.
        is_text = type(container) is str and container.isascii()
        is_sized = type(container) is List or is_text
        if not (is_sized and type(index) in (int, Enumerator) and abs(index) <= _LARGEST_INT):
            return None
        size, rule = len(container), subscript.rule
        has_end = rule == "address" or (rule == "terminated" and is_text)
        is_below = index < (-size if rule == "wraps" else 0)
        is_above = index >= size + has_end and rule != "grows"
        if not (is_below or is_above):
            return None
        return Outside(subscript.text, subscript.container, int(index), size)

    def _operands(self, step: int) -> Iterator[Operand]:
        for text, key, expression, is_late in self._expressions[self._steps[step]]:
            moment = step if is_late else step - 1
            try:
                value, own_key, indices = self._evaluate(expression, moment)
            except (LookupError, TypeError, ArithmeticError):
                continue
            # A large value is left out: the variable's own history has it.
            is_large = isinstance(value, tuple) and (
                len(value) > _SMALL or any(type(item) is List for item in value)
            )
            yield Operand(text, _LARGE if is_large else value, own_key or key, indices)

    def _evaluate(self, expression: Any, step: int) -> _Found:
        if type(expression) is int:
            return _Found(expression)
        if type(expression) is str:
            return _Found(self._variable(expression, step), expression)
        kind, first, *rest = expression
        base = self._evaluate(first, step)
        if kind == "field":
            return self._field(base, rest[0], rest[1], step)
        if kind == "size":
            return _size(base.value)
        if kind == "unsigned":
            if base.value < 0:
                raise OverflowError
            return base
        other = self._evaluate(rest[0], step).value
        if kind == "item":
            if isinstance(other, (Char, int)) and type(base.value) is not Map:
                other = ord(other) if isinstance(other, Char) else int(other)
            # Only a constant counts from the end. The program's own -1 is outside.
            if type(other) is int and other < 0 and type(rest[0]) is not int:
                raise IndexError
            return _Found(_item(base.value, other), "", (*base.indices, other))
        if kind == "pair":
            return _Found((base.value, other))
        if not (isinstance(base.value, int) and isinstance(other, int)):
            raise TypeError
        result = _ARITHMETIC[kind](base.value, other)
        if abs(result) > _LARGEST_INT:
            raise OverflowError
        return _Found(result)

    def _field(self, base: _Found, name: str, meaning: int | str | None, step: int) -> _Found:
        """`meaning` is what the name stands for on a value of the language's own."""
        if type(base.value) is not Record and meaning == "size":
            return _size(base.value)
        if type(base.value) is tuple and isinstance(meaning, int):
            return _Found(base.value[meaning], "", (*base.indices, meaning))
        if base.key:
            # A link such as `node.next` is recorded as the list of nodes that starts with `node`.
            if nodes := self._after(f"{base.key}.{name}*", step):
                return _Found(nodes[1] if len(nodes) > 1 else None)
            return _Found(self._variable(f"{base.key}.{name}", step), f"{base.key}.{name}")
        if type(base.value) is Record:
            for at, (field, value) in enumerate(base.value):
                if field == name:
                    return _Found(value, "", (*base.indices, at))
        raise KeyError(name)

    def _variable(self, key: str, step: int) -> Value:
        """An object is put together from its fields."""
        if key in self._histories and (value := self._histories[key].after(step)) is not GONE:
            return value
        if key not in self._fields:
            self._fields[key] = [other for other in self._histories if other.startswith(key + ".")]
        fields = [(other[len(key) + 1 :], self._after(other, step)) for other in self._fields[key]]
        present = [(name, value) for name, value in fields if value is not None]
        if not present:
            raise KeyError(key)
        return Record((name, value) for name, value in present if not name.endswith("*"))

    def _after(self, key: str, step: int) -> Value:
        value = self._histories[key].after(step) if key in self._histories else GONE
        return None if value is GONE else value


def _size(container: Value) -> _Found:
    if type(container) in (Opaque, Record):
        raise TypeError
    return _Found(len(container))


def _item(container: Value, index: Value) -> Value:
    if type(container) in (Map, Record):
        return dict(container)[index]
    if is_sequence(container) or type(container) is str:
        return container[index]
    raise TypeError
