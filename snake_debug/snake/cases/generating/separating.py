"""Small legal inputs on which slips that differ at all print different numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, product
from random import Random

from snake_debug.snake.cases.generating.edges import game_lasting
from snake_debug.snake.cases.generating.games import steered_game
from snake_debug.snake.cases.generating.smallest import input_size, small_inputs
from snake_debug.snake.game.puzzle import COMMAND_LETTERS, START, Dialect, Puzzle, Turn
from snake_debug.snake.game.rules import Rules

# N and the longest life of each batch.
_SHAPES = ((2, 4), (3, 6), (2, 9), (3, 10), (4, 14), (3, 20), (5, 30))
_BATCH = 40
# Past the caps that `explain` tries, also for a program whose clock is off.
_LONG_GAMES = (103, 1003)


def separating_inputs(dialect: Dialect) -> Iterator[Puzzle]:
    return chain.from_iterable(batches(dialect))


def batches(dialect: Dialect) -> Iterator[Sequence[Puzzle]]:
    """Always the same inputs, roughly the smallest first. A batch is made only when reached."""
    yield small_inputs(dialect)
    for shape in _SHAPES:
        yield _batch(dialect, *shape)
    yield [game_lasting(seconds, dialect, or_more=True) for seconds in _LONG_GAMES]


def varied(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Legal inputs that are one small change away and no smaller."""
    size, apples, turns, dialect = puzzle
    letters = "LD" if dialect == "baekjoon" else COMMAND_LETTERS
    last = turns[-1].time if dialect == "baekjoon" else 0
    for index, (time, own) in enumerate(turns):
        for letter in letters.replace(own, ""):
            yield puzzle._replace(turns=(*turns[:index], Turn(time, letter), *turns[index + 1 :]))
    for run, letter in product((1, 2, 3), letters):
        yield puzzle._replace(turns=(*turns, Turn(last + run, letter)))
    yield puzzle._replace(size=size + 1)
    corner = range(1, min(size, 4) + 1)
    for cell in product(corner, corner):
        if cell != START and cell not in apples:
            yield puzzle._replace(apples=tuple(sorted([*apples, cell])))


@cache
def _batch(dialect: Dialect, size: int, seconds: int) -> list[Puzzle]:
    rng = Random(f"{size} {seconds}")
    lives = (rng.randint(1, seconds) for _ in range(_BATCH))
    games = (steered_game(rng, dialect, size, life, blind=True) for life in lives)
    return sorted({_skewed(game, rng): None for game in games}, key=input_size)


def _skewed(game: Puzzle, rng: Random) -> Puzzle:
    """Disguises some of the games, so that snakes with the commonest slips also live long."""
    delay, mirrored, narrow = (rng.random() < share for share in (0.25, 0.2, 0.15))
    return disguised(game, Rules(turn_delay=-delay, sides_swapped=mirrored, wall_offset=-narrow))


def disguised(puzzle: Puzzle, rules: Rules) -> Puzzle:
    """The input on which a snake with these rules plays the judge's game of `puzzle`.

    Steered games keep only the judge's snake alive. One that turns the wrong way dies at once in
    them, before a second slip can show. The result may be outside the judge's limits.
    """
    size, apples, turns, dialect = puzzle
    apples = tuple((row - rules.apple_offset, col - rules.apple_offset) for row, col in apples)
    if dialect == "codetree":
        if rules.axes_swapped:
            mirror = dict(zip(COMMAND_LETTERS, "DRUL", strict=True))
            turns = tuple(Turn(time, mirror[letter]) for time, letter in turns)
        transposed = rules.apples_transposed
    else:
        letters = {"L": "D", "D": "L"} if rules.sides_swapped else {}
        turns = tuple(Turn(at - rules.turn_delay, letters.get(way, way)) for at, way in turns)
        transposed = rules.apples_transposed != rules.axes_swapped
    if transposed:
        apples = tuple((col, row) for row, col in apples)
    placed = tuple(apple for apple in apples if min(apple) > 0 and apple != (1, 1))
    return Puzzle(size - min(rules.wall_offset, 0), placed, turns, dialect)
