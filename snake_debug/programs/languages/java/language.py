"""Compiles with the user's JDK. The host loads the program's classes anew for each input."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.messages import msg
from snake_debug.programs.expressions.arithmetic import TYPED_ARITHMETIC
from snake_debug.programs.languages.calling import outer_functions
from snake_debug.programs.languages.java.building import JUDGE_RELEASE, classes_of, in_package
from snake_debug.programs.languages.java.declarations import (
    COMPACT_IMPORTS,
    MAIN,
    as_class,
    declarations,
)
from snake_debug.programs.languages.java.files import redirected
from snake_debug.programs.languages.java.jdk import UTF8, Jdk
from snake_debug.programs.languages.java.warm import KEPT_WARM
from snake_debug.programs.languages.protocol import Allowance, Language, SchemaBuilder
from snake_debug.programs.running.build import Build, Checks, CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Function, Program
from snake_debug.programs.running.runs import NEWER_RELEASE, Objection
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
_LIBRARY = re.compile(r"\s*at (?:java[.x]|jdk\.|sun\.|snakedebug\.)")
_EMPTY = "public class Main { public static void main(String[] args) {} }\n"


class Java(Language):
    lexer = "java"
    can_trace = True
    arithmetic = TYPED_ARITHMETIC
    is_compiled = True
    tool_variable = "JAVA_HOME"
    outliving = r"\b(concurrent|Thread|Executors|addShutdownHook)\b"
    prints = (
        (r"\bSystem\s*\.\s*out(?=\s*\.\s*print)", r'\g<0>.append("M")'),
        (r"\bIO(?=\.print(?:ln)?\s*\()", r'System.out.append("M")'),
        (r"(?<![\w.])(?!IO\b)\w+(?=\.(?:write|print|println|printf)\s*\()", r'\g<0>.append("M")'),
    )
    input_words = r"\bSystem\s*\.\s*(?:in|console|\*)|\bIO\s*\.\s*(?:read|\*)|File|Path"
    main_function = MAIN.pattern
    allowances = {"baekjoon": Allowance(2, 1, 2, 16)}
    out_of_memory = ("OutOfMemoryError",)
    crash_line = r"^\s*at \S+\(\S+\.java:(\d+)\)"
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
        jdk = Jdk(cancel)
        classes = classes_of(program, jdk)
        built = _hosted(jdk, classes.folder, classes.main)
        return built._replace(file_uses=classes.file_uses, blockers=classes.blockers)

    def empty_program(self, program: Program) -> str:
        return _EMPTY

    def newer_program(self, program: Program) -> str | None:
        if not _NEWER.search(self.code(program)):
            return None
        return _EMPTY.replace("{}", '{ var text = " ".repeat(2); }')

    def blames_program(self, program: Program, words: str) -> bool:
        """An error in another file is in our host, which is compiled by the same JDK."""
        own = re.escape(declarations(program.source).file)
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
        jdk = Jdk(cancel)
        plain = classes_of(program, jdk)
        others = {**plain.others, _CHOICE.name: in_package(program, _CHOICE.read_text("utf-8"))}

        def build(schema: Program, folder: Path) -> Build:
            jdk.compile_warm({plain.file: redirected(schema.source)[0], **others}, folder)
            classes = str(path_for_tools(folder) or folder)
            return self._completed(schema, _hosted(jdk, classes, plain.main, _UNVERIFIED))

        with KEPT_WARM:
            yield build

    def traced_build(self, program: Program, cancel: Flag | None) -> Build:
        from snake_debug.programs.languages.java.probes import instrumented
        from snake_debug.programs.trace.record import Untraceable

        plain, jdk = self.build(program, cancel), Jdk(cancel)
        classes, function = classes_of(program, jdk), program.called_function
        copy = instrumented(as_class(classes.source), function.name if function else "main")
        imports = COMPACT_IMPORTS if declarations(program.source).is_compact else ""
        host = jdk.host()
        try:
            own = jdk.classes({classes.file: imports + copy.text, **classes.others}, host)
        except CompileError as error:
            raise Untraceable(error.words) from None
        # The probes make a long method too long to be compiled by default.
        options = (*_JVM, "-XX:-DontCompileHugeMethods", "-cp", own + os.pathsep + host)
        once = (jdk.java, *options, classes.main)
        return plain._replace(once=once, files={"sites.json": copy.sites})

    def may_take_input(self, program: Program) -> bool:
        """Only compiling shows which other files it needs, and one may hold its reader."""
        if super().may_take_input(program):
            return True
        try:
            others = classes_of(program._replace(form=None), Jdk(None)).others
        except CompileError:
            return True
        return any(map(self._has_input_words, others.values()))

    def functions(self, program: Program) -> list[Function]:
        """Constructors are left out."""
        found = outer_functions(tree) if (tree := self._tree(program)) else []
        return [one for one in found if one.name not in ("main", *one.classes)]

    def blockers(self, program: Program) -> Iterator[Objection]:
        package, _, public, main, _, new_main = declarations(program.source)
        if package:
            yield Objection("java-package", package.line, msg("blockers.java_package"))
        misnamed = [found for found in (main, public) if found and found.name != "Main"]
        if misnamed:
            name, line = misnamed[0]
            yield Objection("java-class-name", line, msg("blockers.java_class_name", name=name))
        if new_main:
            yield Objection(NEWER_RELEASE, new_main, msg("blockers.new_main", judges=JUDGE_RELEASE))

    def _line(self, program: Program, words: str) -> int | None:
        """Frames of the library, of our host and of the project's other files are passed over.

        A frame of the library starts with its module or package, and its file may have any name.
        """
        own = f"({declarations(program.source).file}:"
        frames = (line for line in words.splitlines() if own in line and not _LIBRARY.match(line))
        return super()._line(program, "\n".join(frames))


def _hosted(jdk: Jdk, classes: str, main: str, options: Sequence[str] = ()) -> Build:
    worker = (jdk.java, *_JVM, *options, "-cp", jdk.host(), "SnakeDebugHost", classes, main)
    once = (jdk.java, *_JVM, "-cp", classes, main)
    measured = (jdk.java, *_PLAIN_JVM, "-cp", classes, main)
    return Build(once, worker, measured=measured, worker_seconds=0.5)


LANGUAGE = Java()
