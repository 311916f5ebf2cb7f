"""C++: its kinds of build, and how their failures are read."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.messages import Message, msg
from snake_debug.programs.expressions.arithmetic import TYPED_ARITHMETIC
from snake_debug.programs.languages.cpp import building
from snake_debug.programs.languages.cpp.building import BOUND, Compiling, with_host
from snake_debug.programs.languages.cpp.compilers import (
    CHECKED,
    OPTIMISED,
    Unit,
    all_errors,
    compiler_advice,
    first_build_errors,
    is_visual_studio,
)
from snake_debug.programs.languages.cpp.portability import full_path_includes, portable
from snake_debug.programs.languages.cpp.stack import stack_bytes
from snake_debug.programs.languages.faults import STACK_OVERFLOW
from snake_debug.programs.languages.protocol import Allowance, Language, SchemaBuilder
from snake_debug.programs.languages.sources import line_at
from snake_debug.programs.running.build import Build, Checks, CompileError
from snake_debug.programs.running.process import MEGABYTE, Flag
from snake_debug.programs.running.program import Function, Program
from snake_debug.programs.running.runs import Fault, Objection, Run

if TYPE_CHECKING:
    from snake_debug.programs.languages.cpp.probes import NativeProbes
    from snake_debug.programs.languages.edit_support import EditSupport

_NONZERO_RETURN = re.compile(r"\breturn\s*\(?\s*[^0\s;(]")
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
_BARE_VARIABLE = re.compile(r"\b(?P<name>\w+)\s*(?P<sizes>(?:\[[^\]]*\]\s*)*)(?=[,;])")


class Cpp(Language):
    """C++, and the base of C. `building.py` does the compiling for both."""

    lexer = "cpp"
    can_trace = True
    arithmetic = TYPED_ARITHMETIC
    is_compiled = True
    has_undefined_behaviour = True
    tool_variable = "SNAKE_DEBUG_CXX"
    compiling = Compiling("cpp", tool_variable, ("g++", "clang++"), "gnu++17", "gnu++2a")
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
    input_words = (
        r"\b(?:w?cin|stdin|\w*scanf\w*|\w*get[cs]\w*|f?read|f(?:re)?open\w*|i?fstream|mmap)\b"
    )
    main_function = r"main\s*\("
    allowances = {"baekjoon": Allowance(), "codetree": Allowance()}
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
    breakdown = f"{Language.breakdown}|internal compiler error|signal terminated program"

    def compile(self, program: Program, cancel: Flag | None) -> Build:
        return self._hosted(program, cancel)[0]

    def traced_build(self, program: Program, cancel: Flag | None) -> Build:
        from snake_debug.programs.languages.cpp.tracing import traced

        plain, unit = self._hosted(program, cancel)
        once, sites = traced(unit, self._builder(program)._probes(), cancel)
        return self._completed(
            program, plain._replace(once=once, worker=None, files={"sites.json": sites})
        )

    def plain_build(self, program: Program, cancel: Flag | None) -> Build | None:
        return self._completed(program, self._built(program, cancel, OPTIMISED, [])[0])

    def checked_builds(self, program: Program, cancel: Flag | None) -> Iterator[Build]:
        if is_visual_studio(self._builder(program).compiling.compiler()):
            return
        linked = with_host("checked")
        for group in CHECKED:
            for checks in group:
                with suppress(CompileError):
                    built = self._completed(
                        program, self._built(program, cancel, checks.options, linked)[0]
                    )
                    yield built._replace(
                        checks=checks, worker_environment=self._unsymbolised | BOUND
                    )
                    break

    def empty_program(self, program: Program) -> str:
        includes = "".join(f"#include <{name}>\n" for name in self._builder(program).headers)
        return includes + "int main(void) { return 0; }\n"

    def newer_program(self, program: Program) -> str | None:
        is_cpp = self._builder(program).compiling.suffix == "cpp"
        return _WITH_CPP_17 if is_cpp and _CPP_17.search(self.code(program)) else None

    def blames_program(self, program: Program, words: str) -> bool:
        """A fatal error, such as a missing <deque>, has a line but may be the toolchain's."""
        first = self.first_errors(words).partition("\n")[0]
        return bool(re.match(rf"(?:\./)?{self.error_line}[\d:) ]*error", first))

    def first_errors(self, words: str) -> str:
        return first_build_errors(words)

    def tool_advice(self, program: Program) -> Message:
        builder = self._builder(program)
        return compiler_advice(builder.compiling.compiler(), builder.tool_variable)

    def edit_support(self, program: Program) -> EditSupport:
        from snake_debug.programs.languages.cpp.editing import C_EDITS, CPP_EDITS

        return C_EDITS if self._builder(program).compiling.suffix == "c" else CPP_EDITS

    @contextmanager
    def schema_builder(
        self, program: Program, checks: Checks | None, cancel: Flag | None
    ) -> Iterator[SchemaBuilder]:
        linked = with_host("schema")
        if checks:
            linked.append("checked")
        checking = checks.options if checks else ("-w", "-O0")
        options = (
            *checking,
            "-include",
            "schema.h",
            *all_errors(self.compiling.compiler(), cancel),
        )

        def build(schema: Program, folder: Path) -> Build:
            built = self._completed(schema, self._built(schema, cancel, options, linked, folder)[0])
            return built._replace(environment=self._unsymbolised)

        yield build

    @property
    def _unsymbolised(self) -> dict[str, str]:
        """For runs whose reports nobody reads: finding the lines takes longer than a case may."""
        return {name: f"{options}:symbolize=0" for name, options in self.environment.items()}

    def for_deep_stack(self, checked: Build) -> Build:
        options = checked.environment["ASAN_OPTIONS"] + ":detect_stack_use_after_return=0"
        return checked._replace(environment={**checked.environment, "ASAN_OPTIONS": options})

    def read_undefined(self, program: Program, run: Run) -> Fault | None:
        line, words, _ = self.read_crash(program, run)
        if not re.search("runtime error: |ERROR: Address|(?i:assert)", run.complaint):
            return None
        # The checks make each call's frame larger, so they may overflow a stack by themselves.
        if "stack-overflow" in words:
            return None
        if not line and "assert" not in words.lower():
            return None
        return Fault(line, re.sub(r" on (unknown )?address.*", "", words))

    def with_one_initialised(
        self, program: Program, cancel: Flag | None
    ) -> Iterator[tuple[int, str, Program]]:
        """Arrays, and variables that the compiler warns of. Those come first, then the grids."""
        source, code = program.source, self.code(program)
        warnings = self.build(program, cancel).warnings
        warned = {warning.message.values.get("name") for warning in warnings}
        bare = []
        for declaration in _LOCAL_DECLARATION.finditer(code):
            for variable in _BARE_VARIABLE.finditer(code, *declaration.span()):
                is_value = code[: variable.start()].rstrip().endswith("=")
                if (variable["name"] in warned or variable["sizes"]) and not is_value:
                    bare.append(variable)
        bare.sort(key=lambda found: (found["name"] not in warned, -found["sizes"].count("[")))
        for variable in bare:
            end = variable.end()
            edited = program.with_source(f"{source[:end]} = {{0}}{source[end:]}")
            yield line_at(code, end), variable["name"], edited

    def blockers(self, program: Program) -> Iterator[Objection]:
        own = portable(program.source)[1]
        yield from own
        yield from full_path_includes(program.source)
        lines = {blocker.line for blocker in own}
        yield from (blocker for blocker in super().blockers(program) if blocker.line not in lines)

    def read_crash(self, program: Program, run: Run) -> Fault:
        fault = super().read_crash(program, run)
        remarks = dict(run.remarks)
        if "stack-overflow" in remarks or fault.words == STACK_OVERFLOW:
            full = msg("faults.stack_overflow", megabytes=stack_bytes() // MEGABYTE)
            fault = Fault(None, STACK_OVERFLOW, full)
        elif "stack-overflow" in fault.words:
            # The innermost frame is wherever the stack ran out. The call is the one that repeats.
            lines = re.findall(rf"#\d+ .*{self.crash_line}", run.complaint)
            if commonest := Counter(lines).most_common(1):
                fault = fault._replace(line=int(commonest[0][0]))
        return fault._replace(line=fault.line or remarks.get("fatal-error"))

    def crash_signature(self, program: Program, run: Run) -> object:
        return run.code

    def functions(self, program: Program) -> list[Function]:
        """C's arrays do not say how long they are, so our caller is C++ alone."""
        found = super().functions(program) if self._builder(program) is LANGUAGE else []
        return [function for function in found if function.name != "main"]

    def exit_lines(self, program: Program) -> list[int]:
        code = self.code(program)
        main = re.search(r"\bmain\s*\(", code)
        returns = _NONZERO_RETURN.finditer(code, main.end()) if main else ()
        return super().exit_lines(program) + [line_at(code, found.start()) for found in returns]

    def _builder(self, program: Program) -> Cpp:
        """The language that the program is really in: a `.c` file may hold C++."""
        return self

    def _probes(self) -> NativeProbes:
        from snake_debug.programs.languages.cpp.probes import CppProbes

        return CppProbes()

    def _hosted(self, program: Program, cancel: Flag | None) -> tuple[Build, Unit]:
        return self._built(program, cancel, OPTIMISED, with_host())

    def _built(
        self,
        program: Program,
        cancel: Flag | None,
        options: Sequence[str],
        linked: list[str],
        uncached: Path | None = None,
    ) -> tuple[Build, Unit]:
        compiling, headers = self._builder(program).compiling, self.neighbours(program)
        return building.built(compiling, program, headers, options, linked, cancel, uncached)


LANGUAGE = Cpp()
