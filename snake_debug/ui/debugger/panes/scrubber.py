"""The whole game on one line, with its events marked. Click or drag to move."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence

from textual.events import MouseDown, MouseMove, MouseUp

from snake_debug.ui.debugger.panes.timeline import NO_EVENT, event_mark
from snake_debug.ui.debugger.panes.view_pane import Seek, ViewPane
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.rows import Row, Span, merge

_LEFT = 3
_TRACK: Span = ("-", "quiet")


class Scrubber(ViewPane):
    BACKDROP = "base"

    def __init__(self, view: Callable[[], View]) -> None:
        super().__init__(view)
        self._lines: tuple[object, list[list[Span]]] = (None, [])
        """What the lines depend on, and the lines without the cursor's mark."""
        self._track = _Track(1, 1)

    def draw(self, width: int, height: int) -> list[Row]:
        view = self.view
        last = f" {view.last_second} "
        key = (view.recording, view.rival, view.condition, view.watches, width, height)
        if self._lines[0] != key:
            self._track = _Track(max(width - _LEFT - len(last), 2), view.last_second)
            self._lines = key, _lines(view, self._track, height)
        at = self._track.column(view.second)
        rows = []
        for index, line in enumerate(self._lines[1]):
            thumb = ("|" if line[at][0] in "- " else line[at][0], "thumb")
            ends = (" 0 ", last) if index == 0 else (" " * _LEFT, "")
            marks = (*merge(line[:at]), thumb, *merge(line[at + 1 :]))
            rows.append(((ends[0], "quiet"), *marks, (ends[1], "quiet")))
        return rows

    def on_mouse_down(self, event: MouseDown) -> None:
        self.capture_mouse()
        self.post_message(Seek(self._track.second(event.x - _LEFT)))

    def on_mouse_move(self, event: MouseMove) -> None:
        if self.app.mouse_captured is self:
            self.post_message(Seek(self._track.second(event.x - _LEFT)))

    def on_mouse_up(self, event: MouseUp) -> None:
        self.release_mouse()


class _Track:
    """Spreads the seconds 0 to `last` over the columns."""

    def __init__(self, columns: int, last: int) -> None:
        self.columns = columns
        self._last = max(last, 1)

    def column(self, second: int) -> int:
        return round(second * (self.columns - 1) / self._last)

    def second(self, column: int) -> int:
        return round(column * self._last / max(self.columns - 1, 1))

    def one_per_column(self, seconds: Sequence[int]) -> list[int]:
        """The first of the sorted `seconds` in each column, at a cost that ignores their number."""
        firsts = {bisect_left(seconds, column, key=self.column) for column in range(self.columns)}
        return [seconds[index] for index in sorted(firsts) if index < len(seconds)]


def _lines(view: View, track: _Track, height: int) -> list[list[Span]]:
    recording = view.recording

    def bare_line(last_second: int) -> list[Span]:
        length = track.column(last_second) + 1
        return [_TRACK] * length + [(" ", "")] * (track.columns - length)

    judge = bare_line(recording.last_second)
    for second in [*track.one_per_column(recording.event_seconds[1:]), recording.last_second]:
        mark = event_mark(recording, second)
        if mark != NO_EVENT:
            judge[track.column(second)] = mark
    for second in track.one_per_column(view.hits):
        judge[track.column(second)] = ("#", "breakpoint")
    if height < 2 and view.diverges_at is not None:
        judge[track.column(view.diverges_at)] = ("!", "rival")
    if view.rival is None or height < 2:
        return [judge]
    rival = bare_line(view.rival.replay.last_second)
    end = track.column(view.rival.replay.last_second)
    rival[end] = ("X", "event-end")
    if view.rival.diverges_at is not None:
        divergence = track.column(view.rival.diverges_at)
        rival[divergence:end] = [("=", "rival")] * max(end - divergence, 0)
        rival[divergence] = ("!", "rival")
    return [judge, rival]
