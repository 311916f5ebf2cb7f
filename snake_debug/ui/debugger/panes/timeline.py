"""A row for each second: the judge's game, a rival's beside it, and the program's watches."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.events import Click

from snake_debug.messages import language, tr
from snake_debug.snake.game.comparison import state_at
from snake_debug.snake.game.narration import direction_initial, event_labels
from snake_debug.snake.game.puzzle import Direction
from snake_debug.snake.game.recording import Recording
from snake_debug.ui.code.watch_table import (
    WatchClicked,
    WatchColumn,
    column_at,
    columns_width,
    fitted,
    titles,
)
from snake_debug.ui.debugger.panes.view_pane import Seek, ViewPane
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, Span, fit, lit, width_of, wrap

NO_EVENT: Span = (" ", "")
_LABELS_WIDTH = 9
_MORE_WIDTH = len(" +9")


class _Parts(NamedTuple):
    """What a timeline of some width has room for."""

    has_judge: bool
    has_rival: bool
    has_length: bool
    watches: Sequence[WatchColumn]
    left_out: int
    """Of the user's own watches."""


def timeline_width(view: View) -> int:
    """Of the games alone."""
    return _margin(view) + _judge_width(view) + _rival_width(view)


def watches_width(view: View) -> int:
    return columns_width(view.watches.columns) + _length_width(view)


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
    """A click on a watch's heading takes the watch away."""

    _shown: Sequence[int] = ()
    _drawn: tuple[object, Row, dict[int, Row]] = (None, (), {})
    """What the rows depend on, the title, and by second the page's rows without the cursor."""
    _parts = _Parts(False, False, False, (), 0)

    def draw(self, width: int, height: int) -> list[Row]:
        view = self.view
        seconds = view.hits if view.filtering else range(view.last_second + 1)
        top = page_top(bisect_left(seconds, view.second), len(seconds), height - 1)
        self._shown = shown = seconds[top : top + height - 1]
        games = view.recording, view.rival, view.numbering
        key = (games, view.condition, view.filtering, view.watches, language(), width)
        if self._drawn[0] != key:
            self._parts = _parts(view, width)
            self._drawn = key, _title(view, self._parts), {}
        _, title, known = self._drawn
        rows = [known.get(at) or _row(view, at, self._parts) for at in shown]
        self._drawn = key, title, dict(zip(shown, rows, strict=True))
        if view.second in shown:
            index = shown.index(view.second)
            rows[index] = lit(((">", ""), *rows[index][1:]), "cursor", width)
        return [title, *(rows or wrap([(tr("view.no_hits"), "quiet")], width))]

    def on_click(self, event: Click) -> None:
        if 0 < event.y <= len(self._shown):
            self.post_message(Seek(self._shown[event.y - 1]))
        elif event.y == 0:
            left = _games_width(self.view, self._parts)
            if column := column_at(self._parts.watches, event.x - left):
                self.post_message(WatchClicked(column.watch))


def _parts(view: View, width: int) -> _Parts:
    """The user's own watches come first, then the judge, the suggested ones and the rival."""
    own, suggested = view.watches.own, view.watches.suggested
    if not own and width < timeline_width(view):
        return _Parts(False, False, False, (), 0)
    room = width - _margin(view)
    if columns_width(own) + _judge_width(view) > room:
        kept = fitted(own, room - _MORE_WIDTH)
        return _Parts(False, False, False, kept, len(own) - len(kept))
    room -= columns_width(own) + _judge_width(view)
    extras = columns_width(suggested) + _length_width(view)
    has_extras = extras + (0 if own else _rival_width(view)) <= room
    has_rival = view.rival is not None and _rival_width(view) + extras * has_extras <= room
    has_length = has_extras and _length_width(view) > 0
    return _Parts(True, has_rival, has_length, [*(suggested if has_extras else ()), *own], 0)


def _title(view: View, parts: _Parts) -> Row:
    title: Row
    if not parts.has_judge:
        title = ((" " + tr("view.time"), "title"),)
    elif not view.rival:
        key = "view.timeline_filtered" if view.filtering else "view.timeline"
        title = ((" " + tr(key), "title"),)
    else:
        title = (
            (" " * (_number_width(view) + 2), ""),
            (fit(tr("view.judge"), _judge_width(view) + 1), "good"),
        )
        title += ((tr("view.yours"), "rival"),) if parts.has_rival else ()
    if not (parts.watches or parts.has_length):
        return title
    length = [(f" {tr('asking.length')}", "rival")] if parts.has_length else []
    return (
        *_filled(title, _games_width(view, parts), length),
        *titles(parts.watches, parts.left_out),
    )


