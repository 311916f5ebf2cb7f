"""Cuts a run into the seconds of the program's own game."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, dropwhile, pairwise, starmap
from typing import NamedTuple

from snake_debug.investigation.diagnosis.recognition.reader import Reader, Snake, is_home
from snake_debug.investigation.diagnosis.recognition.roles import Pace
from snake_debug.programs.trace.format import LEAVE, Trace, uses
from snake_debug.programs.trace.loops import LoopRoles, checkpoints, whole_passes
from snake_debug.programs.trace.values import Value
from snake_debug.snake.game.puzzle import START, STEPS, Cell, Direction, Puzzle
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
    """False when later seconds are missing, or could not be read."""

    @property
    def moves(self) -> int:
        return len(self.snakes) - 1

    def head(self, second: int) -> Cell | None:
        return self.snakes[second][-1] if self.snakes[second] else None

    def heading(self, second: int) -> Direction | None:
        """The direction of the move in `second`, if it went to a neighbouring cell."""
        origin, target = self.head(second - 1), self.head(second)
        return origin and target and _HEADINGS.get((target[0] - origin[0], target[1] - origin[1]))


def follow(
    reader: Reader, loops: LoopRoles, pace: Pace, puzzle: Puzzle, clock: str | None = None
) -> Movement:
    """A pass that changes the snake is a second, and so is one that `_Passes` finds to be spent."""
    trace, boundaries = reader.trace, pass_boundaries(reader, loops)
    later = boundaries
    for _ in range(pace.opening_passes):
        later = later[_end_of_pass(reader, loops, later) :]
    snake = reader.after(later[0] - 1) or ()
    # A run that begins unlike those of the proof refutes it: the marks are no snake, or the pass
    # that should only visit the start has made a move.
    is_marked = reader.reading.shape == "grid" and snake[1:] and not pace.moves_before_loop
    if is_marked or (pace.opening_passes and not is_home(snake)):
        return Movement([(START,)], [range(later[0])], boundaries, whole=False)
    snakes, passes = [snake or (START,)], [range(later[0])]
    if pace.moves_before_loop:
        made = next(iter(reader.changes(passes[0])), 0)
        snakes, passes = [(START,), snake], [range(made), range(made, later[0])]

    kinds, pauses = _Passes(reader, loops, pace, clock), turning_seconds(puzzle)
    room, idled, last_move = _MAX_CELLS, 0, len(snakes)
    is_head = reader.reading.shape == "head"
    broken_off: list[range] = []
    for steps in starmap(range, pairwise(later)):
        found, is_whole = reader.after(steps.stop - 1), whole_passes(trace, loops, steps) > 0
        # A snake that a function holds is gone once the game is over.
        changed = found is not None and found != snake and (found != snakes[-1] or bool(snake))
        is_pause = len(snakes) + len(broken_off) - 1 in pauses
        if not (changed or is_whole):
            broken_off += [steps] if kinds.is_attempt(steps, is_pause) else []
        elif not (changed or kinds.is_spent(steps, is_pause, idled)):
            idled += 1
        else:
            room -= len(found or ())
            # A loop that leaves a head's variables alone may move the snake with others.
            is_elsewhere = is_head and not (changed or kinds.has_written(steps))
            if found is None or room < 0 or is_elsewhere or not reader.is_in_range(steps.stop - 1):
                return Movement(snakes, passes, boundaries, whole=False)
            snakes += [*[snakes[-1]] * len(broken_off), found]
            passes += [*broken_off, steps]
            snake, idled, broken_off = found, 0, []
            last_move = len(snakes) if changed else last_move
    # After the last move, only the clock tells another attempt from a game that winds down.
    counted = list(filter(kinds.has_ticked, broken_off))[:-1]
    snakes, passes = [*snakes, *[snakes[-1]] * len(counted)], [*passes, *counted]
    if trace.ending.kind == "finished" and trace.complete:
        # A pass that only sets a flag is the fatal one, and no move.
        is_fatal = not plays_on(trace, range(passes[-1].stop, later[-1]), loops)
        kept = last_move if pace.lingers else max(last_move, len(snakes) - is_fatal)
        del snakes[kept:], passes[kept:]
    return Movement(snakes, passes, boundaries, trace.complete)


class _Passes:
    """Tells whether a pass that left the snake as it was took a second all the same.

    A pause is the moment at which a turn or a command is due.
    """

    def __init__(self, reader: Reader, loops: LoopRoles, pace: Pace, clock: str | None) -> None:
        self._trace, self._loops, self._pace, self._clock = reader.trace, loops, pace, clock
        keys = [key.removesuffix("*") for key in reader.reading.keys]
        sites = enumerate(reader.trace.sites)
        self._movers = {number for number, site in sites if uses(site.writes, *keys)}

    def is_spent(self, steps: range, is_pause: bool, idled: int) -> bool:
        """A whole pass that wrote the snake or the clock, or idles longer than any in the proof."""
        old, new = self._times(steps)
        if old != new or self.has_written(steps):
            return True
        # A program that turns in passes of its own may make many, which its clock tells.
        if self._clock and self._pace.turning_passes:
            return False
        return idled >= (self._pace.turning_passes if is_pause else self._pace.idle_passes)

    def is_attempt(self, steps: range, is_pause: bool) -> bool:
        """One that left its loop at a collision, and not at the end of a leg. It may yet go on."""
        is_busy = plays_on(self._trace, steps, self._loops)
        return is_busy and not self._pace.lingers and (self.has_ticked(steps) or not is_pause)

    def has_written(self, steps: range) -> bool:
        return not self._movers.isdisjoint(self._trace.steps[steps.start : steps.stop])

    def has_ticked(self, steps: range) -> bool:
        old, new = self._times(steps)
        return type(old) is int and type(new) is int and new > old

    def _times(self, steps: range) -> list[Value]:
        return [self._trace.after(self._clock or "", at - 1) for at in (steps.start, steps.stop)]


def turning_seconds(puzzle: Puzzle) -> set[int]:
    """Those after which the next line of the input takes over."""
    times = [turn.time for turn in puzzle.turns]
    return set(accumulate(times) if puzzle.dialect == "codetree" else times)


def plays_on(trace: Trace, steps: range, loops: LoopRoles) -> bool:
    """Whether a pass of a main loop that begins among these steps changes anything."""
    low, high = (bisect_left(trace.marks, (step,)) for step in (steps.start, steps.stop))
    marks = [mark for mark in trace.marks[low:high] if mark.loop in loops.ticking]
    stops = [*(mark.step for mark in marks[1:]), steps.stop]
    ran = {
        number
        for mark, stop in zip(marks, stops, strict=False)
        if mark.kind != LEAVE
        for number in trace.steps[mark.step : stop]
    }
    return any(trace.sites[n].writes and trace.sites[n].kind == "plain" for n in ran)


def pass_boundaries(reader: Reader, loops: LoopRoles) -> list[int]:
    """The steps at which no pass is half done, from the start of the game."""
    marks = dropwhile(
        lambda mark: mark.loop not in loops.ticking and not is_home(reader.after(mark.step - 1)),
        checkpoints(reader.trace, loops),
    )
    count = len(reader.trace.steps)
    return sorted({min(mark.step, count) for mark in marks}) or [count]


def _end_of_pass(reader: Reader, loops: LoopRoles, boundaries: list[int]) -> int:
    """The position of the boundary that ends the first whole pass, or of the last one."""
    ends = enumerate(pairwise(boundaries), 1)
    whole = (at for at, pair in ends if whole_passes(reader.trace, loops, range(*pair)))
    return next(whole, len(boundaries) - 1)


def known_snakes(game: Recording) -> Iterator[Snake]:
    """The snake after each move. The judge's costs one slice a second."""
    seconds = range(1, game.last_move + 1)
    if game.rules.frees_neck or game.strays_at is not None:
        return map(game.snake, seconds)
    path, ahead = tuple(divmod(cell, game.width) for cell in game.path), game.rules.start_length
    return (path[second + ahead - game.length(second) : second + ahead] for second in seconds)


def agreement(movement: Movement, game: Recording, head_only: bool) -> int:
    """For how many seconds the snake covers the known game's cells."""
    second = 0
    for ours, theirs in zip(known_snakes(game), movement.snakes[1:], strict=False):
        expected = ours[-1:] if head_only else ours
        if expected != theirs and set(expected) != set(theirs):
            break
        second += 1
    return second
