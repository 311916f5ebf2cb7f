"""One investigation of a program: check it, trace its failure, refine the slip, find the edit.

It has no interface of its own. The app, the commands and the reports only render its snapshots.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from snake_debug.investigation.check.check import check
from snake_debug.investigation.check.forms import entry_functions
from snake_debug.investigation.levels import DEFAULT_LEVEL, Level
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import UserError, failure_message, msg
from snake_debug.programs.judging.check import DEFAULT_BUDGET, NoTimeForVerdict
from snake_debug.programs.judging.report import Progress
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.generating.trials import DEFAULT_SEED, Trial
from snake_debug.snake.game.puzzle import Dialect, Puzzle

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.recognition.hints import Hints
    from snake_debug.investigation.diagnosis.result import Diagnosis

# Of the budget: the check, then the trace and the edit. The rest is for starting and ending.
_CHECK_SHARE, _WORK_SHARE = 0.85, 0.95
# What the search may do that nobody asked for, and that only looks for the suspect.
_SHORT_WORK = 4_000


Publish = Callable[[Snapshot], object]


class Investigation(NamedTuple):
    """A Snake program with the user's options, and the stages that can be run on it.

    `run` gives the verdict and the diagnosis. Then `repair` searches for the edit if the user wants
    it, or else `prove_suspect` does so briefly. Each stage takes the snapshot of the one before and
    returns another. `trace` follows the program on any other input with what a snapshot knows,
    so that every command tells the same story of it.

    Every method blocks, is safe from any thread, and calls `publish` on that thread. It raises
    Cancelled once `cancel` is set, and UserError for what the user has to mend. Once there is a
    verdict, a stage that fails leaves a note in the snapshot and costs only itself.
    """

    program: Program
    own_cases: Sequence[Puzzle] = ()
    earlier_failures: Sequence[Puzzle] = ()
    """Tried before anything else."""
    dialect: Dialect = "baekjoon"
    seed: int = DEFAULT_SEED
    budget: float | None = None
    """Seconds for all the stages. Without it, the search for an edit is bounded by its work."""
    hints: Hints | None = None
    reveal: Level = DEFAULT_LEVEL
    """Its snapshots start at this level."""

    @property
    def can_trace(self) -> bool:
        return language_of(self.program).can_trace

    @property
    def _seconds(self) -> float:
        """For the check and the trace."""
        return self.budget or DEFAULT_BUDGET

    def run(self, publish: Publish = lambda _: None, cancel: Flag | None = None) -> Snapshot:
        """The verdict, which is published at once, and the diagnosis of its counter-example."""
        deadline = Budget(self._seconds * _WORK_SHARE, cancel)
        builds: list[Future[None]] = []

        def progressed(progress: Progress[Trial]) -> None:
            if progress.counterexample and not builds:
                builds.append(ahead.submit(self._build_tracer, deadline))
            publish(Snapshot(self.program, progress, reveal=self.reveal))

        with ThreadPoolExecutor(1) as ahead:
            report = check(
                self.program,
                own_cases=self.own_cases,
                first=self.earlier_failures,
                dialect=self.dialect,
                seed=self.seed,
                budget=self._seconds * _CHECK_SHARE,
                on_progress=progressed,
                cancel=cancel,
            )
            judged = self.program._replace(form=report.form)
            snapshot = Snapshot(judged, checked=report, reveal=self.reveal)
            if builds and not builds[0].done():
                publish(snapshot._replace(is_tracing=not report.outside_game))
        try:
            snapshot = self.diagnose(snapshot, publish, deadline)
        except Cancelled:
            # A trace that is merely out of time costs only itself.
            if deadline.is_cancelled:
                raise
        except Exception as error:
            from snake_debug.investigation.diagnosis.tracer import why_not_traced

            snapshot = snapshot._replace(not_traced=why_not_traced(error))
        return snapshot._replace(seconds_left=self.budget and deadline.part(1).seconds)

    def diagnose(
        self, snapshot: Snapshot, publish: Publish = lambda _: None, cancel: Flag | None = None
    ) -> Snapshot:
        """Traces the counter-example. Call it again when the hints have changed."""
        if not (self.can_trace and (puzzle := snapshot.counterexample)) or snapshot.is_outside_game:
            return snapshot
        from snake_debug.investigation.diagnosis.tracer import NotTraced

        publish(snapshot._replace(is_tracing=True, diagnosis=None))
        try:
            return snapshot._replace(diagnosis=self.trace(puzzle, cancel, snapshot))
        except NotTraced as error:
            return snapshot._replace(not_traced=error.message)
        except Exception:
            publish(snapshot)
            raise

    def trace(
        self, puzzle: Puzzle, cancel: Flag | None = None, snapshot: Snapshot | None = None
    ) -> Diagnosis:
        """The program's run on any one input. `snapshot` is one of this program."""
        from snake_debug.investigation.diagnosis.diagnose import Known, diagnose

        program, known = (snapshot.program, snapshot.known) if snapshot else (self.program, Known())
        return diagnose(program, puzzle, hints=self.hints, cancel=cancel, known=known)

    def diagnose_input(
        self, puzzle: Puzzle, publish: Publish = lambda _: None, cancel: Flag | None = None
    ) -> Snapshot:
        """A snapshot whose diagnosis is of this input, within the budget.

        A program that goes wrong on it, or whose snake is not seen, is investigated in full.
        """
        deadline = Budget(self._seconds * _WORK_SHARE, cancel)
        try:
            diagnosis = self.trace(puzzle, deadline)
        except Cancelled:
            if deadline.is_cancelled:
                raise
            raise UserError(msg("diff.no_time", seconds=self._seconds)) from None
        alone = Snapshot(self.program, diagnosis=diagnosis, reveal=self.reveal)
        has_game = diagnosis.steps.count and not diagnosis.is_slow
        is_suspect = has_game and (diagnosis.is_wrong or diagnosis.is_in_doubt)
        if not (is_suspect or entry_functions(self.program)):
            return alone
        whole = self._replace(
            own_cases=[puzzle], dialect=puzzle.dialect, budget=deadline.part(0.7).seconds
        )
        try:
            found = whole.run(publish, deadline)
            if self.budget is None:
                found = self.repair_or_prove(found._replace(seconds_left=None), publish, cancel)
                deadline = Budget(self._seconds, cancel)
            else:
                found = whole.repair_or_prove(found, publish, deadline)
            if found.is_outside_game:
                # Its game would be that of another input, or be blamed for how it prints.
                return found._replace(diagnosis=diagnosis._replace(divergence=None, replay=None))
            if found.counterexample != puzzle or not found.diagnosis:
                found = found._replace(diagnosis=self.trace(puzzle, deadline, found))
            return found
        except (Cancelled, NoTimeForVerdict):
            if deadline.is_cancelled:
                raise Cancelled from None
            return alone
        except Exception as error:
            note = msg("check.explaining_failed", why=failure_message(error))
            return alone._replace(broke_off=note)

    def repair_or_prove(
        self, snapshot: Snapshot, publish: Publish, cancel: Flag | None = None
    ) -> Snapshot:
        """What follows `run` in a command: the whole search for the edit, or the short one.

        The lower levels need a search too: its edit may refute a slip, or show the snake.
        """
        report = snapshot.report
        if snapshot.reveal == Level.INPUT:
            return snapshot
        has_fault = report and (report.verdict != "AC" or report.undefined_on)
        if snapshot.reveal == Level.EDIT and has_fault:
            return self.repair(snapshot, publish, cancel, snapshot.seconds_left)
        return self.prove_suspect(snapshot, publish, cancel)

    def prove_suspect(
        self, snapshot: Snapshot, publish: Publish = lambda _: None, cancel: Flag | None = None
    ) -> Snapshot:
        """A short search for the edit, which names the suspect line. Failing leaves no `fix`."""
        if not snapshot.is_looking:
            return snapshot
        # A step is less sure than a fix, so it is given only to those who ask and can read why.
        repaired = self.repair(
            snapshot, publish, cancel, snapshot.seconds_left, _SHORT_WORK, wants_step=False
        )
        return repaired if repaired.fix and repaired.fix.fix else repaired._replace(fix=None)

    def repair(
        self,
        snapshot: Snapshot,
        publish: Publish = lambda _: None,
        cancel: Flag | None = None,
        seconds: float | None = None,
        work: float | None = None,
        wants_step: bool = True,
    ) -> Snapshot:
        """Searches for the edit, by default as `--fix` does. Cancelling gives a `fix` too."""
        from snake_debug.investigation.repair.find import FULL_WORK, find_fix

        report = snapshot.report
        assert report
        snapshot = snapshot._replace(broke_off=None)
        try:
            fix = find_fix(
                snapshot.program,
                report,
                diagnosis=snapshot.diagnosis,
                own_cases=self.own_cases,
                seed=self.seed,
                work=work or FULL_WORK,
                wants_step=wants_step,
                budget=self.budget if seconds is None else seconds,
                on_progress=lambda progress: publish(snapshot._replace(fix_progress=progress)),
                cancel=cancel,
            )
            snapshot = snapshot._replace(
                fix=fix, nearest=fix.nearest, step=fix.partial or snapshot.step, has_searched=True
            )
            return self._beside_copy(snapshot, cancel)
        except Exception as error:
            note = msg("check.search_failed", why=failure_message(error))
            return snapshot._replace(broke_off=note, has_searched=True)

    def _beside_copy(self, snapshot: Snapshot, cancel: Flag | None) -> Snapshot:
        """Traces again, now that an edited copy can show the snake and be compared with."""
        traced, known = snapshot.diagnosis, snapshot.known
        if not (traced and known.copy):
            return snapshot
        if not known.copy.is_verified and traced.recognition and traced.recognition.is_thorough:
            return snapshot
        with suppress(Cancelled, UserError):
            traced = self.trace(traced.puzzle, cancel, snapshot)
        found = traced.divergence
        shown = (found.comparison, found.shown) if found else ()
        return snapshot._replace(diagnosis=traced, leads=tuple(one.at.line for one in shown if one))

    def _build_tracer(self, cancel: Flag) -> None:
        """Into the cache, while the failure is shrunk. An error is met again in tracing."""
        from snake_debug.investigation.diagnosis.tracer import tracer_of

        with suppress(Cancelled, UserError):
            tracer_of(self.program, self.dialect, cancel)
