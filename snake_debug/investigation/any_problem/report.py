"""What a check of another problem's program found."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from snake_debug.investigation.any_problem.examples import Example
from snake_debug.investigation.levels import Level
from snake_debug.investigation.withholding import told_report, told_result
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

    def told(self, level: Level) -> AnyReport:
        """Less all that is above this level. Another problem has no wrong second and no edit."""
        told, hunt, run = told_report(self, level), self.hunt, self.undefined_run
        if hunt and hunt.failure:
            hunt = hunt._replace(failure=told_result(hunt.failure, level))
        undefined_run = told_result(run, level) if run and told.undefined_on else None
        return replace(told, hunt=hunt, undefined_run=undefined_run)

    def next_level(self, level: Level) -> Level | None:
        """The next that has more to tell, if any has."""
        above = (one for one in (Level.SLIP, Level.LINE) if one > level)
        return next((one for one in above if self.told(one) != self.told(level)), None)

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
