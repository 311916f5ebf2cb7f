"""One grid on the whole screen. The arrows choose a cell, and the view follows."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from snake_debug.messages import tr
from snake_debug.programs.trace.values import Index
from snake_debug.programs.trace.variables import Variable
from snake_debug.ui.code.grid_rows import cut_text, grid_width, grid_window, size_text
from snake_debug.ui.code.variable_list import Wish
from snake_debug.ui.kit.dialogs.base import FRAME_WIDTH, Dialog
from snake_debug.ui.kit.keys import letter_keys
from snake_debug.ui.kit.positions import clamp
from snake_debug.ui.kit.rows import Row

_MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_MOVES |= {"pageup": (-10, 0), "pagedown": (10, 0), "home": (0, -10), "end": (0, 10)}
_FRAME_COLUMNS, _FRAME_ROWS = 4, 7


class GridDialog(Dialog[tuple[Index, Wish]]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"move{way}") for key, way in _MOVES.items()),
        Binding("enter", "wish('writes')"),
        *(Binding(key, "wish('watch')") for key in letter_keys("w")),
    ]

    def __init__(self, variable: Variable, focus: Index) -> None:
        heading = f"{variable.name} {size_text(variable)}"
        self._cells = variable.rows or ((),)
        if variable.shape != (len(self._cells), len(self._cells[0])):
            heading += " " + tr("grid.in_use", rows=variable.shape[0], columns=variable.shape[1])
        hints = [(tr("keys.arrows"), tr("dialog.move")), ("enter", tr("writes.hint"))]
        hints += [("w", tr("asking.bar_watch")), ("esc", tr("dialog.close"))]
        super().__init__(heading, hints)
        self._variable, self._grid = variable, Static()
        self._cell = self._inside(min(variable.changed_cells, default=focus))

    def body(self) -> Iterable[Widget]:
        return [self._grid]

    def on_resize(self) -> None:
        wanted = grid_width(self._variable, is_roomy=True) + _FRAME_COLUMNS
        for frame in self.query("#frame"):
            frame.styles.width = max(wanted, FRAME_WIDTH)
        self._draw()

    def action_move(self, down: int, right: int) -> None:
        self._cell = self._inside((self._cell[0] + down, self._cell[1] + right))
        self._draw()

    def action_wish(self, wish: Wish) -> None:
        self.close((self._cell, wish))

    def _inside(self, cell: Index) -> Index:
        return clamp(cell[0], 0, len(self._cells) - 1), clamp(cell[1], 0, len(self._cells[0]) - 1)

    def _draw(self) -> None:
        variable, (row, column) = self._variable, self._cell
        width, height = self.size.width - _FRAME_COLUMNS, self.size.height - _FRAME_ROWS
        window = grid_window(variable, width, height, self._cell)
        status: Row = (
            (f"{variable.name}[{row}][{column}] = {self._cells[row][column]}  ", "strong"),
            (cut_text(variable, window.rows, window.columns), "warning"),
        )
        self._grid.update(self.text([status, *window.drawn(chosen=self._cell)]))
