"""Moves the cursor by itself in either direction, or to a typed second."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from textual.timer import Timer

from snake_debug.messages import tr
from snake_debug.ui.debugger.moves import to_second, to_step
from snake_debug.ui.debugger.shared import Feature, SharedState
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.positions import neighbour_in

_SPEEDS = (1, 2, 4, 10, 30, 100, 1_000, 10_000)
"""Game seconds per real second."""
_MOST_FRAMES = 30


class Playback(Feature):
    def __init__(
        self, shared: SharedState, next_break: Callable[[int, int, int], int | None]
    ) -> None:
        """`next_break` takes a step, a direction, and the last step to look at."""
        super().__init__(shared)
        self._next_break = next_break
        self._speed = 4
        self._timer: Timer | None = None
        shared.on_change.append(self._keep_time)

    @property
    def status(self) -> str:
        key = "view.playing" if self.view.playing > 0 else "view.rewinding"
        return tr(key, speed=self._speed) if self.view.playing else ""

    def ask_second(self, typed: str = "") -> None:
        from snake_debug.ui.kit.dialogs.prompt import Prompt, number_up_to

        last = self.view.last_second
        Prompt(tr("view.go_to", last=last), number_up_to(last), typed).open(self.shared.go)

    def play(self, direction: int) -> None:
        """Play forwards (1) or rewind (-1), from the other end if the cursor is at this one.

        While it moves, either key pauses, except that a rewind reverses forward play.
        """
        view = self.view
        start, end = (0, view.last_second) if direction > 0 else (view.last_second, 0)
        reverses = direction < 0 and view.playing > 0
        if view.playing and not reverses:
            direction = 0
        elif view.second == end and not self._has_break_ahead(direction):
            view = to_second(view, start)
        self.shared.show(replace(view, playing=direction))

    def _has_break_ahead(self, direction: int) -> bool:
        return self._break_between(replace(self.view, playing=direction), self.view) is not None

    def pause(self) -> None:
        self.shared.show(replace(self.view, playing=0), keep_notice=True)

    def change_speed(self, step: int) -> None:
        self._speed = neighbour_in(_SPEEDS, self._speed, step) or self._speed
        self._stop_timer()
        self.shared.say(tr("view.speed", speed=self._speed))

    def _keep_time(self) -> None:
        if not self.view.playing:
            self._stop_timer()
        elif self._timer is None:
            stride = ceil(self._speed / _MOST_FRAMES)
            interval = stride / self._speed
            self._timer = self.shared.host.set_interval(interval, lambda: self._tick(stride))

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _tick(self, stride: int) -> None:
        view, direction = self.view, self.view.playing
        if not direction:
            return
        stop = neighbour_in(view.hits, view.second, direction)
        if stop is None:
            stop = view.last_second if direction > 0 else 0
        is_stopping = abs(stop - view.second) <= stride
        moved = to_second(view, stop if is_stopping else view.second + direction * stride)
        if (step := self._break_between(view, moved)) is not None:
            self.shared.show(to_step(replace(view, wants_code=True), step))
        else:
            self.shared.show(replace(moved, playing=0 if is_stopping else direction))

    def _break_between(self, view: View, moved: View) -> int | None:
        if not (view.line_breaks and view.code and moved.code) or view.chosen_slips:
            return None
        steps, direction = view.code.diagnosis.steps, view.playing
        until = moved.code.step
        if moved.second == (view.last_second if direction > 0 else 0):
            until = steps.count - 1 if direction > 0 else 0
        return self._next_break(view.code.step, direction, until)
