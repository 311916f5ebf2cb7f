"""Signs in one run that a snake, however well it fitted our games, is misread in this one."""

from __future__ import annotations

from itertools import pairwise

from snake_debug.investigation.diagnosis.divergence.alignment import Alignment, Mismatch
from snake_debug.investigation.diagnosis.recognition.layers import cell_value
from snake_debug.programs.trace.format import uses
from snake_debug.programs.trace.loops import whole_passes
from snake_debug.snake.game.puzzle import START

_AT_FIRST_SIGHT = ("head", "long", "short", "body", "ended", "crash")
# Declaring a list, making it, and adding the start and the first head.
_SETTING_UP = 4
# How far past the wall a wrong step may take a head.
_OVERSHOOT = 2


def is_doubtful(alignment: Alignment, mismatch: Mismatch | None) -> bool:
    signs = (
        _miscounts_passes,
        _plays_elsewhere,
        _has_uneven_times,
        _has_negative_index,
        _has_no_length,
        _has_wrong_width,
        _stirs_before_moving,
    )
    return _may_be_mirrored(alignment) or any(
        mismatch and sign(alignment, mismatch) for sign in signs
    )


def _may_be_mirrored(alignment: Alignment) -> bool:
    """A snake that moved in none of our games has not shown which of its numbers is the row."""
    movement = alignment.movement
    if alignment.recognition.knows_axes or not movement.moves:
        return False
    return alignment.judge.head(1)[::-1] in movement.snakes[1]


def _miscounts_passes(alignment: Alignment, mismatch: Mismatch) -> bool:
    """A pass in which nothing was seen to move may have been the wrong second itself.

    And where the first pass is usually no second, a change in it is a wrong start and no move.
    """
    recognition, passes, second = alignment.recognition, alignment.movement.passes, mismatch.second
    has_moved = second < len(passes)
    stop = passes[second].start if has_moved else alignment.stop
    if mismatch.kind not in _AT_FIRST_SIGHT or stop is None or (recognition.idles and second > 1):
        return False
    idle = whole_passes(alignment.trace, recognition.loops, range(passes[second - 1].stop, stop))
    usual = recognition.opening_passes if second == 1 else 0
    return idle > usual or (idle < usual and has_moved)


def _plays_elsewhere(alignment: Alignment, mismatch: Mismatch) -> bool:
    """A game that ends on a repeated test, before its loop begins, was played by another loop."""
    trace, stop, ticking = alignment.trace, alignment.stop, alignment.recognition.loops.ticking
    if mismatch.kind != "ended" or stop is None or any(m.loop in ticking for m in trace.marks):
        return False
    return trace.steps[stop] in trace.steps[:stop]


def _has_uneven_times(alignment: Alignment, mismatch: Mismatch) -> bool:
    """On a grid of times, the last few cells are the snake only while the times count evenly."""
    snake, movement = alignment.recognition.snake, alignment.movement
    if snake.shape != "grid" or not snake.bound:
        return False
    times = []
    for second, steps in enumerate(movement.passes[: mismatch.second + 1]):
        grid = alignment.trace.after(snake.keys[0], steps.stop - 1)
        times.append(cell_value(grid, snake.frame.index(movement.head(second) or START)))
    marked = [time for time in times if type(time) is int and time not in snake.blanks]
    return any(new != old + 1 for old, new in pairwise(marked))


def _has_negative_index(alignment: Alignment, mismatch: Mismatch) -> bool:
    """An array whose tail runs backwards would be read as a ring."""
    snake, passes = alignment.recognition.snake, alignment.movement.passes
    if not (snake.end and snake.bound) or mismatch.second >= len(passes):
        return False
    index = alignment.trace.after(snake.bound[0], passes[mismatch.second].stop - 1)
    return type(index) is int and index + snake.bound[2] < 0


def _has_no_length(alignment: Alignment, mismatch: Mismatch) -> bool:
    """A trail that its length cuts to nothing still has a head, and `trail[-0:]` is all of it."""
    snake, snakes = alignment.recognition.snake, alignment.movement.snakes
    is_cut = snake.bound is not None and snake.bound[1] == "length"
    return is_cut and not all(snakes[1 : mismatch.second + 1])


def _has_wrong_width(alignment: Alignment, mismatch: Mismatch) -> bool:
    """Packed cells that kept to one row in our games fit any width, until one unpacks far away."""
    frame, size = alignment.recognition.snake.frame, alignment.judge.size
    snakes = alignment.movement.snakes[mismatch.second : mismatch.second + 1]
    columns = (frame.index(cell)[1] for snake in snakes for cell in snake)
    return frame.stride is not None and any(column > size + _OVERSHOOT for column in columns)


def _stirs_before_moving(alignment: Alignment, mismatch: Mismatch) -> bool:
    """A list that is often written before its first move has played seconds on the spot."""
    snake, passes = alignment.recognition.snake, alignment.movement.passes
    if snake.shape != "cells" or snake.end or mismatch.second != 1 or not passes[1:]:
        return False
    trace = alignment.trace
    writers = {at for at, site in enumerate(trace.sites) if uses(site.writes, *snake.keys)}
    return sum(site in writers for site in trace.steps[: passes[1].start]) > _SETTING_UP
