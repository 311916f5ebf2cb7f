"""Built and hosted as C++ is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from snake_debug.languages.cpp import language as cpp
from snake_debug.languages.cpp.portability import cpp_line
from snake_debug.messages import msg
from snake_debug.running.build import Build
from snake_debug.running.process import Flag
from snake_debug.running.program import Program
from snake_debug.running.runs import Problem


class C(cpp.Cpp):
    lexer = suffix = "c"
    variable, compilers = "SNAKE_DEBUG_CC", ("gcc", "clang")
    standard = later_standard = "gnu11"

    def blockers(self, program: Program) -> Iterator[Problem]:
        yield from super().blockers(program)
        if line := cpp_line(program.source):
            yield Problem("cpp-as-c", line, msg("blockers.cpp_as_c"))

    def _built(
        self, program: Program, cancel: Flag | None, options: Sequence[str], linked: list[str]
    ) -> Build:
        builder = cpp.LANGUAGE if cpp_line(program.source) else self
        return cpp.Cpp._built(builder, program, cancel, options, linked)


LANGUAGE = C()
