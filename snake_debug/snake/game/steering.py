"""Writes a steered snake's way as a judge input."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

from snake_debug.snake.game.limits import JUDGE_TIME
from snake_debug.snake.game.puzzle import COMMAND_LETTERS, Puzzle, Turn

Steering = tuple[int, int]
"""After which second, and the index of the direction from then on."""


def steered(board: Puzzle, steerings: Iterable[Steering], seconds: int, spare_time: int) -> Puzzle:
    """`board` with the turns or commands that steer its snake so for `seconds`.

    Baekjoon has no way to write a reversal or a turn after second 0. It promises at least one
    turn, so a straight game, which ends in second N, gets one at `spare_time`.
    """
    changes = [(0, 0)]
    for after, facing in steerings:
        if facing != changes[-1][1]:
            changes.append((after, facing))
    if board.dialect == "baekjoon":
        turns = [
            Turn(after, "D" if (facing - before) % 4 == 1 else "L")
            for (_, before), (after, facing) in pairwise(changes)
        ] or [Turn(spare_time, "D")]
    else:
        longest = JUDGE_TIME[board.dialect]
        turns = [
            Turn(min(stop - at, longest), COMMAND_LETTERS[facing])
            for (start, facing), (stop, _) in pairwise([*changes, (seconds, 0)])
            for at in range(start, stop, longest)
        ]
    return board._replace(turns=tuple(turns))
