"""Inputs seen as walks: the direction of each second's move, as an index into DIRECTIONS."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import DIRECTIONS, START, Cell, Dialect, Puzzle, neighbour
from snake_debug.snake.game.steering import steered

EAST, SOUTH, WEST, NORTH = range(4)
CLOCKWISE = (EAST, SOUTH, WEST, NORTH)
ANTICLOCKWISE = (SOUTH, EAST, NORTH, WEST)


def walk_along(*legs: tuple[int, int]) -> list[int]:
    """Each leg is a direction and a number of seconds."""
    return [way for way, seconds in legs for _ in range(seconds)]


def laps(ways: Sequence[int], side: int, legs: int) -> list[int]:
    return walk_along(*((ways[leg % 4], side) for leg in range(legs)))


def walk_of(puzzle: Puzzle) -> list[int]:
    """The judge's game, its fatal move included."""
    game = record(puzzle)
    return [DIRECTIONS.index(game.heading(second)) for second in range(1, len(game))]


def cells_of(walk: Iterable[int]) -> list[Cell]:
    """The start, then the cell that each move aims at."""
    return list(accumulate((DIRECTIONS[way] for way in walk), neighbour, initial=START))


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
    return steered(Puzzle(size, tuple(apples), (), dialect), enumerate(walk), len(walk), size)
