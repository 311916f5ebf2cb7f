"""Compiles with the user's compiler, and links in the host where the system can fork."""

from __future__ import annotations

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from snake_debug.languages.protocol import Language
from snake_debug.languages.sources import line_at, with_scratch_files
from snake_debug.messages import UserError, msg
from snake_debug.running import process
from snake_debug.running.build import Build, CompileError, compiled, configured_tool
from snake_debug.running.process import Flag
from snake_debug.running.program import Program
from snake_debug.running.runs import Run

_HOST = Path(__file__).with_name("host.c")
_EXECUTABLE = "main.exe"
_JUDGE_MACROS = ("-DONLINE_JUDGE", "-DBOJ")
_CHECKED = ("-g", "-O0", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS")
_OPENING = (
    r"\bf(?:re)?open\s*\(|\bf(?:re)?open_s\s*\([^,]*,|\.open\s*\("
    r"|\b[io]?fstream\b\s*(?:\w+\s*)?[({](?![^(){}]*\)\s*\{)"
)
_WRITING = r'ofstream|,\s*"[wa][bt+]*"|ios\w*::(out|app)'
_NONZERO_RETURN = re.compile(r"\breturn\s*\(?\s*[^0\s;(]")
# Apple's compiler lacks the header that judges' g++ has.
_COMMON_HEADERS = (
    *("algorithm", "array", "bitset", "cassert", "climits", "cmath", "cstdio", "cstdlib"),
    *("cstring", "deque", "fstream", "functional", "iostream", "list", "map", "numeric", "queue"),
    *("set", "sstream", "stack", "string", "tuple", "unordered_map", "unordered_set", "vector"),
)


class Cpp(Language):
    lexer = suffix = "cpp"
    variable, compilers = "SNAKE_DEBUG_CXX", ("g++", "clang++")
    standard = "gnu++17"
    later_standard: str | None = "gnu++2a"
    # A leak is no fault in a judged program, and an abort should show where it came from.
    environment = {
        "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=1",
        "UBSAN_OPTIONS": "print_stacktrace=1",
    }
    prints = (
        (r"\bcout\s*<<", r'\g<0> "M" <<'),
        (r'\b(?:printf|puts)\s*\((?=\s*")', r'\g<0>"M" '),
    )
    out_of_memory = ("std::bad_alloc",)
    scratch_name = r"main\.c(?:pp)?"
    crash_line = rf"{scratch_name}:(\d+)"
    crash_headline = r"(?:runtime error: |(?<=ERROR: )(?=Address)|(?=Assertion )|what\(\): +)(.+)"
    crash_kinds = {
        "recursion": "stack.overflow",
        "no_return": "reached the end of a value-returning",
        "dangling": "use-after-(scope|return|free)",
        "index": "bounds|overflow|range",
        "lookup": "undefined|SEGV|SIGABRT|SIGBUS|Assertion|access violation|null pointer",
    }
    error_line = rf"{scratch_name}:(\d+):"
    error_hints = {
        r"different kind|reference to \W\w+\W is ambiguous": "faults.clash",
        r"\b((scanf|printf|gets|freopen)_s|(conio|[wW]indows|stdafx|pch)\.h)": "faults.msvc",
        r"main\W must return": "faults.void_main",
    }

    def compile(self, program: Program, cancel: Flag | None, sanitizers: str = "") -> Build:
        found = filter(None, map(shutil.which, self.compilers))
        if not (compiler := configured_tool(self.variable) or next(found, None)):
            tool = self.compilers[0]
            raise UserError(msg("program.needs_compiler", tool=tool, variable=self.variable))
        source, uses = with_scratch_files(program.source, _OPENING, _WRITING, ends=",")
        files = {f"main.{self.suffix}": source}
        forks = process.HAS_PROCESS_GROUPS and not sanitizers
        if forks:
            # First, for linkers that run constructors in the order of their files.
            files = {f"host.{self.suffix}": _HOST.read_text(encoding="utf-8"), **files}
        options = [*_JUDGE_MACROS, "-w", "-I."]
        options += [*_CHECKED, f"-fsanitize={sanitizers}"] if sanitizers else ["-O2"]
        if sys.platform == "win32":
            options += ["-static", "-Wl,--stack,67108864"]
        options += [*files, "-o", _EXECUTABLE, "-lm"]
        if sys.platform == "darwin":
            files["bits/stdc++.h"] = "".join(f"#include <{name}>\n" for name in _COMMON_HEADERS)

        def attempt(standard: str) -> Build:
            folder = compiled([compiler, f"-std={standard}", *options], files, cancel)
            once = (str(folder / _EXECUTABLE),)
            return Build(once, once if forks else None, file_uses=uses, worker_seconds=0.1)

        try:
            return attempt(self.standard)
        except CompileError as error:
            if self.later_standard and re.search(r"[cC]\+\+2[0a]|contains|ranges", error.words):
                with suppress(CompileError):
                    return attempt(self.later_standard)
            raise

    def checked_builds(self, program: Program, cancel: Flag | None) -> Iterator[Build]:
        for sanitizers in ("address,undefined", "undefined"):
            # A compiler may lack them, as MinGW's does.
            with suppress(CompileError):
                yield self._completed(self.compile(program, cancel, sanitizers))

    def crash_signature(self, program: Program, run: Run) -> object:
        return run.code

    def exit_lines(self, program: Program) -> list[int]:
        code = self.code(program)
        main = re.search(r"\bmain\s*\(", code)
        returns = _NONZERO_RETURN.finditer(code, main.end()) if main else ()
        return super().exit_lines(program) + [line_at(code, found.start()) for found in returns]


LANGUAGE = Cpp()
