"""Asks for one line, and stays open with the reason while the line is wrong."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rich.cells import cell_len
from textual.widget import Widget
from textual.widgets import Input, Static

from snake_debug.messages import UserError, msg, plain, tr
from snake_debug.ui.kit.dialogs.base import Dialog
from snake_debug.ui.kit.rows import Row

T = TypeVar("T")


class Prompt(Dialog[T]):
    """Closes with `parse(text)`, which raises UserError to refuse the text."""

    DEFAULT_CSS = "Prompt #notes { margin-top: 1; }"

    def __init__(
        self,
        heading: str,
        parse: Callable[[str], T],
        text: str = "",
        notes: Sequence[Row] = (),
        *,
        select: bool = False,
    ) -> None:
        """With `select`, typing replaces `text`."""
        super().__init__(heading, [("enter", tr("dialog.ok")), ("esc", tr("dialog.close"))])
        self._parse = parse
        self._text = text
        self._notes = notes
        self._select = select
        self._problem = Static(id="problem")
        self._problem.display = False

    def body(self) -> Iterable[Widget]:
        notes = Static(self.text(self._notes), id="notes")
        notes.display = bool(self._notes)
        return Input(plain(self._text), select_on_focus=self._select), self._problem, notes

    def on_input_changed(self, event: Input.Changed) -> None:
        if (visible := plain(event.value)) != event.value:
            event.input.value = visible

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            value = self._parse(event.value)
        except UserError as error:
            rows: list[Row] = [((str(error), "bad"),)]
            if (column := getattr(error, "column", None)) is not None:
                rows.insert(0, ((" " * (cell_len(event.value[:column]) + 1) + "^", "bad"),))
                event.input.cursor_position = column
            self._problem.update(self.text(rows))
            self._problem.display = True
        else:
            self.close(value)


def number_up_to(most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        text = text.strip()
        if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) <= most):
            raise UserError(msg("dialog.number_up_to", most=most))
        return int(text)

    return parse
