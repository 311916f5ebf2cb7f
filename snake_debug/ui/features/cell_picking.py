"""Chooses a cell and moves through what happened on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snake_debug.game.cell_history import Visit, cell_history, laid_second
from snake_debug.game.puzzle import Cell
from snake_debug.ui.features.stepping import neighbour_in

if TYPE_CHECKING:
    from snake_debug.ui.debugger import Debugger


class CellPicking:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._history: tuple[object, list[Visit]] = (None, [])
        self._has_pane = False

    @property
    def visits(self) -> list[Visit]:
        view = self._screen.view
        key = view.recording, view.chosen
        if self._history[0] != key:
            self._history = key, cell_history(view.recording, view.chosen) if view.chosen else []
        return self._history[1]

    def choose(self, cell: Cell | None = None) -> None:
        """Open the history of `cell`, or else of the head's."""
        view = self._screen.view
        if not self._has_pane:
            from snake_debug.ui.panes.history import History

            self._has_pane = True
            self._screen.add_pane(
                "history", History(lambda: self._screen.view, lambda: self.visits)
            )
        row, col = cell or view.recording.head(view.second)
        size = view.recording.size
        self._screen.update(chosen=(max(1, min(row, size)), max(1, min(col, size))))

    def move(self, rows: int, cols: int) -> None:
        if chosen := self._screen.view.chosen:
            self.choose((chosen[0] + rows, chosen[1] + cols))

    def toggle_apple(self) -> None:
        if chosen := self._screen.view.chosen:
            self._screen.editing.toggle_apple(chosen)

    def to_visit(self, step: int) -> None:
        seconds = [visit.second for visit in self.visits]
        self._screen.stepping.go(neighbour_in(seconds, self._screen.view.second, step))

    def to_line(self) -> None:
        """Leave for the line of the user's program that last changed the chosen cell."""
        cell = self._screen.view.chosen
        self._screen.update(chosen=None)
        self._screen.lines.to_cell_change(cell)

    def to_laid(self) -> None:
        """From a body collision, go to the second in which that cell was laid."""
        recording = self._screen.view.recording
        self._screen.stepping.go(laid_second(recording))
        self.choose(recording[-1].hit)
