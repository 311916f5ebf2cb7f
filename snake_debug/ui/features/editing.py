"""Changes the current input: in the editor pane, on the board or on the timeline."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from snake_debug.game.edits import cycle_turn, toggle_apple
from snake_debug.game.puzzle import Cell, Puzzle
from snake_debug.messages import UserError, tr
from snake_debug.ui.rows import Run

if TYPE_CHECKING:
    from snake_debug.ui.debugger import Debugger
    from snake_debug.ui.panes.editor import Editor


class Editing:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._editor: Editor | None = None
        self._wanted_second = 0
        self._landed_on: int | None = None
        self.is_open = False

    @property
    def typing(self) -> bool:
        return self.is_open and self._screen.focused is not None

    @property
    def possible(self) -> bool:
        """The console game has no input to edit."""
        return self._screen.view.recording.rules.food_seed is None

    @property
    def problem(self) -> list[Run]:
        document = self._screen.cases.current
        if (error := document.error) is None:
            return []
        if not document.text.strip():
            return [(tr("editing.empty"), "")]
        where = tr("editing.at_line", line=error.line) if error.line else ""
        return [(f"{where} {error.problem}", "bad"), (tr("editing.last_good"), "quiet")]

    def open(self) -> None:
        if self._editor is None:
            from snake_debug.ui.panes.editor import Editor

            self._editor = Editor()
            self._screen.add_pane("editor", self._editor)
        self._screen.stepping.pause()
        self.is_open = True
        self.sync()
        self._screen.update()
        self._editor.focus()

    def close(self) -> None:
        self.is_open = False
        self._screen.set_focus(None)
        self._screen.update()

    def switch_focus(self) -> None:
        self._screen.set_focus(None if self.typing else self._editor)
        self._screen.update()

    def sync(self) -> None:
        if self._editor and self.is_open:
            document = self._screen.cases.current
            self._editor.show(document.text, document.error.line if document.error else None)

    def typed(self, text: str) -> None:
        self._screen.cases.current.edit(text)
        self._replay()

    def toggle_apple(self, cell: Cell) -> None:
        self._change(lambda puzzle: toggle_apple(puzzle, cell))

    def cycle_turn(self) -> None:
        self._change(lambda puzzle: cycle_turn(puzzle, self._screen.view.second))

    def travel(self, step: int) -> None:
        document = self._screen.cases.current
        (document.undo if step < 0 else document.redo)()
        self._replay()

    def _change(self, change: Callable[[Puzzle], Puzzle]) -> None:
        document = self._screen.cases.current
        if not self.possible:
            return
        if document.error:
            self._screen.say(tr("editing.fix_first"), "warning")
            return
        try:
            document.edit(change(document.puzzle).text())
        except UserError as error:
            self._screen.say(str(error), "warning")
        else:
            self._replay()

    def _replay(self) -> None:
        # A half-typed number may shorten the game for a moment; the cursor comes back after it.
        if self._screen.view.second != self._landed_on:
            self._wanted_second = self._screen.view.second
        self._screen.load(self._wanted_second)
        self._landed_on = self._screen.view.second
