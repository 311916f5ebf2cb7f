"""The program's own prints: fetches them where there is no trace, and lists them all."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.ui.debugger.moves import to_step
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
        from snake_debug.programs.trace.output import has_debug_prints, untraced_output

        puzzles = [self.view.recording.puzzle]

        def work(cancel: Event) -> tuple[OutputLine, ...]:
            found = list(case_runs(investigation.program, puzzles, investigation.dialect, cancel))
            lines = untraced_output(found[0].run.output, found[0].run.debug_errors) if found else []
            return tuple(lines) if has_debug_prints(lines) else ()

        def show(lines: tuple[OutputLine, ...]) -> None:
            self.shared.show(replace(self.view, untraced_output=lines), keep_notice=True)

        self._job.start(work, show)

    def browse(self) -> None:
        from snake_debug.output.text.output import place_of
        from snake_debug.ui.code.output_list import output_list, output_page

        if (code := self.view.code) is None:
            output_page(self.view.output).open()
            return

        def chosen(step: int) -> None:
            if self.view.diagnosis is code.diagnosis:
                self.shared.show(to_step(replace(self.view, wants_code=True), step))

        output_list(self.view.output, code.step, partial(place_of, code.diagnosis)).open(chosen)
