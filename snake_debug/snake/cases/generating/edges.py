"""The corners of what the judge allows, which random games do not reach."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from random import Random

from snake_debug.snake.cases.generating.bites import biting_games, filling_game
from snake_debug.snake.cases.generating.games import restless_game
from snake_debug.snake.cases.generating.walks import (
    ANTICLOCKWISE,
    CLOCKWISE,
    EAST,
    NORTH,
    SOUTH,
    WEST,
    cells_of,
    laps,
    walked_puzzle,
)
from snake_debug.snake.game.limits import (
    JUDGE_APPLES,
    JUDGE_SECONDS,
    JUDGE_SIZE,
    JUDGE_TIME,
    JUDGE_TURNS,
)
from snake_debug.snake.game.puzzle import COMMAND_LETTERS, Cell, Dialect, Puzzle, Turn

_SIDE = JUDGE_SIZE - 1


def small_edges(dialect: Dialect) -> Iterator[Puzzle]:
    """The least inputs, full boards, and as many turns one way as are allowed."""
    if dialect == "codetree":
        yield from (Puzzle(size, (), (), dialect) for size in (1, 2))
        for letter in COMMAND_LETTERS:
            yield from (Puzzle(size, (), (Turn(1, letter),), dialect) for size in (1, 2))
        for length in (1, 2, 3):
            apples = [(1, col + 1) for col in range(1, length)]
            yield walked_puzzle(4, apples, [EAST] * 3 + [WEST] * 2, dialect)
    else:
        for time in (1, 2, 3):
            yield from (Puzzle(2, (), (Turn(time, letter),)) for letter in "DL")
    for size in (2, 3, 4, 10):
        yield _full_board(size, dialect)
    rounds = JUDGE_TURNS["baekjoon"] // 4
    for apples in ([], [(1, 2)], [(1, 2), (2, 2)], [(1, 2), (2, 2), (2, 1)]):
        yield walked_puzzle(2, apples, [*CLOCKWISE * rounds, EAST], dialect)
    yield walked_puzzle(3, [(2, 3)], [EAST, *ANTICLOCKWISE * rounds], dialect)


def core_edges(dialect: Dialect) -> Iterator[Puzzle]:
    """With the small edges, these expose every fault that `tests.support.mutation` tries."""
    yield from _near_walls(dialect)
    yield from _far_walls(dialect)
    if dialect == "codetree":
        # The longest command always ends in a wall.
        yield Puzzle(JUDGE_SIZE, (), (Turn(100, "R"), Turn(100, "D")), dialect)
    else:
        yield from _last_legs()
        # Stale entries in a queue of turns show only where the snake comes back to their cells.
        yield from (restless_game(Random(1), size) for size in (3, 4, 5))
    yield from biting_games(dialect)
    yield filling_game() if dialect == "codetree" else longest_game(dialect)


def large_edges(dialect: Dialect) -> Iterator[Puzzle]:
    """The walls of the largest board, and ever longer games. None has a very long snake."""
    yield from _far_walls(dialect)
    if dialect == "codetree":
        yield _full_board(30, dialect)
        yield _full_board(JUDGE_SIZE, dialect)._replace(turns=(Turn(_SIDE, "R"), Turn(100, "D")))
    ring = laps(CLOCKWISE, _SIDE, 13)
    yield walked_puzzle(JUDGE_SIZE, cells_of(ring)[1 : JUDGE_APPLES + 1], ring, dialect)
    # A snake of 100 fills this ring, and one of 99 leaves a single cell free.
    tight = laps(CLOCKWISE, 25, 12)
    for length in (99, 100):
        yield walked_puzzle(26, cells_of(tight)[1:length], tight, dialect)
    corner = [(JUDGE_SIZE, JUDGE_SIZE)]
    yield walked_puzzle(JUDGE_SIZE, corner, [EAST, *laps(ANTICLOCKWISE, _SIDE - 1, 30)], dialect)
    yield longest_game(dialect)._replace(apples=())
    yield longest_game(dialect)


def heavy_games(dialect: Dialect) -> list[Puzzle]:
    """The longest game, and for Codetree the snake that fills the largest board."""
    if dialect == "codetree":
        return [longest_game(dialect), filling_game()]
    return [longest_game(dialect)]


def longest_game(dialect: Dialect) -> Puzzle:
    apples = tuple((1, col) for col in range(2, JUDGE_SIZE + 1))
    walk = laps(CLOCKWISE, _SIDE, JUDGE_SECONDS // _SIDE)
    return walked_puzzle(JUDGE_SIZE, apples, [*walk, walk[-1]], dialect)


def game_lasting(seconds: int, dialect: Dialect, *, or_more: bool = False) -> Puzzle:
    """A small input whose snake laps the walls and turns into one in this second, from 2 on.

    With `or_more` it runs on into the next corner instead, which saves a turn.
    """

    def legs(side: int) -> int:
        return ceil((seconds - 1) / side)

    fitting = (side for side in range(1, JUDGE_SIZE) if legs(side) < JUDGE_TURNS[dialect])
    side = min(fitting, key=lambda side: side + legs(side), default=_SIDE)
    walk = laps(CLOCKWISE, side, legs(side))
    if or_more:
        walk = [*walk, walk[-1]]
    else:
        into_the_wall = (walk[-1] - 1) % 4
        walk = [*walk[: seconds - 1], into_the_wall]
    return walked_puzzle(side + 1, [], walk[:JUDGE_SECONDS], dialect)


def _near_walls(dialect: Dialect) -> Iterator[Puzzle]:
    """Into each wall with a turn to come, since many programs play the last leg in other code."""
    for turns in range(4):
        puzzle = _into_wall(3, [], turns, dialect)
        yield puzzle._replace(turns=(*puzzle.turns, Turn(20, "L")))


def _last_legs() -> Iterator[Puzzle]:
    """After Baekjoon's last turn: following the tail, and a meal that leads to a bite."""
    ring = laps(CLOCKWISE, 2, 5)
    yield walked_puzzle(3, cells_of(ring)[1:7], ring, "baekjoon")
    hook = [EAST, EAST, SOUTH, SOUTH, WEST, NORTH]
    yield walked_puzzle(3, cells_of(hook)[2:], hook, "baekjoon")


