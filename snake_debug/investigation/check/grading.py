"""Says whether a run is right."""

from __future__ import annotations

from typing import NamedTuple

from snake_debug.investigation.check.answers import AnswerReader
from snake_debug.programs.running.runs import OUTPUT_LIMIT, Run
from snake_debug.snake.cases.generating.trials import Trial

_CHATTY_ERRORS = 8000


class Outcome(NamedTuple):
    trial: Trial
    run: Run


class Grader(NamedTuple):
    reader: AnswerReader
    is_noisy: bool
    """Whether the program prints more than its answer."""
    too_long: float = float("inf")
    """The least `output_volume` at which its debug prints have passed a limit."""

    def number(self, run: Run) -> int | None:
        """The answer that the run gave."""
        return self.reader.number(run.output) if run.status == "ok" else None

    def passes(self, trial: Trial, run: Run) -> bool:
        return run.status == "ok" and self.reader.accepts(run.output, trial.expected)

    def fails(self, trial: Trial, run: Run) -> bool:
        return not (self.passes(trial, run) or self.skips(trial, run))

    def skips(self, trial: Trial, run: Run) -> bool:
        """Whether debug prints of so long a game may well pass a limit without being endless."""
        if not (run.ran_away and (self.is_noisy or len(run.errors) > _CHATTY_ERRORS)):
            return False
        per_second = 8 * trial.puzzle.size**2 + 30 * len(trial.puzzle.apples) + 500
        return 4 * (trial.expected + 1) * per_second > OUTPUT_LIMIT

    def is_too_long(self, trial: Trial) -> bool:
        """Whether debug prints have already passed a limit in a shorter game."""
        return output_volume(trial) >= self.too_long

    def after(self, trial: Trial, run: Run) -> Grader:
        """With what this run has shown of the program's output."""
        if self.skips(trial, run):
            return self._replace(too_long=min(self.too_long, output_volume(trial)))
        if run.status == "ok" and len(self.reader.places) > 1:
            return self._replace(reader=self.reader.narrowed(run.output, trial.expected))
        return self


def output_volume(trial: Trial) -> int:
    """In proportion to what a program prints that shows its board in every second."""
    return trial.expected * trial.puzzle.size**2
