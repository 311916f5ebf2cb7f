"""What the program has printed so far. A click on a line goes to the step that printed it."""

from __future__ import annotations

from collections.abc import Sequence

from textual.events import Click
from textual.message import Message

from snake_debug.messages import plain, tr
from snake_debug.trace.output import OutputLine
from snake_debug.ui.debugger.panes.view_pane import ViewPane
from snake_debug.ui.kit.rows import Row, fit, lit, spread


class OutputPane(ViewPane):
    BACKDROP = "base"
    _shown: Sequence[OutputLine] = ()

    class Clicked(Message):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def draw(self, width: int, height: int) -> list[Row]:
        """The lines of earlier seconds are dim."""
        view, most, first_step = self.view, max(height - 1, 1), 0
        if code := view.code:
            steps = code.diagnosis.steps
            self._shown = steps.output_until(code.step if view.shows_code else code.last_step, most)
            first_step = steps.span(steps.tick(code.step)).start
        else:
            self._shown = view.untraced_output[-most:]
        hint: Row = (("i", "key"), (f" {tr('code.all_variables')} ", "quiet"))
        rows = [lit(spread(((f" {tr('output.title')}", "title"),), hint, width), "heading", width)]
        for text, is_error, step in self._shown:
            role = "quiet" if (step or 0) < first_step else "warning" if is_error else ""
            rows.append(((fit(f" {plain(text[:width].expandtabs(4))}", width), role),))
        return rows if self._shown else [*rows, ((f" {tr('output.nothing_yet')}", "quiet"),)]

    def on_click(self, event: Click) -> None:
        if 0 < event.y <= len(self._shown) and (step := self._shown[event.y - 1].step) is not None:
            self.post_message(self.Clicked(step))
