"""The base of the debugger's panes."""

from __future__ import annotations

from collections.abc import Callable

from textual.message import Message

from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.canvas import WheelPane


class Seek(Message):
    """The user pointed at a second."""

    def __init__(self, second: int) -> None:
        super().__init__()
        self.second = second


class Wheel(Message):
    """The wheel turned over the timeline or the scrubber."""

    def __init__(self, step: int) -> None:
        super().__init__()
        self.step = step


class ViewPane(WheelPane):
    def __init__(self, view: Callable[[], View]) -> None:
        super().__init__()
        self._view = view

    @property
    def view(self) -> View:
        return self._view()

    def wheel(self, step: int) -> None:
        self.post_message(Wheel(step))
