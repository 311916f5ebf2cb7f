"""Compiles with the user's JDK. The host loads the program's classes anew for each input."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from snake_debug.messages import msg
from snake_debug.programs.languages.java.files import changing_line, redirected
from snake_debug.programs.languages.java.jdk import UTF8, Jdk
from snake_debug.programs.languages.java.warm import KEPT_WARM
from snake_debug.programs.languages.protocol import Language, SchemaBuilder
from snake_debug.programs.languages.sources import line_at
from snake_debug.programs.running.build import Build, Checks, CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import ChangesFiles, Fault, Objection
from snake_debug.programs.running.tools import path_for_tools

if TYPE_CHECKING:
    from snake_debug.programs.languages.edit_support import EditSupport

_CHOICE = Path(__file__).with_name("SnakeDebugChoice.java")
_PLAIN_JVM = ("-Xss64m", "-XX:-UsePerfData", *UTF8, "-DONLINE_JUDGE=1", "-DBOJ=1")
# Quick to start, and small.
_JVM = (*_PLAIN_JVM, "-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
# A schema is loaded for every run, and javac has just checked it, so it is not verified again.
# The JVM warns of that, and the warning must stay out of the program's output.
_UNVERIFIED = (
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+DisplayVMOutputToStderr",
    "-XX:-BytecodeVerificationRemote",
)
# Of Java 9 to 11, which the judge has and JDK 8 lacks.
_NEWER = re.compile(
    r"\bvar\s+\w+\s*[=:]|\b(?:List|Set|Map)\.(?:of|copyOf|entry)|\.(?:repeat|strip\w*|isBlank)\("
)
_EMPTY = "public class Main { public static void main(String[] args) {} }\n"
_TYPE = re.compile(
    r"\b(?P<public>public\s+(?:\w+\s+)*?)?(?:class|enum|interface|record)\s+(?P<name>[\w$]+)"
)


class Java(Language):
    lexer = "java"
    can_trace = True
    is_compiled = True
    tool_variable = "JAVA_HOME"
    outliving = r"\b(concurrent|Thread|Executors|addShutdownHook)\b"
    prints = (
        (r"\bSystem\s*\.\s*out(?=\s*\.\s*print)", r'\g<0>.append("M")'),
        (r"(?<![\w.])\w+(?=\.(?:write|print|println|printf)\s*\()", r'\g<0>.append("M")'),
    )
    out_of_memory = ("OutOfMemoryError",)
    # A frame of the library starts with its module or package.
    crash_line = r"^\s*at (?!java|jdk\.|sun\.|SnakeDebugHost|snakedebug\.)\S+\(\S+\.java:(\d+)\)"
    # A crash in a static initialiser is wrapped, and its cause comes last.
    crash_headline = r"((?:\w+\.)+\w*(?:Exception|Error)\b.*)(?![\s\S]*Caused by)"
    crash_kinds = {
        "recursion": "StackOverflow",
        "end_of_input": "No line found",
        "reading": "NumberFormat|InputMismatch",
        "no_main": "Main method not|not find or load main|NoSuchMethodException|ClassNotFound",
        "index": "Index",
        "lookup": "NoSuchElement|NullPointer|EmptyStack|Assertion|bounds|overflow|range",
    }
    error_line = r"\.java:(\d+):"

    def compile(self, program: Program, cancel: Flag | None) -> Build:
        if line := changing_line(program.source):
            raise ChangesFiles(program, line)
        jdk = Jdk(cancel)
        file, main = _names(self.code(program))
        source, uses = redirected(program.source)
        return _hosted(jdk, jdk.classes({file: source}), main)._replace(file_uses=uses)

    def empty_program(self, program: Program) -> str:
        return _EMPTY

    def newer_program(self, program: Program) -> str | None:
        if not _NEWER.search(self.code(program)):
            return None
        return _EMPTY.replace("{}", '{ var text = " ".repeat(2); }')

    def blames_program(self, program: Program, words: str) -> bool:
        """An error in another file is in our host, which is compiled by the same JDK."""
        own = re.escape(_names(self.code(program))[0])
        return bool(re.search(rf"(?m)^{own}:\d+: error", words))

    def edit_support(self, program: Program) -> EditSupport:
        from snake_debug.programs.languages.java.editing import EDITS

        return EDITS

    def kept_warm(self) -> AbstractContextManager[None]:
        return KEPT_WARM

    @contextmanager
    def schema_builder(
        self, program: Program, checks: Checks | None, cancel: Flag | None
    ) -> Iterator[SchemaBuilder]:
        jdk, code = Jdk(cancel), self.code(program)
        file, main = _names(code)
        package, _, _ = _declarations(code)
        choice = f"package {package.name};" if package else ""
        choice += _CHOICE.read_text(encoding="utf-8")

        def build(schema: Program, folder: Path) -> Build:
            jdk.compile_warm({file: redirected(schema.source)[0], _CHOICE.name: choice}, folder)
            return self._completed(
                _hosted(jdk, str(path_for_tools(folder) or folder), main, _UNVERIFIED)
            )

        with KEPT_WARM:
            yield build

    def traced_build(self, program: Program, cancel: Flag | None) -> Build:
        from snake_debug.programs.languages.java.probes import instrumented
        from snake_debug.programs.trace.record import Untraceable

        plain, jdk = self.build(program, cancel), Jdk(cancel)
        file, main = _names(self.code(program))
        copy, host = instrumented(redirected(program.source)[0]), jdk.host()
        try:
            own = jdk.classes({file: copy.text}, host)
        except CompileError as error:
            raise Untraceable(error.words) from None
        # The probes make a long method too long to be compiled by default.
        options = (*_JVM, "-XX:-DontCompileHugeMethods", "-cp", own + os.pathsep + host)
        return plain._replace(once=(jdk.java, *options, main), files={"sites.json": copy.sites})

    def read_compile_error(self, program: Program, words: str) -> Fault:
        fault = super().read_compile_error(program, words)
        for name in re.findall(r"symbol: +(?:class|variable) (\w+)", fault.words):
            if program.path and program.path.with_name(f"{name}.java").is_file():
                return fault._replace(explanation=msg("blockers.imports_file", name=f"{name}.java"))
        return fault

    def blockers(self, program: Program) -> Iterator[Objection]:
        package, public, main = _declarations(self.code(program))
        if package:
            yield Objection("java-package", package.line, msg("blockers.java_package"))
        misnamed = [found for found in (main, public) if found and found.name != "Main"]
        if misnamed:
            name, line = misnamed[0]
            yield Objection("java-class-name", line, msg("blockers.java_class_name", name=name))


def _hosted(jdk: Jdk, classes: str, main: str, options: Sequence[str] = ()) -> Build:
    worker = (jdk.java, *_JVM, *options, "-cp", jdk.host(), "SnakeDebugHost", classes, main)
    once = (jdk.java, *_JVM, "-cp", classes, main)
    measured = (jdk.java, *_PLAIN_JVM, "-cp", classes, main)
    return Build(once, worker, measured=measured, worker_seconds=0.5)


def _names(code: str) -> tuple[str, str]:
    """The names of the file to compile and of the class to start."""
    package, public, main = _declarations(code)
    file = f"{(public or main).name}.java"
    return file, f"{package.name}.{main.name}" if package else main.name


class _Declared(NamedTuple):
    name: str
    line: int


def _declarations(code: str) -> tuple[_Declared | None, _Declared | None, _Declared]:
    """The package, the public type, and the type that holds `main`."""

    def declared(found: re.Match[str] | None) -> _Declared | None:
        return _Declared(found["name"], line_at(code, found.start("name"))) if found else None

    package = re.search(r"^[ \t]*package\s+(?P<name>[\w.]+)\s*;", code, re.MULTILINE)
    top_types = [
        found
        for found in _TYPE.finditer(code)
        if code.count("{", 0, found.start()) == code.count("}", 0, found.start())
    ]
    with_main = []
    for method in re.finditer(r"\bvoid\s+main\s*\(", code):
        above = [found for found in top_types if found.start() < method.start()]
        with_main += above[-1:]
    main = max(
        with_main or top_types,
        key=lambda found: (found["name"] == "Main", bool(found["public"])),
        default=None,
    )
    public = next((found for found in top_types if found["public"]), None)
    return declared(package), declared(public), declared(main) or _Declared("Main", 1)


LANGUAGE = Java()
