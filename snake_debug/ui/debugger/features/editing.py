"""Changes the current input: in the editor pane, on the board or on the timeline."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from snake_debug.messages import UserError
from snake_debug.snake.game.edits import cycle_turn, toggle_apple
from snake_debug.snake.game.puzzle import Cell, Puzzle
from snake_debug.ui.debugger.shared import Feature, SharedState

if TYPE_CHECKING:
    from snake_debug.ui.debugger.panes.editor import Editor


class Editing(Feature):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self._wanted_second = 0
        self._landed_on: int | None = None
        shared.on_load.append(self._fill_editor)

    @cached_property
    def editor(self) -> Editor:
        from snake_debug.ui.debugger.panes.editor import Editor

        return Editor()

    @property
    def is_typing(self) -> bool:
        return self.view.editing and self.shared.host.focused is not None

    def open(self) -> None:
        self.shared.show(replace(self.view, editing=True, playing=0))
        self._fill_editor()
        self.editor.focus()

    def close(self) -> None:
        self.shared.host.set_focus(None)
        self.shared.show(replace(self.view, editing=False))

    def switch_focus(self) -> None:
        self.shared.host.set_focus(None if self.is_typing else self.editor)
        self.shared.show(self.view)

    def typed(self, text: str) -> None:
        self.shared.document.edit(text)
        self._replay()

    def toggle_apple(self, cell: Cell | None = None) -> None:
        """By default on the chosen cell."""
        if at := cell or self.view.chosen:
            self._change(lambda puzzle: toggle_apple(puzzle, at))

    def cycle_turn(self) -> None:
        self._change(lambda puzzle: cycle_turn(puzzle, self.view.second))

    def travel(self, step: int) -> None:
        """Undo (-1) or redo (1)."""
        document = self.shared.document
        if step < 0:
            document.undo()
        else:
            document.redo()
        self._replay()

    def _change(self, change: Callable[[Puzzle], Puzzle]) -> None:
        document = self.shared.document
        if not (self.view.can_edit and self.shared.require_readable()):
            return
        try:
            document.edit(change(document.puzzle).text())
        except UserError as error:
            self.shared.say(str(error), "warning")
        else:
            self._replay()

    def _replay(self) -> None:
        # A half-typed number may shorten the game for a moment; the cursor comes back after it.
        if self.view.second != self._landed_on:
            self._wanted_second = self.view.second
        self.shared.load(self.shared.document, self._wanted_second)
        self._landed_on = self.view.second

    def _fill_editor(self) -> None:
        if self.view.editing:
            document = self.shared.document
            self.editor.show(document.text, document.error.line if document.error else None)
