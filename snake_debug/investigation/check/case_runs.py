"""Runs a program on the cases that the user has open, only to show what it prints."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.programs.judging.outcomes import Outcome, Result
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.generating.trials import Trial, trial_of
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.puzzle import Dialect, Puzzle


def case_runs(
    program: Program, puzzles: Iterable[Puzzle], dialect: Dialect, cancel: Flag | None
) -> Iterator[Result[Trial]]:
    """Nothing for the other dialect's inputs, nor for a program that does not compile.

    There is no verdict on an input that the judge would not give.
    """
    with suppress(CompileError), SnakeJudge(program, dialect, cancel) as judge:
        for trial in (trial_of(puzzle) for puzzle in puzzles if puzzle.dialect == dialect):
            run = judge.fresh(trial)
            result = judge.result(Outcome(trial, run))
            is_judged = not (breaches(trial.puzzle) or judge.skips(trial, run))
            yield result if is_judged else result._replace(verdict=None)
