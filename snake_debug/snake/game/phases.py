"""The steps inside a second, derived from the states on either side of it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from snake_debug.snake.game.puzzle import Cell, neighbour
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.state import State

Phase = Literal["advance", "shed", "collide", "enter", "feed", "turn"]

_HEAD_FIRST: tuple[Phase, ...] = ("advance", "collide", "feed", "turn")
_TAIL_FIRST: tuple[Phase, ...] = ("advance", "shed", "collide", "enter", "turn")
BEFORE_THE_MOVE: tuple[Phase, ...] = ("advance", "shed", "collide")


class Cursor(NamedTuple):
    second: int
    phase: Phase | None = None
    """None is the second as a whole, which comes after its last phase."""


def phases(recording: Recording, second: int) -> tuple[Phase, ...]:
    """The phases of `second` in order. Second 0 has none, and a fatal one ends at "collide"."""
    if not 0 < second <= recording.last_second:
        return ()
    order = _TAIL_FIRST if recording.rules.tail_first else _HEAD_FIRST
    return order if second <= recording.last_move else order[: order.index("collide") + 1]


def step_phase(recording: Recording, cursor: Cursor, step: int, last_second: int) -> Cursor:
    """The cursor one phase on (1) or back (-1), within seconds 0 to `last_second`."""
    stops = [
        Cursor(second, phase)
        for second in range(max(cursor.second - 1, 0), min(cursor.second + 1, last_second) + 1)
        for phase in (*phases(recording, second), None)
    ]
    return stops[max(0, min(stops.index(cursor) + step, len(stops) - 1))]


def target(recording: Recording, second: int) -> Cell:
    """The cell that the head aims at in `second`."""
    return neighbour(recording.head(second - 1), recording.heading(second))


def frame(recording: Recording, cursor: Cursor) -> State:
    """The game once the cursor's phase is done."""
    second, phase = cursor
    after = recording[second]
    if phase in (None, "turn"):
        return after
    if phase not in BEFORE_THE_MOVE:
        return after._replace(direction=recording.heading(second), events=(), end=None)
    state = recording[second - 1]._replace(second=second, events=(), freed=None)
    if phase != "advance" and recording.rules.tail_first and not recording.ate(second):
        state = state._replace(snake=state.snake[1:], freed=state.snake[0])
    if phase == "collide":
        state = state._replace(hit=after.hit, end=after.end if after.hit else None)
    return state
