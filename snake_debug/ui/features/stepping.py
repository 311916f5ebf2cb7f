"""Moves the cursor: by key, to a typed second, or by itself in either direction."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.timer import Timer

from snake_debug.game.phases import step_phase
from snake_debug.messages import tr

if TYPE_CHECKING:
    from snake_debug.ui.debugger import Debugger

SPEEDS = (1, 2, 4, 10, 30, 100, 1_000, 10_000)
"""Game seconds per real second."""
_MOST_FRAMES = 30


def neighbour_in(seconds: Sequence[int], second: int, step: int) -> int | None:
    """The nearest of the sorted `seconds` after (1) or before (-1) `second`."""
    index = bisect_right(seconds, second) if step > 0 else bisect_left(seconds, second) - 1
    return seconds[index] if 0 <= index < len(seconds) else None


class Stepping:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._speed = SPEEDS.index(4)
        self._timer: Timer | None = None
        self.playing = 0
        """1 forwards, -1 backwards, 0 paused."""

    @property
    def status(self) -> str:
        if not self.playing:
            return ""
        return tr(
            "view.playing" if self.playing > 0 else "view.rewinding", speed=SPEEDS[self._speed]
        )

    def go(self, second: int | None) -> None:
        """Pause, and move to `second` if there is one."""
        self.pause()
        self._screen.seek(self._screen.view.second if second is None else second)

    def by_seconds(self, step: int) -> None:
        view = self._screen.view
        if view.hits and view.hits.filtering and abs(step) == 1:
            self.to_hit(step)
        else:
            # From inside a second, the first step forwards finishes that second.
            self.go(view.second + step - (step == 1 and view.cursor.phase is not None))

    def by_phase(self, step: int) -> None:
        self.pause()
        view = self._screen.view
        self._screen.move(step_phase(view.recording, view.cursor, step, view.last_second))

    def to_event(self, step: int) -> None:
        view = self._screen.view
        extra = {view.last_second, *([view.rival.parts_at or 0] if view.rival else [])}
        found = (
            neighbour_in(events, view.second, step)
            for events in (view.recording.event_seconds, sorted(extra))
        )
        nearest = min if step > 0 else max
        self.go(nearest((second for second in found if second is not None), default=None))

    def to_hit(self, step: int) -> None:
        view = self._screen.view
        second = neighbour_in(view.hits.seconds if view.hits else (), view.second, step)
        self.go(second)
        if second is None:
            self._screen.say(tr("view.no_later_hit" if step > 0 else "view.no_earlier_hit"))

    def ask_second(self, typed: str = "") -> None:
        from snake_debug.ui.dialogs.prompt import Prompt, number_up_to

        self.pause()
        last = self._screen.view.last_second
        prompt = Prompt(tr("view.go_to", last=last), number_up_to(last), typed)
        self._screen.app.push_screen(prompt, self.go)

    def play(self, direction: int) -> None:
        """Start, or pause. Space pauses either direction, and starts again from the far end."""
        was_playing, view = self.playing, self._screen.view
        self.pause()
        if not was_playing or direction < 0 < was_playing:
            start, end = (0, view.last_second)[::direction]
            if view.second == end:
                self._screen.seek(start)
            self._start(direction)
        self._screen.update()

    def change_speed(self, step: int) -> None:
        self._speed = max(0, min(self._speed + step, len(SPEEDS) - 1))
        if direction := self.playing:
            self.pause()
            self._start(direction)
        self._screen.say(tr("view.speed", speed=SPEEDS[self._speed]))

    def pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer, self.playing = None, 0

    def _start(self, direction: int) -> None:
        speed = SPEEDS[self._speed]
        stride = -(-speed // _MOST_FRAMES)
        self.playing = direction
        self._timer = self._screen.set_interval(stride / speed, lambda: self._tick(stride))

    def _tick(self, stride: int) -> None:
        view, direction = self._screen.view, self.playing
        stop = neighbour_in(view.hits.seconds if view.hits else (), view.second, direction)
        if stop is None:
            stop = view.last_second if direction > 0 else 0
        if abs(stop - view.second) <= stride:
            self.go(stop)
        else:
            self._screen.seek(view.second + direction * stride)
