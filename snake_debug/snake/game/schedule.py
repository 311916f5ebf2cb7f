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
    """Quarter turns clockwise, or where turns are absolute, as in Codetree, the new direction."""
    lines: Sequence[int]
    """Which of the input's turn lines each is."""
    stop: int | None
    """The second after which the game stops without a collision."""


def schedule(puzzle: Puzzle, rules: Rules) -> Schedule:
    read = _commands if puzzle.dialect == "codetree" else _turns
    seconds, values, lines, last = read(puzzle, rules)
    if rules.turns_applied is not None:
        del seconds[rules.turns_applied :]
    return Schedule(seconds, values, lines, _stop(last, puzzle.size, rules))


_Read = tuple[list[int], list[int], Sequence[int], int]
"""The first three fields of a Schedule, and the second in which the turn list runs out."""


def _commands(puzzle: Puzzle, rules: Rules) -> _Read:
    *seconds, last = accumulate([turn.time for turn in puzzle.turns], initial=0)
    values = [_facing(letter, rules) for _, letter in puzzle.turns]
    return seconds, values, range(len(values)), last


def _turns(puzzle: Puzzle, rules: Rules) -> _Read:
    times = [turn.time for turn in puzzle.turns]
    lines: Sequence[int] = range(len(times))
    on_d, on_l = _values_of_letters(rules)
    values = [on_d if letter == "D" else on_l for _, letter in puzzle.turns]
    if rules.sorted_as_text:
        # As text, "10" sorts before "3", whose second has then passed by the time that it is next.
        texts = [str(time) for time in times]
        lines = sorted(lines, key=texts.__getitem__)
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
    return seconds, values, lines, last


def _values_of_letters(rules: Rules) -> tuple[int, int]:
    """What Baekjoon's D and L become in `Schedule.values`."""
    if rules.turns_are_absolute:
        return _facing("D", rules), _facing("L", rules)
    right = -1 if rules.axes_swapped != rules.sides_swapped else 1
    if rules.every_turn == "D":
        return right, right
    if rules.every_turn == "L":
        return -right, -right
    return right, -right


def _facing(letter: str, rules: Rules) -> int:
    """The index of a Codetree letter's direction."""
    # Swapping the axes exchanges east with south, and west with north.
    letters = "DRUL" if rules.axes_swapped else COMMAND_LETTERS
    return letters.index(letter)


def _stop(last_turn: int, size: int, rules: Rules) -> int | None:
    stop = None
    if rules.stops_after_turns:
        stop = last_turn
    elif rules.last_leg_cap is not None:
        stop = max(last_turn, _second(rules.last_leg_cap, size))
    if rules.time_cap is not None:
        cap = _second(rules.time_cap, size)
        stop = cap if stop is None else min(stop, cap)
    return stop


def _second(cap: Cap, size: int) -> int:
    if isinstance(cap, int):
        return cap
    return size * size + 1 if cap == "n*n+1" else size * size
