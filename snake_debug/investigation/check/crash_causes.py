"""Finds out why a program crashes, by trying inputs that differ in one respect."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.languages.protocol import CrashKind
from snake_debug.programs.running.runs import Fault
from snake_debug.snake.cases.generating.trials import Trial, legal_trials
from snake_debug.snake.cases.generating.walks import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    cells_of,
    walk_of,
    walked_puzzle,
)
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.limits import JUDGE_SIZE, JUDGE_TIME
from snake_debug.snake.game.puzzle import Cell, Puzzle, Turn

_SELF_EVIDENT = keyed(
    "faults.{}", ("missing_module", "end_of_input", "reading", "no_return", "dangling", "no_main")
)
"""The kinds of crash that need no experiment."""
_LONG_GAME = 50
_LONGEST = 10_000
_LARGE_BOARD = _MANY = 10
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
            return msg("faults.deep_recursion", seconds=trial.expected, most=_LONGEST)
        return msg("faults.endless_recursion")
    if retry(trial._replace(text=trial.text.rstrip("\n"))) is None and retry(trial):
        return msg("faults.final_newline")
    for kind, key in _SELF_EVIDENT.items():
        if kind in kinds:
            return msg(key)
    cause = _Experiments(trial, fault, retry).cause() if kinds & {"index", "lookup"} else None
    return cause or (msg("faults.empty") if "empty" in kinds else None)


class _Experiments:
    """Tries the crashing input with one thing changed, to name what the crash depends on.

    For example: if `turns[i]` fails, and the same game with one more late turn does not, then the
    program reads past its last turn. A cause is named only where such a pair of runs differs.
    """

    def __init__(self, trial: Trial, fault: Fault, retry: Retry) -> None:
        self._puzzle, _, self._seconds = trial
        self._fault = fault
        self._retry = retry

    def cause(self) -> Message | None:
        puzzle, seconds = self._puzzle, self._seconds
        if cause := self._apples() or self._counts():
            return cause
        if puzzle.dialect == "baekjoon":
            last = puzzle.turns[-1].time
            if last <= seconds and self._fails(_with_late_turn(puzzle, seconds)) is False:
                return msg("faults.past_last_turn", time=last)
            if unwrapped := self._unwrapped_turn():
                return unwrapped
            late = puzzle._replace(turns=(*puzzle.turns[:-1][:1], puzzle.turns[-1]))
            if last > max(seconds, _LONG_GAME) and self._fails(late):
                return msg("faults.late_turn", time=last, most=JUDGE_TIME["baekjoon"])
        if (
            puzzle.size > _LARGE_BOARD
            and seconds <= 2 * puzzle.size + 1
            and not self._fails(self._narrower())
        ):
            return msg("faults.large_board", size=puzzle.size, most=JUDGE_SIZE)
        outgrown = seconds > puzzle.size**2 and self._fails(puzzle._replace(size=30)) is False
        short = Puzzle(_LARGE_BOARD, (), (Turn(1, "D"),), puzzle.dialect)
        if (seconds > _LONG_GAME or outgrown) and not self._fails(short) and self._fails_unfed():
            return msg("faults.long_game", seconds=seconds, most=_LONGEST)
        if record(puzzle).end == "wall" and self._fails(self._laps(_RIGHT, 0)) is False:
            return self._wall()
        return None

    def _apples(self) -> Message | None:
        """An apple that the snake never meets changes nothing in the game, only in the input."""
        puzzle = self._puzzle
        if not puzzle.apples:
            spare = puzzle._replace(apples=self._unvisited()[:1])
            return msg("faults.no_apples") if spare.apples and self._fails(spare) is False else None
        inner = tuple(apple for apple in puzzle.apples if max(apple) < puzzle.size)
        unmet = set(puzzle.apples) - set(inner) <= set(self._unvisited())
        if inner != puzzle.apples and unmet and self._fails(puzzle._replace(apples=inner)) is False:
            wider = puzzle._replace(size=puzzle.size + 1)
            return msg("faults.last_row_apple") if self._fails(wider) is False else None
        return None

    def _counts(self) -> Message | None:
        """As many turns or apples as the input has, in a game that meets none of them."""
        size, apples, turns, dialect = self._puzzle
        below = tuple(product(range(2, size + 1), range(1, size + 1)))

        def fails(apple_count: int, turn_count: int) -> bool | None:
            times = range(size + 1, size + 1 + turn_count)
            idle = (Turn(1, "U") if dialect == "codetree" else Turn(time, "D") for time in times)
            return self._fails(Puzzle(size, below[:apple_count], tuple(idle), dialect))

        if (count := len(turns)) > _MANY and fails(0, count) and fails(0, count - 1) is False:
            return msg("faults.many_turns", count=count)
        if (count := len(apples)) > _MANY and fails(count, 1) and fails(count - 1, 1) is False:
            return msg("faults.many_apples", count=count)
        return None

    def _fails_unfed(self) -> bool:
        """Without apples the game is no shorter, so what is filled each second still overflows."""
        return not self._puzzle.apples or bool(self._fails(self._puzzle._replace(apples=())))

    def _narrower(self) -> Puzzle:
        apples = tuple(apple for apple in self._puzzle.apples if max(apple) <= _LARGE_BOARD)
        return self._puzzle._replace(size=_LARGE_BOARD, apples=apples)

    def _unvisited(self) -> tuple[Cell, ...]:
        visited, side = set(cells_of(walk_of(self._puzzle))), range(1, self._puzzle.size + 1)
        return tuple(cell for cell in product(side, side) if cell not in visited)

    def _wall(self) -> Message | None:
        """The game that ended in a bite, with its apples, sent into the same wall instead."""
        bite, way = self._laps(_RIGHT, 0), walk_of(self._puzzle)[-1]
        # From a step south, the snake cannot turn north at once.
        start = [EAST, SOUTH, EAST] if way == NORTH else [EAST, SOUTH]
        walk = start + [way] * bite.size
        puzzle = walked_puzzle(bite.size, bite.apples, walk, bite.dialect)
        spare = _with_late_turn(puzzle, len(walk)) if puzzle.dialect == "baekjoon" else puzzle
        return msg("faults.off_board") if self._fails(spare) else None

    def _unwrapped_turn(self) -> Message | None:
        """Laps one way fail, while as many laps the other way do not."""
        left, right = (self._fails(self._laps(side, _LAPS)) for side in (_LEFT, _RIGHT))
        letters = {turn.letter for turn in self._puzzle.turns}
        if left and right is False and "L" in letters:
            return msg("faults.unwrapped_left")
        if right and left is False and "D" in letters:
            return msg("faults.unwrapped_right")
        return None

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
            return True if fault.line == self._fault.line else None
        return None


def _with_late_turn(puzzle: Puzzle, seconds: int) -> Puzzle:
    late = Turn(max(seconds, puzzle.turns[-1].time) + 2, "D")
    return puzzle._replace(turns=(*puzzle.turns, late))
