"""Draws one board as rows: with rulers around the head, as a raw grid, or zoomed out."""

from __future__ import annotations

from typing import NamedTuple

from snake_debug.game.puzzle import Cell
from snake_debug.game.scene import GLYPHS, column_rulers, glyph, roles
from snake_debug.game.state import State
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, Span, merge

Paint = dict[Cell, Span]
"""The cells that are not plain empty."""

# Zoomed out, a character stands for several cells and shows the weightiest of them.
_MINIATURES = {"freed": "~", "apple": "@", "body": "#", "tail": "o", "rival-body": "%", "head": "H"}
_MINIATURES |= {"aim": "?", "hit": "X"}
_LARGEST_SCALE = 3
_WEIGHTS = {role: weight for weight, role in enumerate(_MINIATURES)}


class DrawnBoard(NamedTuple):
    """A drawn board, and where its cells lie in it."""

    rows: list[Row]
    width: int
    left: int
    top: int
    first: Cell
    cells_per_column: float
    cells_per_row: float

    def cell_at(self, x: int, y: int) -> Cell | None:
        if not (self.left <= x < self.width and self.top <= y < len(self.rows)):
            return None
        row = self.first[0] + int((y - self.top) * self.cells_per_row)
        return row, self.first[1] + int((x - self.left) * self.cells_per_column)


def paint(state: State, size: int, raw: bool) -> Paint:
    cells = roles(state)
    if not raw:
        return {cell: (glyph(role, state), role) for cell, role in cells.items()}
    marks = {**dict.fromkeys(state.apples, " 1"), **dict.fromkeys(state.snake, " 2")}
    return {
        cell: (marks.get(cell, " 0") if is_inside(cell, size) else glyph(role, state), role)
        for cell, role in cells.items()
    }


def empty_glyph(raw: bool) -> str:
    return " 0" if raw else GLYPHS["empty"]


def full_size(size: int) -> tuple[int, int]:
    """The columns and rows that show the whole board, with room for a wall hit on each side."""
    return len(str(size)) + 2 * (size + 2), size + 2 + (2 if size > 9 else 1)


def detailed(
    cells: Paint, size: int, focus: Cell, width: int, height: int, origin: int, raw: bool
) -> DrawnBoard:
    gutter = len(str(size))
    scale = min((width - gutter) // (2 * size + 4), (height - 3) // (size + 2), _LARGEST_SCALE)
    if scale > 1:
        return _enlarged(cells, size, scale, origin, raw)
    cols = _window(focus[1], size, (width - gutter) // 2)
    rulers = column_rulers(size, cols, origin)
    visible = _window(focus[0], size, height - len(rulers))
    by_row: dict[int, list[tuple[int, Span]]] = {}
    for (row, col), span in cells.items():
        if row in visible and col in cols:
            by_row.setdefault(row, []).append((col - cols.start, span))

    outside: Span = ("  ", "")
    edge = [outside] * len(cols)
    inner = [(empty_glyph(raw), "empty") if 0 < col <= size else outside for col in cols]
    merged_edge, merged_inner = merge(edge), merge(inner)
    rows: list[Row] = [((" " * gutter + ruler, "quiet"),) for ruler in rulers]
    for row in visible:
        inside = 0 < row <= size
        spans = merged_inner if inside else merged_edge
        if row in by_row:
            line = list(inner if inside else edge)
            for index, span in by_row[row]:
                line[index] = span
            spans = merge(line)
        rows.append(((f"{row + origin - 1 if inside else '':>{gutter}}", "quiet"), *spans))
    first = visible.start, cols.start
    return DrawnBoard(rows, gutter + 2 * len(cols), gutter, len(rulers), first, 0.5, 1)


def _enlarged(cells: Paint, size: int, scale: int, origin: int, raw: bool) -> DrawnBoard:
    """A small board on a large screen, chequered so that the cells can be counted."""
    gutter, extent, around = len(str(size)), 2 * scale, range(size + 2)
    numbers = [f"{at + origin - 1:2}" if 0 < at <= size else "" for at in around]
    rows: list[Row] = [((" " * gutter + "".join(n.center(extent) for n in numbers), "quiet"),)]
    for row in around:
        line: list[Span] = []
        for col in around:
            bare = (empty_glyph(raw), "empty") if is_inside((row, col), size) else ("", "")
            text, roles = cells.get((row, col), bare)
            if (row + col) % 2 and roles.partition(" ")[0] in ("empty", "apple", "freed"):
                roles += " chequer"
            line.append((text, roles))
        for y in range(scale):
            middle = y == (scale - 1) // 2
            label = numbers[row].strip() if middle else ""
            spans = (((text if middle else "").center(extent), roles) for text, roles in line)
            rows.append(((label.rjust(gutter), "quiet"), *merge(spans)))
    return DrawnBoard(rows, gutter + extent * (size + 2), gutter, 1, (0, 0), 1 / extent, 1 / scale)


def zoomed_out(cells: Paint, size: int, width: int, height: int, origin: int) -> DrawnBoard:
    """The whole board. A character is twice as tall as wide, so it covers twice the rows."""
    gutter = len(str(size))
    per_row = max(-(-size // max(height - 3, 1)), -(-2 * size // max(width - gutter - 2, 2)), 1)
    per_col = per_row / 2
    tall, wide = -(-size // per_row), int(-(-size // per_col))
    grid = [
        [(".", "empty") if 0 < y <= tall and 0 < x <= wide else (" ", "") for x in range(wide + 2)]
        for y in range(tall + 2)
    ]
    ranked = ((cell, span[1].split()[0]) for cell, span in cells.items())
    for (row, col), role in sorted(ranked, key=lambda item: _WEIGHTS.get(item[1], -1)):
        if role in _MINIATURES:
            y = tall + 1 if row > size else max((row - 1) // per_row + 1, 0)
            x = wide + 1 if col > size else max(int((col - 1) // per_col) + 1, 0)
            for column in range(x, x + (2 if per_row == 1 and 0 < x <= wide else 1)):
                grid[y][column] = (_MINIATURES[role], role)
    ruler = "".join(f"{int(x * per_col) + origin:<10}" for x in range(0, wide - gutter + 1, 10))
    rows: list[Row] = [((" " * (gutter + 1) + ruler.rstrip(), "quiet"),)]
    for y, line in enumerate(grid):
        number = (y - 1) * per_row + origin if 0 < y <= tall else ""
        rows.append(((f"{number:>{gutter}}", "quiet"), *merge(line)))
    return DrawnBoard(rows, gutter + wide + 2, gutter + 1, 2, (1, 1), per_col, per_row)


def _window(at: int, size: int, extent: int) -> range:
    extent = max(extent, 1)
    first = page_top(at, size + 2, extent)
    return range(first, min(first + extent, size + 2))


def is_inside(cell: Cell, size: int) -> bool:
    return 0 < cell[0] <= size and 0 < cell[1] <= size
