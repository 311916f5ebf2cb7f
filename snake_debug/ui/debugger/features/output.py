"""Fetches the debug prints of a program that cannot be traced, by running it plainly."""

from __future__ import annotations

from dataclasses import replace
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.ui.debugger.shared import Feature, SharedState

if TYPE_CHECKING:
    from snake_debug.investigation.pipeline import Investigation
    from snake_debug.programs.trace.output import OutputLine


class Output(Feature):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self._job = shared.job()
        shared.on_load.append(self._job.cancel)

    def fetch(self, investigation: Investigation) -> None:
        from snake_debug.investigation.check.case_runs import case_runs
        from snake_debug.output.text.debug_prints import has_debug_prints
        from snake_debug.programs.trace.output import untraced_output

        puzzles = [self.view.recording.puzzle]

        def work(cancel: Event) -> tuple[OutputLine, ...]:
            found = list(case_runs(investigation.program, puzzles, investigation.dialect, cancel))
            lines = untraced_output(found[0].run.output, found[0].run.debug_errors) if found else []
            return tuple(lines) if has_debug_prints(lines) else ()

        def show(lines: tuple[OutputLine, ...]) -> None:
            self.shared.show(replace(self.view, untraced_output=lines), keep_notice=True)

        self._job.start(work, show)
