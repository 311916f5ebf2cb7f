"""The timeline of a loop's passes or a function's calls, and grid variables drawn as boards."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence

from rich.cells import cell_len
from textual.events import Click, MouseScrollDown, MouseScrollUp

from snake_debug.investigation.any_problem.following import Followed
from snake_debug.messages import plain, tr
from snake_debug.programs.trace.format import short_name
from snake_debug.programs.trace.values import Index
from snake_debug.ui.any_problem.state import AnyState
from snake_debug.ui.code.grid_rows import GridWindow, cut_text, grid_window, size_text
from snake_debug.ui.code.watch_table import (
    WatchClicked,
    WatchColumn,
    column_at,
    columns_width,
    fitted,
    titles,
)
from snake_debug.ui.kit.canvas import Canvas, WheelPane
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, fit, lit, spread, width_of, wrap

_POSITION_WIDTH, _CALL_WIDTH = 6, 16
_MORE_WIDTH = len(" +9")
_GAP = 2


def grids_width(state: AnyState, is_roomy: bool) -> int:
    widths = [state.widest(grid, is_roomy) for grid in state.grids]
    return sum(widths) + _GAP * len(widths[1:])


def ticks_width(state: AnyState) -> int:
    """What the timeline needs, without the prints."""
    if (followed := state.followed) is None:
        return 0
    return (
        _margin(followed) + _label_width(followed) + columns_width(state.asking.table.columns) + 1
    )


class TickList(WheelPane):
    """Each tick with its position or its call, its watches, and what it printed.

    A click on a watch's heading takes the watch away.
    """

    BACKDROP = "base"
    _shown: Sequence[int] = ()
    _watches: tuple[int, Sequence[WatchColumn]] = 0, ()
    """Where they begin, and those that fit."""

    def __init__(self, state: AnyState) -> None:
        super().__init__()
        self._state = state

    def draw(self, width: int, height: int) -> list[Row]:
        state = self._state
        if (followed := state.followed) is None:
            return []
        steps, now, hits = followed.run.steps, state.tick, state.asking.hits()
        margin, every = _margin(followed), state.asking.table.columns
        # The watches are what the user asked for, so the label gives way to them.
        label = min(_label_width(followed), max(width - margin - columns_width(every), 0))
        label = label if label >= _POSITION_WIDTH else 0
        room = width - margin - label
        watches = every if columns_width(every) <= room else fitted(every, room - _MORE_WIDTH)
        self._watches = margin + label, watches
        unit = tr("any.call" if followed.arguments else "any.tick")
        heading: Row = (
            (fit(f" {unit}", margin), "title"),
            (fit(_heading(followed), label), "quiet"),
        )
        rows = [lit((*heading, *titles(watches, len(every) - len(watches))), "heading", width)]
        # A print is cut with a sign or left out, since half a number would pass for a number.
        gap, spare = " | " * bool(watches), room - columns_width(watches) - 1
        ticks = hits if state.filtering else range(steps.last_tick + 1)
        top = page_top(bisect_left(ticks, now), len(ticks), max(height - 1, 1))
        self._shown = ticks[top : top + height - 1]
        for tick in self._shown:
            at = bisect_left(hits, tick)
            is_hit = at < len(hits) and hits[at] == tick
            printed = "".join(piece.text for piece in steps.prints(tick)[:20])[:width].split()
            row: Row = (
                (" >" if tick == now else "  ", "key"),
                (f"{tick:>{margin - 3}}{'#' if is_hit else ' '}", "breakpoint" if is_hit else ""),
                (fit(_label(followed, tick), label), "code-name"),
                *(column.cell(tick) for column in watches),
                (
                    fit(gap + plain(" ".join(printed)), spare)
                    if printed and spare > 3 + len(gap)
                    else "",
                    "quiet",
                ),
            )
            rows.append(lit(row, "cursor", width) if tick == now else row)
        return rows

    def wheel(self, step: int) -> None:
        self._state.to_next_row(step)

    def on_click(self, event: Click) -> None:
        left, watches = self._watches
        if 0 < event.y <= len(self._shown):
            self._state.show_tick(self._shown[event.y - 1])
        elif event.y == 0 and (column := column_at(watches, event.x - left)):
            self.post_message(WatchClicked(column.watch))


def _margin(followed: Followed) -> int:
    unit = tr("any.call" if followed.arguments else "any.tick")
    return max(len(str(followed.run.steps.last_tick)), cell_len(unit) - 1) + 3


def _label_width(followed: Followed) -> int:
    if followed.arguments:
        return _CALL_WIDTH
    return _POSITION_WIDTH if followed.position else 0


def _heading(followed: Followed) -> str:
    if followed.arguments:
        return tr("any.depth")
    return plain(",".join(map(short_name, followed.position)))


def _label(followed: Followed, tick: int) -> str:
    if followed.arguments and tick:
        call = followed.arguments.call_text(followed.run.steps.span(tick)[0], with_names=False)
        return f"{followed.depth_of(tick):>2} {call}"
    at = None if followed.arguments else followed.position_in(tick)
    return f"{at[0]},{at[1]}" if at else ""


class GridPane(Canvas):
    """One grid, or two side by side that pan together.

    The view follows the chosen cell, a change or the position, and stays where it is while there
    is none. The wheel, with Shift sideways, or a click on a sign of a cut pans it.
    """

    def __init__(self, state: AnyState) -> None:
        super().__init__()
        self._state = state
        self._focus: Index = (0, 0)
        self._panned: Index | None = None
        """The corner that the user chose. It holds until the focus moves."""
        self._windows: list[tuple[int, GridWindow]] = []
        """Each with its left edge."""

    def draw(self, width: int, height: int) -> list[Row]:
        state, grids = self._state, self._state.grids
        self._windows = []
        if state.followed is None:
            return []
        if not grids:
            key = "code.loading" if state.variables is None else "any.no_grid"
            return wrap([(tr(key), "quiet")], width, height)
        changed = next((min(grid.changed_cells) for grid in grids if grid.changed_cells), None)
        focus = state.cell or changed or state.position or self._focus
        if focus != self._focus:
            self._focus, self._panned = focus, None
        rows: list[Row] = [()] * height
        left = 0
        for at, (grid, room) in enumerate(zip(grids, self._shares(width), strict=True)):
            window = grid_window(grid, room, height - 1, focus, self._panned)
            self._windows.append((left, window))
            chosen = state.cell if grid is state.grid else None
            drawn = [_title(window, room), *window.drawn(state.position, chosen)]
            if at == len(grids) - 1:
                drawn[0] = spread(drawn[0], _legend(state.followed), width - left)
            for y, row in enumerate(drawn[:height]):
                rows[y] = (*rows[y], (" " * (left - width_of(rows[y])), ""), *row)
            left += room + _GAP
        return rows

    def _shares(self, width: int) -> list[int]:
        """Two grids that fit get what they need, with or without room for closing marks."""
        grids = self._state.grids
        if len(grids) == 1:
            return [width]
        for is_roomy in (True, False):
            first, second = (self._state.widest(grid, is_roomy) for grid in grids)
            if first + _GAP + second <= width:
                return [first, width - first - _GAP]
        return [(width - _GAP) // 2] * 2

    def on_mouse_scroll_down(self, event: MouseScrollDown) -> None:
        self._pan((0, 1) if event.shift or event.ctrl else (1, 0))

    def on_mouse_scroll_up(self, event: MouseScrollUp) -> None:
        self._pan((0, -1) if event.shift or event.ctrl else (-1, 0))

    def on_click(self, event: Click) -> None:
        under = [(left, window) for left, window in self._windows if left <= event.x]
        if not (under and event.y):
            return
        left, window = under[-1]
        if (cell := window.cell_at(event.x - left, event.y - 1)) is None:
            self._pan(window.pan_at(event.x - left, event.y - 1))
        elif event.button == 3:
            self._state.lines.values.list_writes(window.variable, cell)
        else:
            self._state.show_cell(cell, window.variable.key)
            self._state.to_cell_change()

    def _pan(self, by: Index) -> None:
        if self._windows:
            top, left = self._windows[0][1].corner
            self._panned = top + by[0], left + by[1]
            self.redraw()


def _title(window: GridWindow, width: int) -> Row:
    grid = window.variable
    cut = cut_text(grid, window.rows, window.columns)
    name = fit(f" {grid.name} ", width).rstrip() + " "
    said = (cut, "warning") if cut else (size_text(grid), "quiet")
    return (name, "title"), (fit(said[0], width - cell_len(name)).rstrip(), said[1])


def _legend(followed: Followed) -> Row:
    names = ",".join(plain(short_name(key)) for key in followed.position)
    legend: Row = (("*", "changed"), (f"{tr('view.legend_changed')} ", "quiet"))
    return (*legend, (f"[{names}]", "head"), (" ", "")) if names else legend
