"""The program's own prints: fetches them where there is no trace, and lists them all."""

from __future__ import annotations

from dataclasses import replace
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.messages import plain, tr
from snake_debug.ui.debugger.moves import to_step
from snake_debug.ui.debugger.shared import Feature, SharedState
from snake_debug.ui.kit.rows import Row, Span, fit

if TYPE_CHECKING:
    from snake_debug.investigation import Investigation
    from snake_debug.trace.output import OutputLine

_LISTED_LINES = 1_000
_PLACE_WIDTH, _TEXT_WIDTH = 22, 500


class Output(Feature):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self._job = shared.job()
        shared.on_load.append(self._job.cancel)

    def fetch(self, investigation: Investigation) -> None:
        from snake_debug.judge.case_runs import case_runs
        from snake_debug.trace.output import has_debug_prints, untraced_output

        puzzles = [self.view.recording.puzzle]

        def work(cancel: Event) -> tuple[OutputLine, ...]:
            found = list(case_runs(investigation.program, puzzles, investigation.dialect, cancel))
            lines = untraced_output(found[0].run.output, found[0].run.debug_errors) if found else []
            return tuple(lines) if has_debug_prints(lines) else ()

        def show(lines: tuple[OutputLine, ...]) -> None:
            self.shared.show(replace(self.view, untraced_output=lines), keep_notice=True)

        self._job.start(work, show)

    def browse(self) -> None:
        """Opens at the latest line. Of a flood it lists those around that."""
        from snake_debug.report.output import place_of
        from snake_debug.ui.kit.dialogs.menu import Choice, Label, Menu
        from snake_debug.ui.kit.dialogs.page import Page

        lines, code = self.view.output, self.view.code
        if code is None:
            Page[None](tr("output.title"), [(_text(line),) for line in lines]).open()
            return
        step = code.step
        latest = max(sum((line.step or 0) <= step for line in lines) - 1, 0)
        first = max(min(latest - _LISTED_LINES // 2, len(lines) - _LISTED_LINES), 0)
        shown = lines[first : first + _LISTED_LINES]
        entries: list[Choice[int] | Label] = [
            Choice(
                ((fit(place_of(code.diagnosis, line), _PLACE_WIDTH), "quiet"), _text(line)),
                line.step or 0,
            )
            for line in shown
        ]
        left_out = len(lines) - len(shown)
        intro: list[Row] = [((tr("output.left_out", count=left_out), "quiet"),)] * bool(left_out)

        def chosen(step: int) -> None:
            if self.view.diagnosis is code.diagnosis:
                self.shared.show(to_step(replace(self.view, wants_code=True), step))

        Menu(tr("output.choose"), entries, intro=intro, start=latest - first).open(chosen)


def _text(line: OutputLine) -> Span:
    return plain(line.text[:_TEXT_WIDTH].expandtabs(4)), "warning" if line.is_error else ""
