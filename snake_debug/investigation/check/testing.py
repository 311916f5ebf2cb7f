"""Runs a program on case after case, until a fresh process confirms that one fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from snake_debug.investigation.check.grading import Outcome, output_volume
from snake_debug.investigation.check.report import VERDICTS, SampleResult
from snake_debug.investigation.check.runner import Runner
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
    def __init__(
        self,
        runner: Runner,
        earlier: Sequence[Trial],
        own: Sequence[Trial],
        seed: int,
        on_case: Callable[[], None],
    ) -> None:
        self.skipped: list[Trial] = []
        """The cases on which the program's debug output passes the limit."""
        self.is_complete = False
        self._runner = runner
        self._on_case = on_case
        self._samples = opening_trials(runner.dialect)[:SAMPLE_COUNT]
        standard = standard_trials(runner.dialect, seed)
        core = core_trials(runner.dialect)
        self._trials = distinct(chain(earlier, self._samples, core, own, standard))
        self.core_size = len(core)
        self.core_left = {trial.text for trial in core}
        """The cases of the core that have not passed yet. There is no AC before they have."""
        self._round: list[Trial] = []
        self._waiting: Iterator[Trial] = iter(())

    def first_failure(self, budget: Budget) -> Outcome | None:
        """`budget` ends the testing only once the core has passed."""
        runner = self._runner
        # A program that hangs on a sample would only hang on the cases before it, too.
        hung = (outcome for outcome in runner.opening[:SAMPLE_COUNT] if outcome.run.ran_away)
        failure = self.first_confirmed(hung, budget)
        for count in _ROUNDS:
            if failure or self._is_over(budget):
                break
            self._round, self._waiting = [], islice(self._trials, count)
            failure = self.first_confirmed(runner.stream(self._noted(self._waiting)), budget)
        self.is_complete = not self._is_over(budget)
        if failure or self.is_complete:
            return failure
        # The cores had run ahead.
        return self.first_confirmed(runner.suspects(), Budget(float("inf")))

    def last_failure(self, budget: Budget) -> Outcome | None:
        """Tries in fresh processes what a worker can hide: its own habits, and long output."""
        runner = self._runner
        skipped = sorted(self.skipped, key=output_volume)
        for trial in distinct([self._samples[0], *skipped]):
            seconds = _RETRY_SECONDS if trial in skipped else None
            outcome = Outcome(trial, runner.fresh(trial, seconds=seconds))
            if seconds and outcome.run.ran_away:
                break
            if runner.grader.fails(*outcome):
                runner.pool.has_worker = runner.pool.has_worker and trial in skipped
                return outcome
            if trial in skipped:
                self.skipped.remove(trial)
            if budget.is_set():
                break
        return None

    def rest_of_round(self) -> Iterator[Trial]:
        return chain(self._round, self._waiting)

    def _noted(self, trials: Iterable[Trial]) -> Iterator[Trial]:
        for trial in trials:
            if self._runner.grader.is_too_long(trial):
                self.skipped.append(trial)
                self.core_left.discard(trial.text)
            else:
                self._round.append(trial)
                yield trial

    def first_confirmed(
        self, outcomes: Iterable[Outcome], budget: Budget, in_worker: bool = True
    ) -> Outcome | None:
        runner = self._runner
        for trial, run in outcomes:
            self._on_case()
            if runner.grader.skips(trial, run):
                self.skipped.append(trial)
            elif not runner.grader.passes(trial, run):
                again = run if run.is_decisive else runner.fresh(trial)
                if runner.grader.skips(trial, again):
                    self.skipped.append(trial)
                elif runner.grader.passes(trial, again):
                    if in_worker:
                        runner.pool.distrust(run)
                else:
                    return Outcome(trial, again)
            self.core_left.discard(trial.text)
            if self._is_over(budget):
                break
        return None

    def _is_over(self, budget: Budget) -> bool:
        return budget.is_set() and not self.core_left


def sample_results(runner: Runner) -> Iterator[SampleResult]:
    """A failure is repeated in a fresh process, though for no longer than the judge would wait."""
    for number, trial in enumerate(opening_trials(runner.dialect)[:SAMPLE_COUNT], 1):
        known = runner.outcomes.get(trial.text)
        if known and (known.run.is_decisive or runner.grader.passes(*known)):
            run = known.run
        else:
            run = runner.fresh(trial, seconds=_RETRY_SECONDS)
        verdict = "AC" if runner.grader.passes(trial, run) else VERDICTS[run.status]
        name = f"{'codetree' if runner.dialect == 'codetree' else 'sample'}-{number}"
        yield SampleResult(name, trial.expected, run.output, runner.grader.number(run), verdict)
