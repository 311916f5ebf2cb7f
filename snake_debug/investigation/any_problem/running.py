"""Runs a program on inputs that are passed as they are."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from snake_debug.investigation.any_problem.examples import MOST_BYTES
from snake_debug.messages import UserError, msg
from snake_debug.programs.languages import language_of
from snake_debug.programs.languages.toolchain import compile_fault
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.pool import Pool, open_pool
from snake_debug.programs.running.process import Flag, Limits
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Fault, Request, Run
from snake_debug.programs.running.worker import InputMode

LIMITS = Limits(seconds=5, output=MOST_BYTES)
_WORKER_SECONDS = 1.0


class Started:
    """Any call raises Cancelled, and CompileError for a script that does not parse."""

    def __init__(self, program: Program, pool: Pool, is_helper: bool) -> None:
        self.program, self._pool, self._is_helper = program, pool, is_helper
        self._language = language_of(program)

    def fresh(self, text: str) -> Run:
        """In a process of its own, which alone decides a failure."""
        return self._compiled(self._pool.fresh(_request(text)))

    def quickly(self, texts: Iterable[str]) -> Iterator[tuple[str, Run]]:
        """On the workers, in order."""

        def run_some(batch: Sequence[str]) -> list[Run]:
            return list(map(self._compiled, self._pool.run_some(list(map(_request, batch)))))

        return self._pool.stream(texts, run_some)

    def confirmed(self, text: str, run: Run) -> Run:
        """A fresh run in place of a worker's. A worker that it contradicts is trusted less."""
        if run.is_decisive:
            return run
        again = self.fresh(text)
        if again.status != run.status:
            self._pool.distrust(run)
        return again

    def fault(self, run: Run) -> Fault | None:
        return self._language.read_crash(self.program, run) if run.status == "crash" else None

    def _compiled(self, run: Run) -> Run:
        if self._language.is_compile_error(run):
            raise _compile_error(self.program, run.complaint, self._is_helper)
        return run


@contextmanager
def started(program: Program, cancel: Flag | None, is_helper: bool = False) -> Iterator[Started]:
    """Raises CompileError, or UserError when a tool is missing.

    A helper is the right program or the generator. Its compile error is a UserError.
    """
    try:
        build = language_of(program).build(program, cancel)._replace(keeps_output=True)
    except CompileError as error:
        raise _compile_error(program, error.words, is_helper) from None
    with open_pool(build, cancel) as pool:
        # Writing the input to a file costs more than a small run does.
        may_open = build.file_uses or re.search(r"(?i)open|file", program.text)
        pool.input_mode = InputMode(as_file=bool(may_open))
        yield Started(program, pool, is_helper)


def _compile_error(program: Program, words: str, is_helper: bool) -> Exception:
    if not is_helper:
        return CompileError(words)
    fault = compile_fault(program, words, None)
    where = f"{program.name}:{program.place(fault.line)}" if fault.line else program.name
    return UserError(msg("any.helper_broken", where=where, why=fault.summary))


def _request(text: str) -> Request:
    return Request(text, "-", _WORKER_SECONDS, LIMITS)
