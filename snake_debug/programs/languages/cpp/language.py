"""Compiles with the user's compiler, and links in the host where the system can fork."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.messages import Message, msg
from snake_debug.programs.languages.cpp.compilers import (
    CHECKED,
    OPTIMISED,
    Unit,
    all_errors,
    compiler_advice,
    executable,
    find_compiler,
    is_visual_studio,
    missing_compiler,
)
from snake_debug.programs.languages.cpp.files import changing_line, redirected
from snake_debug.programs.languages.cpp.portability import (
    ALL_HEADERS,
    STAND_IN,
    STAND_IN_TEXT,
    full_path_includes,
    mended,
    portable,
)
from snake_debug.programs.languages.faults import first_errors
from snake_debug.programs.languages.protocol import Language, SchemaBuilder
from snake_debug.programs.languages.sources import line_at
from snake_debug.programs.running import process
from snake_debug.programs.running.build import COMPILER_LOG, Build, Checks, CompileError, is_stub
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import ChangesFiles, Fault, Problem, Run

if TYPE_CHECKING:
    from snake_debug.programs.languages.cpp.probes import NativeProbes
    from snake_debug.programs.languages.edit_support import EditSupport

_MOST_RENAMED = 20
_NONZERO_RETURN = re.compile(r"\breturn\s*\(?\s*[^0\s;(]")
_UNINITIALISED = re.compile(
    r"main\.c(?:pp)?:(\d+):\d+: warning: (?:variable )?\W(\w+)\S* "
    r"(?:may be|is) (?:used )?uninitiali[sz]ed"
)
_NO_RETURN = re.compile(r"main\.c(?:pp)?:(\d+):\d+: warning: .*\[-Wreturn-type\]")
_LOCAL_DECLARATION = re.compile(
    r"(?m)(?:^[ \t]+|[{;][ \t]*)(?:unsigned |long )*(?:int|bool|char|short|long)\s[^;(){}]*;"
)
# What the judge's g++ has, and MinGW 6 lacks although it takes the option for C++17.
_CPP_17 = re.compile(
    r"\bauto\s*(?:const\s*)?&{0,2}\s*\[|\bif\s*(?:constexpr\b|\([^()]*(?:\([^()]*\)[^()]*)*;)"
    r"|\b(?:optional|string_view|variant)\b|\b(?:gcd|lcm|clamp|pair|tuple)\s*[({]"
    r"|\b(?:vector|deque|pair|tuple|array)\s+\w+\s*[({=]"
)
_WITH_CPP_17 = """\
#include <optional>
#include <utility>
int main() { auto [a, b] = std::pair(0, 0); return a + b; }
"""
_BARE_VARIABLE = re.compile(r"\b(\w+)\s*((?:\[[^\]]*\]\s*)*)(?=[,;])")


class Cpp(Language):
    lexer = suffix = "cpp"
    can_trace = is_compiled = has_undefined_behaviour = True
    tool_variable, compilers = "SNAKE_DEBUG_CXX", ("g++", "clang++")
    standard = "gnu++17"
    later_standard = "gnu++2a"
    headers: Sequence[str] = ("cstdio", "deque")
    """Some that a working compiler has."""
    # A leak is no fault in a judged program. An abort should show where it came from, and so
    # should a trap, with which some builds of libc++ stop at a failed check without a word.
    # The usual exit code, 1, is one that a program may choose after its answer.
    environment = {
        "ASAN_OPTIONS": "exitcode=199:detect_leaks=0:handle_abort=1:handle_sigill=1"
        ":handle_sigtrap=1:detect_stack_use_after_return=1",
        "UBSAN_OPTIONS": "print_stacktrace=1:exitcode=199",
    }
    reads_input = rf"{Language.reads_input}|(?i:\b(?:scanf|cin\b))"
    prints = (
        (r"\bcout\s*<<", r'\g<0> "M" <<'),
        (r'\b(?:printf|puts)\s*\((?=\s*")', r'\g<0>"M" '),
    )
    imports = r'#[ \t]*include[ \t]*"([^"\n]+)"'
    out_of_memory = ("std::bad_alloc",)
    scratch_name = r"main\.c(?:pp)?"
    crash_line = rf"{scratch_name}:(\d+)"
    crash_headline = (
        r"(?:runtime error: |what\(\): +|"
        r"(?<=ERROR: )(?=Address)|(?=[Aa]ssertion |_LIBCPP_ASSERT))(.+)"
    )
    crash_kinds = {
        "recursion": "stack.overflow",
        "no_return": "reached the end of a value-returning",
        "dangling": "use-after-(scope|return|free)",
        "empty": r"!(this->)?empty\(\)",
        "index": "bounds|overflow|range",
        "lookup": "undefined|SEGV|SIGABRT|SIGBUS|Assertion|access violation|null pointer",
    }
    error_line = rf"{scratch_name}[:(](\d+)[:),]"
    error_hints = {
        r"different kind|reference to \W\w+\W is ambiguous": "faults.clash",
        r"\b((scanf|printf|gets|freopen)_s|(conio|[wW]indows|stdafx|pch)\.h)": "faults.msvc",
        r"main\W must return": "faults.void_main",
    }

    def compile(self, program: Program, cancel: Flag | None) -> Build:
        return self._hosted(program, cancel)[0]

    def traced_build(self, program: Program, cancel: Flag | None) -> Build:
        from snake_debug.programs.languages.cpp.tracing import traced

        plain, unit = self._hosted(program, cancel)
        once, sites = traced(unit, self._builder(program)._probes(), cancel)
        return self._completed(plain._replace(once=once, worker=None, files={"sites.json": sites}))

    def plain_build(self, program: Program, cancel: Flag | None) -> Build | None:
        return self._completed(self._built(program, cancel, OPTIMISED, [])[0])

    def checked_builds(self, program: Program, cancel: Flag | None) -> Iterator[Build]:
        linked = ["host", "checked"] if process.HAS_PROCESS_GROUPS else ["checked"]
        for group in () if is_visual_studio(self._builder(program)._compiler()) else CHECKED:
            for checks in group:
                with suppress(CompileError):
                    built = self._completed(self._built(program, cancel, checks.options, linked)[0])
                    yield built._replace(checks=checks, worker_environment=self._unsymbolised)
                    break

    def empty_program(self, program: Program) -> str:
        includes = "".join(f"#include <{name}>\n" for name in self._builder(program).headers)
        return includes + "int main(void) { return 0; }\n"

    def newer_program(self, program: Program) -> str | None:
        is_cpp = self._builder(program).suffix == "cpp"
        return _WITH_CPP_17 if is_cpp and _CPP_17.search(self.code(program)) else None

    def blames_program(self, program: Program, words: str) -> bool:
        """A fatal error, such as a missing <deque>, has a line but may be the toolchain's."""
        first = first_errors(words).partition("\n")[0]
        return bool(re.match(rf"(?:\./)?{self.error_line}[\d:) ]*error", first))

    def tool_advice(self, program: Program) -> Message:
        builder = self._builder(program)
        return compiler_advice(builder._compiler(), builder.tool_variable)

    def edit_support(self, program: Program) -> EditSupport:
        from snake_debug.programs.languages.cpp.editing import C_EDITS, CPP_EDITS

        return C_EDITS if self._builder(program).suffix == "c" else CPP_EDITS

    @contextmanager
    def schema_builder(
        self, program: Program, parent: Path, checks: Checks | None, cancel: Flag | None
    ) -> Iterator[SchemaBuilder]:
        linked = ["host", "schema"] if process.HAS_PROCESS_GROUPS else ["schema"]
        if checks:
            linked.append("checked")
        checking = checks.options if checks else ("-w", "-O0")
        options = (*checking, "-include", "schema.h", *all_errors(self._compiler(), cancel))

        def build(schema: Program, folder: Path) -> Build:
            built = self._completed(self._built(schema, cancel, options, linked, folder)[0])
            return built._replace(environment=self._unsymbolised)

        yield build

    @property
    def _unsymbolised(self) -> dict[str, str]:
        """For runs whose reports nobody reads: finding the lines takes longer than a case may."""
        return {name: f"{options}:symbolize=0" for name, options in self.environment.items()}

    def read_undefined(self, program: Program, run: Run) -> Fault | None:
        line, words, _ = self.read_crash(program, run)
        is_caught = re.search("runtime error: |ERROR: Address|(?i:assert)", run.complaint)
        # The checks make each call's frame larger, so they may overflow a stack by themselves.
        if not is_caught or "stack-overflow" in words or not (line or "assert" in words.lower()):
            return None
        return Fault(line, re.sub(r" on (unknown )?address.*", "", words))

    def with_one_initialised(
        self, program: Program, cancel: Flag | None
    ) -> Iterator[tuple[int, str, Program]]:
        source, code = program.source, self.code(program)
        warned = {
            warning.message.values.get("name") for warning in self.build(program, cancel).warnings
        }
        bare = [
            variable
            for declaration in _LOCAL_DECLARATION.finditer(code)
            for variable in _BARE_VARIABLE.finditer(code, *declaration.span())
            if (variable[1] in warned or variable[2])
            and "=" not in code[: variable.start()].rstrip()[-1]
        ]
        for variable in sorted(
            bare, key=lambda found: (found[1] not in warned, -found[2].count("["))
        ):
            end = variable.end()
            edited = program.with_source(f"{source[:end]} = {{0}}{source[end:]}")
            yield line_at(code, end), variable[1], edited

    def blockers(self, program: Program) -> Iterator[Problem]:
        own = portable(program.source)[1]
        yield from own
        yield from full_path_includes(program.source)
        lines = {blocker.line for blocker in own}
        yield from (blocker for blocker in super().blockers(program) if blocker.line not in lines)

    def read_crash(self, program: Program, run: Run) -> Fault:
        fault = super().read_crash(program, run)
        return fault._replace(line=fault.line or dict(run.remarks).get("fatal-error"))

    def crash_signature(self, program: Program, run: Run) -> object:
        return run.code

    def exit_lines(self, program: Program) -> list[int]:
        code = self.code(program)
        main = re.search(r"\bmain\s*\(", code)
        returns = _NONZERO_RETURN.finditer(code, main.end()) if main else ()
        return super().exit_lines(program) + [line_at(code, found.start()) for found in returns]

    def _compiler(self) -> str:
        return find_compiler(self.tool_variable, self.compilers)

    def _builder(self, program: Program) -> Cpp:
        """The language that the program is really in."""
        return self

    def _probes(self) -> NativeProbes:
        from snake_debug.programs.languages.cpp.probes import CppProbes

        return CppProbes()

    def _hosted(self, program: Program, cancel: Flag | None) -> tuple[Build, Unit]:
        return self._built(program, cancel, OPTIMISED, ["host"] * process.HAS_PROCESS_GROUPS)

    def _built(
        self,
        program: Program,
        cancel: Flag | None,
        options: Sequence[str],
        linked: list[str],
        uncached: Path | None = None,
    ) -> tuple[Build, Unit]:
        """`linked` names the files of this folder to link in."""
        if (builder := self._builder(program)) is not self:
            return builder._built(program, cancel, options, linked, uncached)
        compiler, standard, main = self._compiler(), self.standard, f"main.{self.suffix}"
        source, headers = portable(program.source)[0], self.neighbours(program)
        if (line := changing_line(source)) or any(changing_line(one.text) for one in headers):
            raise ChangesFiles(program, line)
        source, uses = redirected(source)
        files = {one.name: redirected(one.text)[0] for one in headers}
        files |= {f"{name}.{self.suffix}": _own_file(f"{name}.c") for name in linked}
        files |= {name: _own_file(name) for name in ("checked.h", "schema.h")}
        files[STAND_IN] = STAND_IN_TEXT
        # The host comes first, for linkers that run constructors in the order of their files.
        sources = [f"{name}.{self.suffix}" for name in linked]
        blockers: list[Problem] = []
        first: CompileError | None = None
        while True:
            unit = Unit(compiler, standard, main, {**files, main: source})
            try:
                file = executable(unit, options, sources, cancel, uncached)
                break
            except CompileError as error:
                before, first = (source, standard, len(files)), first or error
                if re.search(r"xcode-select|xcrun", error.words) and is_stub(
                    [compiler, "--version"], cancel
                ):
                    raise missing_compiler(self.tool_variable, self.compilers[0]) from None
                if "bits/stdc++.h" in first_errors(error.words).partition("\n")[0]:
                    files["bits/stdc++.h"], first = ALL_HEADERS, None
                source, found = mended(source, error.words)
                blockers += found
                if source == before[0] and re.search(r"[cC]\+\+2[0a]|contains|ranges", error.words):
                    standard = self.later_standard
                if (source, standard, len(files)) == before or len(blockers) > _MOST_RENAMED:
                    # Its words are about the user's own text.
                    raise (error if uncached else first or error) from None
        once = (str(file),)
        warnings = _warnings(file.with_name(COMPILER_LOG).read_text("utf-8", "replace"))
        worker = once if "host" in linked else None
        built = Build(
            once, worker, file_uses=uses, worker_seconds=0.1, blockers=blockers, warnings=warnings
        )
        return built, unit


def _own_file(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _warnings(log: str) -> list[Problem]:
    found = {}
    for line, name in _UNINITIALISED.findall(log):
        # The warning is at a use, and a note gives the declaration.
        declared = re.search(rf":(\d+):\d+: note: .*\W{name}\W", log)
        message = msg("blockers.maybe_uninitialised", name=name)
        found[name] = Problem("uninitialised", int(declared[1] if declared else line), message)
    returns = map(int, dict.fromkeys(_NO_RETURN.findall(log)))
    return [
        *found.values(),
        *(Problem("missing-return", line, msg("blockers.missing_return")) for line in returns),
    ]


LANGUAGE = Cpp()
