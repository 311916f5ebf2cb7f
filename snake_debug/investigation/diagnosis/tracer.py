"""Builds a program for tracing, and makes sure that the traced copy does what the program does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.check.limits import full_limits
from snake_debug.messages import Message, UserError, failure_message, msg
from snake_debug.programs.judging.calibration import may_need_windows_line_ends
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.process import Flag, scratch_folder
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Run
from snake_debug.programs.running.worker import InputMode, Worker
from snake_debug.programs.trace.format import Trace
from snake_debug.programs.trace.record import Tracer, Untraceable
from snake_debug.snake.cases.generating.trials import trial_of
from snake_debug.snake.game.puzzle import Dialect, Puzzle

# A plain run keeps only the two ends of a long output.
_WORDS_COMPARED = 20


class NotTraced(UserError):
    """The program can be checked, but not followed."""


def why_not_traced(error: Exception) -> Message:
    """The note that stands in a report in place of the trace."""
    if isinstance(error, NotTraced):
        return error.message
    return msg("check.trace_failed", why=failure_message(error))


def tracer_of(program: Program, dialect: Dialect, cancel: Flag | None) -> Tracer:
    """Raises NotTraced, and the plain build's CompileError."""
    tracer = plain_tracer(program, cancel)
    if not may_need_windows_line_ends(program):
        return tracer
    with SnakeJudge(program, dialect, cancel) as judge:
        return tracer._replace(input_mode=judge.pool.input_mode._replace(as_file=True))


def plain_tracer(program: Program, cancel: Flag | None) -> Tracer:
    """Passes an input as it is. Raises as `tracer_of` does."""
    language = language_of(program)
    if not language.can_trace:
        raise NotTraced(msg("divergence.not_traced"))
    try:
        build = language.traced_build(program, cancel)
    except Untraceable:
        raise NotTraced(msg("divergence.not_instrumented", name=program.name)) from None
    return Tracer(build, partial(language.read_crash, program))


class PlainRun:
    """The plain build's run on the input that is being traced, made meanwhile on another thread.

    It is also a `cancel` flag, for work that is worth less time once the program is known not to
    end: it is set then, and when the user cancels.
    """

    def __init__(self, program: Program, run: Future[Run] | None, cancel: Flag | None) -> None:
        self._program, self._run, self._cancel = program, run, cancel

    @property
    def has_timed_out(self) -> bool:
        """So far. It does not wait."""
        run = self._run
        return bool(run and run.done() and not run.exception() and run.result().status == "timeout")

    def is_set(self) -> bool:
        return self.has_timed_out or bool(self._cancel and self._cancel.is_set())

    def confirm(self, trace: Trace) -> None:
        """Raises NotTraced if the trace came to something else."""
        if self._run:
            confirm_faithful(self._program, trace, self._run.result)


@contextmanager
def plain_run(
    program: Program, puzzle: Puzzle, mode: InputMode, cancel: Flag | None, is_wanted: bool
) -> Iterator[PlainRun]:
    def run() -> Run:
        build, trial = language_of(program).build(program, cancel), trial_of(puzzle)
        with scratch_folder() as folder:
            worker = Worker(build, folder, unwanted)
            return worker.run_once(trial.text, mode, full_limits(trial))

    unwanted = Budget(float("inf"), cancel)
    with ThreadPoolExecutor(1) as thread:
        try:
            yield PlainRun(program, thread.submit(run) if is_wanted else None, cancel)
        finally:
            unwanted.end()


def confirm_faithful(program: Program, trace: Trace, plain: Callable[[], Run]) -> None:
    """Raises NotTraced if the traced copy came to something else than the plain build."""
    has_ended = trace.ending.kind in ("finished", "crash") and trace.complete
    if has_ended and not _is_alike(trace, plain()):
        raise NotTraced(msg("divergence.not_faithful", name=program.name))


def _is_alike(trace: Trace, plain: Run) -> bool:
    has_crashed = trace.ending.kind == "crash"
    if plain.ran_away or has_crashed != (plain.status == "crash"):
        return plain.ran_away
    # A crash loses what a plain run has not flushed.
    traced, own = (output.split()[-_WORDS_COMPARED:] for output in (trace.output, plain.output))
    return has_crashed or traced == own
