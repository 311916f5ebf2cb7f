"""Variables as a page stores them: each value once, and a grid as its change from the last."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

from snake_debug.programs.trace.variables import Variable

H = TypeVar("H", bound=Hashable)

_LONGEST_CHAIN = 300
"""Of changes upon changes, all of which the script goes through to draw the last."""

_Rows = tuple[tuple[str, ...], ...]


class Numbered(Generic[H]):
    """Stores each distinct value once. Calling it gives the value's index in `values`."""

    def __init__(self) -> None:
        self._numbers: dict[H, int] = {}

    def __call__(self, value: H) -> int:
        return self._numbers.setdefault(value, len(self._numbers))

    @property
    def values(self) -> list[H]:
        return list(self._numbers)


class _LastGrid(NamedTuple):
    rows: _Rows
    shape: tuple[int, int]
    number: int
    chain: int


class StoredValues:
    """Give it the variables in the order of their steps. docs/reports.md has the three forms."""

    def __init__(self) -> None:
        self.values = Numbered[Hashable]()
        self.rows = Numbered[tuple[str, ...]]()
        self._last: dict[str, _LastGrid] = {}

    def number(self, variable: Variable) -> int:
        name, rows, last = variable.name, variable.rows, self._last.get(variable.key)
        if not rows:
            return self.values((name, variable.text))
        changes = None
        if last and last.shape == variable.shape:
            if last.rows == rows:
                return last.number
            changes = _changes(last.rows, rows) if last.chain < _LONGEST_CHAIN else None
        if last and changes:
            number, chain = self.values((name, last.number, changes)), last.chain + 1
        else:
            number, chain = self.values((name, tuple(map(self.rows, rows)), variable.shape)), 0
        self._last[variable.key] = _LastGrid(rows, variable.shape, number, chain)
        return number


def _changes(old: _Rows, new: _Rows) -> tuple[int | str, ...] | None:
    """The row, the column and the text of each cell that differs. None where rows take less."""
    if len(old) != len(new):
        return None
    changes: list[int | str] = []
    as_rows = len(new)
    for at, (before, row) in enumerate(zip(old, new, strict=True)):
        if before is row or before == row:
            continue
        if len(before) != len(row):
            return None
        as_rows += len(row)
        for column, text in enumerate(row):
            if text != before[column]:
                changes += (at, column, text)
    return tuple(changes) if len(changes) < as_rows else None
