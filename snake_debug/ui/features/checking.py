"""Judges the user's program in the background, again on every save, and opens what fails."""

from __future__ import annotations

from threading import Event
from typing import TYPE_CHECKING

from snake_debug.cases.case import Case
from snake_debug.game.limits import breaches
from snake_debug.game.puzzle import Dialect, Puzzle
from snake_debug.messages import Message, UserError, tr
from snake_debug.ui.document import Document
from snake_debug.ui.rows import Run
from snake_debug.ui.watch import Watch

if TYPE_CHECKING:
    from snake_debug.judge.report import Progress, Report
    from snake_debug.running.program import Program
    from snake_debug.ui.debugger import Debugger


class Checking:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._job = screen.job(self._failed)
        self._watch = Watch()
        self._dialect: Dialect = "baekjoon"
        self._failures: list[Puzzle] = []
        self._asked_for: Document | None = None
        self._provisional: Document | None = None
        self.program: Program | None = None
        self.progress: Progress | None = None
        self.report: Report | None = None
        self.problem: Message | None = None

    @property
    def can_trace(self) -> bool:
        if self.program is None:
            return False
        from snake_debug.languages import language_of

        return language_of(self.program).can_trace

    @property
    def counterexample(self) -> Puzzle | None:
        found = self.report.counterexample if self.report else None
        return found.puzzle if found else None

    @property
    def shows_counterexample(self) -> bool:
        return self._screen.cases.current.puzzle == self.counterexample

    @property
    def slips(self) -> tuple[str, ...]:
        """The named slips, which say nothing about an input outside the judge's limits."""
        if self.report is None or breaches(self._screen.view.recording.puzzle):
            return ()
        return self.report.slips

    def banner(self, width: int) -> list[list[Run]]:
        if self.program is None:
            return []
        from snake_debug.ui.verdict import verdict_lines

        return verdict_lines(self, self._screen.following.is_wrong, width)

    def begin(self, program: Program, dialect: Dialect, has_input: bool) -> None:
        """With `has_input`, the current case stays in view if the program goes wrong on it."""
        self.program, self._dialect = program, dialect
        if program.path:
            self._watch.accept(program.path)
        if has_input:
            self._asked_for = self._screen.cases.current
            self.follow(jump=self._screen.view.second == 0)
        self.check()

    def check(self) -> None:
        from snake_debug.judge.check import check

        program, dialect, first = self.program, self._dialect, self._failures[::-1]
        assert program
        own = [document.case for document in self._screen.cases.documents if document.case.path]

        def work(cancel: Event) -> Report:
            return check(
                program,
                own_cases=[case.puzzle for case in own],
                first=first,
                dialect=dialect,
                on_progress=self._job.relay(cancel, self._progressed),
                cancel=cancel,
            )

        self.report = self.progress = self.problem = None
        self._job.start(work, self._finished)
        self._screen.repaint()

    def reload(self) -> None:
        path = self.program and self.program.path
        if not (path and self._watch.changed(path)):
            return
        from snake_debug.languages.loading import load_program

        self._watch.accept(path)
        try:
            program = load_program(path)
        except UserError as error:
            self._failed(error.message)
            return
        if program != self.program or self.problem:
            self.program = program
            self.follow(jump=True)
            self.check()

    def follow(self, jump: bool) -> None:
        """Trace the program on the current case, where that can be done."""
        screen = self._screen
        fits = screen.view.recording.puzzle.dialect == self._dialect and screen.comparing.possible
        if (
            self.program
            and self.can_trace
            and fits
            and screen.cases.current is not self._provisional
        ):
            screen.following.start(self.program, jump)

    def open_counterexample(self) -> None:
        if self.counterexample:
            self._open(self.counterexample)

    def _progressed(self, progress: Progress) -> None:
        self.progress = progress
        found, cases = progress.counterexample, self._screen.cases
        # On a check after a save, the earlier counter-example stays until the new one is final.
        if (
            found
            and not self._failures
            and self._may_switch
            and found.puzzle != cases.current.puzzle
        ):
            self._open(found.puzzle, provisional=True)
        self._screen.repaint()

    def _finished(self, report: Report) -> None:
        self.report = report
        if puzzle := self.counterexample:
            if puzzle not in self._failures:
                self._failures.append(puzzle)
            if self._may_switch:
                self._open(puzzle)
                return
        self._provisional = None
        self._screen.comparing.refresh()
        if not (self._screen.following.running or self._screen.following.diagnosis):
            self.follow(jump=False)

    def _failed(self, problem: Message) -> None:
        self._job.cancel()
        self.report, self.problem = None, problem
        self._screen.repaint()

    @property
    def _may_switch(self) -> bool:
        """Never from under the user's hands, nor from a failing input that they asked for."""
        screen = self._screen
        if screen.editing.is_open or not screen.is_active:
            return False
        tracing = screen.following.running or screen.following.is_wrong
        return not (screen.cases.current is self._asked_for and tracing)

    def _open(self, puzzle: Puzzle, provisional: bool = False) -> None:
        screen, earlier = self._screen, self._provisional
        documents = screen.cases.documents
        known = (other for other in documents if other.puzzle == puzzle and other is not earlier)
        number = len(self._failures) + provisional
        name = tr("checking.counterexample") + (f" {number}" if number > 1 else "")
        fresh = Document(Case(puzzle, name))
        document = next(known, fresh)
        self._provisional = fresh if provisional and document is fresh else None
        screen.cases.switch(document)
        if earlier and not earlier.unsaved:
            screen.cases.documents.remove(earlier)
        rival = screen.view.rival
        screen.seek(rival.parts_at if rival and rival.parts_at else screen.view.last_second)
