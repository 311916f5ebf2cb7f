"""Draws one board as rows: at two columns a cell, or zoomed out."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from snake_debug.snake.game.puzzle import Cell
from snake_debug.snake.game.scene import column_rulers
from snake_debug.ui.kit.board_cells import Board, paint
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, Span, merge

# Zoomed out, a character stands for several cells, and shows the one whose role comes last here.
MINIATURES = {
    "freed": "~",
    "apple": "@",
    "body": ">",
    "tail": "o",
    "differs-empty": "!",
    "head": "H",
    "aim": "?",
    "hit": "X",
}
_FEWEST_ROWS_FOR_TENS = 8
_WEIGHTS = {role: weight for weight, role in enumerate(MINIATURES)}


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


def compact(board: Board, wanted: Sequence[Cell], width: int, height: int) -> DrawnBoard:
    """Two columns a cell. Cropping keeps as many of the `wanted` cells as it can, in order."""
    size, origin, gutter = board.size, board.origin, len(str(board.size))
    cols = _window([col for _, col in wanted], size, (width - gutter) // 2)
    rulers = column_rulers(size, cols, origin)
    # The sentence gives the cell's numbers, so on a low screen the tens go before any row does.
    if height < _FEWEST_ROWS_FOR_TENS:
        rulers = rulers[-1:]
    visible = _window([row for row, _ in wanted], size, height - len(rulers))
    by_row: dict[int, list[tuple[int, Span]]] = {}
    for (row, col), span in paint(board).items():
        if row in visible and col in cols:
            by_row.setdefault(row, []).append((col - cols.start, span))

    outside: Span = ("  ", "")
    edge = [outside] * len(cols)
    inner = [board.empty if 0 < col <= size else outside for col in cols]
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


def zoomed_out(board: Board, width: int, height: int) -> DrawnBoard:
    """The whole board. A character is twice as tall as wide, so it covers twice the rows."""
    size, origin, gutter = board.size, board.origin, len(str(board.size))
    free_rows = max(height - 3, 1)
    free_columns = max(width - gutter - 2, 2)
    per_row = max(ceil(size / free_rows), ceil(2 * size / free_columns), 1)
    per_col = per_row / 2
    tall, wide = ceil(size / per_row), ceil(size / per_col)
    grid = [
        [(".", "empty") if 0 < y <= tall and 0 < x <= wide else (" ", "") for x in range(wide + 2)]
        for y in range(tall + 2)
    ]
    painted = paint(board._replace(raw=False))
    ranked = ((cell, glyph, roles.split()[0]) for cell, (glyph, roles) in painted.items())
    for (row, col), glyph, role in sorted(ranked, key=lambda item: _WEIGHTS.get(item[2], -1)):
        if role in MINIATURES:
            y = tall + 1 if row > size else max((row - 1) // per_row + 1, 0)
            x = wide + 1 if col > size else max(int((col - 1) // per_col) + 1, 0)
            char = glyph[1] if role == "body" else MINIATURES[role]
            columns = 2 if per_row == 1 and 0 < x <= wide else 1
            for column in range(x, x + columns):
                grid[y][column] = (char, role)
    ruler = "".join(f"{int(x * per_col) + origin:<10}" for x in range(0, wide - gutter + 1, 10))
    rows: list[Row] = [((" " * (gutter + 1) + ruler.rstrip(), "quiet"),)]
    for y, line in enumerate(grid):
        number = (y - 1) * per_row + origin if 0 < y <= tall else ""
        rows.append(((f"{number:>{gutter}}", "quiet"), *merge(line)))
    return DrawnBoard(rows, gutter + wide + 2, gutter + 1, 2, (1, 1), per_col, per_row)


def _window(wanted: Sequence[int], size: int, extent: int) -> range:
    """Which `extent` of the rows (or columns) 0 to size + 1 to show, with as many of the `wanted`
    as fit. A wall is left out before any of the board is."""
    extent = min(max(extent, 1), size + 2)
    places = [max(0, min(at, size + 1)) for at in wanted]
    first = page_top(places[0], size + 2, extent)
    low = high = places[0]
    if extent >= size:
        places += [1, size]
    for at in places:
        if max(high, at) - min(low, at) < extent:
            low, high = min(low, at), max(high, at)
    first = max(min(first, low), high - extent + 1)
    return range(first, first + extent)
