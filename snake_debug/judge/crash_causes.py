"""Finds out why a program crashes, by trying inputs that differ in one respect."""

from __future__ import annotations

import re
from collections.abc import Callable

from snake_debug.cases.generating.trials import Trial, legal_trials
from snake_debug.cases.generating.walks import EAST, NORTH, SOUTH, WEST, cells_of, walked_puzzle
from snake_debug.game.engine import record
from snake_debug.game.limits import JUDGE_SIZE, JUDGE_TIME
from snake_debug.game.puzzle import Puzzle, Turn
from snake_debug.judge.limits import full_limits
from snake_debug.judge.runner import Runner
from snake_debug.languages.protocol import CrashKind
from snake_debug.messages import Message, keyed, msg
from snake_debug.running.process import Flag, scratch_folder
from snake_debug.running.runs import Fault
from snake_debug.running.worker import Worker

_SELF_EVIDENT = keyed(
    "faults.{}", ("missing_module", "reading", "no_return", "dangling", "no_main")
)
"""The kinds of crash that need no experiment."""
_LONG_GAME = 50
_LONGEST = {"baekjoon": 10_000, "codetree": 100_000}
_LARGE_BOARD = 10
_LAPS = 4
# A lap, and a last loop on which the snake eats four apples and bites itself.
_LEFT = [SOUTH, EAST, NORTH, WEST], [SOUTH, SOUTH, SOUTH, EAST, NORTH, WEST]
_RIGHT = [SOUTH, WEST, NORTH, EAST], [EAST, EAST, EAST, SOUTH, WEST, NORTH]


Retry = Callable[[Trial], "Fault | None"]
"""Runs the program on another input: how it fails there, or None if it ends normally."""


def crash_cause(trial: Trial, fault: Fault, kinds: set[CrashKind], retry: Retry) -> Message | None:
    """`trial` must have been shrunk, so that whatever is large in it is needed."""
    if "recursion" in kinds:
        if trial.expected > _LONG_GAME:
            return msg(
                "faults.deep_recursion", seconds=trial.expected, most=_LONGEST[trial.puzzle.dialect]
            )
        return msg("faults.endless_recursion")
    if retry(trial._replace(text=trial.text.rstrip("\n"))) is None and retry(trial):
        return msg("faults.final_newline")
    for kind, key in _SELF_EVIDENT.items():
        if kind in kinds:
            return msg(key)
    return _Experiments(trial, fault, retry).cause() if kinds & {"index", "lookup"} else None


def checked_fault(runner: Runner, trial: Trial, cancel: Flag) -> Fault | None:
    """The first undefined behaviour on this input, where the language can look for it."""
    language, program = runner.language, runner.program
    for build in language.checked_builds(program, cancel):
        runner.tried.add(trial.text)
        with scratch_folder() as folder:
            worker = Worker(build, folder, cancel)
            run = worker.run_once(trial.text, runner.pool.input_mode, full_limits(trial))
        fault = language.read_crash(program, run)
        if run.code and fault.line:
            return fault._replace(words=re.sub(r" on (unknown )?address.*", "", fault.words))
        if run.status == "ok":
            break
    return None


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
            if unwrapped := self._unwrapped_turn():
                return unwrapped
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

    def _unwrapped_turn(self) -> Message | None:
        """Laps one way fail, while as many laps the other way do not."""
        left, right = (self._fails(self._laps(side, _LAPS)) for side in (_LEFT, _RIGHT))
        letters = {turn.letter for turn in self._puzzle.turns}
        if left and right is False and "L" in letters:
            return msg("faults.unwrapped_left")
        return msg("faults.unwrapped_right") if right and left is False and "D" in letters else None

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
