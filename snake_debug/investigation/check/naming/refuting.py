"""Inputs chosen to show that a program does not have just the slips that it seems to have."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice

from snake_debug.snake.cases.generating.edges import game_lasting, large_edges
from snake_debug.snake.cases.generating.separating import disguised, separating_inputs, varied
from snake_debug.snake.cases.generating.smallest import small_inputs
from snake_debug.snake.cases.generating.trials import Trial, distinct, legal_trials, standard_trials
from snake_debug.snake.game.limits import JUDGE_TIME
from snake_debug.snake.game.puzzle import Puzzle, Turn
from snake_debug.snake.game.rules import Rules

_DISGUISED = 400
_SMALL_SIZE = 10
_LONGEST_LAPS = 9_900


def refuters(rules: Rules, failing: Puzzle, seed: int) -> Iterator[Trial]:
    """Inputs on which a program may differ from `rules`.

    The most telling come first, since a slow program gets through only some.
    """
    dialect = failing.dialect
    puzzles = list(small_inputs(dialect))
    cap = rules.time_cap or rules.last_leg_cap
    if isinstance(cap, int) and cap < _LONGEST_LAPS:
        puzzles += [game_lasting(seconds, dialect) for seconds in range(cap - 1, cap + 4)]
        if dialect == "baekjoon":
            # With a turn still to come, a cap on the last leg does not act.
            spare = Turn(JUDGE_TIME[dialect], "D")
            puzzles.append(puzzles[-1]._replace(turns=(*puzzles[-1].turns, spare)))
    puzzles += [disguised(puzzle, rules) for puzzle in (*puzzles, *large_edges(dialect))]
    if failing.size <= _SMALL_SIZE and failing.turns:
        puzzles += islice(varied(failing), 40)
    games: Iterator[Puzzle] = iter(())
    if any(disguised(puzzle, rules) != puzzle for puzzle in puzzles):
        games = (disguised(t.puzzle, rules) for t in standard_trials(dialect, seed, _DISGUISED))
    return distinct(legal_trials(chain(puzzles, separating_inputs(dialect), games)))
