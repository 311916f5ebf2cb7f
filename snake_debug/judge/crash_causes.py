"""Finds out why a program crashes, by trying inputs that differ in one respect."""

from __future__ import annotations

import re
from collections.abc import Callable

from snake_debug.cases.generating.trials import Trial, legal_trials
from snake_debug.cases.generating.walks import EAST, NORTH, SOUTH, WEST, cells_of, walked_puzzle
from snake_debug.game.engine import record
from snake_debug.game.limits import JUDGE_SIZE, JUDGE_TIME
from snake_debug.game.puzzle import Puzzle, Turn
from snake_debug.judge.report import Fault
from snake_debug.messages import Message, msg

_RECURSION = re.compile(r"RecursionError|StackOverflow|call stack size|stack.overflow")
_BAD_INDEX = re.compile(
    r"Index|KeyError|NoSuchElement|NullPointer|EmptyStack|StopIteration|undefined|bounds|overflow"
    r"|SEGV|SIGABRT|SIGBUS|Assertion|access violation|null pointer|range"
)
_BY_WORDS = (
    (r"ModuleNotFoundError|ImportError|Cannot find module", "missing_module"),
    (r"EOFError|invalid literal|NumberFormat|InputMismatch|values to unpack", "reading"),
    (r"reached the end of a value-returning", "no_return"),
    (r"use-after-(scope|return|free)", "dangling"),
    (r"Main method not|not find or load main|NoSuchMethodException|ClassNotFound", "no_main"),
)
_LONG_GAME = 50
_LONGEST = {"baekjoon": 10_000, "codetree": 100_000}
_LARGE_BOARD = 10
_LAPS = 4
# A lap, and a last loop on which the snake eats four apples and bites itself.
_LEFT = [SOUTH, EAST, NORTH, WEST], [SOUTH, SOUTH, SOUTH, EAST, NORTH, WEST]
_RIGHT = [SOUTH, WEST, NORTH, EAST], [EAST, EAST, EAST, SOUTH, WEST, NORTH]


Retry = Callable[[Trial], "Fault | None"]
"""Runs the program on another input: how it fails there, or None if it ends normally."""


def crash_cause(trial: Trial, fault: Fault, retry: Retry) -> Message | None:
    """`trial` must have been shrunk, so that whatever is large in it is needed."""
    if _RECURSION.search(fault.words):
        if trial.expected > _LONG_GAME:
            return msg(
                "faults.deep_recursion", seconds=trial.expected, most=_LONGEST[trial.puzzle.dialect]
            )
        return msg("faults.endless_recursion")
    if retry(trial._replace(text=trial.text.rstrip("\n"))) is None and retry(trial):
        return msg("faults.final_newline")
    for pattern, name in _BY_WORDS:
        if re.search(pattern, fault.words):
            return msg(f"faults.{name}")
    return _Experiments(trial, fault, retry).cause() if _BAD_INDEX.search(fault.words) else None


class _Experiments:
    def __init__(self, trial: Trial, fault: Fault, retry: Retry) -> None:
        self._puzzle, _, self._seconds = trial
        self._fault = fault
        self._retry = retry

    def cause(self) -> Message | None:
        puzzle, seconds = self._puzzle, self._seconds
        if puzzle.dialect == "baekjoon":
            last = puzzle.turns[-1].time
            if last <= seconds and self._fails(_with_late_turn(puzzle, seconds)) is False:
                return msg("faults.past_last_turn", time=last)
            if side := self._unwrapped_side():
                return msg(f"faults.unwrapped_{side}")
            if last > max(seconds, _LONG_GAME):
                return msg("faults.late_turn", time=last, most=JUDGE_TIME["baekjoon"])
        if puzzle.size > _LARGE_BOARD and seconds <= 2 * puzzle.size + 1:
            return msg("faults.large_board", size=puzzle.size, most=JUDGE_SIZE)
        outgrown = seconds > puzzle.size**2 and self._fails(puzzle._replace(size=30)) is False
        if seconds > _LONG_GAME or outgrown:
            return msg("faults.long_game", seconds=seconds, most=_LONGEST[puzzle.dialect])
        if record(puzzle).end == "wall" and self._fails(self._laps(_RIGHT, 0)) is False:
            return msg("faults.off_board")
        return None

    def _unwrapped_side(self) -> str | None:
        """Laps one way fail, while as many laps the other way do not."""
        left, right = (self._fails(self._laps(side, _LAPS)) for side in (_LEFT, _RIGHT))
        letters = {turn.letter for turn in self._puzzle.turns}
        if left and right is False and "L" in letters:
            return "left"
        return "right" if right and left is False and "D" in letters else None

    def _laps(self, side: tuple[list[int], list[int]], count: int) -> Puzzle:
        """A game that keeps clear of other causes: it meets no wall, and has a turn to spare."""
        lap, ending = side
        walk = [EAST, *lap * count, *ending]
        puzzle = walked_puzzle(8, cells_of(walk)[-5:-1], walk, self._puzzle.dialect)
        return _with_late_turn(puzzle, len(walk)) if puzzle.dialect == "baekjoon" else puzzle

    def _fails(self, puzzle: Puzzle) -> bool | None:
        """True for the same crash, False for a normal end, None for anything else."""
        for trial in legal_trials([puzzle]):
            fault = self._retry(trial)
            if fault is None:
                return False
            return fault.line == self._fault.line or None
        return None


def _with_late_turn(puzzle: Puzzle, seconds: int) -> Puzzle:
    late = Turn(max(seconds, puzzle.turns[-1].time) + 2, "D")
    return puzzle._replace(turns=(*puzzle.turns, late))
