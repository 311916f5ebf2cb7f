"""Investigates the user's program in the background, again on every save, and opens what fails."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.investigation.levels import DEFAULT_LEVEL, Level
from snake_debug.messages import Message, UserError, tr
from snake_debug.snake.cases.case import Case
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.ui.code.program_file import ProgramFile
from snake_debug.ui.debugger import moves
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.jumps import Jumps
from snake_debug.ui.debugger.shared import Feature, SharedState
from snake_debug.ui.kit.rows import Span

if TYPE_CHECKING:
    from snake_debug.investigation.check.report import SnakeReport
    from snake_debug.investigation.diagnosis.recognition.hints import Hints
    from snake_debug.investigation.diagnosis.result import Diagnosis
    from snake_debug.investigation.findings import Findings
    from snake_debug.investigation.pipeline import Investigation, Publish
    from snake_debug.investigation.snapshot import Snapshot
    from snake_debug.ui.debugger.dialogs.fix import FixDialog


class Investigating(Feature):
    """Shows an investigation's snapshots as they arrive. It does nothing until `begin`.

    It has three jobs. The first checks the program and traces its counter-example. After that,
    a short search for an edit may prove the suspect line. The third traces the program on the
    case in view, whenever that is another one. A save starts them all afresh.

    A failing input opens by itself, except while the user edits or has a dialog open, or looks
    at an input of their own that fails too.
    """

    investigation: Investigation
    snapshot: Snapshot
    told: Findings
    """Of the snapshot, at `level`. Only these and the run that `_show` is given reach the view."""

    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self.has_begun = False
        self.on_accepted: Callable[[Snapshot], object] = lambda _: None
        """Called when the user has agreed to write the snapshot's edit into the file."""
        self.on_untraced: Callable[[Investigation], object] = lambda _: None
        """Called when the program cannot be followed on the current case."""
        self.level = DEFAULT_LEVEL
        self.report: SnakeReport | None = None
        """That of `told`."""
        self.problem: Message | None = None
        """Why there is no report."""
        self._job = shared.job(self._failed)
        self._tracing = shared.job(self._not_traced)
        self._proving = shared.job()
        self.why_untraced: Message | None = None
        self._traced: Diagnosis | None = None
        """The run in view, with nothing withheld."""
        self._failures: list[Puzzle] = []
        """The failing inputs so far, which the check after a save tries first."""
        self._given: list[Document] = []
        """The cases that came with the program. They are checked even if they have no file."""
        self._asked_for: Document | None = None
        """The one of them that was in view at the start."""
        self._provisional: Document | None = None
        """A counter-example that is still being shrunk."""
        self._jumps = Jumps()
        self._fixing: FixDialog | None = None
        """The open dialog about this program, whose search takes the place of the short one."""

    def current(self) -> Investigation | None:
        return self.investigation if self.has_begun else None

    def language(self) -> str | None:
        return self.investigation.program.language if self.has_begun else None

    def findings(self) -> Snapshot | None:
        """The snapshot, once the check and its trace are done."""
        return self.snapshot if self.report and not self.snapshot.is_tracing else None

    @property
    def is_busy(self) -> bool:
        return self._job.running or self._tracing.running or self._proving.running

    @property
    def is_tracing(self) -> bool:
        return self._tracing.running or self.snapshot.is_tracing

    @property
    def failing_input(self) -> Puzzle | None:
        return self.report.failing_input if self.report else None

    @property
    def shows_failure(self) -> bool:
        return self.shared.document.puzzle == self.failing_input

    @property
    def can_trace(self) -> bool:
        """False also for a failure outside the game, such as printing 2.0 for 2: a trace would
        blame a line of the game, on any case."""
        return self.investigation.can_trace and not self.snapshot.is_outside_game

    @property
    def _shows_counterexample(self) -> bool:
        return self.shared.document.puzzle == self.snapshot.counterexample

    def banner(self, width: int) -> list[list[Span]]:
        if not self.has_begun:
            return []
        from snake_debug.ui.debugger.verdict import verdict_lines

        return verdict_lines(self.told, self.snapshot.progress, self.problem, self.view, width)

    def begin(self, investigation: Investigation, has_input: bool) -> None:
        """With `has_input`, the current case stays in view if the program goes wrong on it."""
        if self.has_begun:
            self._tracing.cancel()
            self._failures = []
            self._asked_for = None
            forgotten = replace(self.view, diagnosis=None, named_slips=(), untraced_output=())
            self.shared.show(replace(forgotten, line_breaks=frozenset(), program_numbering=None))
        else:
            self.shared.on_load.append(
                lambda: self._follow(jump=self.view.second == 0 and not self.view.editing)
            )
        self.investigation = investigation
        self.has_begun = True
        self._file = ProgramFile(investigation.program)
        if has_input:
            self._given = list(self.shared.documents)
            self._asked_for = self.shared.document
        self._check()
        if investigation.reveal < Level.LINE:
            # A lit line would pass for a hint.
            self.shared.show(moves.with_code(self.view, False))
        if has_input:
            self._follow(jump=self.view.second == 0)

    def reload(self) -> None:
        """Check again after a save that changed the program, or that follows a failed check."""
        if not self.has_begun:
            return
        try:
            program = self._file.read_if_saved(self.investigation.program)
        except UserError as error:
            self._job.cancel()
            self._forget(error.message)
            return
        if program and (program != self.investigation.program or self.problem):
            self.investigation = self.investigation._replace(program=program)
            self._check()
            self._follow(jump=True)

    def open_failure(self) -> None:
        if puzzle := self.failing_input:
            self._open(puzzle)

    def next_hint(self) -> None:
        """Tell one level more, and go to what is new. The edit is for `show_fix`."""
        from snake_debug.investigation.findings import next_level

        level = next_level(self.snapshot)
        self._set_level(level)
        if self._traced and self.view.diagnosis:
            self._show(self._traced)
        view = self.view
        if level != Level.SLIP:
            view = self._jumps.to_suspect(moves.with_code(view, level >= Level.LINE))
        self.shared.show(view)

    def show_fix(self) -> None:
        from snake_debug.ui.debugger.dialogs.fix import FixDialog

        self._proving.cancel()
        self._set_level(Level.EDIT)
        self._fixing = FixDialog(self.investigation, self.snapshot, self._repaired, self._left_fix)
        self._fixing.open(self.on_accepted)

    def _left_fix(self, dialog: FixDialog) -> None:
        if dialog is not self._fixing:
            return
        self._fixing = None
        if self.snapshot.fix is None:
            self._set_level(Level.LINE)
        self._search()

    def _set_level(self, level: Level) -> None:
        self.level = level
        self._take(self.snapshot)

    def _take(self, snapshot: Snapshot) -> None:
        from snake_debug.investigation.findings import findings

        self.snapshot = snapshot._replace(reveal=self.level)
        self.told = told = findings(self.snapshot)
        self.report = told.report
        # Until there is a new verdict, the old slip's game stays in view.
        slips = self.report.slips if self.report else self.view.named_slips
        if told.is_outside_game or self.level < Level.SLIP:
            slips = ()
        view = replace(self.view, named_slips=slips, suspect=told.suspect, level=self.level)
        self.shared.show(view, keep_notice=True)

    def ask_hints(self) -> None:
        from snake_debug.ui.debugger.dialogs.report import hints_prompt

        hints_prompt(self.view.diagnosis).open(self._correct)

    def _correct(self, hints: Hints) -> None:
        self.investigation = investigation = self.investigation._replace(hints=hints)
        snapshot = self.snapshot._replace(is_tracing=False, diagnosis=None, not_traced=None)
        if snapshot.checked:
            self._take(snapshot._replace(is_tracing=True))
            self._start(lambda publish, cancel: investigation.diagnose(snapshot, publish, cancel))
        else:
            self._check()
        self._follow(jump=True)

    def _check(self) -> None:
        documents = (document for document in self.shared.documents if not document.broken)
        own = [d.puzzle for d in documents if d.case.path or d in self._given]
        self.investigation = self.investigation._replace(
            own_cases=own, earlier_failures=self._failures[::-1]
        )
        self._start(self.investigation.run)
        self._forget()

    def _start(self, work: Callable[[Publish, Event], Snapshot]) -> None:
        job = self._job

        def done(snapshot: Snapshot) -> None:
            self._receive(snapshot)
            self._search()

        self._proving.cancel()
        job.start(lambda cancel: work(job.relay(cancel, self._receive), cancel), done)

    def _search(self) -> None:
        """After the check and its trace. Only one search runs, as two might name two lines."""
        snapshot = self.snapshot
        if self._job.running or self._proving.running:
            return
        if self._fixing:
            self._fixing.search(snapshot)
        elif snapshot.is_looking:
            # The line is only a few keys away, so it is looked for at every level.
            wanted = snapshot._replace(reveal=max(self.level, Level.LINE))
            prove = partial(self.investigation.repair_or_prove, wanted, lambda _: None)
            self._proving.start(prove, self._repaired)

    def _repaired(self, repaired: Snapshot) -> None:
        """Take a finished search's edit, and its diagnosis, which has the mended run beside it."""
        before = self.snapshot
        # A search that was begun before a save is about another program.
        if repaired.checked is not before.checked or repaired.fix_progress:
            return
        diagnosis = repaired.diagnosis or before.diagnosis
        self._receive(repaired._replace(diagnosis=diagnosis))
        if not self.view.editing:
            self._follow(jump=self._jumps.is_wanted and self._tracing.running)

    def _not_traced(self, why: Message) -> None:
        self.why_untraced = why
        self.on_untraced(self.investigation)
        self.shared.say(str(why), "warning")

    def _forget(self, problem: Message | None = None) -> None:
        from snake_debug.investigation.snapshot import Snapshot

        self.problem = problem
        self._fixing = None
        self._proving.cancel()
        # Its next bug is not given away because the last one's hints were asked for.
        self.level = self.investigation.reveal
        self._take(Snapshot(self.investigation.program))

    def _failed(self, problem: Message) -> None:
        if self.report:
            # A trace that fails leaves the verdict standing.
            self.shared.say(str(problem), "bad")
            self._search()
        else:
            self._forget(problem)

    def _receive(self, snapshot: Snapshot) -> None:
        before = self.snapshot
        self._take(snapshot)
        if self.report is None:
            found = snapshot.progress.counterexample if snapshot.progress else None
            # After a save, the earlier counter-example stays until the new one is final.
            is_news = (
                found and not self._failures and found.trial.puzzle != self.shared.document.puzzle
            )
            if found and is_news and self._may_switch:
                self._open(found.trial.puzzle, provisional=True)
            return
        # The user's own input was traced before the failure was known to lie outside the game, or
        # without the form in which alone the program gets it.
        if snapshot.is_outside_game or (snapshot.program.form and before.checked is None):
            self._tracing.cancel()
            self.shared.show(replace(self.view, diagnosis=None, picked_step=None), keep_notice=True)
        if before.checked is None:
            self._take_verdict(self.report)
        elif before.is_tracing and not snapshot.is_tracing and self._shows_counterexample:
            self._follow(self._jumps.is_wanted)

    def _take_verdict(self, report: SnakeReport) -> None:
        failing, documents = self.failing_input, self.shared.documents
        if failing and failing not in self._failures:
            self._failures.append(failing)
        undefined = report.undefined_on.puzzle if report.undefined_on else None
        if undefined and undefined != failing and all(d.puzzle != undefined for d in documents):
            documents.append(Document(Case(undefined, tr("investigating.undefined"))))
        if failing and self._may_switch:
            self._open(failing)
            return
        self._provisional = None
        if not (self._tracing.running or self.view.diagnosis):
            self._follow(jump=False)

    @property
    def _may_switch(self) -> bool:
        """Whether a failing input may replace the case in view."""
        if self.view.editing or not self.shared.host.is_active:
            return False
        may_fail = self._tracing.running or self.view.goes_wrong
        return not (self.shared.document is self._asked_for and may_fail)

    def _open(self, puzzle: Puzzle, provisional: bool = False) -> None:
        shared, earlier = self.shared, self._provisional
        known = (d for d in shared.documents if d.puzzle == puzzle and d is not earlier)
        # A provisional one is not among the failures yet.
        number = len(self._failures) + 1 if provisional else len(self._failures)
        is_wrong = provisional or puzzle == self.snapshot.counterexample
        name = tr("investigating.counterexample" if is_wrong else "investigating.undefined")
        if number > 1:
            name += f" {number}"
        fresh = Document(Case(puzzle, name))
        document = next(known, fresh)
        self._provisional = fresh if provisional and document is fresh else None
        shared.load(document)
        if earlier and not earlier.unsaved:
            shared.documents.remove(earlier)
        shared.show(self._jumps.to_suspect(moves.to_first_wrong(self.view)))

    def _follow(self, jump: bool) -> None:
        """Put the program's run on the current case beside the judge's, where that can be done."""
        investigation, snapshot = self.investigation, self.snapshot
        puzzle = self.view.recording.puzzle
        self._tracing.cancel()
        self._jumps.is_wanted = jump
        self.why_untraced = None
        fits = puzzle.dialect == investigation.dialect and self.view.can_compare
        if not fits or self.shared.document.broken or self.shared.document is self._provisional:
            return
        if not self.can_trace:
            self.on_untraced(investigation)
        elif self._shows_counterexample and snapshot.diagnosis:
            self._show(snapshot.diagnosis)
        elif self._shows_counterexample and snapshot.not_traced:
            if jump:
                self.shared.show(moves.to_first_wrong(self.view))
            self._not_traced(snapshot.not_traced)
        elif not (self._shows_counterexample and snapshot.is_tracing):
            # Until the check has ended, nothing that it knows is certain.
            known = snapshot if snapshot.checked and not snapshot.is_tracing else None
            self._tracing.start(
                lambda cancel: investigation.trace(puzzle, cancel, known), self._show
            )

    def _show(self, diagnosis: Diagnosis) -> None:
        from snake_debug.investigation.withholding import told_diagnosis

        self._traced = diagnosis
        self.shared.show(self._jumps.with_run(self.view, told_diagnosis(diagnosis, self.level)))
