"""Learns from its first runs how a program wants its input, and whether it suits a worker."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from snake_debug.programs.languages import language_of
from snake_debug.programs.running.build import Build, CompileError
from snake_debug.programs.running.pool import Pool
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import INPUT_FILE, Request, Run
from snake_debug.programs.running.worker import InputMode


def choose_input_mode(
    pool: Pool, program: Program, requests: Sequence[Request], score: Callable[[list[Run]], int]
) -> list[Run]:
    """Sets the pool's input mode, and returns the runs in that mode. Raises CompileError.

    The runs end with the first that runs away. `score` is higher for runs that look more right.
    """
    runs = _try_out(pool, requests)
    if language_of(program).is_compile_error(runs[0]):
        raise CompileError(runs[0].complaint)

    def prefer(mode: InputMode, is_better: Callable[[list[Run]], bool]) -> list[Run]:
        before = pool.input_mode, pool.has_worker
        pool.input_mode = mode
        pool.has_worker = pool.build.worker is not None
        others = _try_out(pool, requests)
        if is_better(others):
            return others
        pool.input_mode, pool.has_worker = before
        return runs

    if opens_file(pool.build, runs):
        mode = pool.input_mode._replace(as_file=True)
        runs = prefer(mode, lambda others: needs_file(runs, others))
    if may_need_windows_line_ends(program):
        mode = pool.input_mode._replace(windows_line_ends=True)
        runs = prefer(mode, lambda others: score(others) > score(runs))
    return runs


def opens_file(build: Build, runs: Sequence[Run]) -> bool:
    """A compiled program's text shows it, and a script's host says so as it runs."""
    return bool(build.file_uses) or any("reads-file" in dict(run.remarks) for run in runs)


def may_need_windows_line_ends(program: Program) -> bool:
    return "\\r" in program.text


def _try_out(pool: Pool, requests: Sequence[Request]) -> list[Run]:
    """Runs in the worker, unless a fresh process shows that the program does not suit it."""
    runs: list[Run] = []
    for request in requests:
        [run] = pool.run_some([request])
        is_silent = run.status == "crash" or (run.status == "ok" and not run.output.strip())
        if pool.has_worker and is_silent and not runs:
            fresh = pool.fresh(request)
            if (fresh.status, fresh.output.strip()) != (run.status, run.output.strip()):
                pool.has_worker = False
            run = fresh
        runs.append(run)
        if run.ran_away:
            break
    return runs


def needs_file(without: list[Run], given: list[Run]) -> bool:
    """A program that falls back on standard input does the same without the file."""

    def gist(runs: list[Run]) -> list[tuple[str, str]]:
        # A program may print how long it took.
        return [(run.status, re.sub(r"[0-9]*\.[0-9][0-9e-]*", "", run.output)) for run in runs]

    has_missed_it = without[0].status == "crash" and INPUT_FILE in without[0].complaint
    return has_missed_it or gist(without) != gist(given)