def _row(view: View, second: int, parts: _Parts) -> Row:
    hits = view.hits
    at = bisect_left(hits, second)
    is_hit = at < len(hits) and hits[at] == second
    row: list[Span] = [
        (" ", ""),
        (f"{second:>{_number_width(view)}}", "breakpoint" if is_hit else "quiet"),
        ("#", "breakpoint") if is_hit else (" ", ""),
    ]
    has_diverged = view.diverges_at is not None and second >= view.diverges_at
    place = _judge_place(view, second)
    mark = event_mark(view.recording, second) if place else NO_EVENT
    if not parts.has_judge:
        row += [mark, ("!" if has_diverged else "", "rival")]
    elif view.rival is None:
        row += [(fit(place, _game_width(view) - 1), ""), *(_labels(view, second) if place else ())]
    else:
        row += [(fit(place, _game_width(view) - 1), ""), (" ", ""), mark]
        if parts.has_rival:
            row += _rival_cells(view, second, place, has_diverged)
        elif has_diverged:
            row.append(("!", "rival"))
    if not (parts.watches or parts.has_length):
        return tuple(row)
    length = [_length(view, second)] if parts.has_length else []
    cells = (column.cell(second) for column in parts.watches)
    return (*_filled(tuple(row), _games_width(view, parts), length), *cells)


def _filled(left: Row, width: int, right: Sequence[Span]) -> Row:
    return (*left, (" " * (width - width_of(left) - width_of(right)), ""), *right)


def _judge_place(view: View, second: int) -> str:
    recording = view.recording
    if second > recording.last_second:
        return ""
    if second > recording.last_move and (fatal := recording[second].hit):
        return _place(view, fatal, None)
    return _place(view, recording.head(second), recording.direction(second))


def _labels(view: View, second: int) -> list[Span]:
    labels = [
        (f" {label}", f"event-{event}") for event, label in event_labels(view.recording, second)
    ]
    if len(labels) > 1:
        labels[0] = (" @", labels[0][1])
    return labels if second else [(f" {tr('view.start')}", "quiet")]


def _rival_cells(view: View, second: int, place: str, has_diverged: bool) -> list[Span]:
    assert view.rival
    replay = view.rival.replay
    if second > replay.last_second:
        return [("!", "rival")]
    state = state_at(replay, second)
    if state.hit:
        theirs = _place(view, state.hit, None)
    elif state.snake:
        theirs = _place(view, state.head, state.direction)
    else:
        theirs = "?"
    differs = has_diverged and (second == view.diverges_at or not place.startswith(theirs.rstrip()))
    return [
        ("!" if differs else " ", "rival"),
        (fit(theirs, _game_width(view) - 1), "rival" if differs else "quiet"),
        ("X" if second == replay.last_second else "", "event-end"),
    ]


def _length(view: View, second: int) -> Span:
    """Of the program's snake, marked where the judge's has another."""
    assert view.rival
    if second > view.rival.replay.last_second:
        return "-", "quiet"
    length, judge = len(state_at(view.rival.replay, second).snake), view.recording
    has_diverged = view.diverges_at is not None and second >= view.diverges_at
    if has_diverged and second <= judge.last_second and length != judge.length(second):
        return f"!{length}", "rival"
    return str(length), "quiet"


def _place(view: View, cell: tuple[int, int], direction: Direction | None) -> str:
    return (
        f"{view.cell(cell):{_cell_width(view)}} {direction_initial(direction) if direction else ''}"
    )


def _games_width(view: View, parts: _Parts) -> int:
    """Where the watches begin."""
    if not parts.has_judge:
        return _margin(view) + 1
    rival = _rival_width(view) if parts.has_rival else 0
    return _margin(view) + _judge_width(view) + rival + parts.has_length * _length_width(view)


def _number_width(view: View) -> int:
    return max(len(str(view.last_second)), 2)


def _margin(view: View) -> int:
    return _number_width(view) + 3


def _judge_width(view: View) -> int:
    return _game_width(view) + (1 if view.rival else _LABELS_WIDTH - 1)


def _rival_width(view: View) -> int:
    return _game_width(view) + 1 if view.rival else 0


def _length_width(view: View) -> int:
    return cell_len(tr("asking.length")) + 1 if view.shows_own_snake else 0


def _cell_width(view: View) -> int:
    """With room for the walls, one of which is at -1 for those who count from 0."""
    return 2 * len(str(view.recording.size + 1)) + 4 - view.numbering.origin


def _game_width(view: View) -> int:
    return _cell_width(view) + 2 + cell_len(direction_initial("E"))
