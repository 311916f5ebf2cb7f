"""Quick tests that throw out most edits, and tell how much closer the others come."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, islice

from snake_debug.cases.generating.trials import (
    TINY_COUNT,
    Trial,
    distinct,
    opening_trials,
    simplicity,
    standard_trials,
    steered_trials,
)
from snake_debug.judge.runner import Runner
from snake_debug.running.runs import Run

PASSED, NO_ANSWER, RAN_AWAY = 1.0, 0.0, -1.0
"""Scores for one run. A wrong answer gets under a half, and the more the nearer it is."""

_TINY, _LONGER = 20, 24
_LONGEST_GAME = 40
_SCREENING = 600
_LEAST_SECONDS, _BLIND_SECONDS = 0.002, 0.004
_BATCH = 16
_MOST_RUNAWAYS = 3


class QuickTests:
    """A few dozen short games, to which each case that fools the search is added."""

    def __init__(self, runner: Runner, failing: Trial, seed: int) -> None:
        self._runner = runner
        self._seed = seed
        games = steered_trials(runner.dialect, f"quick {seed}")
        tiny = list(islice(games, TINY_COUNT))[:_TINY]
        small = (
            trial
            for trial in chain(opening_trials(runner.dialect), tiny, games)
            if trial.expected <= _LONGEST_GAME and trial.puzzle.size <= 10
        )
        count = len(opening_trials(runner.dialect)) + _TINY + _LONGER
        self.trials = list(islice(distinct(chain([failing], small)), count))
        self._seconds = self._time_for_a_short_game()

    def scores(self, text: str, indices: Sequence[int], patience: float = 1) -> list[float]:
        """One for each of these tests. After a few runs that run away, the rest count as such."""
        found: list[float] = []
        most = _MOST_RUNAWAYS if len(indices) > _BATCH else 1
        while len(found) < len(indices) and found.count(RAN_AWAY) < most:
            # A batch does not stop at an endless loop, so each is as long as what went well.
            size = min(1 + 4 * len(found), _BATCH) if RAN_AWAY not in found else 1
            trials = [self.trials[index] for index in indices[len(found) : len(found) + size]]
            seconds = patience * max(map(self._allowance, trials))
            runs = self._runner.run(trials, source=text, seconds=seconds)
            found += map(self._score, trials, runs)
        return found + [RAN_AWAY] * (len(indices) - len(found))

    def screen(self, text: str) -> bool:
        """Whether it passes the tests and the start of the check, which has the edge cases."""
        return self._passes(text, self.trials) and self._passes(text, self._screening)

    def learn(self, trial: Trial) -> None:
        if trial not in self.trials:
            self.trials.append(trial)

    @cached_property
    def _screening(self) -> list[Trial]:
        return list(standard_trials(self._runner.dialect, self._seed, _SCREENING))

    def _passes(self, text: str, trials: Sequence[Trial]) -> bool:
        runs = self._runner.run(trials, source=text, stop_at_wrong=True)
        for trial, run in zip(trials, runs, strict=False):
            if self._score(trial, run) < PASSED:
                self.learn(trial)
                return False
        return True

    def _time_for_a_short_game(self) -> float:
        """Several times what the program itself takes on its quickest game."""
        times = []
        for trial in sorted(self.trials, key=simplicity)[:6]:
            started = time.perf_counter()
            [run] = self._runner.run([trial])
            if run.ran_away:
                break
            times.append(time.perf_counter() - started)
        return max(_LEAST_SECONDS, 4 * min(times)) if times else _BLIND_SECONDS

    def _allowance(self, trial: Trial) -> float:
        return self._seconds * (1 + trial.expected / 40 + trial.puzzle.size**2 / 2000)

    def _score(self, trial: Trial, run: Run) -> float:
        if run.ran_away:
            return PASSED if self._runner.grader.skips(trial, run) else RAN_AWAY
        number = self._runner.grader.number(run)
        if number is None:
            return NO_ANSWER
        if number == trial.expected:
            return PASSED
        low, high = sorted((max(number, 0), trial.expected))
        return 0.1 + 0.35 * low / max(high, 1)
