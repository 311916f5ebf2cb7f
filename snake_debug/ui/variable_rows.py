"""Draws a program's variables: short ones share rows, and grids are drawn as grids."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from snake_debug.tracing.values import Index, Variable
from snake_debug.ui.rows import Row, Run, chop, fit, page_top, width_of

_SHORT = 9


class Spot(NamedTuple):
    """What lies under the columns `left` to `right` of a row."""

    left: int
    right: int
    variable: Variable
    cell: Index | None = None


Line = tuple[Row, list[Spot]]


def variable_lines(
    variables: Sequence[Variable], roles: dict[str, str], focus: Index, width: int, height: int
) -> list[Line]:
    """The snake first and grids last. A large grid shows its part around a change or `focus`."""
    grids = [variable for variable in variables if variable.rows]
    flat = [variable for variable in variables if not variable.rows]
    snake = [variable for variable in flat if roles.get(variable.key) == "snake"]
    snake = [variable for variable in snake if cell_len(variable.text) > _SHORT]
    others = [variable for variable in flat if variable not in snake]
    short = [variable for variable in others if cell_len(variable.text) <= _SHORT]
    long = [variable for variable in others if variable not in short]
    tall = 3 if height > 12 else 2
    lines = [line for variable in snake for line in value_lines(variable, width, tall)]
    lines += _shared(short, width)
    for variable in sorted(grids, key=lambda variable: variable.key not in roles):
        lines += grid_lines(variable, focus, width, max(height // 2, 4))
    return lines + [line for variable in long for line in value_lines(variable, width, tall - 1)]


def value_lines(variable: Variable, width: int, most: int) -> list[Line]:
    """A value too long for `most` rows keeps both its ends, as a snake needs."""
    name = _name(variable)
    room = max((width - 2) * most - width_of(name), 8)
    text = variable.text.replace(", ", ",")
    if len(text) > room:
        text = f"{text[: (room - 2) // 2]}..{text[-((room - 2) // 2) :]}"
    pieces = chop((*name, (text, _role(variable.changed))), width - 2)[:most]
    return [(((" ", ""), *piece), [Spot(0, width, variable)]) for piece in pieces]


def grid_lines(variable: Variable, focus: Index, width: int, most: int) -> Iterator[Line]:
    grid = variable.rows or ((),)
    i, j = min(variable.changed_cells, default=focus)
    first = page_top(i, len(grid), most)
    rows = range(first, min(first + most, len(grid)))
    gutter = len(str(len(grid) - 1)) + 2
    widest = max(cell_len(cell) for at in rows for cell in ("", *grid[at]))
    cell = max(widest, len(str(len(grid[0]) - 1))) + 1
    span = max((width - gutter - 1) // cell, 1)
    left = page_top(j, len(grid[0]), span)
    cols = range(left, min(left + span, len(grid[0])))
    whole = [Spot(0, width, variable)]
    yield ((" ", ""), *_name(variable), (f"{len(grid)}x{len(grid[0])}", "quiet")), whole
    yield ((" " * gutter + "".join(f"{col:>{cell}}" for col in cols), "quiet"),), whole
    for row in rows:
        runs: list[Run] = [(f"{row:>{gutter - 1}}:", "quiet")]
        spots = []
        for col in cols:
            changed = (row, col) in variable.changed_cells
            text = "*" * changed + grid[row][col]
            runs.append((" " * (cell - cell_len(text)) + text, _role(changed)))
            x = gutter + (col - left) * cell
            spots.append(Spot(x, x + cell, variable, (row, col)))
        yield tuple(runs), spots


def _shared(variables: Sequence[Variable], width: int) -> list[Line]:
    lines: list[Line] = []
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
    return ("*" if variable.changed else " ", "changed"), (name, "code-name"), ("=", "quiet")


def _role(changed: bool) -> str:
    return "changed" if changed else ""
