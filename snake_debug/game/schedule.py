"""Turns an input's turn lines into the seconds and rotations that the engine applies."""

from __future__ import annotations

from itertools import accumulate
from typing import NamedTuple

from snake_debug.game.puzzle import COMMAND_LETTERS, Puzzle
from snake_debug.game.rules import Rules


class Schedule(NamedTuple):
    seconds: list[int]
    """After which second's move each turn line applies; -1 for one that is missed."""
    values: list[int]
    """Quarter turns clockwise (Baekjoon), or the new direction's index (Codetree)."""
    stop: int | None
    """The second after which the game stops without a collision."""


def schedule(puzzle: Puzzle, rules: Rules) -> Schedule:
    times = [turn.time for turn in puzzle.turns]
    if puzzle.dialect == "codetree":
        *seconds, last = accumulate(times, initial=0)
        # Swapping the axes exchanges east with south, and west with north.
        values = [COMMAND_LETTERS.index(letter) ^ rules.axes_swapped for _, letter in puzzle.turns]
    else:
        seconds = list(accumulate(times)) if rules.times_are_durations else times
        last = seconds[-1] if seconds else 0
        right = -1 if rules.axes_swapped != rules.sides_swapped else 1
        values = [right if letter == "D" else -right for _, letter in puzzle.turns]
        if rules.turn_delay:
            too_early = 0 if rules.turn_before_start == "taken" else -1
            delayed = (second + rules.turn_delay for second in seconds)
            seconds = [second if second > 0 else too_early for second in delayed]
    if rules.turns_applied is not None:
        del seconds[rules.turns_applied :]

    stop = last if rules.stops_after_turns else None
    if rules.time_cap is not None:
        cap = puzzle.size**2 if rules.time_cap == "n*n" else rules.time_cap
        stop = cap if stop is None else min(stop, cap)
    return Schedule(seconds, values, stop)
