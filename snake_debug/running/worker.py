"""One scratch folder, in which a program runs on one input at a time."""

from __future__ import annotations

import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, cast

from snake_debug.cases.generating.trials import Trial
from snake_debug.judge.toolchains import Build, write_files
from snake_debug.running.process import Child, Flag, Limits, run_process
from snake_debug.running.runs import (
    INPUT_FILE,
    MEMORY_LIMIT,
    OUTPUT_FILE,
    OUTPUT_LIMIT,
    Run,
    Status,
    finished_run,
)

ANSWER_IN_FILE = "snake-debug: answer-in-file\n"

_STATUSES = {b"-": None, b"timeout": "timeout", b"flood": "flood"}
_STARTING_SECONDS = 2.0
# The Python worker stops a run by itself, and is killed only when it fails to.
_PYTHON_GRACE = 0.2
# A leak is no fault in a judged program, and an abort should show where it came from.
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=1",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}


class InputMode(NamedTuple):
    """How a program needs its input."""

    as_file: bool = False
    windows_line_ends: bool = False

    def serve(self, trial: Trial) -> bytes:
        data = trial.text.encode("ascii")
        return data.replace(b"\n", b"\r\n") if self.windows_line_ends else data


class Worker:
    def __init__(self, build: Build, folder: Path, cancel: Flag | None) -> None:
        self._build = build
        self._folder = folder
        self._cancel = cancel
        self._worker: Child | None = None
        self._loaded: str | None = None
        self._written: str | None = None
        self._is_python = "main.py" in build.files
        write_files(folder, build.files)

    def interrupt(self) -> None:
        """May be called from any thread."""
        if worker := self._worker:
            worker.kill()

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()

    def in_process(
        self, trial: Trial, input_mode: InputMode, limits: Limits, source: str | None = None
    ) -> Run:
        """Run in a process of its own. `source` replaces a Python program's text."""
        data = input_mode.serve(trial)
        input_file, output_file = self._folder / INPUT_FILE, self._folder / OUTPUT_FILE
        self._write_source(source)
        for file in (input_file, output_file):
            file.unlink(missing_ok=True)
        if input_mode.as_file:
            input_file.write_bytes(data)
        folder = self._build.folder or self._folder
        done = run_process(self._build.once, folder, data, limits, self._cancel, _SANITIZER_OPTIONS)
        output, errors = done.stdout, done.stderr
        if not output.strip() and output_file.exists():
            with output_file.open("rb") as written:
                output = written.read(limits.output)
            errors += ANSWER_IN_FILE.encode() * bool(output)
        return finished_run(done.excess, done.code, output, errors)

    def in_worker(
        self,
        trials: Sequence[Trial],
        input_mode: InputMode,
        seconds: Callable[[Trial], float],
        stop_at_wrong: bool,
        source: str | None = None,
    ) -> list[Run | None]:
        """The runs of the first trials, at least one. None is a run that the worker died of."""
        starting = self._worker is None
        worker = self._worker or self._start()
        requests, replies = worker.popen.stdin, worker.popen.stdout
        assert requests and replies
        request = []
        if source != self._loaded:
            text = (self._build.files["main.py"] if source is None else source).encode("utf-8")
            request += [b"source %d\n" % len(text), text]
            self._loaded = source
        request.append(
            b"run %d %d %d %d\n" % (len(trials), stop_at_wrong, input_mode.as_file, OUTPUT_LIMIT)
        )
        budgets = [max(seconds(trial), self._build.worker_seconds) for trial in trials]
        for trial, budget in zip(trials, budgets, strict=True):
            data = input_mode.serve(trial)
            request += [b"%d %d %d\n" % (len(data), trial.expected, budget * 1000 + 1), data]

        runs: list[Run | None] = []
        grace = _PYTHON_GRACE * self._is_python
        with suppress(OSError, ValueError, KeyError):
            worker.watch(Limits(_STARTING_SECONDS, MEMORY_LIMIT))
            requests.write(b"".join(request))
            requests.flush()
            for budget in (*budgets, _STARTING_SECONDS):
                extra = _STARTING_SECONDS if starting and not runs else grace
                worker.watch(Limits(budget + extra, MEMORY_LIMIT))
                head = replies.readline(100)
                if head == b".\n" and runs:
                    worker.rest()
                    return runs
                _, status, code, output_size, errors_size = head.split()
                output, errors = replies.read(int(output_size)), replies.read(int(errors_size))
                excess = cast("Status | None", _STATUSES[status])
                runs.append(finished_run(excess, int(code), output, errors))
        self.close()
        worker.raise_if_cancelled()
        gave_up = self._is_python and runs and runs[-1] and runs[-1].status == "timeout"
        if len(runs) < len(trials) and (worker.excess or not gave_up):
            runs.append(Run(worker.excess, "") if worker.excess else None)
        return runs[: len(trials)]

    def _start(self) -> Child:
        assert self._build.worker
        self._write_source(None)
        streams = (subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL)
        serve = {"SNAKE_DEBUG_SERVE": "1"}
        self._worker = Child(self._build.worker, self._folder, streams, self._cancel, serve)
        self._loaded = None
        return self._worker

    def _write_source(self, source: str | None) -> None:
        if source != self._written:
            write_files(self._folder, self._build.files if source is None else {"main.py": source})
            self._written = source
