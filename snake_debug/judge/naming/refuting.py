"""Inputs chosen to show that a program does not have just the slips that it seems to have."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice

from snake_debug.cases.generating.edges import game_lasting, large_edges
from snake_debug.cases.generating.separating import probes, varied
from snake_debug.cases.generating.trials import Trial, distinct, legal_trials, standard_trials
from snake_debug.game.puzzle import COMMAND_LETTERS, Puzzle, Turn
from snake_debug.game.rules import Rules
from snake_debug.game.slips.notes import small_inputs

_DISGUISED = 400
_SMALL_SIZE = 10
_LONGEST_LAPS = 9_900


def refuters(rules: Rules, failing: Puzzle, seed: int) -> Iterator[Trial]:
    """The most telling come first, since a slow program gets through only some."""
    dialect = failing.dialect
    puzzles: list[Puzzle] = small_inputs(dialect)
    if isinstance(cap := rules.time_cap, int) and cap < _LONGEST_LAPS:
        puzzles += [game_lasting(seconds, dialect) for seconds in range(cap - 1, cap + 4)]
    puzzles += [disguised(puzzle, rules) for puzzle in (*puzzles, *large_edges(dialect))]
    if failing.size <= _SMALL_SIZE and failing.turns:
        puzzles += islice(varied(failing), 40)
    games: Iterator[Puzzle] = iter(())
    if any(disguised(puzzle, rules) != puzzle for puzzle in puzzles):
        games = (disguised(t.puzzle, rules) for t in standard_trials(dialect, seed, _DISGUISED))
    return distinct(legal_trials(chain(puzzles, probes(dialect), games)))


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
