"""Finds every case in a text."""

from __future__ import annotations

from snake_debug.game.puzzle import Puzzle, Turn
from snake_debug.inputs.case import Case, InputError
from snake_debug.inputs.decoding import decode
from snake_debug.messages import msg


def read_bytes(data: bytes, name: str) -> list[Case]:
    return read_text(decode(data, name), name)


def read_text(text: str, name: str) -> list[Case]:
    """Every case in `text`, at least one. Raises InputError."""
    words = iter(text.upper().split())
    try:
        codetree = len(text.strip().splitlines()[0].split()) == 3
        size, count = int(next(words)), int(next(words))
        turn_count = int(next(words)) if codetree else 0
        apples = tuple([(int(next(words)), int(next(words))) for _ in range(count)])
        pairs = [
            (next(words), next(words)) for _ in range(turn_count if codetree else int(next(words)))
        ]
        turns = tuple(Turn(int(b), a) if codetree else Turn(int(a), b) for a, b in pairs)
    except (ValueError, StopIteration, IndexError):
        raise InputError(msg("inputs.no_case"), name, 1) from None
    return [Case(Puzzle(size, apples, turns, "codetree" if codetree else "baekjoon"), name)]
