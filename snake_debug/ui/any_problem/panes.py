"""The timeline of a loop's passes, and a grid variable drawn as a board."""

from __future__ import annotations

from rich.cells import cell_len
from textual.events import Click

from snake_debug.messages import plain, tr
from snake_debug.programs.trace.format import short_name
from snake_debug.programs.trace.values import Index
from snake_debug.ui.any_problem.state import AnyState
from snake_debug.ui.kit.canvas import WheelPane
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, Span, fit, lit, spread, wrap

_WIDEST_CELL = 8
_BLANKS = ("0", ".", " ")


class StatePane(WheelPane):
    def __init__(self, state: AnyState) -> None:
        super().__init__()
        self._state = state


class TickList(StatePane):
    """Each tick with its position, and what it printed."""

    BACKDROP = "base"
    _top = 0

    def draw(self, width: int, height: int) -> list[Row]:
        if (followed := self._state.followed) is None:
            return []
        steps, now = followed.run.steps, self._state.tick
        digits = max(len(str(steps.last_tick)), cell_len(tr("any.tick")) - 1)
        names = plain(",".join(map(short_name, followed.position)))
        rows = [lit(((f" {tr('any.tick')} ", "title"), (names, "quiet")), "heading", width)]
        self._top = page_top(now, steps.last_tick + 1, max(height - 1, 1))
        for tick in range(self._top, min(self._top + height - 1, steps.last_tick + 1)):
            at = followed.position_in(tick)
            printed = "".join(piece.text for piece in steps.prints(tick)[:20])[:width].split()
            row: Row = (
                (" >" if tick == now else "  ", "key"),
                (f"{tick:>{digits}} ", ""),
                (f"{at[0]},{at[1]} " if at else "", "code-name"),
                (plain(" ".join(printed)), "quiet"),
            )
            rows.append(lit(row, "cursor", width) if tick == now else row)
        return rows

    def wheel(self, step: int) -> None:
        self._state.show_tick(self._state.tick + step)

    def on_click(self, event: Click) -> None:
        if event.y:
            self._state.show_tick(self._top + event.y - 1)


class GridPane(StatePane):
    """Reads without colour too: [ ] is the position, * a change, and < > the chosen cell."""

    _corner: Index = (0, 0)
    _gutter, _cell_width = 0, 1

    def draw(self, width: int, height: int) -> list[Row]:
        state, grid = self._state, self._state.grid
        if state.followed is None:
            return []
        if not (grid and grid.rows):
            key = "code.loading" if state.variables is None else "any.no_grid"
            return wrap([(tr(key), "quiet")], width, height)
        cells, position = grid.rows, state.position
        row_count, column_count = len(cells), len(cells[0])
        focus = state.cell or min(grid.changed_cells, default=position or (0, 0))
        top = page_top(focus[0], row_count, max(height - 2, 1))
        rows = range(top, min(top + height - 2, row_count))
        texts = [str(column_count - 1), *(text for row in rows for text in cells[row])]
        self._cell_width = size = min(max(map(cell_len, texts)), _WIDEST_CELL) + 2
        self._gutter = gutter = len(str(row_count - 1)) + 2
        extent = max((width - gutter) // size, 1)
        left = page_top(focus[1], column_count, extent)
        columns = range(left, min(left + extent, column_count))
        self._corner = top, left

        def cell(row: int, column: int) -> Span:
            text, at = cells[row][column], (row, column)
            is_changed = at in grid.changed_cells
            if at == position:
                marks, role = "[]", "head"
            elif is_changed:
                marks, role = "  ", "aim"
            else:
                marks, role = "  ", "empty" if text in _BLANKS else "empty base chequer"
            if at == state.cell:
                marks, role = "<>", f"{role} chosen"
            opening = "*" if is_changed else marks[0]
            shown = fit(" " * (size - 2 - cell_len(text)) + text, size - 2)
            return opening + shown + marks[1], role

        ruler = " " * gutter + "".join(f"{column:>{size - 1}} " for column in columns)
        body = [
            ((f"{row:>{gutter - 1}} ", "quiet"), *(cell(row, c) for c in columns)) for row in rows
        ]
        names = ",".join(plain(short_name(key)) for key in state.followed.position)
        legend: Row = (("*", "changed"), (f"{tr('view.legend_changed')} ", "quiet"))
        if names:
            legend += ((f"[{names}]", "head"), (" ", ""))
        return [spread(((f" {grid.name}", "title"),), legend, width), ((ruler, "quiet"),), *body]

    def on_click(self, event: Click) -> None:
        row, column = event.y - 2, (event.x - self._gutter) // self._cell_width
        if self._state.grid and min(row, column) >= 0:
            self._state.show_cell((self._corner[0] + row, self._corner[1] + column))
            self._state.to_cell_change()
