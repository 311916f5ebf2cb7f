"""Inputs seen as walks: the direction of each second's move, as an index into DIRECTIONS."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby, pairwise

from snake_debug.game.engine import record
from snake_debug.game.limits import JUDGE_TIME
from snake_debug.game.puzzle import (
    COMMAND_LETTERS,
    DIRECTIONS,
    START,
    STEPS,
    Cell,
    Dialect,
    Puzzle,
    Turn,
)

EAST, SOUTH, WEST, NORTH = range(4)

_STEPS = tuple(STEPS[direction] for direction in DIRECTIONS)


def walk_of(puzzle: Puzzle) -> list[int]:
    """The judge's game, its fatal move included."""
    game = record(puzzle)
    return [DIRECTIONS.index(game.heading(second)) for second in range(1, len(game))]


def cells_of(walk: Iterable[int]) -> list[Cell]:
    """The start, then the cell that each move aims at."""

    def step(cell: Cell, way: int) -> Cell:
        return cell[0] + _STEPS[way][0], cell[1] + _STEPS[way][1]

    return list(accumulate(walk, step, initial=START))


def is_walkable(walk: Sequence[int], dialect: Dialect) -> bool:
    """Baekjoon's snake starts east and cannot turn round within a second."""
    if dialect == "codetree":
        return True
    bends = (after - before for before, after in pairwise(walk))
    return bool(walk) and walk[0] == EAST and all(abs(bend) != 2 for bend in bends)


def walked_puzzle(
    size: int, apples: Iterable[Cell], walk: Sequence[int], dialect: Dialect
) -> Puzzle:
    """The input that makes the snake follow `walk`, for as long as it lives."""
    turns: list[Turn] = []
    second, facing = 0, EAST
    for way, moves in groupby(walk):
        length = len(list(moves))
        if dialect == "codetree":
            most = JUDGE_TIME[dialect]
            letter = COMMAND_LETTERS[way]
            turns += [Turn(min(most, left), letter) for left in range(length, 0, -most)]
        elif second:
            turns.append(Turn(second, "D" if (way - facing) % 4 == 1 else "L"))
        second, facing = second + length, way
    if dialect == "baekjoon" and not turns:
        # There has to be a turn, so it comes when the snake has met the east wall.
        turns.append(Turn(size, "D"))
    return Puzzle(size, tuple(apples), tuple(turns), dialect)
