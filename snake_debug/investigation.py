"""One investigation of a program: check it, trace its failure, refine the slip, find the edit.

It has no interface of its own. The app, the commands and the reports only render its snapshots,
so they cannot disagree. Every method blocks, is safe from any thread, and calls `publish` on that
thread. It raises Cancelled once `cancel` is set, and UserError for what the user has to mend.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from snake_debug.cases.generating.trials import DEFAULT_SEED
from snake_debug.game.puzzle import Dialect, Puzzle
from snake_debug.judge.check import DEFAULT_BUDGET, check
from snake_debug.judge.naming.name import decided_by_trace
from snake_debug.judge.report import Progress, Report
from snake_debug.languages import language_of
from snake_debug.running.budget import Budget
from snake_debug.running.process import Cancelled, Flag
from snake_debug.running.program import Program

if TYPE_CHECKING:
    from snake_debug.diagnosis.recognition.hints import Hints
    from snake_debug.diagnosis.result import Diagnosis
    from snake_debug.repair.result import FixProgress, FixResult

# Of the budget: the check, then the trace and the edit. The rest is for starting and ending.
_CHECK_SHARE, _WORK_SHARE = 0.85, 0.95


class Snapshot(NamedTuple):
    """All that is known at one moment. A later snapshot adds to it, and takes nothing back."""

    program: Program
    progress: Progress | None = None
    """Of the check, until there is a report."""
    checked: Report | None = None
    """The check's own report. Show `report`."""
    is_tracing: bool = False
    diagnosis: Diagnosis | None = None
    """Of the counter-example."""
    fix_progress: FixProgress | None = None
    fix: FixResult | None = None
    seconds_left: float = 0.0
    """Of the budget, once the check and the trace are done."""

    @property
    def report(self) -> Report | None:
        """Between slips that print the same the trace decides, so they wait for it."""
        report = self.checked
        if report and report.alternatives and self.is_tracing:
            return report._replace(slips=(), alternatives=())
        if report and self.diagnosis and self.diagnosis.replay:
            return decided_by_trace(report, self.diagnosis.replay)
        return report

    @property
    def is_outside_game(self) -> bool:
        """Whether the failure is known to lie elsewhere, so that no line of the game is blamed."""
        return bool(self.checked and self.checked.outside_game)

    @property
    def counterexample(self) -> Puzzle | None:
        found = self.checked and self.checked.counterexample
        return found.puzzle if found else None


Publish = Callable[[Snapshot], object]


class Investigation(NamedTuple):
    program: Program
    own_cases: Sequence[Puzzle] = ()
    earlier_failures: Sequence[Puzzle] = ()
    """Tried before anything else."""
    dialect: Dialect = "baekjoon"
    seed: int = DEFAULT_SEED
    budget: float = DEFAULT_BUDGET
    hints: Hints | None = None

    @property
    def can_trace(self) -> bool:
        return language_of(self.program).can_trace

    @property
    def can_repair(self) -> bool:
        return language_of(self.program).parse is not None

    def run(self, publish: Publish = lambda _: None, cancel: Flag | None = None) -> Snapshot:
        """The verdict, which is published at once, and the diagnosis of its counter-example."""
        deadline = Budget(self.budget * _WORK_SHARE, cancel)
        report = check(
            self.program,
            own_cases=self.own_cases,
            first=self.earlier_failures,
            dialect=self.dialect,
            seed=self.seed,
            budget=self.budget * _CHECK_SHARE,
            on_progress=lambda progress: publish(Snapshot(self.program, progress)),
            cancel=cancel,
        )
        snapshot = Snapshot(self.program, checked=report)
        try:
            snapshot = self.diagnose(snapshot, publish, deadline)
        except Cancelled:
            # A trace that is merely out of time costs only itself.
            if deadline.is_cancelled:
                raise
        return snapshot._replace(seconds_left=deadline.part(1).seconds)

    def diagnose(
        self, snapshot: Snapshot, publish: Publish = lambda _: None, cancel: Flag | None = None
    ) -> Snapshot:
        """Traces the counter-example. Call it again when the hints have changed."""
        if not (self.can_trace and (puzzle := snapshot.counterexample)) or snapshot.is_outside_game:
            return snapshot
        publish(snapshot._replace(is_tracing=True, diagnosis=None))
        try:
            return snapshot._replace(diagnosis=self.trace(puzzle, cancel))
        except Exception:
            publish(snapshot)
            raise

    def trace(self, puzzle: Puzzle, cancel: Flag | None = None) -> Diagnosis:
        """The program's run on any one input."""
        from snake_debug.diagnosis.diagnose import diagnose

        return diagnose(self.program, puzzle, hints=self.hints, cancel=cancel)

    def repair(
        self,
        snapshot: Snapshot,
        publish: Publish = lambda _: None,
        cancel: Flag | None = None,
        seconds: float | None = None,
    ) -> Snapshot:
        """Searches for the edit, by default for a whole budget. Cancelling gives a `fix` too."""
        from snake_debug.repair.find import find_fix

        report = snapshot.report
        assert report
        fix = find_fix(
            self.program,
            report,
            diagnosis=snapshot.diagnosis,
            own_cases=self.own_cases,
            seed=self.seed,
            budget=self.budget if seconds is None else seconds,
            on_progress=lambda progress: publish(snapshot._replace(fix_progress=progress)),
            cancel=cancel,
        )
        return snapshot._replace(fix=fix)
