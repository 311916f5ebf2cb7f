"""The frame that every dialog shares."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Static

from snake_debug.ui.kit.rows import Row, as_text

T = TypeVar("T")

FRAME_WIDTH = 88


class Dialog(ModalScreen[T | None]):
    """A titled box with a line of key hints, over the current screen.

    `open(then)` returns at once, and `then` gets the answer later. None means no answer, as
    after Escape, so it cannot be an answer itself. A subclass writes `body`, and passes users'
    text through `text`, since Textual's widgets would read a plain string as markup.
    """

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "close")]
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 60%; }
    Dialog > #frame {
        max-width: 100%; height: auto; max-height: 100%;
        background: $surface; padding: 0 2 1 2; border-top: hkey $primary;
    }
    Dialog #heading { margin-bottom: 1; }
    Dialog #hints { margin-top: 1; dock: bottom; }
    Dialog OptionList, Dialog OptionList:focus {
        border: none; padding: 0; height: auto; max-height: 100vh; background: $surface;
        background-tint: $surface 0%; scrollbar-size-vertical: 1;
    }
    Dialog OptionList > .option-list--option-highlighted,
    Dialog OptionList:focus > .option-list--option-highlighted {
        background: $primary 30%; color: $foreground; text-style: bold;
    }
    Dialog Input, Dialog Input:focus { border: none; height: 1; padding: 0 1; background: $panel; }
    """

    def __init__(self, heading: str, hints: Iterable[tuple[str, str]]) -> None:
        super().__init__()
        self._heading = heading
        self._hints = list(hints)
        self._hint_line = Static(id="hints")

    def open(self, then: Callable[[T], object] = lambda _: None) -> None:
        """Call `then` with the answer, unless the dialog is closed without one."""

        def closed(answer: T | None) -> None:
            if answer is not None:
                then(answer)

        self.app.push_screen(self, closed)

    def close(self, answer: T | None = None) -> None:
        """`dismiss` pops whichever screen is on top, so only the top one may call it."""
        if self.is_active:
            self.dismiss(answer)

    def action_close(self) -> None:
        self.close()

    def body(self) -> Iterable[Widget]:
        """Keep the widgets that are needed later in attributes. A query would fail in a dialog
        that closes before they are mounted."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="frame") as frame:
            frame.styles.width = FRAME_WIDTH
            yield Static(self.text([((self._heading, "title"),)]), id="heading")
            yield from self.body()
            self.show_hints(())
            yield self._hint_line

    def show_hints(self, first: Iterable[tuple[str, str]]) -> None:
        """These keys come before the usual ones."""
        hints = (((key, "key"), (f" {text}   ", "quiet")) for key, text in (*first, *self._hints))
        self._hint_line.update(self.text([tuple(chain.from_iterable(hints))]))

    def text(self, rows: Iterable[Row]) -> Text:
        return as_text(rows, self.app.current_theme.dark)
