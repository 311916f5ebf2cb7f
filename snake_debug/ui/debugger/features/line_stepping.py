"""Moves through the user's program by lines, on the same cursor as the timeline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from snake_debug.ui.code.asking import Asking
from snake_debug.ui.code.stepping import Stepping
from snake_debug.ui.debugger.moves import to_step
from snake_debug.ui.debugger.shared import SharedState

if TYPE_CHECKING:
    from snake_debug.programs.trace.output import OutputLine
    from snake_debug.ui.code.view import CodeView


class LineStepping(Stepping):
    def __init__(self, shared: SharedState, asking: Asking) -> None:
        super().__init__(shared, asking)
        self.shared = shared

    def recorded(self) -> CodeView | None:
        return self.shared.view.code_view

    def current(self) -> CodeView | None:
        view = self.shared.view
        return view.code_view if view.shows_code else None

    def cursor_step(self) -> int:
        code = self.shared.view.code
        assert code
        return code.step

    def output(self) -> Sequence[OutputLine]:
        return self.shared.view.output

    def place_of(self, line: OutputLine) -> str:
        from snake_debug.output.text.output import place_of

        diagnosis = self.shared.view.diagnosis
        assert diagnosis
        return place_of(diagnosis, line)

    def show_step(self, step: int) -> None:
        self.shared.show(to_step(replace(self.shared.view, wants_code=True), step))

    def show_breaks(self, breaks: frozenset[int]) -> None:
        self.shared.show(replace(self.shared.view, line_breaks=breaks))

    def to_cell_change(self) -> None:
        """Leave the chosen cell's history for the line that last changed the cell."""
        from snake_debug.investigation.diagnosis.cell_changes import last_cell_change

        view = self.shared.view
        if (cell := view.chosen) and (code := view.code):
            self.shared.show(replace(view, chosen=None))
            self.values.search(
                view.cell(cell), partial(last_cell_change, code.diagnosis, code.step, cell)
            )
