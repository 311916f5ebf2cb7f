"""What the program has printed so far. A click on a line goes to the step that printed it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from textual.events import Click
from textual.message import Message

from snake_debug.messages import plain, tr
from snake_debug.programs.trace.output import OutputLine
from snake_debug.ui.code.view import CodePane, CodeView
from snake_debug.ui.kit.rows import Row, fit, lit, spread


class OutputPane(CodePane):
    BACKDROP = "base"
    _shown: Sequence[OutputLine] = ()

    class Clicked(Message):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def __init__(
        self, code: Callable[[], CodeView | None], untraced: Callable[[], Sequence[OutputLine]]
    ) -> None:
        super().__init__(code)
        self._untraced = untraced

    def draw(self, width: int, height: int) -> list[Row]:
        """The lines of earlier ticks are dim."""
        most = max(height - 1, 1)
        first_step = 0
        if code := self._code():
            steps = code.run.steps
            self._shown = steps.output_until(code.step, most)
            first_step = steps.span(steps.tick(code.step)).start
        else:
            self._shown = self._untraced()[-most:]
        hint: Row = (("i", "key"), (f" {tr('code.all_variables')} ", "quiet"))
        rows = [lit(spread(((f" {tr('output.title')}", "title"),), hint, width), "heading", width)]
        for text, is_error, step in self._shown:
            role = "warning" if is_error else ""
            if (step or 0) < first_step:
                role = "quiet"
            rows.append(((fit(f" {plain(text[:width].expandtabs(4))}", width), role),))
        return rows if self._shown else [*rows, ((f" {tr('output.nothing_yet')}", "quiet"),)]

    def on_click(self, event: Click) -> None:
        if 0 < event.y <= len(self._shown) and (step := self._shown[event.y - 1].step) is not None:
            self.post_message(self.Clicked(step))