def _far_walls(dialect: Dialect) -> Iterator[Puzzle]:
    """The largest board to each of its walls, and turns that come too late to be reached."""
    corner = [(JUDGE_SIZE, JUDGE_SIZE)]
    yield _into_wall(JUDGE_SIZE, [], 0, dialect)
    for legs in (1, 2, 3):
        yield _into_wall(JUDGE_SIZE, corner, legs, dialect)
    if dialect == "baekjoon":
        latest, most = JUDGE_TIME[dialect], JUDGE_TURNS[dialect]
        yield Puzzle(3, (), (Turn(1, "D"), Turn(latest, "L")))
        late = tuple(Turn(time + 1, "LD"[time % 2]) for time in range(latest - most, latest))
        yield Puzzle(JUDGE_SIZE, tuple((row, 1) for row in range(2, 12)), late)


def _into_wall(size: int, apples: list[Cell], turns: int, dialect: Dialect) -> Puzzle:
    """Along the walls into a corner, with a move to spare: a last move ends the game anyway."""
    walk = laps(CLOCKWISE, size - 1, turns + 1)
    return walked_puzzle(size, apples, [*walk, walk[-1], walk[-1]], dialect)


def _full_board(size: int, dialect: Dialect) -> Puzzle:
    """An apple on every cell, eaten row by row."""
    rows = ([WEST if row % 2 else EAST] * (size - 1) + [SOUTH] for row in range(size))
    walk = [way for row in rows for way in row]
    return walked_puzzle(size, sorted(cells_of(walk)[1:-1]), walk, dialect)
