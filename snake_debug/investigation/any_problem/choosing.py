"""Guesses the grid and the position that a view of a run shows. The user can choose others."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import Site, leaf
from snake_debug.programs.trace.values import Variable

# The `x` and `y` of `board[x][y]` and of `board[p.x][p.y]`.
_INDICES = re.compile(r"\[\s*(?:\w+\.)?(\w+)\s*\]\s*\[\s*(?:\w+\.)?(\w+)\s*\]")


def best_grid(variables: Sequence[Variable], sites: Sequence[Site]) -> Variable | None:
    """One that these sites write comes before one that they only read, and then the larger."""
    written = _leaves(site.writes for site in sites)
    used = written | _leaves(site.reads for site in sites)

    def rank(grid: Variable) -> tuple[bool, bool, bool, int]:
        assert grid.rows
        name = leaf(grid.key)
        height, width = len(grid.rows), len(grid.rows[0])
        # A grid of booleans, such as `visited`, shows less than the board that it belongs to.
        is_flags = {cell for row in grid.rows for cell in row} <= {"T", "F"}
        # A table of directions and a queue of cells are two wide.
        is_board = width > 2 or height == 2
        return is_board and name in used, name in written, not is_flags, height * width

    return max((one for one in variables if one.rows), key=rank, default=None)


def best_position(
    program: Program, variables: Sequence[Variable], sites: Sequence[Site]
) -> tuple[str, str] | None:
    """The keys of two numbers among `variables` that these sites change and index a grid with."""
    written = _leaves(site.writes for site in sites)
    keys = {
        leaf(one.key): one.key for one in variables if is_number(one) and leaf(one.key) in written
    }
    text = " ".join(program.line(line) for line in sorted({site.line for site in sites}))
    indices = [pair for pair, _ in Counter(_INDICES.findall(text)).most_common()]
    current = [(_current_name(row), _current_name(column)) for row, column in indices]
    for row, column in (*indices, *current):
        if row != column and row in keys and column in keys:
            return keys[row], keys[column]
    return None


def _current_name(name: str) -> str:
    """`y` for `ny`, `next_y` and `nextY`: `board[ny][nx]` tells that `y` is the row."""
    return re.sub(r"^(?:next_?|n)", "", name).lower()


def is_number(variable: Variable) -> bool:
    return variable.text.removeprefix("-").isdecimal()


def _leaves(groups: Iterable[Iterable[str]]) -> set[str]:
    return {leaf(key) for keys in groups for key in keys}
