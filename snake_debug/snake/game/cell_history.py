"""What happened on one cell, second by second."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from itertools import compress, count
from typing import Literal, NamedTuple, get_args

from snake_debug.messages import Message, keyed, msg
from snake_debug.snake.game.puzzle import Cell
from snake_debug.snake.game.recording import Recording

# In their order within a second. A head that enters the tail's cell reads "left", then "entered".
VisitKind = Literal["start", "left", "served", "entered", "eaten", "hit"]
_KEYS = keyed("cell_history.{}", get_args(VisitKind))


class Visit(NamedTuple):
    second: int
    kind: VisitKind

    @property
    def message(self) -> Message:
        """What happened, without the cell or the second."""
        return msg(_KEYS[self.kind])


def cell_history(recording: Recording, cell: Cell) -> list[Visit]:
    """Everything that happened on `cell`, in order. A wall cell has at most its "hit"."""
    visits = []
    for arrival in _arrivals(recording, cell):
        visits.append(Visit(arrival, "entered") if arrival > 0 else Visit(0, "start"))
        if recording.ate(arrival):
            visits.append(Visit(arrival, "eaten"))
        if (departure := _departure(recording, arrival)) <= recording.last_move:
            visits.append(Visit(departure, "left"))
    if recording.rules.food_seed is not None:
        servings = (0, *recording.meals)
        visits += [Visit(at, "served") for at in servings if cell in recording.apples(at)]
    if recording[-1].hit == cell:
        visits.append(Visit(recording.last_second, "hit"))
    return sorted(visits, key=lambda visit: (visit.second, get_args(VisitKind).index(visit.kind)))


def laid_second(recording: Recording) -> int | None:
    """The second in which the snake laid the cell that it ran into; None for any other end."""
    hit = recording[-1].hit
    if recording.end != "body" or hit is None:
        return None
    return max(0, *_arrivals(recording, hit))


def _arrivals(recording: Recording, cell: Cell) -> Iterator[int]:
    """When the head entered. The starting snake counts as laid in the seconds up to 0."""
    row, col = cell
    if not 0 <= col < recording.width:
        return iter(())
    is_here = (row * recording.width + col).__eq__
    return compress(count(1 - recording.rules.start_length), map(is_here, recording.path))


def _departure(recording: Recording, arrival: int) -> int:
    """When the cell laid at `arrival` is freed: past the last move if it never is."""
    seconds = range(recording.last_move + 1)
    if recording.rules.frees_neck:
        stays = recording.length(arrival + 1) > recording.length(arrival)
        return len(seconds) if stays else arrival + 1
    if recording.strays_at is not None:
        cell, later = recording.head(arrival), seconds[arrival + 1 :]
        return next((second for second in later if recording.freed(second) == cell), len(seconds))
    # The tail of second t is the cell laid in second t - length + 1.
    return bisect_left(seconds, arrival, key=lambda second: second - recording.length(second))
