"""The public functions, which keep the engine's and the reader's own arguments private."""

from __future__ import annotations

from snake_debug.messages import msg
from snake_debug.snake.cases.case import InputError
from snake_debug.snake.cases.reading.reader import read_bytes, read_text
from snake_debug.snake.game import engine
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.state import State

__all__ = ["InputError", "Puzzle", "Recording", "State", "parse", "parse_all", "record"]

_NAME = "input"


def parse_all(text: str | bytes) -> list[Puzzle]:
    """Every case in the text, at least one. Raises InputError."""
    cases = read_bytes(text, _NAME) if isinstance(text, bytes) else read_text(text, _NAME)
    return [case.puzzle for case in cases]


def parse(text: str | bytes) -> Puzzle:
    """The one case in the text. Raises InputError, also when there are several."""
    first, *others = parse_all(text)
    if others:
        raise InputError(msg("debug.several_cases", count=len(others) + 1), _NAME)
    return first


def record(puzzle: Puzzle) -> Recording:
    """Play the whole game by the judge's rules."""
    return engine.record(puzzle)
