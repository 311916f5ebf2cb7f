"""Runs the program once, as `request.json` asks, and writes the files of its trace."""

from __future__ import annotations

import atexit
import itertools
import json
import os
import sys
import time
from typing import Any, NoReturn

from .instrument import Instrumenter
from .prints import Prints
from .recorder import RETURN, Recorder
from .session import (
    FOLDER,
    OUTPUT_FILE,
    PROGRAM,
    Session,
    compiled,
    read_program,
    real_exit,
    real_open,
)

_SPARE_FRAMES = 200
_set_recursion_limit = sys.setrecursionlimit


class TracedSession(Session):
    """A session that runs the instrumented program, and writes `report.json` however it ends.

    The exit code and the words of a crash are those of a plain run. So that every run takes the
    same steps, `random` is seeded and a thread runs to its end as soon as it is started.
    """

    def __init__(self) -> None:
        super().__init__()
        with real_open("request.json", encoding="utf-8") as file:
            self._request = json.load(file)
        marks, unmarked = self._request["marks"], self._request["unmarked"]
        self._source = Instrumenter(lambda loop: marks > 0 and loop not in unmarked)
        self._recorder = Recorder(self._request, self._source, self._cut)
        self._prints = Prints(lambda: len(self._recorder.steps) - 1)
        self._complete = True

    def run(self) -> NoReturn:
        detailed = self._request["operands"] > 0
        code = compiled(read_program(), lambda text: self._source.module(text, PROGRAM, detailed))
        conditions = self._source.conditions.rows if self._source.conditions else []
        with real_open("sites.json", "w", encoding="utf-8") as file:
            file.write(json.dumps({"sites": self._source.sites, "conditions": conditions}))
        status, errors = self.execute(code)
        atexit._run_exitfuncs()
        self.leave(status, errors)

    def prepare(self, variables: dict[str, Any]) -> None:
        self._recorder.globals = variables
        self._prints.install()
        self._limit_recursion(self._recorder.recursion_limit)
        vars(sys)["setrecursionlimit"] = self._limit_recursion
        source = read_program()
        if b"random" in source:
            __import__("random").seed(0)
        if b"threading" in source:
            self._serialise_threads()
        self._recorder.install()

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        opened = super().open(file, mode, *args, **options)
        if getattr(opened, "name", None) != OUTPUT_FILE:
            return opened
        opened.close()
        return self._prints.stream("file", binary="b" in mode)

    def ending(self, error: BaseException) -> tuple[int, str]:
        # Unwinding recorded a return for each call. Drop those, to end on the line that raised.
        steps = self._recorder.steps
        entry = error.__traceback__
        while entry and self._complete and steps and steps[-1] == RETURN:
            code = entry.tb_frame.f_code
            entry = entry.tb_next
            if code.co_filename == PROGRAM and code.co_name[0] != "<":
                steps.pop()
        if not isinstance(error, SystemExit):
            self._recorder.uninstall(lambda *_: None)
        return super().ending(error)

    def leave(self, status: int, errors: str = "") -> NoReturn:
        if self._complete:
            self._recorder.finish(leave_loops=True)
        self._write(None)
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream and not stream.closed:
                stream.flush()
        super().leave(status, errors)

    def _limit_recursion(self, limit: int) -> None:
        self._recorder.recursion_limit = limit
        _set_recursion_limit(min(limit + _SPARE_FRAMES, 2**31 - 1))

    def _serialise_threads(self) -> None:
        """Solutions start a thread only for its larger stack, so it may as well be a call."""
        import threading

        start = threading.Thread.start

        def start_and_wait(thread: threading.Thread) -> None:
            start(thread)
            thread.join()

        def on_error(report: Any) -> None:
            self.leave(*self.ending(report.exc_value))

        threading.Thread.start = start_and_wait  # type: ignore[method-assign, assignment]
        threading.excepthook = on_error

    def _cut(self) -> None:
        """The recording is full. Let the program run on a little, to learn whether it ends."""
        self._recorder.finish(leave_loops=False)
        self._complete = False
        if not self._request["grace"]:
            self._write("halted")
            real_exit(0)
        self._write("timeout")
        deadline = time.process_time() + self._request["grace"]
        laps = itertools.count()

        def watch_the_clock(*_: int) -> None:
            if not next(laps) % 64 and time.process_time() > deadline:
                self._write("timeout")
                real_exit(0)

        self._recorder.uninstall(watch_the_clock)

    def _write(self, stopped: str | None) -> None:
        recorder = self._recorder
        report = {
            "marks": recorder.marks,
            "changes": recorder.changes,
            "inexact": sorted(recorder.inexact),
            "operands": recorder.operands,
            "outside": list(recorder.outside.items()),
            "outcomes": recorder.outcomes,
            "prints": self._prints.report(),
            "stopped": stopped,
            "complete": self._complete,
        }
        path = os.path.join(FOLDER, "")
        with real_open(path + "steps.bin", "wb") as steps_file:
            recorder.steps.tofile(steps_file)
        # Renamed into place, so that a process killed while writing leaves no half report.
        with real_open(path + "report.part", "w", encoding="utf-8") as file:
            file.write(json.dumps(report, separators=(",", ":"), check_circular=False))
        os.replace(path + "report.part", path + "report.json")


def main() -> NoReturn:
    TracedSession().run()
