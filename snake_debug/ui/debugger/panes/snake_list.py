"""The snake list, from the tail to the head: packed into a few rows, or an entry a row."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.events import Click
from textual.message import Message

from snake_debug.messages import tr
from snake_debug.snake.game.puzzle import Cell, Numbering, cell_text
from snake_debug.ui.debugger.panes.view_pane import ViewPane
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, Span, fit, lit, spread


class EntryChosen(Message):
    def __init__(self, entry: int) -> None:
        super().__init__()
        self.entry = entry


class DrawnList(NamedTuple):
    rows: list[Row]
    """The first is the heading."""
    entries: Sequence[int] = ()
    """The place in the snake of each item drawn, in reading order."""
    per_row: int = 1
    item_width: int = 999

    def entry_at(self, x: int, y: int) -> int | None:
        column = max(x - 1, 0) // self.item_width
        at = (y - 1) * self.per_row + column
        return self.entries[at] if column < self.per_row and 0 <= at < len(self.entries) else None


def packed_list(view: View, before: Sequence[Cell], width: int, most_rows: int) -> DrawnList:
    """The judge's snake, with what is new standing out. A count stands for a long middle."""
    snake = view.state.snake
    known = set(before)
    digits = len(str(len(snake)))
    cell = 2 * len(str(view.recording.size)) + 4
    item = digits + 1 + cell
    per_row = max(width // item, 1)
    room = max(most_rows, 1) * per_row
    left_out = len(snake) - room + 1 if len(snake) > room else 0
    # The count takes the place of the first entry that is left out.
    split = (room - 1) // 2
    if left_out:
        entries = [*range(split + 1), *range(split + left_out, len(snake))]
    else:
        entries = list(range(len(snake)))
    numbering = view.numbering
    items: list[Row] = [
        ((f"{at + 1:{digits}}:", "quiet"), _entry(snake[at], numbering, cell, snake[at] in known))
        for at in entries
    ]
    if left_out:
        items[split] = ((f"..{left_out}..".center(item), "quiet"),)
    margin: Row = ((" ", "quiet"),)
    rows = [sum(items[at : at + per_row], margin) for at in range(0, len(items), per_row)]
    return DrawnList([_heading(width, left_out > 0), *rows], entries, per_row, item)


@lru_cache(maxsize=1024)
def _entry(cell: Cell, numbering: Numbering, width: int, is_known: bool) -> Span:
    """Cached, since all but one of a step's entries were there in the step before."""
    return cell_text(cell, numbering).ljust(width), "" if is_known else "changed"


def paired_list(view: View, width: int, most_rows: int, columns: tuple[int, int]) -> DrawnList:
    """An entry a row, for each game. `columns` are the widths of the number and of a cell."""
    snakes, listed = view.snakes, view.listed
    count, room = max(map(len, snakes)), max(most_rows, 1)
    top = page_top(view.telling_entry if listed is None else listed, count, room)
    entries = range(top, min(top + room, count))
    rows = [_heading(width, listed is None and count > room)]
    for at in entries:
        ours, *others = (view.cell(snake[at]) if at < len(snake) else "-" for snake in snakes)
        row: Row = (
            (f"{'>' if at == listed else ' '}{at + 1}:".ljust(columns[0]), "quiet"),
            (ours.ljust(columns[1]), ""),
            *((f" {one}", "quiet") if one == ours else (f"!{one}", "rival") for one in others),
        )
        rows.append(lit(row, "cursor", width) if at == listed else row)
    return DrawnList(rows, entries)


def games_heading(columns: tuple[int, int]) -> Row:
    judge: Span = (fit(tr("view.judge"), columns[1] + 1), "good")
    return (" " * columns[0], ""), judge, (tr("view.yours"), "rival")


def _heading(width: int, is_cut: bool) -> Row:
    hint: Row = (("n", "key"), (f" {tr('code.all_variables')} ", "quiet")) if is_cut else ()
    return spread(((f" {tr('view.snake_list')}", "title"),), hint, width)


class SnakeList(ViewPane):
    _drawn = DrawnList([])

    def draw(self, width: int, height: int) -> list[Row]:
        view = self.view
        columns = 6, 2 * len(str(view.recording.size)) + 5
        games = [games_heading(columns)] if view.rival else []
        self._drawn = paired_list(view, width, height - 1 - len(games), columns)
        return [self._drawn.rows[0], *games, *self._drawn.rows[1:]]

    def wheel(self, step: int) -> None:
        view = self.view
        self.post_message(
            EntryChosen(view.telling_entry if view.listed is None else view.listed + step)
        )

    def on_click(self, event: Click) -> None:
        # A comparison has a second heading, with the games' names.
        y = event.y - 1 if self.view.rival else event.y
        if (entry := self._drawn.entry_at(event.x, y)) is not None:
            self.post_message(EntryChosen(entry))
