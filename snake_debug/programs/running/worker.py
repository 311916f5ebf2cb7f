"""One scratch folder, in which a program runs on one input at a time."""

from __future__ import annotations

import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, cast

from snake_debug.programs.running.build import Build, write_files
from snake_debug.programs.running.process import Child, Flag, Limits, run_process
from snake_debug.programs.running.runs import (
    INPUT_FILE,
    OUTPUT_FILE,
    OUTPUT_LIMIT,
    ChangesFiles,
    Request,
    Run,
    Status,
    finished_run,
)

ANSWER_IN_FILE = "snake-debug: answer-in-file\n"

_STATUSES = {b"-": None, b"timeout": "timeout", b"flood": "flood"}
_STARTING_SECONDS = 2.0
_GRACE_SECONDS = 0.2


class InputMode(NamedTuple):
    """How a program needs its input."""

    as_file: bool = False
    windows_line_ends: bool = False

    def serve(self, text: str) -> bytes:
        data = text.encode("utf-8")
        return data.replace(b"\n", b"\r\n") if self.windows_line_ends else data


class Worker:
    def __init__(self, build: Build, folder: Path, cancel: Flag | None) -> None:
        self._build = build
        self._folder = folder
        self._cancel = cancel
        self._host: Child | None = None
        self._loaded: str | None = None
        self._written: str | None = None
        write_files(folder, build.files)

    def interrupt(self) -> None:
        """May be called from any thread."""
        if worker := self._host:
            worker.kill()

    def close(self) -> None:
        worker, self._host = self._host, None
        if worker:
            worker.close()

    def run_once(
        self, text: str, input_mode: InputMode, limits: Limits, source: str | None = None
    ) -> Run:
        """In a process of its own. Raises ChangesFiles."""
        build, data = self._build, input_mode.serve(text)
        input_file, output_file = self._folder / INPUT_FILE, self._folder / OUTPUT_FILE
        self._write_source(source)
        for file in (input_file, output_file):
            file.unlink(missing_ok=True)
        if input_mode.as_file:
            input_file.write_bytes(data)
        folder = build.folder or self._folder
        done = run_process(build.once, folder, data, limits, self._cancel, build.environment)
        output, errors = done.stdout, done.stderr
        if not output.strip() and output_file.exists():
            with output_file.open("rb") as written:
                output = written.read(limits.output)
            errors += ANSWER_IN_FILE.encode() * bool(output)
        return self._finished(done.excess, done.code, output, errors)

    def run_batch(
        self,
        batch: Sequence[Request],
        input_mode: InputMode,
        stop_at_wrong: bool,
        source: str | None,
    ) -> list[Run | None]:
        """The runs of the first requests, at least one. None is a run that the worker died of."""
        build = self._build
        starting = self._host is None
        worker = self._host or self._start()
        requests, replies = worker.popen.stdin, worker.popen.stdout
        assert requests and replies
        request = []
        if build.rereads_source_file:
            self._write_source(source)
        elif source != self._loaded:
            text = (build.files[build.source_file] if source is None else source).encode("utf-8")
            request += [b"source %d\n" % len(text), text]
            self._loaded = source
        request.append(
            b"run %d %d %d %d\n" % (len(batch), stop_at_wrong, input_mode.as_file, OUTPUT_LIMIT)
        )
        budgets = [max(asked.seconds, build.worker_seconds) for asked in batch]
        for asked, budget in zip(batch, budgets, strict=True):
            data = input_mode.serve(asked.text)
            request += [
                b"%d %s %d\n" % (len(data), asked.expected.encode(), budget * 1000 + 1),
                data,
            ]

        runs: list[Run | None] = []
        grace = _GRACE_SECONDS * build.stops_itself
        with suppress(OSError, ValueError, KeyError):
            worker.watch(Limits(_STARTING_SECONDS))
            requests.write(b"".join(request))
            requests.flush()
            for budget in (*budgets, _STARTING_SECONDS):
                extra = _STARTING_SECONDS if starting and not runs else grace
                worker.watch(Limits(budget + extra))
                head = replies.readline(100)
                if head == b".\n" and runs:
                    worker.rest()
                    return runs
                _, status, code, output_size, errors_size = head.split()
                output, errors = replies.read(int(output_size)), replies.read(int(errors_size))
                excess = cast("Status | None", _STATUSES[status])
                runs.append(self._finished(excess, int(code), output, errors))
        self.close()
        worker.raise_if_cancelled()
        gave_up = build.stops_itself and runs and runs[-1] and runs[-1].status == "timeout"
        if len(runs) < len(batch) and (worker.excess or not gave_up):
            runs.append(Run(worker.excess, "") if worker.excess else None)
        return runs[: len(batch)]

    def _finished(self, excess: Status | None, code: int, output: bytes, errors: bytes) -> Run:
        build = self._build
        run = finished_run(excess, code, output, errors, build.out_of_memory, build.keeps_output)
        if code and build.program and "changes-files" in (remarks := dict(run.remarks)):
            raise ChangesFiles(build.program, remarks["changes-files"])
        return run

    def _start(self) -> Child:
        build = self._build
        assert build.worker
        self._write_source(None)
        streams = (subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL)
        serve = {**build.environment, **build.worker_environment, "SNAKE_DEBUG_SERVE": "1"}
        self._host = Child(build.worker, self._folder, streams, self._cancel, serve)
        self._loaded = None
        return self._host

    def _write_source(self, source: str | None) -> None:
        if source != self._written:
            files = self._build.files if source is None else {self._build.source_file: source}
            write_files(self._folder, files)
            self._written = source
