"""What a check of another problem's program found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from snake_debug.investigation.any_problem.examples import Example
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.judging.report import UNDEFINED, Report
from snake_debug.programs.running.program import Program


class Hunt(NamedTuple):
    """How far the search among generated inputs has come."""

    generated: int = 0
    compared: int = 0
    """Distinct inputs on which both programs ran."""
    skipped: int = 0
    """Distinct inputs on which the right program failed."""
    failure: Result[Example] | None = None
    """The smallest."""


@dataclass(frozen=True, kw_only=True)
class AnyReport(Report[Example]):
    """The judge's report, with the hunt if there was a generator.

    Its `samples` are the given inputs, and `skipped` those on which the right program failed.
    """

    program: Program
    hunt: Hunt | None = None
    undefined_run: Result[Example] | None = None
    """The ordinary build's run on `undefined_on`."""

    @property
    def results(self) -> list[Result[Example]]:
        """All that can be opened: the given inputs, then the generated ones that show a fault."""
        results = list(self.samples)
        for found in (self.hunt and self.hunt.failure, self.counterexample, self.undefined_run):
            if found and all(found.trial is not known.trial for known in results):
                results.append(found)
        return results

    @property
    def failing_result(self) -> Result[Example] | None:
        """The run on `failing_trial`."""
        return self.counterexample or self.undefined_run

    def about(self, result: Result[Example]) -> AnyReport:
        """The report on one of `results` alone. That on the failing one is the whole report."""
        if result == self.failing_result:
            return self
        return AnyReport(
            result.verdict,
            cases=0 if result.verdict is None else 1,
            blockers=tuple(blocker for blocker in self.blockers if blocker.kind != UNDEFINED),
            samples=(result,),
            counterexample=result if result.fails else None,
            fault=result.fault,
            program=self.program,
        )

    @property
    def skipped_count(self) -> int:
        return len(self.skipped) + (self.hunt.skipped if self.hunt else 0)
