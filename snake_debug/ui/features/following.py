"""Runs the user's program on the current case, and puts its snake beside the judge's."""

from __future__ import annotations

from threading import Event
from typing import TYPE_CHECKING

from snake_debug.game.phases import Cursor
from snake_debug.messages import tr
from snake_debug.ui.code import Code
from snake_debug.ui.view import Rival

if TYPE_CHECKING:
    from snake_debug.diagnosis.recognition.hints import Hints
    from snake_debug.diagnosis.result import Diagnosis
    from snake_debug.running.program import Program
    from snake_debug.ui.debugger import Debugger


class Following:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._job = screen.job()
        self._has_panes = False
        self.hints: Hints | None = None
        self.diagnosis: Diagnosis | None = None
        self.wants_code = True

    @property
    def running(self) -> bool:
        return self._job.running

    @property
    def rival(self) -> Rival | None:
        diagnosis = self.diagnosis
        if diagnosis is None or diagnosis.replay is None:
            return None
        divergence = diagnosis.divergence
        return Rival(diagnosis.replay, diagnosis.program.name, divergence and divergence.second)

    @property
    def has_cause(self) -> bool:
        return bool(
            self.diagnosis and self.diagnosis.divergence and self.diagnosis.divergence.cause
        )

    @property
    def is_wrong(self) -> bool:
        return self.diagnosis is not None and self.diagnosis.is_wrong

    def stop(self) -> None:
        self._job.cancel()
        self.diagnosis = None

    def start(self, program: Program, jump: bool) -> None:
        """With `jump`, the cursor goes to the first wrong second once that is known."""
        from snake_debug.diagnosis.diagnose import diagnose

        puzzle, hints = self._screen.view.recording.puzzle, self.hints

        def work(cancel: Event) -> Diagnosis:
            diagnosis = diagnose(program, puzzle, hints=hints, cancel=cancel)
            if diagnosis.divergence:
                diagnosis.steps.load(diagnosis.divergence.step, cancel)
            return diagnosis

        self._job.start(work, lambda diagnosis: self._show(diagnosis, jump))

    def to_fault(self) -> None:
        """The first wrong line; failing that, the line on which the run crashed or was stopped."""
        screen, diagnosis = self._screen, self.diagnosis
        if diagnosis and diagnosis.divergence:
            screen.stepping.go(diagnosis.divergence.second)
        elif diagnosis and screen.view.code and diagnosis.ending.kind != "finished":
            screen.lines.go(diagnosis.steps.count - 1)

    def to_cause(self) -> None:
        divergence = self.diagnosis and self.diagnosis.divergence
        if divergence and divergence.cause and self._screen.view.code:
            self.show_code(True)
            self._screen.lines.go(divergence.cause.step)

    def show_code(self, wanted: bool) -> None:
        self.wants_code = wanted
        self._screen.update(cursor=Cursor(self._screen.view.second))

    def ask_hints(self) -> None:
        from snake_debug.diagnosis.recognition.hints import hints_text, parse_hints
        from snake_debug.diagnosis.recognition.roles import describe
        from snake_debug.ui.dialogs.prompt import Prompt
        from snake_debug.ui.rows import Row

        def corrected(hints: Hints | None) -> None:
            if hints is not None:
                self.hints = hints
                self._screen.checking.follow(jump=True)

        recognition = self.diagnosis.recognition if self.diagnosis else None
        found = describe(recognition) if recognition else []
        notes: list[Row] = [((f"- {part}", ""),) for part in found]
        notes += [(), ((tr("code.hints_help"), "quiet"),)]
        prompt = Prompt(tr("code.ask_hints"), parse_hints, hints_text(recognition), notes)
        self._screen.app.push_screen(prompt, corrected)

    def _show(self, diagnosis: Diagnosis, jump: bool) -> None:
        screen = self._screen
        self.diagnosis = diagnosis
        code = None
        if diagnosis.steps.count:
            code = Code(diagnosis, None if diagnosis.aligned else 0)
            self._add_panes()
        screen.update(code=code)
        screen.comparing.refresh()
        if jump:
            self.to_fault()

    def _add_panes(self) -> None:
        from snake_debug.ui.panes.source import Source
        from snake_debug.ui.panes.variables import Variables

        screen = self._screen
        if not self._has_panes:
            self._has_panes = True
            screen.add_pane("source", Source(lambda: screen.view))
            screen.add_pane("variables", Variables(lambda: screen.view, screen.lines.variables))
