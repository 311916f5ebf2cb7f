"""A row for each second, with a second column when two games are compared."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence

from rich.cells import cell_len
from textual.events import Click

from snake_debug.messages import language, tr
from snake_debug.snake.game.comparison import state_at
from snake_debug.snake.game.narration import direction_initial, event_labels
from snake_debug.snake.game.puzzle import Direction
from snake_debug.snake.game.recording import Recording
from snake_debug.ui.debugger.panes.view_pane import Seek, ViewPane
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, Span, fit, lit, wrap

NO_EVENT: Span = (" ", "")
_LABELS_WIDTH = 9


def timeline_width(view: View) -> int:
    games = 2 * _game_width(view) + 2 if view.rival else _game_width(view) + _LABELS_WIDTH - 1
    return _number_width(view) + 3 + games


def slim_timeline_width(view: View) -> int:
    return max(_number_width(view) + 5, 8)


def event_mark(recording: Recording, second: int) -> Span:
    """One character for a second: its end, else its apple, else its turn."""
    events = recording.events(second)
    if "end" in events:
        return "X", "event-end"
    if "apple" in events:
        return "@", "event-apple"
    turn = recording.turn(second)
    return (recording.puzzle.turns[turn.line].letter, "event-turn") if turn else NO_EVENT


class Timeline(ViewPane):
    _shown: Sequence[int] = ()
    _page: tuple[object, Sequence[Row]] = (None, ())
    """What the rows depend on, and the rows without the cursor. Most steps stay on the page."""

    def draw(self, width: int, height: int) -> list[Row]:
        view = self.view
        seconds = view.hits if view.filtering else range(view.last_second + 1)
        top = page_top(bisect_left(seconds, view.second), len(seconds), height - 1)
        self._shown = shown = seconds[top : top + height - 1]
        key = (shown, view.recording, view.rival, view.condition, view.numbering, language(), width)
        slim = width < timeline_width(view)
        if self._page[0] != key:
            self._page = key, [_row(view, second, slim) for second in shown]
        rows = list(self._page[1])
        if view.second in shown:
            index = shown.index(view.second)
            rows[index] = lit(((">", ""), *rows[index][1:]), "cursor", width)
        if not rows:
            rows = wrap([(tr("view.no_hits"), "quiet")], width)
        return [((" " + tr("view.time"), "title"),) if slim else _title(view), *rows]

    def on_click(self, event: Click) -> None:
        if 0 < event.y <= len(self._shown):
            self.post_message(Seek(self._shown[event.y - 1]))


def _title(view: View) -> Row:
    if not view.rival:
        return (
            (" " + tr("view.timeline_filtered" if view.filtering else "view.timeline"), "title"),
        )
    judge = fit(tr("view.judge"), _game_width(view) + 2)
    return (" " * (_number_width(view) + 2), ""), (judge, "good"), (tr("view.yours"), "rival")


def _row(view: View, second: int, slim: bool) -> Row:
    recording = view.recording
    hits = view.hits
    at = bisect_left(hits, second)
    hit = hits[at : at + 1] == [second]
    row: list[Span] = [
        (" ", ""),
        (f"{second:>{_number_width(view)}}", "breakpoint" if hit else "quiet"),
    ]
    row.append(("#", "breakpoint") if hit else (" ", ""))
    diverges_at = view.diverges_at
    has_diverged = diverges_at is not None and second >= diverges_at
    if slim:
        mark = event_mark(recording, second) if second <= recording.last_second else NO_EVENT
        return (*row, mark, ("!" if has_diverged else "", "rival"))
    place = ""
    if second <= recording.last_second:
        fatal = recording[second].hit if second > recording.last_move else None
        if fatal:
            place = _place(view, fatal, None)
        else:
            place = _place(view, recording.head(second), recording.direction(second))
    row.append((fit(place, _game_width(view) - 1), ""))
    if view.rival is None:
        labels = [
            (f" {label}", f"event-{event}") for event, label in event_labels(recording, second)
        ]
        if len(labels) > 1:
            labels[0] = (" @", labels[0][1])
        return (*row, *(labels if second else [(f" {tr('view.start')}", "quiet")]))
    row += [(" ", ""), event_mark(recording, second) if place else NO_EVENT]
    if second <= view.rival.replay.last_second:
        state = state_at(view.rival.replay, second)
        if state.hit:
            theirs = _place(view, state.hit, None)
        elif state.snake:
            theirs = _place(view, state.head, state.direction)
        else:
            theirs = "?"
        differs = has_diverged and (second == diverges_at or not place.startswith(theirs.rstrip()))
        row.append(("!" if differs else " ", "rival"))
        row.append((fit(theirs, _game_width(view) - 1), "rival" if differs else "quiet"))
        row.append(("X" if second == view.rival.replay.last_second else "", "event-end"))
    else:
        row.append(("!", "rival"))
    return tuple(row)


def _place(view: View, cell: tuple[int, int], direction: Direction | None) -> str:
    return (
        f"{view.cell(cell):{_cell_width(view)}} {direction_initial(direction) if direction else ''}"
    )


def _number_width(view: View) -> int:
    return max(len(str(view.last_second)), 2)


def _cell_width(view: View) -> int:
    """With room for the walls, one of which is at -1 for those who count from 0."""
    return 2 * len(str(view.recording.size + 1)) + 4 - view.numbering.origin


def _game_width(view: View) -> int:
    return _cell_width(view) + 2 + cell_len(direction_initial("E"))
