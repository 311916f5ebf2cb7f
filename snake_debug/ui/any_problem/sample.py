"""Asks for an input and its expected output, pasted or typed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Paste
from textual.widget import Widget
from textual.widgets import Button, Static, TextArea

from snake_debug.investigation.any_problem.examples import Example, pasted_examples
from snake_debug.messages import UserError, plain, tr
from snake_debug.ui.kit.dialogs.base import Dialog

_FRAME_ROWS, _MOST_ROWS = 9, 14


class _Field(TextArea):
    """A paste into an empty field fills it and moves on, so two pastes and Enter are enough."""

    def on_paste(self, event: Paste) -> None:
        event.stop()
        event.prevent_default()
        dialog = self.screen
        assert isinstance(dialog, SampleDialog)
        dialog.take_paste(self, event.text)


class SampleDialog(Dialog[list[Example]]):
    """Closes with one example, or with all those of a problem's page that was pasted whole."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "run", priority=True),
        Binding("escape", "close", priority=True),
    ]
    DEFAULT_CSS = """
    SampleDialog Horizontal, SampleDialog Horizontal > Vertical { height: auto; }
    SampleDialog Horizontal > Vertical { padding-right: 1; }
    SampleDialog TextArea, SampleDialog TextArea:focus { border: none; padding: 0; }
    SampleDialog TextArea { background: $panel; scrollbar-size: 0 1; }
    """

    def __init__(self, name: str, text: str = "", expected: str = "") -> None:
        hints = [("tab", tr("sample.next")), ("ctrl+s", tr("sample.run"))]
        super().__init__(tr("sample.title"), [*hints, ("esc", tr("dialog.close"))])
        self._example_name = name
        self._input = _Field(_visible(text), compact=True, soft_wrap=False)
        self._expected = _Field(_visible(expected), compact=True, soft_wrap=False)
        self._run = Button(tr("sample.run"), variant="primary", compact=True)
        self._problem = Static()

    def body(self) -> Iterable[Widget]:
        fields = (("sample.input", self._input), ("sample.expected", self._expected))
        columns = (Vertical(Static(self.text([((tr(key), "quiet"),)])), one) for key, one in fields)
        return Horizontal(*columns), self._problem, self._run

    def on_mount(self) -> None:
        (self._expected if self._input.text and not self._expected.text else self._input).focus()

    def on_resize(self) -> None:
        for field in (self._input, self._expected):
            field.styles.height = max(min(self.size.height - _FRAME_ROWS, _MOST_ROWS), 2)

    def on_paste(self, event: Paste) -> None:
        """With the focus on the button."""
        event.stop()
        self.take_paste(self._expected if self._input.text else self._input, event.text)

    def take_paste(self, field: TextArea, text: str) -> None:
        try:
            found = pasted_examples(text, self._example_name)
        except UserError as error:
            self._say(error)
            return
        if found[0].expected is not None:
            self.close(found)
            return
        was_empty = not field.text or field.selected_text == field.text
        field.replace(_visible(text), *field.selection, maintain_selection_offset=False)
        if was_empty:
            (self._expected if field is self._input else self._run).focus()

    def on_button_pressed(self) -> None:
        self.action_run()

    def action_run(self) -> None:
        try:
            self.close(pasted_examples(self._input.text, self._example_name, self._expected.text))
        except UserError as error:
            self._say(error)

    def _say(self, error: UserError) -> None:
        self._problem.update(self.text([((str(error), "bad"),)]))


def _visible(text: str) -> str:
    return plain(text.replace("\r\n", "\n").replace("\r", "\n"), multiline=True)
