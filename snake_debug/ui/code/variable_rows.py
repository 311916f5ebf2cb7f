"""Draws a program's variables: short ones share rows, and grids are drawn as grids."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.programs.trace.values import Index, Variable
from snake_debug.ui.code.grid_rows import cut_text
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, Span, fit, width_of, wrap

_SHORT = 9


class Spot(NamedTuple):
    """What lies under the columns `left` to `right` of a row."""

    left: int
    right: int
    variable: Variable
    cell: Index | None = None
    opens_grid: bool = False
    """Whether it is the note that a grid is cut."""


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
    lines = list(grid_lines(variable, focus, width, max(height // 2, 4)))
    return list(grid_lines(variable, focus, width, left - 2)) if 2 < left < len(lines) else lines


def _is_list(variable: Variable) -> bool:
    return variable.text[:1] in "[{"


def value_lines(variable: Variable, width: int, most: int) -> list[VariableLine]:
    """A value too long for `most` rows keeps both its ends, as a snake needs."""
    name, role = _name(variable), _role(variable.changed)
    whole = re.sub(r"(?<=\d), (?=-?\d)", ",", variable.text)
    indent = min(width_of(name), width // 2)
    room = width - indent - 2
    keep = room * most // 2
    pieces = wrap([(whole, role)], room, indent=0)
    while len(pieces) > most and keep > 1:
        keep -= 1
        pieces = wrap([(f"{whole[:keep]}..{whole[-keep:]}", role)], room, indent=0)
    margins = [name, *[((" " * indent, ""),)] * len(pieces)]
    return [
        (((" ", ""), *margin, *piece), [Spot(0, width, variable)])
        for margin, piece in zip(margins, pieces, strict=False)
    ]


def grid_lines(variable: Variable, focus: Index, width: int, most: int) -> Iterator[VariableLine]:
    """At most `most` rows under a ruler. The name stands beside the ruler if all cells fit."""
    grid = variable.rows or ((),)
    i, j = min(variable.changed_cells, default=focus)
    first = page_top(i, len(grid), most)
    rows = range(first, min(first + most, len(grid)))
    widest = max(cell_len(cell) for at in rows for cell in ("", *grid[at]))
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
    for row in rows:
        spans: list[Span] = [(f"{row:>{gutter - 1}}:", "quiet")]
        spots = []
        for col in cols:
            changed = (row, col) in variable.changed_cells
            text = f"*{grid[row][col]}" if changed else grid[row][col]
            spans.append((" " * (cell - cell_len(text)) + text, _role(changed)))
            x = gutter + (col - left) * cell
            spots.append(Spot(x, x + cell, variable, (row, col)))
        yield tuple(spans), spots


def _packed_lines(variables: Sequence[Variable], width: int) -> list[VariableLine]:
    lines: list[VariableLine] = []
    for variable in variables:
        item: Row = ((" ", ""), *_name(variable), (variable.text, _role(variable.changed)))
        if not lines or width_of(lines[-1][0]) + width_of(item) >= width:
            lines.append(((), []))
        row, spots = lines[-1]
        left = width_of(row)
        lines[-1] = (*row, *item), [*spots, Spot(left, left + width_of(item), variable)]
    return lines


def _name(variable: Variable) -> Row:
    name = fit(variable.name, 20).rstrip()
    return change_mark(variable), (name, "code-name"), ("=", "quiet")


def change_mark(variable: Variable) -> Span:
    return ("*", "changed") if variable.changed else (" ", "")


def _role(changed: bool) -> str:
    return "changed" if changed else ""
