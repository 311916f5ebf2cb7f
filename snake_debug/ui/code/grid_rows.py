"""Draws a grid variable as a board, or the part of it that fits.

It reads without colour too: [ ] is the position, * a change, and < > the chosen cell. Where cells
are cut off, the ruler ends in < or >, and the first or last row has ^ or v.
"""

from __future__ import annotations

from typing import NamedTuple

from rich.cells import cell_len

from snake_debug.messages import tr
from snake_debug.programs.trace.values import Index
from snake_debug.programs.trace.variables import Variable
from snake_debug.ui.kit.positions import clamp, page_top
from snake_debug.ui.kit.rows import Row, Span, fit

_WIDEST_CELL = 8
_BLANKS = ("0", ".", " ")


class GridWindow(NamedTuple):
    """The part of a grid that is drawn, under a ruler and beside a gutter."""

    variable: Variable
    rows: range
    columns: range
    gutter: int
    text_width: int
    is_roomy: bool
    """Whether a cell has a column for its closing mark."""

    @property
    def cell_width(self) -> int:
        return self.text_width + 1 + self.is_roomy

    @property
    def corner(self) -> Index:
        return self.rows.start, self.columns.start

    def cell_at(self, x: int, y: int) -> Index | None:
        """`y` is 0 on the ruler."""
        row, column = y - 1, (x - self.gutter) // self.cell_width
        is_inside = 0 <= row < len(self.rows) and 0 <= column < len(self.columns)
        return (self.rows[row], self.columns[column]) if is_inside else None

    def pan_at(self, x: int, y: int) -> Index:
        """How far a click on a sign of a cut moves the corner: by half of what is shown."""
        down, right = max(len(self.rows) // 2, 1), max(len(self.columns) // 2, 1)
        if y == 0:
            return 0, -right if x < self.gutter else right
        return (-down if y <= len(self.rows) // 2 else down) if x < self.gutter else 0, 0

    def drawn(self, position: Index | None = None, chosen: Index | None = None) -> list[Row]:
        cells = self.variable.rows or ((),)

        def cell(at: Index) -> Span:
            text, is_changed = cells[at[0]][at[1]], at in self.variable.changed_cells
            if at == position:
                marks, role = "[]", "head"
            elif is_changed:
                marks, role = "  ", "aim"
            else:
                marks, role = "  ", "empty" if text in _BLANKS else "empty base chequer"
            if at == chosen:
                marks, role = "<>", f"{role} chosen"
            marked = ("*" if is_changed else marks[0]) + text
            shown = fit(" " * (self.text_width - cell_len(text)) + marked, self.text_width + 1)
            return shown + marks[1] * self.is_roomy, role

        def gutter(row: int) -> Row:
            sign = "^" if row == self.rows[0] > 0 else " "
            sign = "v" if row == self.rows[-1] < len(cells) - 1 else sign
            return (sign, "warning"), (f"{row:>{self.gutter - 2}} ", "quiet")

        ending = " " * self.is_roomy
        ruler: Row = (
            (f"{'<' if self.columns.start else '':>{self.gutter}}", "warning"),
            ("".join(f"{at:>{self.text_width + 1}}{ending}" for at in self.columns), "quiet"),
            (">" if self.columns.stop < len(cells[0]) else "", "warning"),
        )
        return [ruler, *((*gutter(i), *(cell((i, j)) for j in self.columns)) for i in self.rows)]


def grid_width(variable: Variable, is_roomy: bool) -> int:
    """What it takes to draw it whole."""
    cells = variable.rows or ((),)
    each = _text_width(variable, range(len(cells))) + 1 + is_roomy
    return _gutter(variable) + each * len(cells[0])


def grid_window(
    variable: Variable, width: int, height: int, focus: Index, corner: Index | None = None
) -> GridWindow:
    """Around `focus`, unless the user has panned to `corner`. `height` includes the ruler."""
    cells, gutter = variable.rows or ((),), _gutter(variable)

    def part(axis: int, count: int, extent: int) -> range:
        extent = max(extent, 1)
        first = (
            clamp(corner[axis], 0, count - extent)
            if corner
            else page_top(focus[axis], count, extent)
        )
        return range(first, min(first + extent, count))

    rows, count = part(0, len(cells), height - 1), len(cells[0])
    text_width = _text_width(variable, rows)
    is_roomy = gutter + (text_width + 2) * count <= width
    each = text_width + 1 + is_roomy
    # The sign of a cut takes a column.
    room = width - gutter - (gutter + each * count > width)
    return GridWindow(variable, rows, part(1, count, room // each), gutter, text_width, is_roomy)


def cut_text(variable: Variable, rows: range, columns: range) -> str:
    """Which part is shown, such as `rows 0-3 of 7`. Empty if all of it is."""
    cells = variable.rows or ((),)
    parts = (("grid.rows", rows, len(cells)), ("grid.columns", columns, len(cells[0])))
    return ", ".join(
        tr(key, first=shown[0], last=shown[-1], count=count)
        for key, shown, count in parts
        if 0 < len(shown) < count
    )


def size_text(variable: Variable) -> str:
    cells = variable.rows or ((),)
    return f"{len(cells)}x{len(cells[0])}"


def _gutter(variable: Variable) -> int:
    return len(str(len(variable.rows or ()) - 1)) + 2


def _text_width(variable: Variable, rows: range) -> int:
    cells = variable.rows or ((),)
    texts = {str(len(cells[0]) - 1)}.union(*(cells[row] for row in rows))
    return min(max(map(cell_len, texts)), _WIDEST_CELL)
