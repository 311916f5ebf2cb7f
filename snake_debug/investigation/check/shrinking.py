"""Makes a failing input as small as it can be while the program still fails in the same way."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from itertools import islice

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.check.limits import usual_seconds
from snake_debug.programs.judging.outcomes import Outcome
from snake_debug.programs.running.process import Flag
from snake_debug.snake.cases.generating.reductions import REDUCTIONS
from snake_debug.snake.cases.generating.trials import Trial, distinct, legal_trials, simplicity

_BATCH = 24
_LEAST_PAUSE = 0.1


class Shrinker:
    """Searches for a simpler legal input on which the program fails in the same manner.

    The manner is a wrong answer, no answer, running away, or a crash of one kind at one place.
    Candidates run in the worker, and now and then a fresh process repeats the simplest that failed
    there. `best` is the simplest that it has confirmed, so it can be shown whenever the time ends.
    """

    def __init__(
        self,
        judge: SnakeJudge,
        failure: Outcome[Trial],
        on_smaller: Callable[[Outcome[Trial]], None] = lambda _: None,
    ) -> None:
        self.best = failure
        self._judge = judge
        self._on_smaller = on_smaller
        self._manner = self._manner_of(failure)
        self._lead = failure.trial
        """The smallest that fails in the worker, which may be ahead of `best`."""
        self._refuted: set[str] = set()
        # Confirming an endless loop takes the whole time limit, so it is done once, at the end.
        self._confirm_at = float("inf") if failure.run.ran_away else 0.0

    def shrink(self, small: Iterable[Trial], stop: Flag) -> None:
        """Start from the least failure among `small` and the runs so far."""
        known = (outcome.trial for outcome in self._judge.history())
        self._improve(sorted(distinct([*small, *known]), key=simplicity), stop)
        while True:
            self._reduce(stop)
            if self._confirm() or self.best.run.ran_away or stop.is_set():
                return

    def has_smaller_start(self) -> bool:
        """Whether later runs have met a failure that is simpler than `best`."""
        bound = simplicity(self.best.trial)
        outcomes = self._judge.history()
        return any(simplicity(found.trial) < bound and self._fails(found) for found in outcomes)

    def _reduce(self, stop: Flag) -> None:
        reduced = None
        while reduced is not self._lead and not stop.is_set():
            reduced = self._lead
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
        judge = self._judge
        for index, trial in enumerate(trials):
            if stop.is_set():
                break
            if trial.text not in judge.outcomes:
                untried = [later for later in trials[index:] if later.text not in judge.outcomes]
                # Without a worker, an endless loop would otherwise get the full time limit.
                hurried = self.best.run.ran_away and not judge.pool.has_worker
                seconds = 2 * usual_seconds(trial) if hurried else None
                batch = untried if judge.pool.has_worker else untried[:1]
                judge.run(batch, seconds=seconds, stop_at_wrong=True)
            if self._fails(judge.outcomes[trial.text]):
                return trial
        return None

    def _confirm(self) -> bool:
        if self._lead is self.best.trial:
            return True
        started, judge = time.monotonic(), self._judge
        hinted = judge.outcomes[self._lead.text].run
        outcome = Outcome(self._lead, judge.fresh(self._lead))
        ended = time.monotonic()
        # Confirming gets at most a quarter of the time.
        self._confirm_at = max(self._confirm_at, ended + max(_LEAST_PAUSE, 3 * (ended - started)))
        if outcome.run.status == self.best.run.status and self._fails(outcome):
            self.best = outcome
            self._on_smaller(outcome)
            return True
        self._refuted.add(self._lead.text)
        self._lead = self.best.trial
        judge.pool.distrust(hinted)
        return False

    def _fails(self, outcome: Outcome[Trial]) -> bool:
        judge = self._judge
        is_failure = outcome.trial.text not in self._refuted and judge.fails(*outcome)
        return is_failure and self._manner_of(outcome) == self._manner

    def _manner_of(self, outcome: Outcome[Trial]) -> tuple[object, ...]:
        run = outcome.run
        if run.ran_away:
            # The worker's short allowance ends a flood or a leak as a timeout.
            return ("ran away",)
        if run.status == "crash":
            return ("crash", self._judge.language.crash_signature(self._judge.program, run))
        return ("wrong", self._judge.printed(run) is None)
