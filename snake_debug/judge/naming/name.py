"""Finds the fewest known slips that together print what a program prints, on every input tried."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import combinations, islice
from typing import NamedTuple

from snake_debug.cases.generating.trials import Trial
from snake_debug.game.engine import Game, record
from snake_debug.game.limits import MAX_SECONDS
from snake_debug.game.puzzle import Dialect
from snake_debug.game.rules import Rules
from snake_debug.game.slips.catalogue import bare_id, compatible, slip_names, slipped_rules
from snake_debug.game.state import Replay
from snake_debug.judge.grading import Outcome
from snake_debug.judge.naming.refuting import refuters
from snake_debug.judge.report import Report
from snake_debug.judge.runner import Runner
from snake_debug.running.budget import Budget

Slips = tuple[str, ...]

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


class _Clue(NamedTuple):
    trial: Trial
    printed: int | None
    ended: bool = True


def name_slips(runner: Runner, failure: Outcome, seed: int, budget: Budget) -> Naming:
    search, challenged = _Search(runner, failure), set()
    while True:
        fits = search.fits(budget)
        if budget.is_set():
            return Naming(is_settled=False)
        if not fits:
            return Naming()
        rules = slipped_rules(fits[0], runner.dialect)
        if rules in challenged:
            break
        challenged.add(rules)
        trials = refuters(rules, failure.trial.puzzle, seed)
        if rules.walls_wrap:
            trials = (trial for trial in trials if not _is_endless(trial, rules))
        runner.survey(trials, budget.part(0.5, _REFUTING_SECONDS))
    if sum(run.status == "ok" for _, run in runner.results()) < LEAST_CASES:
        return Naming(is_settled=False)
    return Naming(tuple(fits), not _has_other_failures(runner, failure, rules))


def decided_by_trace(report: Report, replay: Replay) -> Report:
    """Of slips that print the same, keep those whose snake moves as the program's did.

    `replay` is the program's game on the counter-example.
    """
    if not (report.alternatives and report.counterexample):
        return report
    puzzle = report.counterexample.puzzle

    def moves_alike(slips: Slips) -> bool:
        game = record(puzzle, slipped_rules(slips, puzzle.dialect))
        seconds = range(min(game.last_second, replay.last_second))
        return all(set(game.snake(second)) == set(replay[second].snake) for second in seconds)

    kept = list(filter(moves_alike, (report.slips, *report.alternatives)))
    return report._replace(slips=kept[0], alternatives=tuple(kept[1:])) if kept else report


class _Search:
    def __init__(self, runner: Runner, failure: Outcome) -> None:
        self._runner = runner
        self._failure = failure
        self._clues: list[_Clue] = []
        self._read: set[str] = set()
        self._passed: dict[Slips, int] = {}
        """How many of the clues each set has been found to fit, or -1 once it is refuted."""
        self._refuters: list[_Clue] = []
        self._is_silent = False

    def fits(self, budget: Budget) -> list[Slips]:
        self._read_outcomes()
        if all(clue.printed == clue.trial.expected for clue in self._clues):
            return []
        dialect = self._runner.dialect
        names = [*slip_names(dialect), *self._caps()]
        for size in range(1, MOST_SLIPS + 1):
            sets = (slips for slips in _sets(names, size, dialect) if not budget.is_set())
            if found := list(islice(filter(self._fits, sets), _MOST_FITS)):
                by_ids: dict[frozenset[str], Slips] = {}
                for slips in found:
                    by_ids.setdefault(frozenset(map(bare_id, slips)), slips)
                return list(by_ids.values())
        return []

    def _read_outcomes(self) -> None:
        runner = self._runner
        new = [found for found in runner.results() if found.trial.text not in self._read]
        self._read.update(trial.text for trial, _ in new)
        clues = [
            _Clue(trial, runner.grader.number(run)) for trial, run in new if run.status == "ok"
        ]
        if self._failure.run.ran_away and not self._clues:
            clues.append(_Clue(self._failure.trial, None, ended=False))
        # Short games that the program gets wrong refute most sets, and cheaply.
        clues.sort(key=lambda c: (c.printed == c.trial.expected, c.trial.expected, c.trial.text))
        self._clues += clues
        self._is_silent |= any(clue.printed is None and clue.ended for clue in clues)

    def _caps(self) -> list[str]:
        """The time caps that the program's highest answer suggests."""
        highest = max((clue.printed or 0 for clue in self._clues), default=0)
        caps = (highest, highest - 1, highest + 1)
        outlasted = highest < max(clue.trial.expected for clue in self._clues)
        return [f"time-capped:{cap}" for cap in caps if outlasted and cap >= _LEAST_CAP]

    def _fits(self, slips: Slips) -> bool:
        passed = self._passed.get(slips, 0)
        if passed < 0:
            return False
        rules = slipped_rules(slips, self._runner.dialect)
        self._passed[slips] = -1
        if not all(self._prints(rules, clue) for clue in self._refuters):
            return False
        for clue in islice(self._clues, passed, None):
            if not self._prints(rules, clue):
                self._refuters.append(clue)
                self._refuters.sort(key=lambda clue: clue.trial.expected // 10)
                return False
        self._passed[slips] = len(self._clues)
        return True

    def _prints(self, rules: Rules, clue: _Clue) -> bool:
        if not clue.ended:
            return _is_endless(clue.trial, rules)
        game = Game(clue.trial.puzzle, rules)
        # No slip prints less than the second before its last.
        game.finish(MAX_SECONDS if clue.printed is None else min(clue.printed + 1, MAX_SECONDS))
        if self._is_silent and game.end == "stopped":
            return clue.printed is None
        return game.end != "endless" and game.answer == clue.printed


def _sets(names: list[str], size: int, dialect: Dialect) -> Iterator[Slips]:
    """Every set that one program can have, the likeliest first."""
    ids = list(dict.fromkeys(map(bare_id, names)))
    rank = {name: ids.index(bare_id(name)) for name in names}
    ordered = sorted(names, key=rank.__getitem__)
    for slips in sorted(combinations(ordered, size), key=lambda s: sum(map(rank.__getitem__, s))):
        if all(_compatible(*pair, dialect) for pair in combinations(slips, 2)):
            yield slips


_compatible = cache(compatible)


def _is_endless(trial: Trial, rules: Rules) -> bool:
    return Game(trial.puzzle, rules).finish().end == "endless"


def _has_other_failures(runner: Runner, failure: Outcome, rules: Rules) -> bool:
    """Whether the program crashes or runs away on some input, where the slips say otherwise."""
    for trial, run in (failure, *runner.results()):
        if run.status == "ok" or runner.grader.skips(trial, run):
            continue
        if run.ran_away and _is_endless(trial, rules):
            continue
        if run is failure.run:
            return True
        again = runner.fresh(trial)
        if runner.grader.number(again) != Game(trial.puzzle, rules).finish().answer:
            return True
    return False
