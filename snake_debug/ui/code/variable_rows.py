"""Draws a program's variables: short ones share rows, and grids are drawn as grids."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.programs.trace.values import Index
from snake_debug.programs.trace.variables import Variable
from snake_debug.ui.code.grid_rows import cut_text
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, Span, fit, merge, width_of, wrap

_SHORT = 9


class Spot(NamedTuple):
    """What lies under the columns `left` to `right` of a row."""

    left: int
    right: int
    variable: Variable
    cell: Index | None = None
    """Of a grid's row, the first that is shown. Each is `cell_width` wide."""
    cell_width: int = 1
    opens_grid: bool = False
    """Whether it is the note that a grid is cut."""

    def cell_at(self, x: int) -> Index | None:
        return self.cell and (self.cell[0], self.cell[1] + (x - self.left) // self.cell_width)


VariableLine = tuple[Row, list[Spot]]


def variable_lines(
    variables: Sequence[Variable], run: TracedRun, focus: Index, width: int, height: int
) -> list[VariableLine]:
    """The snake, the short values, the queues, the grids and the other long values: first of the
    variables that matter, then of the rest. A large grid shows the part around a change, or else
    `focus`."""
    tall = 3 if height > 12 else 2
    lines: list[VariableLine] = []
    for group in run.by_interest(variables):
        flat = [variable for variable in group if not variable.is_board]
        snake = [v for v in flat if run.roles.get(v.key) == "snake" and v.text[:1] in "[{"]
        # An empty queue keeps its row, or the others would jump.
        queues = [v for v in flat if v not in snake and _is_list(v) and run.is_written_in_play(v)]
        rest = [v for v in flat if v not in snake and v not in queues]
        lines += [line for variable in snake for line in value_lines(variable, width, tall)]
        lines += _packed_lines([v for v in rest if cell_len(v.text) <= _SHORT], width)
        lines += [line for variable in queues for line in value_lines(variable, width, tall - 1)]
        for variable in group:
            if variable.is_board:
                lines += _grid_in(variable, focus, width, height, height - 1 - len(lines))
        for variable in rest:
            if cell_len(variable.text) > _SHORT:
                lines += value_lines(variable, width, tall - 1)
    return lines


def _grid_in(
    variable: Variable, focus: Index, width: int, height: int, left: int
) -> list[VariableLine]:
    """A grid that the pane's edge would cut is cut before it, and so says that it is."""
    most = max(height // 2, 4)
    if 2 < left < min(most, len(variable.rows or ())) + 2:
        # Without its note, a grid that is whole needs one row less.
        most = left - 2 + (left - 1 == len(variable.rows or ()))
    return list(grid_lines(variable, focus, width, most))


def _is_list(variable: Variable) -> bool:
    return variable.text[:1] in "[{"


def value_lines(variable: Variable, width: int, most: int) -> list[VariableLine]:
    """A value too long for `most` rows keeps both its ends, as a snake needs."""
    name = _name(variable)
    indent = min(width_of(name), width // 2)
    pieces = _pieces(variable.text, _role(variable.changed), width - indent - 2, most)
    margins = [name, *[((" " * indent, ""),)] * len(pieces)]
    return [
        (((" ", ""), *margin, *piece), [Spot(0, width, variable)])
        for margin, piece in zip(margins, pieces, strict=False)
    ]


@lru_cache(maxsize=64)
def _pieces(text: str, role: str, room: int, most: int) -> list[Row]:
    whole = re.sub(r"(?<=\d), (?=-?\d)", ",", text)
    keep = room * most // 2
    pieces = wrap([(whole, role)], room, indent=0)
    while len(pieces) > most and keep > 1:
        keep -= 1 + keep // 32
        pieces = wrap([(f"{whole[:keep]}..{whole[-keep:]}", role)], room, indent=0)
    return pieces


def grid_lines(variable: Variable, focus: Index, width: int, most: int) -> Iterator[VariableLine]:
    """At most `most` rows under a ruler. The name stands beside the ruler if all cells fit."""
    grid = variable.rows or ((),)
    i, j = min(variable.changed_cells, default=focus)
    first = page_top(i, len(grid), most)
    rows = range(first, min(first + most, len(grid)))
    widest = max(map(cell_len, {""}.union(*(grid[at] for at in rows))))
    cell = max(widest, len(str(len(grid[0]) - 1))) + 1
    name: Row = ((" ", ""), *_name(variable))
    beside = len(rows) == len(grid) and width_of(name) + cell * len(grid[0]) < width
    corner = name if beside else ()
    gutter = max(len(str(len(grid) - 1)) + 3, width_of(corner))
    extent = max((width - gutter - 1) // cell, 1)
    left = page_top(j, len(grid[0]), extent)
    cols = range(left, min(left + extent, len(grid[0])))
    whole = [Spot(0, width, variable)]
    if cut := cut_text(variable, rows, cols):
        spots = [Spot(width_of(name), width, variable, opens_grid=True)]
        yield (*name[:-1], (f" {cut}", "warning")), [Spot(0, width_of(name), variable), *spots]
    elif not beside:
        yield (*name, (f"{len(grid)}x{len(grid[0])}", "quiet")), whole
    ruler = " " * (gutter - width_of(corner)) + "".join(f"{col:>{cell}}" for col in cols)
    yield (*corner, (ruler, "quiet")), whole
    changed_rows = {row for row, _ in variable.changed_cells}
    for row in rows:
        spans: list[Span] = [(f"{row:>{gutter - 1}}:", "quiet")]
        texts = grid[row][cols.start : cols.stop]
        if row not in changed_rows and "".join(texts).isascii():
            spans.append(("".join(text.rjust(cell) for text in texts), ""))
        else:
            for col, text in zip(cols, texts, strict=True):
                changed = (row, col) in variable.changed_cells
                marked = f"*{text}" if changed else text
                spans.append((" " * (cell - cell_len(marked)) + marked, _role(changed)))
        yield merge(spans), [Spot(gutter, gutter + len(cols) * cell, variable, (row, left), cell)]


def _packed_lines(variables: Sequence[Variable], width: int) -> list[VariableLine]:
    lines: list[VariableLine] = []
    for variable in variables:
        item: Row = ((" ", ""), *_name(variable), (variable.text, _role(variable.changed)))
        extent = width_of(item)
        if not lines or lines[-1][1][-1].right + extent >= width:
            lines.append(((), []))
        row, spots = lines[-1]
        left = spots[-1].right if spots else 0
        lines[-1] = (*row, *item), [*spots, Spot(left, left + extent, variable)]
    return lines


def _name(variable: Variable) -> Row:
    name = fit(variable.name, 20).rstrip()
    return change_mark(variable), (name, "code-name"), ("=", "quiet")


def change_mark(variable: Variable) -> Span:
    return ("*", "changed") if variable.changed else (" ", "")


def _role(changed: bool) -> str:
    return "changed" if changed else ""
