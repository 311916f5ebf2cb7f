"""Reads compilers' and runtimes' complaints: the user's line, and the words worth showing."""

from __future__ import annotations

import re
import signal

from snake_debug.cases.generating.trials import Trial
from snake_debug.judge.report import Fault
from snake_debug.judge.toolchains import CompileError, build
from snake_debug.messages import msg
from snake_debug.running.process import Flag, scratch_folder
from snake_debug.running.program import Program
from snake_debug.running.runs import Run, full_limits
from snake_debug.running.worker import InputMode, Worker

_MOST_LINES = 15
_MOST_ERRORS = 3
_SCRATCH_NAME = re.compile(r"(?:[^\s(\"']*[/\\])?\bmain\.(?:py|cpp|c|m?js)\b")
_LINES = {
    "python": r'File "main\.py", line (\d+)',
    "javascript": r"main\.m?js:(\d+)",
    # A frame of the library starts with its module or package.
    "java": r"^\s*at (?!java|jdk\.|sun\.|SnakeWorker)\S+\(\S+\.java:(\d+)\)",
    "cpp": r"main\.cpp:(\d+)",
    "c": r"main\.c:(\d+)",
}
_HEADLINES = {
    "python": r'File "main\.py", line \w+\n(.+)',
    "javascript": r"^(\w*Error\b.*)",
    "java": r"((?:\w+\.)+\w*(?:Exception|Error)\b.*)",
    "cpp": r"(?:runtime error: |(?<=ERROR: )(?=Address)|(?=Assertion )|what\(\): +)(.+)",
}
_COMPILE_HINTS = (
    (r"redeclared as different kind|reference to \W\w+\W is ambiguous|different kind of", "clash"),
    (r"\b(scanf_s|printf_s|gets_s|freopen_s|conio\.h|[wW]indows\.h|stdafx\.h|pch\.h)", "msvc"),
    (r"main\W must return", "void_main"),
    (r"TabError|IndentationError", "indentation"),
)
_WINDOWS_CODES = {0xC0000005: "access violation", 0xC00000FD: "stack overflow"}


def compile_fault(program: Program, words: str) -> Fault:
    if program.language in ("python", "javascript"):
        line, shown = _line(program, words), _headline(program, words)
    else:
        places = r"(?:main\.c(?:pp)?|\.java):(\d+):"
        found = re.search(rf"{places}.*error", words) or re.search(places, words)
        line, shown = int(found[1]) if found else None, _first_errors(words)
    hint = next((name for pattern, name in _COMPILE_HINTS if re.search(pattern, shown)), None)
    if program.language == "python" and line and "//" in program.lines[line - 1].lstrip()[:2]:
        hint = "slashes"
    return Fault(line, _renamed(program, shown), msg(f"faults.{hint}") if hint else None)


def crash_fault(program: Program, run: Run) -> Fault:
    words = _headline(program, run.complaint) or _ending(run.code)
    return Fault(_line(program, run.complaint), _renamed(program, words))


def crash_signature(program: Program, run: Run) -> tuple[object, ...]:
    """Equal for two crashes of one kind at one place, in a worker or in a fresh process."""
    if program.language in ("cpp", "c", "command"):
        return (run.code,)
    return _line(program, run.complaint), _headline(program, run.complaint).partition(":")[0]


def sanitized_fault(
    program: Program, trial: Trial, input_mode: InputMode, cancel: Flag
) -> Fault | None:
    """The first undefined behaviour of a C or C++ program on this input, if sanitizers find one."""
    for sanitizers in ("address,undefined", "undefined"):
        try:
            built = build(program, cancel, sanitizers=sanitizers)
        except CompileError:
            # The compiler lacks them, as MinGW's does.
            continue
        with scratch_folder() as folder:
            run = Worker(built, folder, cancel).in_process(trial, input_mode, full_limits(trial))
        fault = crash_fault(program, run)
        if run.code and fault.line:
            return fault._replace(words=re.sub(r" on (unknown )?address.*", "", fault.words))
        if run.status == "ok":
            break
    return None


def _line(program: Program, words: str) -> int | None:
    pattern = _LINES.get(program.language)
    found = re.search(pattern, words, re.MULTILINE) if pattern else None
    return int(found[1]) if found and 0 < int(found[1]) <= len(program.lines) else None


def _headline(program: Program, words: str) -> str:
    pattern = _HEADLINES.get("cpp" if program.language == "c" else program.language)
    found = re.findall(pattern, words, re.MULTILINE) if pattern else []
    if found:
        # Java wraps a crash in a static initialiser, and names the cause last.
        return str(found[-1 if "Caused by" in words else 0]).strip()
    return "\n".join(words.strip().splitlines()[-_MOST_LINES:])


def _first_errors(words: str) -> str:
    """Each with the indented lines under it, and without the notes on headers between them."""
    errors = re.findall(r"^.*(?:error:|undefined reference).*(?:\n[ \t].*)*", words, re.MULTILINE)
    lines = "\n".join(errors[:_MOST_ERRORS] or [words.strip()]).splitlines()
    return "\n".join(line[:200] for line in lines[:_MOST_LINES])


def _renamed(program: Program, words: str) -> str:
    return _SCRATCH_NAME.sub(lambda _: program.name, words) if program.path else words


def _ending(code: int) -> str:
    if -code in set(signal.Signals):
        return f"{signal.Signals(-code).name}: {signal.strsignal(-code)}"
    return _WINDOWS_CODES.get(code) or str(msg("faults.exit_code", code=code))
