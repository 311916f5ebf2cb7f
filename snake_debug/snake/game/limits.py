"""What each judge promises about its inputs, and what the product refuses outright."""

from __future__ import annotations

from itertools import accumulate
from typing import Literal, NamedTuple

from snake_debug.messages import Message, msg
from snake_debug.snake.game.puzzle import START, Cell, Puzzle

MAX_SIZE = 1_000
MAX_SECONDS = 1_000_000
MAX_FILE_BYTES = 16 * 1024 * 1024

JUDGE_SIZE = 100
JUDGE_APPLES = 100
JUDGE_TURNS = {"baekjoon": 100, "codetree": 1_000}
JUDGE_TIME = {"baekjoon": 10_000, "codetree": 100}
JUDGE_SECONDS = 10_000
"""The longest game: by Codetree's limit on the sum of all p, and by Baekjoon's 100 turns."""


class Breach(NamedTuple):
    """One way in which a playable input is not something that the judge would give."""

    part: Literal["size", "apple-count", "apple", "turn-count", "turn"]
    item: int
    """Which apple or turn, from 0."""
    message: Message


def breaches(puzzle: Puzzle) -> list[Breach]:
    """The first breach of each kind. The puzzle must be playable."""
    size, apples, turns, dialect = puzzle
    baekjoon = dialect == "baekjoon"
    found = []
    least_size = 2 if baekjoon else 1
    if not least_size <= size <= JUDGE_SIZE:
        message = msg("limits.size", size=size, least=least_size, most=JUDGE_SIZE)
        found.append(Breach("size", 0, message))
    most_apples = JUDGE_APPLES if baekjoon else size * size - 1
    if len(apples) > most_apples:
        message = msg("limits.apple_count", count=len(apples), most=most_apples)
        found.append(Breach("apple-count", 0, message))
    if START in apples:
        found.append(Breach("apple", apples.index(START), msg("limits.apple_on_start")))
    seen: set[Cell] = set()
    for index, (row, col) in enumerate(apples):
        if (row, col) in seen:
            found.append(Breach("apple", index, msg("limits.apple_repeated", row=row, col=col)))
            break
        seen.add((row, col))
    if baekjoon and not turns:
        found.append(Breach("turn-count", 0, msg("limits.no_turns")))
    if len(turns) > JUDGE_TURNS[dialect]:
        message = msg("limits.turn_count", count=len(turns), most=JUDGE_TURNS[dialect])
        found.append(Breach("turn-count", 0, message))
    most_time = JUDGE_TIME[dialect]
    for index, turn in enumerate(turns):
        if turn.time > most_time:
            key = "limits.turn_time" if baekjoon else "limits.command_length"
            found.append(Breach("turn", index, msg(key, time=turn.time, most=most_time)))
            break
    if not baekjoon and (total := sum(turn.time for turn in turns)) > JUDGE_SECONDS:
        within = sum(end <= JUDGE_SECONDS for end in accumulate(turn.time for turn in turns))
        message = msg("limits.command_sum", total=total, most=JUDGE_SECONDS)
        found.append(Breach("turn", within, message))
    return found
