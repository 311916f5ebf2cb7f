"""Finds what a crash depends on, by trying inputs that differ in one respect."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.languages.protocol import CrashKind
from snake_debug.programs.running.runs import Fault
from snake_debug.snake.cases.generating.trials import Trial, legal_trials
from snake_debug.snake.cases.generating.walks import cells_of, walk_of
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.limits import (
    JUDGE_APPLES,
    JUDGE_SECONDS,
    JUDGE_SIZE,
    JUDGE_TIME,
    JUDGE_TURNS,
)
from snake_debug.snake.game.puzzle import Cell, Puzzle, Turn

_SELF_EVIDENT = keyed(
    "faults.{}", ("missing_module", "end_of_input", "no_return", "dangling", "no_main")
)
"""The kinds of crash whose sentence only restates the runtime's own error."""
_LONG_GAME = 50
_SMALL_BOARD = _MANY = 10
_ROOMY_BOARD = 30


Retry = Callable[[Trial], "Fault | None"]
"""Runs the program on another input: how it fails there, or None if it ends normally."""


def crash_cause(trial: Trial, fault: Fault, kinds: set[CrashKind], retry: Retry) -> Message | None:
    """`trial` must have been shrunk, so that whatever is large in it is needed."""
    if retry(trial._replace(text=trial.text.rstrip("\n"))) is None and retry(trial):
        return msg("faults.final_newline")
    for kind, key in _SELF_EVIDENT.items():
        if kind in kinds:
            return msg(key)
    experiments = _Experiments(trial, fault, retry)
    if "recursion" in kinds:
        # A shrunk input only just fills the stack, so any change to it may end the crash by chance.
        return experiments.long_game()
    cause = experiments.cause() if kinds & {"index", "lookup"} else None
    return cause or (msg("faults.empty") if "empty" in kinds else None)


class _Experiments:
    """Tries the crashing input with one thing changed, to name what the crash depends on.

    A sentence gives a pair of runs that differ, and the problem's limit. It says nothing of the
    code, since many mistakes give the same pair.
    """

    def __init__(self, trial: Trial, fault: Fault, retry: Retry) -> None:
        self._puzzle, _, self._seconds = trial
        self._fault = fault
        self._retry = retry

    def cause(self) -> Message | None:
        return (
            self._apples()
            or self._counts()
            or self._late_turn()
            or self._large_board()
            or self.long_game()
        )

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
            return msg("faults.many_turns", count=count, most=JUDGE_TURNS[dialect])
        if (count := len(apples)) > _MANY and fails(count, 1) and fails(count - 1, 1) is False:
            room = size * size - 1
            most = min(room, JUDGE_APPLES) if dialect == "baekjoon" else room
            return msg("faults.many_apples", count=count, size=size, most=most)
        return None

    def _late_turn(self) -> Message | None:
        """A turn that comes after the game has ended changes nothing in it when it is moved."""
        puzzle = self._puzzle
        if puzzle.dialect != "baekjoon":
            return None
        *others, last = puzzle.turns
        sooner = max([self._seconds, *(turn.time for turn in others)]) + 1
        moved = puzzle._replace(turns=(*others, Turn(sooner, last.letter)))
        if last.time > max(sooner, _LONG_GAME) and self._fails(moved) is False:
            most = JUDGE_TIME["baekjoon"]
            return msg("faults.late_turn", time=last.time, sooner=sooner, most=most)
        return None

    def _large_board(self) -> Message | None:
        """A game that is long as well is left to `_long_game`: a small board would shorten it."""
        size, apples, _, _ = self._puzzle
        if size <= _SMALL_BOARD or self._seconds > 2 * size + 1:
            return None
        fitting = tuple(apple for apple in apples if max(apple) <= _SMALL_BOARD)
        if self._fails(self._puzzle._replace(size=_SMALL_BOARD, apples=fitting)) is False:
            return msg("faults.large_board", size=size, small=_SMALL_BOARD, most=JUDGE_SIZE)
        return None

    def long_game(self) -> Message | None:
        """Long in itself, or for its board."""
        puzzle, seconds = self._puzzle, self._seconds
        if seconds <= min(_LONG_GAME, puzzle.size**2):
            return None
        short = Puzzle(_SMALL_BOARD, (), (Turn(1, "D"),), puzzle.dialect)
        if self._fails(short) is not False or not self._fails_unfed():
            return None
        if seconds > _LONG_GAME:
            return msg("faults.long_game", seconds=seconds, short=answer(short), most=JUDGE_SECONDS)
        if self._fails(puzzle._replace(size=_ROOMY_BOARD)) is False:
            return msg(
                "faults.long_for_board", seconds=seconds, size=puzzle.size, roomy=_ROOMY_BOARD
            )
        return None

    def _fails_unfed(self) -> bool:
        """Without apples the game is no shorter, so what is filled each second still overflows."""
        return not self._puzzle.apples or bool(self._fails(self._puzzle._replace(apples=())))

    def _unvisited(self) -> tuple[Cell, ...]:
        visited, side = set(cells_of(walk_of(self._puzzle))), range(1, self._puzzle.size + 1)
        return tuple(cell for cell in product(side, side) if cell not in visited)

    def _fails(self, puzzle: Puzzle) -> bool | None:
        """True for the same crash, False for a normal end, None for anything else."""
        for trial in legal_trials([puzzle]):
            fault = self._retry(trial)
            if fault is None:
                return False
            return True if fault.line == self._fault.line else None
        return None
