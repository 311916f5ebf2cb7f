"""The smallest input on which a slip gives a wrong answer."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from snake_debug.snake.cases.generating.edges import game_lasting
from snake_debug.snake.cases.reading.reader import read_text
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.limits import JUDGE_SECONDS
from snake_debug.snake.game.puzzle import Dialect, Puzzle
from snake_debug.snake.game.slips.catalogue import slipped_rules

# Each is the smallest for some slip. A slash is a line break.
_SMALLEST = {
    "baekjoon": (
        "2/0/1/1 L",
        "2/0/1/2 D",
        "2/0/1/1 D",
        "2/1/1 2/1/1 D",
        "2/0/2/1 D/2 D",
        "2/0/3/1 D/2 D/3 D",
        "3/0/2/2 D/10 D",
        "2/0/4/1 D/2 D/3 D/4 D",
        "2/1/1 2/3/1 D/2 D/3 D",
        "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D",
        "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D",
        "2/2/1 2/2 1/5/1 D/2 D/3 D/4 D/5 D",
        "3/2/1 2/2 2/5/1 D/2 L/3 L/4 L/5 L",
    ),
    "codetree": (
        "2 0 1/R 1",
        "2 0 1/L 1",
        "2 0 1/L 2",
        "2 0 1/R 2",
        "2 0 1/R 3",
        "2 0 2/L 1/R 2",
        "2 1 2/1 2/R 1/L 2",
        "2 1 3/1 2/R 1/D 1/U 2",
        "2 0 4/R 1/D 1/L 1/R 2",
        "2 2 3/1 2/2 2/R 1/D 1/U 2",
        "2 2 4/1 2/2 1/R 1/L 1/D 1/U 2",
        "2 2 5/2 1/2 2/D 1/R 1/U 1/L 1/R 2",
    ),
}


@cache
def small_inputs(dialect: Dialect) -> tuple[Puzzle, ...]:
    """The smallest inputs of all the slips, the smallest first."""
    return tuple(read_text(text.replace("/", "\n"), "")[0].puzzle for text in _SMALLEST[dialect])


def smallest_input(names: Iterable[str], dialect: Dialect) -> Puzzle | None:
    """A legal input on which the slips are wrong; for one slip, of the least `input_size`.

    None if no stored input shows them, as for a cap that no legal game reaches.
    """
    rules = slipped_rules(names, dialect)
    inputs = list(small_inputs(dialect))
    cap = rules.time_cap or rules.last_leg_cap
    if isinstance(cap, int) and 0 < cap < JUDGE_SECONDS:
        inputs = sorted([*inputs, game_lasting(cap + 1, dialect, or_more=True)], key=input_size)
    return next((puzzle for puzzle in inputs if answer(puzzle, rules) != answer(puzzle)), None)


def input_size(puzzle: Puzzle) -> int:
    """How much of an input there is to read: N, plus its apples, plus its turns."""
    return puzzle.size + len(puzzle.apples) + len(puzzle.turns)
