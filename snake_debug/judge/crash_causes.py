"""Finds out why a program crashes, by trying inputs that differ in one respect."""

from __future__ import annotations

import re

from snake_debug.game.engine import record
from snake_debug.game.limits import JUDGE_SIZE, JUDGE_TIME
from snake_debug.game.puzzle import Puzzle, Turn
from snake_debug.judge.faults import crash_signature
from snake_debug.judge.report import Fault
from snake_debug.judge.runner import Outcome, Runner
from snake_debug.judge.trials import legal_trials
from snake_debug.judge.walks import EAST, NORTH, SOUTH, WEST, walked_puzzle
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
    (r"Main method not|not find or load main|NoSuchMethodException", "no_main"),
)
_LONG_GAME = 50
_LARGE_BOARD = 10
_LAPS = 4


def crash_cause(runner: Runner, failure: Outcome, fault: Fault) -> Message | None:
    """`failure` must have been shrunk, so that whatever is large in it is needed."""
    seconds = failure.trial.expected
    if _RECURSION.search(fault.words):
        deep = seconds > _LONG_GAME
        return (
            msg("faults.deep_recursion", seconds=seconds)
            if deep
            else msg("faults.endless_recursion")
        )
    for pattern, name in _BY_WORDS:
        if re.search(pattern, fault.words):
            return msg(f"faults.{name}")
    return _Experiments(runner, failure).cause() if _BAD_INDEX.search(fault.words) else None


class _Experiments:
    def __init__(self, runner: Runner, failure: Outcome) -> None:
        self._runner = runner
        self._failure = failure
        self._puzzle = failure.trial.puzzle

    def cause(self) -> Message | None:
        puzzle, seconds = self._puzzle, self._failure.trial.expected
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
        outgrown = seconds >= puzzle.size**2 and self._fails(puzzle._replace(size=30)) is False
        if seconds > _LONG_GAME or outgrown:
            return msg("faults.long_game", seconds=seconds)
        if record(puzzle).end == "wall" and self._only_at_walls():
            return msg("faults.off_board")
        return None

    def _unwrapped_side(self) -> str | None:
        """Laps one way fail, while as many seconds of laps the other way do not."""
        left = self._fails(self._walk([EAST, *(SOUTH, EAST, NORTH, WEST) * _LAPS]))
        right = self._fails(self._walk([EAST, *(SOUTH, WEST, NORTH, EAST) * _LAPS]))
        letters = {turn.letter for turn in self._puzzle.turns}
        if left and right is False and "L" in letters:
            return "left"
        return "right" if right and left is False and "D" in letters else None

    def _only_at_walls(self) -> bool:
        apples = [(1, 2), (2, 2), (2, 3), (1, 3)]
        return self._fails(self._walk([EAST, EAST, SOUTH, WEST, NORTH], apples)) is False

    def _walk(self, walk: list[int], apples: list[tuple[int, int]] | None = None) -> Puzzle:
        puzzle = walked_puzzle(6, apples or [], walk, self._puzzle.dialect)
        return _with_late_turn(puzzle, len(walk) + 6) if puzzle.dialect == "baekjoon" else puzzle

    def _fails(self, puzzle: Puzzle) -> bool | None:
        """True for the same crash, False for a normal end, None for anything else."""
        runner = self._runner
        for trial in legal_trials([puzzle]):
            run = runner.fresh(trial)
            if run.status == "ok":
                # Out of bounds, a C++ program may just as well print a wrong number.
                native = runner.program.language in ("cpp", "c")
                return None if native and not runner.passes(trial, run) else False
            signatures = (crash_signature(runner.program, r) for r in (run, self._failure.run))
            return len(set(signatures)) == 1 or None
        return None


def _with_late_turn(puzzle: Puzzle, seconds: int) -> Puzzle:
    late = Turn(max(seconds, puzzle.turns[-1].time) + 2, "D")
    return puzzle._replace(turns=(*puzzle.turns, late))
