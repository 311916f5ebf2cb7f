"""Quick tests that throw out most edits, and tell how much closer the others come."""

from __future__ import annotations

import time
from collections.abc import Sequence
from itertools import chain, islice

from snake_debug.judge.runner import Runner
from snake_debug.judge.runs import Run
from snake_debug.judge.trials import (
    TINY_COUNT,
    Trial,
    distinct,
    opening_trials,
    simplicity,
    standard_trials,
    steered_trials,
)

_TINY, _LONGER = 24, 24
_LONGEST_PROBE = 40
_SCREENING = 600
_LEAST_SECONDS = 0.003
_BATCH = 8


class Probes:
    """A few dozen short games, to which each case that fools the search is added."""

    def __init__(self, runner: Runner, failing: Trial, seed: int) -> None:
        self._runner = runner
        games = steered_trials(runner.dialect, f"probes {seed}")
        tiny = list(islice(games, TINY_COUNT))[:_TINY]
        small = (
            trial
            for trial in chain(opening_trials(runner.dialect), tiny, games)
            if trial.expected <= _LONGEST_PROBE and trial.puzzle.size <= 10
        )
        count = len(opening_trials(runner.dialect)) + _TINY + _LONGER
        self.trials = list(islice(distinct(chain([failing], small)), count))
        self._screening = list(standard_trials(runner.dialect, seed, _SCREENING))
        self._seconds = _LEAST_SECONDS

    def calibrate(self) -> None:
        """Give edits several times what the program itself takes on its quickest game."""
        trials = sorted(self.trials, key=simplicity)[:5]
        quickest = 0.1
        for trial in trials:
            started = time.perf_counter()
            [run] = self._runner.run([trial])
            if run.status not in ("ok", "crash"):
                return
            quickest = min(quickest, time.perf_counter() - started)
        self._seconds = max(_LEAST_SECONDS, 4 * quickest)

    def credits(self, text: str, indices: Sequence[int], patience: float = 1) -> list[float]:
        """For each probe: 1 if it passes, else under a half, and the more the longer it held out.

        It is -1 for a run that passed a limit, after which the rest are not run.
        """
        found: list[float] = []
        while len(found) < len(indices) and found.count(-1) < 1 + len(indices) // _BATCH:
            # One alone first, since an endless loop is mostly endless on every input.
            size = _BATCH if found and found[-1] >= 0 else 1
            trials = [self.trials[index] for index in indices[len(found) : len(found) + size]]
            seconds = patience * max(map(self._allowance, trials))
            runs = self._runner.run(trials, source=text, seconds=seconds)
            found += map(self._credit, trials, runs)
        return found + [-1] * (len(indices) - len(found))

    def screen(self, text: str) -> bool:
        """Whether it passes the start of the check, which has the edge cases."""
        return self.passes(text, self._screening)

    def passes(self, text: str, trials: Sequence[Trial]) -> bool:
        runs = self._runner.run(trials, source=text, stop_at_wrong=True)
        for trial, run in zip(trials, runs, strict=False):
            if self._credit(trial, run) < 1 and not self._runner.skips(trial, run):
                self.learn(trial)
                return False
        return True

    def learn(self, trial: Trial) -> None:
        if trial not in self.trials:
            self.trials.append(trial)

    def _allowance(self, trial: Trial) -> float:
        return self._seconds * (1 + trial.expected / 60 + trial.puzzle.size**2 / 3000)

    def _credit(self, trial: Trial, run: Run) -> float:
        if run.status not in ("ok", "crash"):
            return -1
        number = self._runner.number(run)
        if number is None:
            return 0
        if number == trial.expected:
            return 1
        low, high = sorted((max(number, 0), trial.expected))
        return 0.1 + 0.35 * low / high
