"""Learns from its first runs how a program wants its input, and where it prints its answer."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from snake_debug.investigation.check.answers import AnswerReader, is_noisy
from snake_debug.investigation.check.grading import Grader, Outcome
from snake_debug.investigation.check.limits import request
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.pool import Pool
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import INPUT_FILE, Run
from snake_debug.programs.running.worker import InputMode
from snake_debug.snake.cases.generating.trials import SAMPLE_COUNT, Trial


def calibrate(
    pool: Pool, program: Program, trials: Sequence[Trial]
) -> tuple[Grader, list[Outcome]]:
    """Sets the pool's input mode. Returns its runs too, or raises CompileError."""
    samples = trials[:SAMPLE_COUNT]

    def prefer(mode: InputMode, is_better: Callable[[list[Run]], bool]) -> list[Run]:
        before = pool.input_mode, pool.has_worker
        pool.input_mode, pool.has_worker = mode, pool.build.worker is not None
        if is_better(others := _try_out(pool, samples)):
            return others
        pool.input_mode, pool.has_worker = before
        return runs

    runs = _try_out(pool, samples)
    if language_of(program).is_compile_error(runs[0]):
        raise CompileError(runs[0].complaint)
    if pool.build.file_uses or any("reads-file" in dict(run.remarks) for run in runs):
        runs = prefer(InputMode(as_file=True), lambda others: _needs_file(runs, others))
    if may_need_windows_line_ends(program):
        mode = pool.input_mode._replace(windows_line_ends=True)
        runs = prefer(mode, lambda others: _hits(samples, others) > _hits(samples, runs))
    # Samples on which the program crashes do not show where it answers.
    outputs = [run.output for run in runs if run.status == "ok"]
    needs_more = not outputs or any(map(is_noisy, outputs))
    while needs_more and len(runs) < len(trials) and not runs[-1].ran_away:
        runs += pool.run_some([request(trial, pool) for trial in trials[len(runs) :]])
    noisy = any(run.status == "ok" and is_noisy(run.output) for run in runs)
    opening = list(map(Outcome, trials, runs))
    examples = [(run.output, trial.expected) for trial, run in opening if run.status == "ok"]
    return Grader(AnswerReader.learnt(examples), noisy), opening


def may_need_windows_line_ends(program: Program) -> bool:
    return "\\r" in program.text


def _try_out(pool: Pool, trials: Sequence[Trial]) -> list[Run]:
    """Runs in the worker, unless a fresh process shows that the program does not suit it."""
    runs: list[Run] = []
    for trial in trials:
        [run] = pool.run_some([request(trial, pool)])
        silent = run.status == "crash" or (run.status == "ok" and not run.output.strip())
        if pool.has_worker and silent and not runs:
            fresh = pool.fresh(request(trial, pool))
            if (fresh.status, fresh.output.strip()) != (run.status, run.output.strip()):
                pool.has_worker = False
            run = fresh
        runs.append(run)
        if run.ran_away:
            break
    return runs


def _hits(trials: Sequence[Trial], runs: list[Run]) -> int:
    pairs = zip(trials, runs, strict=False)
    return sum((run.status == "ok") + (str(t.expected) in run.output.split()) for t, run in pairs)


def _needs_file(without: list[Run], given: list[Run]) -> bool:
    def gist(runs: list[Run]) -> list[tuple[str, str]]:
        # A program may print how long it took.
        return [(run.status, re.sub(r"[0-9]*\.[0-9][0-9e-]*", "", run.output)) for run in runs]

    missed = without[0].status == "crash" and INPUT_FILE in without[0].complaint
    return missed or gist(without) != gist(given)
