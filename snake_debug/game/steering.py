"""Writes a steered snake's way as a judge input."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

from snake_debug.game.limits import JUDGE_TIME
from snake_debug.game.puzzle import COMMAND_LETTERS, Dialect, Puzzle, Turn

Steering = tuple[int, int]
"""After which second, and the index of the direction from then on."""


def steered(board: Puzzle, steerings: Iterable[Steering], seconds: int) -> Puzzle:
    """`board` with the lines that steer its snake so for `seconds`."""
    turns = steering_lines(board.dialect, steerings, seconds)
    if board.dialect == "baekjoon" and not turns:
        # The judge promises at least one turn. A straight game ends in second N.
        turns = (Turn(board.size + 1, "D"),)
    return board._replace(turns=turns)


def steering_lines(
    dialect: Dialect, steerings: Iterable[Steering], seconds: int
) -> tuple[Turn, ...]:
    """The turns or commands for a snake that starts east.

    Baekjoon has no way to write a reversal or a turn after second 0.
    """
    changes = [(0, 0)]
    for after, facing in steerings:
        if facing != changes[-1][1]:
            changes.append((after, facing))
    if dialect == "baekjoon":
        return tuple(
            Turn(after, "D" if (facing - before) % 4 == 1 else "L")
            for (_, before), (after, facing) in pairwise(changes)
        )
    longest = JUDGE_TIME[dialect]
    return tuple(
        Turn(min(stop - at, longest), COMMAND_LETTERS[facing])
        for (start, facing), (stop, _) in pairwise([*changes, (seconds, 0)])
        for at in range(start, stop, longest)
    )
