"""Runs a program on the cases that the user has open, only to show what it prints."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from snake_debug.investigation.check.report import VERDICTS, Verdict
from snake_debug.investigation.check.runner import Runner
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Run
from snake_debug.snake.cases.generating.trials import trial_of
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.puzzle import Dialect, Puzzle


class CaseRun(NamedTuple):
    puzzle: Puzzle
    run: Run
    printed: int | None
    verdict: Verdict | None
    """None for an input that the judge would not give."""


def case_runs(
    program: Program, puzzles: Iterable[Puzzle], dialect: Dialect, cancel: Flag | None
) -> Iterator[CaseRun]:
    """None for the other dialect's inputs, nor for a program that does not compile."""
    with suppress(CompileError), Runner(program, dialect, cancel) as runner:
        for trial in (trial_of(puzzle) for puzzle in puzzles if puzzle.dialect == dialect):
            run = runner.fresh(trial)
            verdict: Verdict = "AC" if runner.grader.passes(trial, run) else VERDICTS[run.status]
            is_judged = not (breaches(trial.puzzle) or runner.grader.skips(trial, run))
            yield CaseRun(
                trial.puzzle, run, runner.grader.number(run), verdict if is_judged else None
            )
