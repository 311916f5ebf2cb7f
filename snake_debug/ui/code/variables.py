"""The variables at the lit line. A click watches one; a right click lists its writes."""

from __future__ import annotations

from collections.abc import Callable

from textual.events import Click
from textual.message import Message

from snake_debug.messages import plain, tr
from snake_debug.programs.trace.variables import Variable
from snake_debug.ui.code.variable_rows import Spot, VariableLine, variable_lines
from snake_debug.ui.code.view import CodePane, CodeView
from snake_debug.ui.kit.rows import Row, spread


class VariablesPane(CodePane):
    BACKDROP = "base"

    class Clicked(Message):
        def __init__(self, spot: Spot, is_secondary: bool) -> None:
            super().__init__()
            self.spot = spot
            self.is_secondary = is_secondary

    def __init__(
        self, code: Callable[[], CodeView | None], variables: Callable[[], list[Variable] | None]
    ) -> None:
        """`variables` gives None while they are being fetched."""
        super().__init__(code)
        self._variables = variables
        self._top = 0
        self._lines: list[VariableLine] = []

    def draw(self, width: int, height: int) -> list[Row]:
        code, variables = self._code(), self._variables()
        title: Row = ((f" {_title(code)}", "title"),)
        if code is None or variables is None:
            self._lines = []
            return [title, ((f" {tr('code.loading')}", "quiet"),)]
        lines = variable_lines(variables, code.run, code.focus, width, height)
        self._top = max(0, min(self._top, len(lines) - height + 1))
        self._lines = lines[self._top : self._top + height - 1]
        hidden = len(lines) > len(self._lines)
        more: Row = (("j", "key"), (f" {tr('code.all_variables')} ", "quiet")) if hidden else ()
        return [spread(title, more, width), *(row for row, _ in self._lines)]

    def wheel(self, step: int) -> None:
        self._top += step
        self.redraw()

    def on_click(self, event: Click) -> None:
        if 0 < event.y <= len(self._lines):
            for spot in self._lines[event.y - 1][1]:
                if spot.left <= event.x < spot.right:
                    self.post_message(
                        self.Clicked(spot._replace(cell=spot.cell_at(event.x)), event.button == 3)
                    )


def _title(code: CodeView | None) -> str:
    if code is None or code.frame is None:
        return tr("code.variables")
    steps = code.run.steps
    function = steps.site(code.frame).function
    if not function:
        return tr("code.variables")
    is_now = steps.moment_of(function, code.frame, code.step) == code.step
    return tr("frames.variables" if is_now else "frames.variables_then", name=plain(function))
