"""Cuts a run into the seconds of the program's own game."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import dropwhile, pairwise
from typing import NamedTuple

from snake_debug.investigation.diagnosis.recognition.reader import Reader, Snake, is_home
from snake_debug.investigation.diagnosis.recognition.roles import Clock
from snake_debug.programs.trace.format import uses
from snake_debug.programs.trace.loops import LoopRoles, checkpoints
from snake_debug.snake.game.puzzle import START, STEPS, Cell, Direction
from snake_debug.snake.game.recording import Recording

_MAX_CELLS = 15_000_000
_HEADINGS = {step: direction for direction, step in STEPS.items()}


class Movement(NamedTuple):
    """`snakes[t]` is the snake after the pass `passes[t]`. Pass 0 is all that came before."""

    snakes: list[Snake]
    passes: list[range]
    boundaries: list[int]
    """The first step of every pass, with or without a move, and the step after the last."""
    whole: bool
    """False when later seconds are missing."""

    @property
    def moves(self) -> int:
        return len(self.snakes) - 1

    def head(self, second: int) -> Cell | None:
        return self.snakes[second][-1] if self.snakes[second] else None

    def heading(self, second: int) -> Direction | None:
        """The direction of the move in `second`, if it went to a neighbouring cell."""
        return heading(self.head(second - 1), self.head(second))


def heading(origin: Cell | None, target: Cell | None) -> Direction | None:
    return origin and target and _HEADINGS.get((target[0] - origin[0], target[1] - origin[1]))


def follow(reader: Reader, loops: LoopRoles, clock: Clock | None = None) -> Movement:
    """A pass is a second if it changes the snake.

    Unless it is the last, so is one that advances the clock, or writes the snake as it was.
    """
    trace = reader.trace
    marks = dropwhile(
        lambda mark: mark.loop not in loops.ticking and not is_home(reader.after(mark.step - 1)),
        checkpoints(trace, loops),
    )
    count = len(trace.steps)
    boundaries = sorted({min(mark.step, count) for mark in marks}) or [count]
    start = boundaries[0]
    first = reader.after(start - 1)
    snake = first or (START,)
    snakes, passes = [snake], [range(start)]
    ticks = trace.histories.get(clock.key) if clock else None
    keys = [key.removesuffix("*") for key in reader.reading.keys]
    movers = {number for number, site in enumerate(trace.sites) if uses(site.writes, *keys)}

    def is_written(steps: range) -> bool:
        return not movers.isdisjoint(trace.steps[steps.start : steps.stop])

    def stands_still(start: int, stop: int) -> bool:
        if snakes[1:] and is_written(range(start, stop)):
            return True
        if not (ticks and clock and (first or snakes[1:])):
            return False
        return bool(ticks.after(start - 1) != ticks.after(stop - 1) == clock.start + len(snakes))

    room, moved = _MAX_CELLS, True
    for stop in boundaries[1:]:
        found = reader.after(stop - 1)
        changed = found is not None and found != snake and bool(found or first or snakes[1:])
        if changed or stands_still(start, stop):
            snake, moved = found if changed and found is not None else snake, changed
            snakes.append(snake)
            passes.append(range(start, stop))
            if (room := room - len(snake)) < 0:
                return Movement(snakes, passes, boundaries, whole=False)
        start = stop
    if not moved and trace.complete:
        del snakes[-1], passes[-1]
    laps = [range(*pair) for pair in pairwise(boundaries[:-1])] if first and not snakes[1:] else []
    # One that never moves may have played its first second on the spot.
    if still := next((lap for lap in laps if is_written(lap)), None):
        snakes, passes = [snake, snake], [passes[0], still]
    return Movement(snakes, passes, boundaries, trace.complete)


def judge_snakes(judge: Recording) -> Iterator[Snake]:
    """The judge's snake after each move, at the cost of one slice a second."""
    path = tuple(divmod(cell, judge.width) for cell in judge.path)
    for second in range(1, judge.last_move + 1):
        yield path[second + 1 - judge.length(second) : second + 1]


def agreement(movement: Movement, judge: Recording, head_only: bool) -> int:
    """For how many seconds the snake covers the judge's cells."""
    second = 0
    for ours, theirs in zip(judge_snakes(judge), movement.snakes[1:], strict=False):
        expected = ours[-1:] if head_only else ours
        if expected != theirs and set(expected) != set(theirs):
            break
        second += 1
    return second
