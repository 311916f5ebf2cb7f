"""Makes a failing input as small as it can be while the program still fails in the same way."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from itertools import islice

from snake_debug.investigation.check.grading import Outcome
from snake_debug.investigation.check.limits import usual_seconds
from snake_debug.investigation.check.runner import Runner
from snake_debug.programs.running.process import Flag
from snake_debug.snake.cases.generating.reductions import REDUCTIONS
from snake_debug.snake.cases.generating.trials import Trial, distinct, legal_trials, simplicity

_BATCH = 24
_LEAST_PAUSE = 0.1


class Shrinker:
    """`best` is the smallest failure that a fresh process has confirmed."""

    def __init__(
        self, runner: Runner, failure: Outcome, on_smaller: Callable[[Outcome], None]
    ) -> None:
        self.best = failure
        self._runner = runner
        self._on_smaller = on_smaller
        self._manner = self._manner_of(failure)
        self._lead = failure.trial
        """The smallest that fails in the worker, which may be ahead of `best`."""
        self._refuted: set[str] = set()
        # Confirming an endless loop takes the whole time limit, so it is done once, at the end.
        self._confirm_at = float("inf") if failure.run.ran_away else 0.0

    def shrink(self, small: Iterable[Trial], stop: Flag) -> None:
        """Start from the least failure among `small` and the runs so far."""
        known = (outcome.trial for outcome in self._runner.results())
        self._improve(sorted(distinct([*small, *known]), key=simplicity), stop)
        while True:
            self._reduce(stop)
            if self._confirm() or self.best.run.ran_away or stop.is_set():
                return

    def has_smaller_start(self) -> bool:
        """Whether later runs have met a failure that is simpler than `best`."""
        bound = simplicity(self.best.trial)
        outcomes = self._runner.results()
        return any(simplicity(found.trial) < bound and self._fails(found) for found in outcomes)

    def _reduce(self, stop: Flag) -> None:
        settled = None
        while settled is not self._lead and not stop.is_set():
            settled = self._lead
            for reduction in REDUCTIONS:
                while self._improve(legal_trials(reduction(self._lead)), stop):
                    pass

    def _improve(self, trials: Iterable[Trial], stop: Flag) -> bool:
        """Take the simplest failure in the first batch that has one."""
        bound, waiting = simplicity(self._lead), distinct(trials)
        while not stop.is_set() and (batch := list(islice(waiting, _BATCH))):
            simpler = sorted((t for t in batch if simplicity(t) < bound), key=simplicity)
            if found := self._first_failing(simpler, stop):
                self._lead = found
                if time.monotonic() >= self._confirm_at:
                    self._confirm()
                return True
        return False

    def _first_failing(self, trials: list[Trial], stop: Flag) -> Trial | None:
        runner = self._runner
        for index, trial in enumerate(trials):
            if stop.is_set():
                break
            if trial.text not in runner.outcomes:
                untried = [later for later in trials[index:] if later.text not in runner.outcomes]
                # Without a worker, an endless loop would otherwise get the full time limit.
                hurried = self.best.run.ran_away and not runner.pool.has_worker
                seconds = 2 * usual_seconds(trial) if hurried else None
                batch = untried if runner.pool.has_worker else untried[:1]
                runner.run(batch, seconds=seconds, stop_at_wrong=True)
            if self._fails(runner.outcomes[trial.text]):
                return trial
        return None

    def _confirm(self) -> bool:
        if self._lead is self.best.trial:
            return True
        started, runner = time.monotonic(), self._runner
        hinted = runner.outcomes[self._lead.text].run
        outcome = Outcome(self._lead, runner.fresh(self._lead))
        ended = time.monotonic()
        self._confirm_at = max(self._confirm_at, ended + max(_LEAST_PAUSE, 3 * (ended - started)))
        if outcome.run.status == self.best.run.status and self._fails(outcome):
            self.best = outcome
            self._on_smaller(outcome)
            return True
        self._refuted.add(self._lead.text)
        self._lead = self.best.trial
        runner.pool.distrust(hinted)
        return False

    def _fails(self, outcome: Outcome) -> bool:
        runner = self._runner
        is_failure = outcome.trial.text not in self._refuted and runner.grader.fails(*outcome)
        return is_failure and self._manner_of(outcome) == self._manner

    def _manner_of(self, outcome: Outcome) -> tuple[object, ...]:
        run = outcome.run
        if run.ran_away:
            # The worker's short allowance ends a flood or a leak as a timeout.
            return ("ran away",)
        if run.status == "crash":
            return ("crash", self._runner.language.crash_signature(self._runner.program, run))
        return ("wrong", self._runner.grader.number(run) is None)
