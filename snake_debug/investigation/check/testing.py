"""Runs a program on case after case, until a fresh process confirms that one fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from snake_debug.investigation.check.judge import SnakeJudge, output_volume
from snake_debug.programs.judging.outcomes import Outcome, Result
from snake_debug.programs.running.budget import Budget
from snake_debug.snake.cases.generating.trials import (
    SAMPLE_COUNT,
    Trial,
    core_trials,
    distinct,
    opening_trials,
    standard_trials,
)

# A round in which a failure shows is played out, for the sake of naming its slip. So the cases
# that a program runs on depend on the seed alone, and not on how far the cores had run ahead.
_ROUNDS = (600, 900, 1500, None)
_RETRY_SECONDS = 1.0


class Testing:
    """Decides which cases a program runs on, and in which order.

    Failures from before the last save come first, then the samples, the core, the user's own cases
    and the seeded games. The core is always run to its end; the rest, while there is time.
    """

    def __init__(
        self,
        judge: SnakeJudge,
        earlier: Sequence[Trial],
        own: Sequence[Trial],
        seed: int,
        on_case: Callable[[], None],
    ) -> None:
        self.skipped: list[Trial] = []
        """The cases on which the program's debug output passes the limit."""
        self.is_complete = False
        """Whether the time sufficed for every case."""
        self._judge = judge
        self._on_case = on_case
        self._samples = opening_trials(judge.dialect)[:SAMPLE_COUNT]
        standard = standard_trials(judge.dialect, seed)
        core = core_trials(judge.dialect)
        self._trials = distinct(chain(earlier, self._samples, core, own, standard))
        self.core_size = len(core)
        self.core_left = {trial.text for trial in core}
        """The cases of the core that have not passed yet. There is no AC before they have."""
        self._round: list[Trial] = []
        self._waiting: Iterator[Trial] = iter(())

    def first_failure(self, budget: Budget) -> Outcome[Trial] | None:
        """`budget` ends the testing only once the core has passed."""
        judge = self._judge
        # A program that hangs on a sample would only hang on the cases before it, too.
        hung = (outcome for outcome in judge.opening[:SAMPLE_COUNT] if outcome.run.ran_away)
        failure = self._first_confirmed(hung, budget)
        for count in _ROUNDS:
            if failure or self._is_over(budget):
                break
            self._round = []
            self._waiting = islice(self._trials, count)
            failure = self._first_confirmed(judge.stream(self._noted(self._waiting)), budget)
        self.is_complete = not self._is_over(budget)
        if failure or self.is_complete:
            return failure
        # The workers had run ahead, and may have met a failure that nobody has read.
        return self._first_confirmed(judge.suspects(), Budget(float("inf")))

    def retry_skipped(self, budget: Budget) -> Outcome[Trial] | None:
        """In fresh processes, which may print more than a worker may. The shortest go first."""
        judge = self._judge
        for trial in distinct(sorted(self.skipped, key=output_volume)):
            run = judge.fresh(trial, seconds=_RETRY_SECONDS)
            if run.ran_away:
                break
            if judge.fails(trial, run):
                return Outcome(trial, run)
            self.skipped.remove(trial)
            if budget.is_set():
                break
        return None

    def rest_of_round(self) -> Iterator[Trial]:
        """The cases of the round in which the testing ended, run or not."""
        return chain(self._round, self._waiting)

    def _noted(self, trials: Iterable[Trial]) -> Iterator[Trial]:
        for trial in trials:
            if self._judge.is_too_long(trial):
                self.skipped.append(trial)
                self.core_left.discard(trial.text)
            else:
                self._round.append(trial)
                yield trial

    def _first_confirmed(
        self, outcomes: Iterable[Outcome[Trial]], budget: Budget
    ) -> Outcome[Trial] | None:
        judge = self._judge
        for outcome in outcomes:
            self._on_case()
            if judge.fails(*outcome):
                outcome = judge.confirmed(outcome)
                if judge.fails(*outcome):
                    return outcome
            if judge.skips(*outcome):
                self.skipped.append(outcome.trial)
            self.core_left.discard(outcome.trial.text)
            if self._is_over(budget):
                break
        return None

    def _is_over(self, budget: Budget) -> bool:
        return budget.is_set() and not self.core_left


def sample_results(judge: SnakeJudge) -> Iterator[Result[Trial]]:
    """A failure is repeated in a fresh process, though for no longer than the judge would wait."""
    for trial in opening_trials(judge.dialect)[:SAMPLE_COUNT]:
        known = judge.outcomes.get(trial.text)
        if known and (known.run.is_decisive or judge.passes(*known)):
            yield judge.result(known)
        else:
            yield judge.result(Outcome(trial, judge.fresh(trial, seconds=_RETRY_SECONDS)))
