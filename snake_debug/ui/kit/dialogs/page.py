"""A dialog of text to read, which scrolls when it is long."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from snake_debug.messages import tr
from snake_debug.ui.kit.dialogs.base import Dialog, T
from snake_debug.ui.kit.rows import Row

_FRAME_ROWS = 6


class Page(Dialog[T]):
    BINDINGS: ClassVar[list[BindingType]] = [("enter", "close")]
    DEFAULT_CSS = "Page VerticalScroll { height: auto; scrollbar-size-vertical: 1; }"

    def __init__(self, heading: str, rows: Sequence[Row]) -> None:
        super().__init__(heading, [("up/down", tr("dialog.scroll")), ("esc", tr("dialog.close"))])
        self._page = Static(self.text(rows), id="page")
        self._scroll = VerticalScroll(self._page)

    def body(self) -> Iterable[Widget]:
        return [self._scroll]

    def on_resize(self) -> None:
        self._scroll.styles.max_height = max(self.size.height - _FRAME_ROWS, 2)

    def show(self, rows: Sequence[Row]) -> None:
        self._page.update(self.text(rows))
