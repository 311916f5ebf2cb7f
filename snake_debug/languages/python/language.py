"""Runs on the user's interpreter, inside the host."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.languages.protocol import Blocker, Language
from snake_debug.languages.sources import QUOTED
from snake_debug.messages import msg
from snake_debug.running.build import Build, configured_tool
from snake_debug.running.process import Flag
from snake_debug.running.program import Program
from snake_debug.running.runs import Fault

if TYPE_CHECKING:
    from snake_debug.syntax.tree import Parse

_HOST = Path(__file__).with_name("host") / "launch.py"
_CODING = re.compile(r"\s*#.*coding[:=]")


class Python(Language):
    lexer = "python"
    can_trace = True
    environment = {
        "PYTHONUTF8": "1",
        "PYTHONIOENCODING": "utf-8",
        "PYTHONHASHSEED": "0",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONUNBUFFERED": "",
        "PYTHONINSPECT": "",
    }
    not_code = re.compile(rf'''#[^\n]*|""".*?"""|\'\'\'.*?\'\'\'|{QUOTED}''', re.DOTALL)
    outliving = r"\b(threading|_thread|atexit|multiprocessing|concurrent|Thread)\b"
    prints = (
        (
            r"(?<![\w.])(?<!def )"
            r"(?:(?:pprint\.)?p?print|(?:sys\.)?stdout\.write|input(?=\s*\(\s*[^\s)]))(?=\s*\()",
            r'(__import__("sys").stdout.write("M") and \g<0>)',
        ),
    )
    out_of_memory = ("MemoryError",)
    scratch_name = r"main\.py"
    crash_line = r'File "main\.py", line (\d+)'
    crash_headline = r'File "main\.py", line \w+\n(.+)'
    crash_kinds = {
        "recursion": "RecursionError",
        "missing_module": "ModuleNotFoundError|ImportError",
        "reading": "EOFError|invalid literal|values to unpack",
        "index": "IndexError",
        "lookup": "KeyError|StopIteration|Assertion|SEGV|SIGABRT|SIGBUS|bounds|overflow|range",
    }
    error_hints = {"TabError|IndentationError": "faults.indentation"}

    @property
    def parse(self) -> Parse:
        from snake_debug.languages.python.edits import parse

        return parse

    def compile(self, program: Program, cancel: Flag | None) -> Build:
        files = {"main.py": program.source}
        return Build(_host("once"), _host("serve"), files, source_file="main.py", stops_itself=True)

    def traced_build(self, program: Program, cancel: Flag | None) -> Build:
        return self.build(program)._replace(once=_host("trace"))

    def read_compile_error(self, program: Program, words: str) -> Fault:
        fault = super().read_compile_error(program, words)
        if fault.line and program.line(fault.line).lstrip().startswith("//"):
            return fault._replace(explanation=msg("faults.slashes"))
        return fault

    def blockers(self, program: Program) -> Iterator[Blocker]:
        is_declared = any(_CODING.match(line) for line in program.lines[:2])
        if not (program.encoding.startswith("utf-8") or is_declared):
            foreign = (n for n, line in enumerate(program.lines, 1) if not line.isascii())
            yield Blocker("encoding", next(foreign, 1), msg("blockers.encoding"))


def _host(mode: str) -> tuple[str, ...]:
    interpreter = configured_tool("SNAKE_DEBUG_PYTHON") or sys.executable
    return interpreter, "-W", "ignore", str(_HOST), mode


LANGUAGE = Python()
