"""Turns an input's turn lines into the seconds and rotations that the engine applies."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from snake_debug.snake.game.puzzle import COMMAND_LETTERS, Puzzle
from snake_debug.snake.game.rules import Cap, Rules


class Schedule(NamedTuple):
    seconds: list[int]
    """After which second's move each turn applies; -1 for one that is missed."""
    values: list[int]
    """Quarter turns clockwise (Baekjoon), or the new direction's index (Codetree)."""
    lines: Sequence[int]
    """Which of the input's turn lines each is."""
    stop: int | None
    """The second after which the game stops without a collision."""


def schedule(puzzle: Puzzle, rules: Rules) -> Schedule:
    times = [turn.time for turn in puzzle.turns]
    lines: Sequence[int] = range(len(times))
    if puzzle.dialect == "codetree":
        *seconds, last = accumulate(times, initial=0)
        # Swapping the axes exchanges east with south, and west with north.
        values = [COMMAND_LETTERS.index(letter) ^ rules.axes_swapped for _, letter in puzzle.turns]
    else:
        right = -1 if rules.axes_swapped != rules.sides_swapped else 1
        on_d, on_l = right, -right
        if rules.turns_are_absolute:
            on_d, on_l = (COMMAND_LETTERS.index(letter) ^ rules.axes_swapped for letter in "DL")
        elif rules.every_turn:
            on_d = on_l = on_d if rules.every_turn == "D" else on_l
        values = [on_d if letter == "D" else on_l for _, letter in puzzle.turns]
        if rules.sorted_as_text:
            lines = sorted(lines, key=list(map(str, times)).__getitem__)
            values = [values[line] for line in lines]
            times = list(accumulate((times[line] for line in lines), max))
        seconds = list(accumulate(times)) if rules.times_are_durations else times
        last = seconds[-1] if seconds else 0
        if rules.sorted_as_text == "stuck":
            passed = (at for at in range(1, len(lines)) if lines[at] < lines[at - 1])
            seconds = seconds[: next(passed, None)]
        if rules.turn_delay:
            too_early = 0 if rules.turn_before_start == "taken" else -1
            delayed = (second + rules.turn_delay for second in seconds)
            seconds = [second if second > 0 else too_early for second in delayed]
    if rules.turns_applied is not None:
        del seconds[rules.turns_applied :]

    stop = last if rules.stops_after_turns else None
    if rules.last_leg_cap is not None and stop is None:
        stop = max(last, _second(rules.last_leg_cap, puzzle.size))
    if rules.time_cap is not None:
        cap = _second(rules.time_cap, puzzle.size)
        stop = cap if stop is None else min(stop, cap)
    return Schedule(seconds, values, lines, stop)


def _second(cap: Cap, size: int) -> int:
    return cap if isinstance(cap, int) else size * size + (cap == "n*n+1")
