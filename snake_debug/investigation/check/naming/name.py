"""Finds the fewest known slips that together print what a program prints, on every input tried."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from snake_debug.investigation.check.answers import clean_number
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.check.naming.refuting import refuters
from snake_debug.investigation.check.naming.search import Clue, Slips, SlipSearch, slip_ids
from snake_debug.programs.judging.outcomes import Outcome
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.process import Cancelled
from snake_debug.programs.running.runs import Run
from snake_debug.snake.cases.generating.trials import Trial
from snake_debug.snake.game.engine import Game
from snake_debug.snake.game.puzzle import Dialect
from snake_debug.snake.game.rules import Rules
from snake_debug.snake.game.slips.catalogue import slipped_rules, suspected_names

MOST_SLIPS = 3
LEAST_CASES = 60
"""Fewer agreeing answers than this name nothing."""

_MOST_FITS = 8
# A lower cap would explain any program that always prints the same small number.
_LEAST_CAP = 10
_REFUTING_SECONDS = 4.0


class Naming(NamedTuple):
    fits: tuple[Slips, ...] = ()
    """Sets of equal size that cannot be told apart by what they print, the likeliest first."""
    is_whole: bool = True
    """False if they account only for the runs that end normally."""
    is_settled: bool = True
    """False if the time ran out first."""


def name_slips(judge: SnakeJudge, failure: Outcome[Trial], seed: int, budget: Budget) -> Naming:
    """Finds slips that fit the runs so far, then tries to refute them, until a set survives."""
    search = SlipSearch(judge.dialect, budget)
    challenged: set[Rules] = set()
    while True:
        try:
            fits = _fewest_slips(search, _clues(judge, failure), judge.dialect)
        except Cancelled:
            return Naming(is_settled=False)
        if not fits:
            return Naming(is_settled=not budget.is_set())
        rules = slipped_rules(fits[0], judge.dialect)
        if rules in challenged:
            break
        challenged.add(rules)
        trials = refuters(rules, failure.trial.puzzle, seed)
        if rules.walls_wrap:
            trials = (trial for trial in trials if not _is_endless(trial, rules))
        judge.survey(trials, budget.part(0.5, _REFUTING_SECONDS))
    if budget.is_set() or sum(run.status == "ok" for _, run in judge.history()) < LEAST_CASES:
        return Naming(is_settled=False)
    return Naming(tuple(fits), is_whole=not _has_other_failures(judge, failure, rules))


def _clues(judge: SnakeJudge, failure: Outcome[Trial]) -> dict[Clue, int]:
    """What the program did on each input, with the judge's answer to that input."""
    clues = {
        Clue(trial.puzzle, judge.printed(run), True, _first_of_several(run)): trial.expected
        for trial, run in judge.history()
        if run.status == "ok"
    }
    if failure.run.ran_away:
        clues[Clue(failure.trial.puzzle, None, ended=False)] = failure.trial.expected
    return clues


def _first_of_several(run: Run) -> int | None:
    first, _, rest = run.output.strip().partition("\n")
    return clean_number(first) if "".join(rest.split()).isdigit() else None


def _fewest_slips(search: SlipSearch, clues: dict[Clue, int], dialect: Dialect) -> list[Slips]:
    if all(clue.printed == expected for clue, expected in clues.items()):
        return []
    # Short games that the program gets wrong refute most sets, and cheaply.
    known = {clue.puzzle for clue in search.clues}
    new = (clue for clue in clues if clue.puzzle not in known)
    search.add(sorted(new, key=lambda clue: (clue.printed == clues[clue], clues[clue])))
    names = [*suspected_names(dialect), *_caps(clues, dialect)]
    orders = [f"tail-by-neighbour:{''.join(order)}" for order in permutations("eswn")]
    by_ids: dict[frozenset[str], Slips] = {}
    smaller: list[Slips] = [()]
    for size in range(1, MOST_SLIPS + 1):
        sets = search.larger(smaller, names if size == MOST_SLIPS else names + orders)
        for slips in filter(search.fits, sets):
            by_ids.setdefault(slip_ids(slips), slips)
            if len(by_ids) == _MOST_FITS:
                break
        if by_ids or size == MOST_SLIPS:
            break
        smaller = search.promising(smaller, names)
    return list(by_ids.values())


def _caps(clues: dict[Clue, int], dialect: Dialect) -> Iterator[str]:
    """The capped slips that stop near the longest game played, if some games should be longer."""
    printed = {clue: clue.printed for clue in clues if clue.printed}
    longest = [("time-capped", max(printed.values(), default=0))]
    if dialect == "baekjoon":
        past_last_turn = [at for clue, at in printed.items() if at > clue.puzzle.turns[-1].time]
        # A program that prints nothing at its cap stopped before the end of each silent game.
        silent = [expected - 1 for clue, expected in clues.items() if clue.printed is None]
        last_second = min(silent, default=0) or max(past_last_turn, default=0)
        longest.append(("last-leg-capped", last_second))
    for slip_id, second in longest:
        if second < max(clues.values()):
            caps = (second, second - 1, second + 1)
            yield from (f"{slip_id}:{cap}" for cap in caps if cap >= _LEAST_CAP)


def _is_endless(trial: Trial, rules: Rules) -> bool:
    return Game(trial.puzzle, rules).finish().end == "endless"


def _has_other_failures(judge: SnakeJudge, failure: Outcome[Trial], rules: Rules) -> bool:
    """Whether the program crashes or runs away on some input, where the slips say otherwise."""
    for trial, run in (failure, *judge.history()):
        if run.status == "ok" or judge.skips(trial, run):
            continue
        if run.ran_away and _is_endless(trial, rules):
            continue
        if run is failure.run:
            return True
        again = judge.fresh(trial)
        if judge.printed(again) != Game(trial.puzzle, rules).finish().answer:
            return True
    return False
