"""The corners of what the judge allows, which random games do not reach."""

from __future__ import annotations

from collections.abc import Iterator

from snake_debug.cases.generating.walks import EAST, NORTH, SOUTH, WEST, cells_of, walked_puzzle
from snake_debug.game.limits import JUDGE_APPLES, JUDGE_SECONDS, JUDGE_SIZE, JUDGE_TIME, JUDGE_TURNS
from snake_debug.game.puzzle import COMMAND_LETTERS, Dialect, Puzzle, Turn

_SIDE = JUDGE_SIZE - 1
_CLOCKWISE = (EAST, SOUTH, WEST, NORTH)
_ANTICLOCKWISE = (SOUTH, EAST, NORTH, WEST)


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
    laps = JUDGE_TURNS["baekjoon"] // 4
    for apples in ([], [(1, 2)], [(1, 2), (2, 2)], [(1, 2), (2, 2), (2, 1)]):
        yield walked_puzzle(2, apples, [*_CLOCKWISE * laps, EAST], dialect)
    yield walked_puzzle(3, [(2, 3)], [EAST, *_ANTICLOCKWISE * laps], dialect)


def large_edges(dialect: Dialect) -> Iterator[Puzzle]:
    """The largest board to each of its walls, the latest turns, and ever longer games."""
    corner = [(JUDGE_SIZE, JUDGE_SIZE)]
    yield walked_puzzle(JUDGE_SIZE, [], [EAST] * JUDGE_SIZE, dialect)
    for legs in (1, 2, 3):
        walk = [*_laps(_CLOCKWISE, _SIDE, legs + 1), _CLOCKWISE[legs]]
        yield walked_puzzle(JUDGE_SIZE, corner, walk, dialect)
    if dialect == "baekjoon":
        latest, most = JUDGE_TIME[dialect], JUDGE_TURNS[dialect]
        yield Puzzle(3, (), (Turn(1, "D"), Turn(latest, "L")))
        late = tuple(Turn(time + 1, "LD"[time % 2]) for time in range(latest - most, latest))
        yield Puzzle(JUDGE_SIZE, tuple((row, 1) for row in range(2, 12)), late)
    else:
        yield _full_board(30, dialect)
        yield _full_board(JUDGE_SIZE, dialect)._replace(turns=(Turn(_SIDE, "R"), Turn(100, "D")))
    ring = _laps(_CLOCKWISE, _SIDE, 13)
    yield walked_puzzle(JUDGE_SIZE, cells_of(ring)[1 : JUDGE_APPLES + 1], ring, dialect)
    # A snake of 100 fills this ring, and one of 99 leaves a single cell free.
    tight = _laps(_CLOCKWISE, 25, 12)
    for length in (99, 100):
        yield walked_puzzle(26, cells_of(tight)[1:length], tight, dialect)
    yield walked_puzzle(JUDGE_SIZE, corner, [EAST, *_laps(_ANTICLOCKWISE, _SIDE - 1, 30)], dialect)
    yield longest_game(dialect)._replace(apples=())
    yield longest_game(dialect)


def heavy_games(dialect: Dialect) -> list[Puzzle]:
    """The longest game, and for Codetree the snake that fills the largest board."""
    filling = [_full_board(JUDGE_SIZE, dialect)] if dialect == "codetree" else []
    return [longest_game(dialect), *filling]


def longest_game(dialect: Dialect) -> Puzzle:
    apples = tuple((1, col) for col in range(2, JUDGE_SIZE + 1))
    walk = _laps(_CLOCKWISE, _SIDE, JUDGE_SECONDS // _SIDE)
    return walked_puzzle(JUDGE_SIZE, apples, [*walk, walk[-1]], dialect)


def game_lasting(seconds: int, dialect: Dialect, *, or_more: bool = False) -> Puzzle:
    """A small input whose snake laps the walls and turns into one in this second, from 2 on.

    With `or_more` it runs on into the next corner instead, which saves a turn.
    """

    def legs(side: int) -> int:
        return -(-(seconds - 1) // side)

    fitting = (side for side in range(1, JUDGE_SIZE) if legs(side) < JUDGE_TURNS[dialect])
    side = min(fitting, key=lambda side: side + legs(side), default=_SIDE)
    walk = _laps(_CLOCKWISE, side, legs(side))
    fatal = walk[-1] if or_more else (walk[-1] - 1) % 4
    walk = [*walk[: None if or_more else seconds - 1], fatal]
    return walked_puzzle(side + 1, [], walk[:JUDGE_SECONDS], dialect)


def _laps(ways: tuple[int, ...], side: int, legs: int) -> list[int]:
    return [ways[leg % 4] for leg in range(legs) for _ in range(side)]


def _full_board(size: int, dialect: Dialect) -> Puzzle:
    """An apple on every cell, eaten row by row."""
    rows = ([WEST if row % 2 else EAST] * (size - 1) + [SOUTH] for row in range(size))
    walk = [way for row in rows for way in row]
    return walked_puzzle(size, sorted(cells_of(walk)[1:-1]), walk, dialect)
