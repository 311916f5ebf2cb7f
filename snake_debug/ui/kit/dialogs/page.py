"""A dialog of text to read, which scrolls when it is long."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from snake_debug.messages import Message, plain, tr
from snake_debug.ui.kit.dialogs.base import FRAME_WIDTH, Dialog, T
from snake_debug.ui.kit.rows import Row, width_of, wrap

_FRAME_ROWS, _FRAME_COLUMNS = 6, 5


class Page(Dialog[T]):
    BINDINGS: ClassVar[list[BindingType]] = [("enter", "close")]
    DEFAULT_CSS = "Page VerticalScroll { height: auto; scrollbar-size-vertical: 1; }"

    def __init__(self, heading: str, rows: Sequence[Row]) -> None:
        super().__init__(heading, [("up/down", tr("dialog.scroll")), ("esc", tr("dialog.close"))])
        self._rows = rows
        self._page = Static(id="page")
        self._scroll = VerticalScroll(self._page)

    def body(self) -> Iterable[Widget]:
        self.show(self._rows)
        return [self._scroll]

    def on_resize(self) -> None:
        self._scroll.styles.max_height = max(self.size.height - _FRAME_ROWS, 2)
        self.show(self._rows)

    def show(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        width = min(self.app.size.width, FRAME_WIDTH) - _FRAME_COLUMNS
        self._page.update(self.text(piece for row in rows for piece in _hanging(row, width)))


def show_problem(name: str, problem: Message) -> None:
    """Why a program has no verdict. A banner has room only for the start of that."""
    Page[None](plain(name), [((str(problem), "bad"),)]).open()


def _hanging(row: Row, width: int) -> list[Row]:
    """A long line that is indented keeps its indentation when it wraps."""
    text = row[0][0] if row else ""
    indent = len(text) - len(text.lstrip(" "))
    if not 0 < indent < width // 2 or width_of(row) <= width:
        return [row]
    return [((" " * indent, ""), *piece) for piece in wrap(row, width - indent, indent=0)]
