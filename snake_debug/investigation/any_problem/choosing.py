"""Guesses the grids, their size and the position that a view shows. The user can choose others."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import Site, leaf
from snake_debug.programs.trace.variables import GridSize, Variable

# The `x` and `y` of `board[x][y]` and of `board[p.x][p.y]`.
_INDICES = re.compile(r"\[\s*(?:\w+\.)?(\w+)\s*\]\s*\[\s*(?:\w+\.)?(\w+)\s*\]")
_SIDE = re.compile(r"[0-9]{1,4}")
_LARGEST_SIDE = 1_000


def board_size(text: str) -> GridSize:
    """That of the largest block of equally long lines whose sides the input has stated before it.

    Failing that, most inputs open with their board's side. Without either, a grid is shown whole.
    """
    lines = [line.split() for line in text.splitlines() if line.strip()]
    stated = [int(word) for line in lines[:3] for word in line[:4] if _SIDE.fullmatch(word)]
    blocks = [
        (rows, width)
        for width, group in groupby(len(line) if line[1:] else len(line[0]) for line in lines)
        # The lines of a header may happen to be as long as the rows.
        for count in [len(list(group))]
        for rows in range(max(count - 2, 2), count + 1)
        if width > 3 and rows in stated and width in stated
    ]
    sides = [int(word) for line in lines[:1] for word in line[:2] if _SIDE.fullmatch(word)]
    side = max(sides) if sides and max(sides) > 1 else _LARGEST_SIDE
    rows, columns = max(blocks, key=lambda block: block[0] * block[1], default=(side, side))
    return GridSize(rows, columns, is_sure=False)


def best_grids(variables: Sequence[Variable], sites: Sequence[Site]) -> tuple[str, ...]:
    """The keys of the likeliest board and, if these sites use another of its shape, of that.

    One that they write comes before one that they only read, and then the larger.
    """
    written = _leaves(site.writes for site in sites)
    used = written | _leaves(site.reads for site in sites)

    def rank(grid: Variable) -> tuple[bool, bool, bool, int]:
        assert grid.rows
        name = leaf(grid.key)
        height, width = grid.shape
        # A grid of booleans, such as `visited`, shows less than the board that it belongs to.
        is_flags = {cell for row in grid.rows for cell in row} <= {"T", "F"}
        # A table of directions and a queue of cells are two wide.
        is_board = width > 2 or height == 2
        return is_board and name in used, name in written, not is_flags, height * width

    ranked = sorted((one for one in variables if one.rows), key=rank, reverse=True)
    twins = [one for one in ranked[1:] if one.shape == ranked[0].shape and rank(one)[0]]
    return tuple(one.key for one in (*ranked[:1], *twins[:1]))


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
