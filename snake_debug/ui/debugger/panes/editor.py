"""The input as text. The game replays on every change, and a line at fault is marked."""

from __future__ import annotations

from rich.text import Text
from textual.events import Paste
from textual.message import Message
from textual.widgets import TextArea

from snake_debug.messages import plain
from snake_debug.ui.kit.theme import style


class Editor(TextArea):
    DEFAULT_CSS = """
    Editor, Editor:focus {
        border: none; padding: 0; background: $surface; scrollbar-size: 0 1;
    }
    """

    class Travel(Message):
        """Undo (-1) or redo (1), which the document keeps, as it also holds edits by mouse."""

        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def __init__(self) -> None:
        super().__init__(show_line_numbers=True, soft_wrap=True, compact=True)
        self._fault: int | None = None

    def show(self, text: str, fault: int | None) -> None:
        visible = plain(text, multiline=True)
        if visible != self.text:
            location = self.cursor_location
            with self.prevent(TextArea.Changed):
                self.load_text(visible)
            self.move_cursor(self.clamp_visitable(location))
        if fault != self._fault:
            self._fault = fault
            self.notify_style_update()
            self.refresh()

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        if line_index + 1 == self._fault:
            line.stylize(style("hit differs", self.app.current_theme.dark))
        return line

    def action_undo(self) -> None:
        self.post_message(self.Travel(-1))

    def action_redo(self) -> None:
        self.post_message(self.Travel(1))

    def on_paste(self, event: Paste) -> None:
        # This runs before TextArea's own handler, which inserts the text as it then stands.
        event.text = plain(event.text.replace("\r\n", "\n").replace("\r", "\n"), multiline=True)
        event.stop()
