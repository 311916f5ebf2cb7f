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
    first_build_errors,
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
from snake_debug.programs.languages.protocol import Language, SchemaBuilder
from snake_debug.programs.languages.sources import line_at
from snake_debug.programs.running import process
from snake_debug.programs.running.build import COMPILER_LOG, Build, Checks, CompileError, is_stub
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import ChangesFiles, Fault, Objection, Run

if TYPE_CHECKING:
    from snake_debug.programs.languages.cpp.probes import NativeProbes
    from snake_debug.programs.languages.edit_support import EditSupport

_MOST_RENAMED = 20
# The host looks up the library's functions before it forks, or each run would do that again.
_BOUND = {"LD_BIND_NOW": "1"}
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
_BARE_VARIABLE = re.compile(r"\b(?P<name>\w+)\s*(?P<sizes>(?:\[[^\]]*\]\s*)*)(?=[,;])")


class Cpp(Language):
    """C++, and the base of C.

    What is compiled is a copy that keeps every line's number: `portability.py` rewrites what only
    some compilers take, and `files.py` redirects the files that it opens. Where the compiler's
    errors show a mend that changes no behaviour, the build makes it and tries again.
    """

    lexer = "cpp"
    suffix = "cpp"
    can_trace = True
    is_compiled = True
    has_undefined_behaviour = True
    tool_variable = "SNAKE_DEBUG_CXX"
    compilers: Sequence[str] = ("g++", "clang++")
    standard = "gnu++17"
    later_standard = "gnu++2a"
    """Tried when the errors ask for it."""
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
    breakdown = f"{Language.breakdown}|internal compiler error|signal terminated program"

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
        if is_visual_studio(self._builder(program)._compiler()):
            return
        linked = _with_host("checked")
        for group in CHECKED:
            for checks in group:
                with suppress(CompileError):
                    built = self._completed(self._built(program, cancel, checks.options, linked)[0])
                    yield built._replace(
                        checks=checks, worker_environment=self._unsymbolised | _BOUND
                    )
                    break

    def empty_program(self, program: Program) -> str:
        includes = "".join(f"#include <{name}>\n" for name in self._builder(program).headers)
        return includes + "int main(void) { return 0; }\n"

    def newer_program(self, program: Program) -> str | None:
        is_cpp = self._builder(program).suffix == "cpp"
        return _WITH_CPP_17 if is_cpp and _CPP_17.search(self.code(program)) else None

    def blames_program(self, program: Program, words: str) -> bool:
        """A fatal error, such as a missing <deque>, has a line but may be the toolchain's."""
        first = self.first_errors(words).partition("\n")[0]
        return bool(re.match(rf"(?:\./)?{self.error_line}[\d:) ]*error", first))

    def first_errors(self, words: str) -> str:
        return first_build_errors(words)

    def tool_advice(self, program: Program) -> Message:
        builder = self._builder(program)
        return compiler_advice(builder._compiler(), builder.tool_variable)

    def edit_support(self, program: Program) -> EditSupport:
        from snake_debug.programs.languages.cpp.editing import C_EDITS, CPP_EDITS

        return C_EDITS if self._builder(program).suffix == "c" else CPP_EDITS

    @contextmanager
    def schema_builder(
        self, program: Program, checks: Checks | None, cancel: Flag | None
    ) -> Iterator[SchemaBuilder]:
        linked = _with_host("schema")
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
        """The language that the program is really in: a `.c` file may hold C++."""
        return self

    def _probes(self) -> NativeProbes:
        from snake_debug.programs.languages.cpp.probes import CppProbes

        return CppProbes()

    def _hosted(self, program: Program, cancel: Flag | None) -> tuple[Build, Unit]:
        return self._built(program, cancel, OPTIMISED, _with_host())

    def _built(
        self,
        program: Program,
        cancel: Flag | None,
        options: Sequence[str],
        linked: list[str],
        uncached: Path | None = None,
    ) -> tuple[Build, Unit]:
        """`linked` names the files of this folder to link in.

        `uncached` is a folder to build in, in place of the cache.
        """
        builder = self._builder(program)
        if builder is not self:
            return builder._built(program, cancel, options, linked, uncached)
        compiler, main = self._compiler(), f"main.{self.suffix}"
        source, headers = portable(program.source)[0], self.neighbours(program)
        line = changing_line(source)
        if line or any(changing_line(header.text) for header in headers):
            raise ChangesFiles(program, line)
        source, uses = redirected(source)
        files = {header.name: redirected(header.text)[0] for header in headers}
        files |= {f"{name}.{self.suffix}": _own_file(f"{name}.c") for name in linked}
        files |= {name: _own_file(name) for name in ("checked.h", "schema.h")}
        files |= {STAND_IN: STAND_IN_TEXT, main: source}
        unit = Unit(compiler, self.standard, main, files)
        # The host comes first, for linkers that run constructors in the order of their files.
        sources = [f"{name}.{self.suffix}" for name in linked]
        file, unit, blockers = self._compiled(unit, options, sources, cancel, uncached)
        once = (str(file),)
        warnings = _warnings(file.with_name(COMPILER_LOG).read_text("utf-8", "replace"))
        worker = once if "host" in linked else None
        built = Build(
            once,
            worker,
            file_uses=uses,
            worker_seconds=0.1,
            worker_environment=_BOUND,
            blockers=blockers,
            warnings=warnings,
        )
        return built, unit

    def _compiled(
        self,
        unit: Unit,
        options: Sequence[str],
        sources: Sequence[str],
        cancel: Flag | None,
        uncached: Path | None,
    ) -> tuple[Path, Unit, list[Objection]]:
        """Mends the unit until it compiles. Gives the executable, that unit, and its blockers."""
        blockers: list[Objection] = []
        own_error: CompileError | None = None
        while True:
            try:
                return executable(unit, options, sources, cancel, uncached), unit, blockers
            except CompileError as error:
                asks_for_xcode = re.search(r"xcode-select|xcrun", error.words)
                if asks_for_xcode and is_stub([unit.compiler, "--version"], cancel):
                    raise missing_compiler(self.tool_variable, self.compilers[0]) from None
                # The first error is about the user's own text, and later ones are not.
                own_error = own_error or error
                if _lacks_all_headers(error.words):
                    # This one is the library's, and the judge would not give it.
                    own_error = None
                next_unit, found = self._mended(unit, error.words)
                blockers += found
                if next_unit == unit or len(blockers) > _MOST_RENAMED:
                    # A schema's builder wants the errors that are left, to drop their edits.
                    raise (error if uncached else own_error or error) from None
                unit = next_unit

    def _mended(self, unit: Unit, errors: str) -> tuple[Unit, list[Objection]]:
        """The unit to try after these errors, which is equal to this one if nothing helps."""
        source, blockers = mended(unit.files[unit.main], errors)
        files = {**unit.files, unit.main: source}
        if _lacks_all_headers(errors):
            files["bits/stdc++.h"] = ALL_HEADERS
        is_unchanged = source == unit.files[unit.main]
        if is_unchanged and re.search(r"[cC]\+\+2[0a]|contains|ranges", errors):
            unit = unit._replace(standard=self.later_standard)
        return unit._replace(files=files), blockers


def _lacks_all_headers(errors: str) -> bool:
    return "bits/stdc++.h" in first_build_errors(errors).partition("\n")[0]


def _with_host(*linked: str) -> list[str]:
    """The host forks, which Windows cannot."""
    return ["host", *linked] if process.HAS_PROCESS_GROUPS else [*linked]


def _own_file(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _warnings(log: str) -> list[Objection]:
    found = {}
    for line, name in _UNINITIALISED.findall(log):
        # The warning is at a use, and a note gives the declaration.
        declared = re.search(rf":(\d+):\d+: note: .*\W{name}\W", log)
        message = msg("blockers.maybe_uninitialised", name=name)
        found[name] = Objection("uninitialised", int(declared[1] if declared else line), message)
    returns = map(int, dict.fromkeys(_NO_RETURN.findall(log)))
    return [
        *found.values(),
        *(Objection("missing-return", line, msg("blockers.missing_return")) for line in returns),
    ]


LANGUAGE = Cpp()
