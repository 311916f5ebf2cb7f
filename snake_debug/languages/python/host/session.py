"""Runs the program once, as `request.json` asks, and writes `report.json` and `steps.bin`."""

from __future__ import annotations

import ast
import atexit
import itertools
import json
import os
import sys
import time
import types
from typing import Any, NoReturn

from .instrument import Instrumenter
from .recorder import RETURN, Recorder
from .streams import Prints, redirect

_SPARE_FRAMES = 200
_open, _exit, _set_recursion_limit = open, os._exit, sys.setrecursionlimit


class Session:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        with _open(self._path("request.json"), encoding="utf-8") as file:
            self._request = json.load(file)
        self._program = self._path("program.py")
        marks, unmarked = self._request["marks"], self._request["unmarked"]
        self._source = Instrumenter(lambda loop: marks > 0 and loop not in unmarked)
        self._module = types.ModuleType("__main__")
        self._recorder = Recorder(self._request, self._source, vars(self._module), self._cut)
        self._prints = Prints(lambda: len(self._recorder.steps) - 1)
        self._complete = True

    def run(self) -> NoReturn:
        text = self._request["source"]
        try:
            tree = self._source.module(ast.parse(text, self._program))
            code = compile(tree, self._program, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            words = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            self._end("syntax", getattr(error, "lineno", None), words)
        self._prepare(text)
        try:
            exec(code, vars(self._module))
            atexit._run_exitfuncs()
        except BaseException as error:
            self._fail(error)
        self._end("finished")

    def _prepare(self, text: str) -> None:
        vars(self._module)["__file__"] = self._program
        sys.modules["__main__"] = self._module
        sys.argv = [self._program]
        redirect(self._prints, self._path("input.txt"), self._program)
        self._limit_recursion(sys.getrecursionlimit())
        vars(sys)["setrecursionlimit"] = self._limit_recursion
        vars(os)["_exit"] = lambda code=0: self._fail(SystemExit(code))
        # Every run of one input must take the same steps.
        if "random" in text:
            __import__("random").seed(0)
        if "threading" in text:
            self._serialise_threads()
        self._recorder.install()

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
            self._fail(report.exc_value)

        threading.Thread.start = start_and_wait  # type: ignore[method-assign, assignment]
        threading.excepthook = on_error

    def _fail(self, error: BaseException) -> NoReturn:
        line, calls = None, 0
        entry = error.__traceback__
        while entry:
            code = entry.tb_frame.f_code
            if code.co_filename == self._program:
                line, calls = entry.tb_lineno, calls + (code.co_name[0] != "<")
            entry = entry.tb_next
        # Unwinding went through the calls' exits, but the run ended where it was raised.
        steps = self._recorder.steps
        while self._complete and calls and steps and steps[-1] == RETURN:
            steps.pop()
            calls -= 1
        if isinstance(error, SystemExit) and error.code in (None, 0):
            atexit._run_exitfuncs()
            self._end("finished")
        self._recorder.uninstall(lambda *_: None)
        words = f"{type(error).__name__}: {error}".removesuffix(": ")
        self._end("crash", line, words[:300])

    def _cut(self) -> None:
        """The recording is full. Let the program run on a little, to learn whether it ends."""
        self._recorder.finish(leave_loops=False)
        self._complete = False
        if not self._request["grace"]:
            self._end("halted")
        self._write("timeout")
        deadline = time.process_time() + self._request["grace"]

        laps = itertools.count()

        def watch_the_clock(*_: int) -> None:
            if not next(laps) % 64 and time.process_time() > deadline:
                self._end("timeout")

        self._recorder.uninstall(watch_the_clock)

    def _end(self, kind: str, line: int | None = None, error: str = "") -> NoReturn:
        if self._complete:
            self._recorder.finish(leave_loops=True)
        self._write(kind, line, error)
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream and not stream.closed:
                stream.flush()
        _exit(0)

    def _write(self, kind: str, line: int | None = None, error: str = "") -> None:
        recorder = self._recorder
        report = {
            "sites": self._source.sites,
            "marks": recorder.marks,
            "changes": recorder.changes,
            "operands": recorder.operands,
            "prints": self._prints.report(),
            "ending": [kind, line, error],
            "complete": self._complete,
        }
        with _open(self._path("steps.bin"), "wb") as steps_file:
            recorder.steps.tofile(steps_file)
        # Renamed into place, so that a process killed while writing leaves no half report.
        with _open(self._path("report.part"), "w", encoding="utf-8") as file:
            file.write(json.dumps(report, separators=(",", ":"), check_circular=False))
        os.replace(self._path("report.part"), self._path("report.json"))

    def _path(self, name: str) -> str:
        return os.path.join(self._folder, name)


def main(folder: str) -> NoReturn:
    Session(folder).run()
