"""A variable as it is shown: its text, its grid, and what has changed."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from snake_debug.messages import plain
from snake_debug.programs.trace.format import short_name
from snake_debug.programs.trace.values import (
    DEFAULT_SPELLING,
    TEXT_LIMIT,
    WIDEST_ITEM,
    Index,
    Spelling,
    Value,
    as_grid,
    cell_text,
    differing_cells,
    is_grid,
    text,
)

_PADDING = 2
_BOARD_TEXT = 60


class Variable(NamedTuple):
    """One variable at one step. Its texts are safe to show."""

    key: str
    """`name` for a global and `function:name` for a local. Queries take this."""
    name: str
    """A field of an object is a variable of its own, such as `robot.path`."""
    function: str
    """Empty for a global."""
    text: str
    rows: tuple[tuple[str, ...], ...] | None
    """The cells, when it is a grid. Of an oversize one, the part in use."""
    changed: bool
    changed_cells: frozenset[Index]
    shape: Index = (0, 0)
    """How many rows and columns the whole grid has."""

    @property
    def is_board(self) -> bool:
        """Whether it reads better as a grid than as a list of short lists."""
        height, width = self.shape
        return bool(self.rows) and (width > WIDEST_ITEM or height == width)


class GridSize(NamedTuple):
    """How large the input's board is, which tells what part of `int a[101][101]` is in use."""

    rows: int
    columns: int
    is_sure: bool = True
    """Whether only a variable that covers a square of this size is a grid."""


class VariableMaker:
    """Makes the `Variable`s of one run.

    From one step to the next, most values and most rows of a grid are the very same objects. So it
    keeps the texts that it last made for each key.
    """

    def __init__(self, size: GridSize, spelling: Spelling = DEFAULT_SPELLING) -> None:
        self._size, self._spelling = size, spelling
        self._unchanged: dict[str, tuple[Value, Variable]] = {}
        self._rows: dict[str, dict[int, tuple[Value, tuple[str, ...]]]] = {}
        """By key and by a row's `id`. Holding the row keeps that from being used again."""

    def variable(self, key: str, old: Value, new: Value) -> Variable:
        changed = old is not new and (type(old) is not type(new) or old != new)
        last = self._unchanged.get(key)
        if last and last[0] is new and not changed:
            return last[1]
        shown, rows, shape = new, None, (0, 0)
        cells = frozenset[Index]()
        if grid := self._grid_of(new):
            if changed and (earlier := self._grid_of(old)):
                cells = frozenset(differing_cells(earlier, grid))
            shape = len(grid), len(grid[0])
            height, width = _part_in_use(grid, self._size, cells)
            shown = grid
            if (height, width) != shape:
                shown = type(grid)(type(row)(row[:width]) for row in grid[:height])
            rows = self._row_texts(key, grid[:height], width)
        name, function = plain(short_name(key)), key.rpartition(":")[0]
        # A board is drawn by its rows, and its text is seen only in a list of variables.
        is_wide = shape[1] > WIDEST_ITEM
        said = text(shown, _BOARD_TEXT if is_wide else TEXT_LIMIT, self._spelling)
        made = Variable(key, name, function, said, rows, changed, cells, shape)
        if not changed:
            self._unchanged[key] = new, made
        return made

    def _grid_of(self, value: Value) -> Value | None:
        if not self._size.is_sure:
            return as_grid(value)
        return value if is_grid(value, self._size.rows) else None

    def _row_texts(self, key: str, rows: Value, width: int) -> tuple[tuple[str, ...], ...]:
        known, made = self._rows.get(key, {}), {}
        for row in rows:
            found = known.get(id(row))
            if found is None or len(found[1]) != width:
                found = row, tuple(cell_text(cell, self._spelling) for cell in row[:width])
            made[id(row)] = found
        self._rows[key] = made
        return tuple(made[id(row)][1] for row in rows)


def _part_in_use(grid: Value, size: GridSize, changed: Collection[Index]) -> Index:
    """The rows and columns that hold the board, a change, or anything unlike the far corner.

    A grid that has only a border around the board is kept whole.
    """
    shape = len(grid), len(grid[0])
    has_only_border = shape[0] <= size.rows + _PADDING and shape[1] <= size.columns + _PADDING
    if has_only_border or shape[1] <= WIDEST_ITEM:
        return shape
    blank = grid[-1][-1]
    used = [(i, row) for i, row in enumerate(grid) if row.count(blank) < len(row)]
    beyond = (j for _, row in used for j in range(size.columns, len(row)) if row[j] != blank)
    height = max([size.rows - 1, *(i for i, _ in (*used[-1:], *changed))]) + 1
    width = max([size.columns - 1, *beyond, *(j for _, j in changed)]) + 1
    # A program that counts from 1 needs one more of each, which shows in either direction first.
    border = _PADDING if size.is_sure else int(height > size.rows or width > size.columns)
    height, width = max(height, size.rows + border), max(width, size.columns + border)
    return min(height, shape[0]), min(width, shape[1])
