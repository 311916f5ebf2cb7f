"""Compiles with the user's JDK. The host loads the program's classes anew for each input."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from snake_debug.languages.protocol import Language
from snake_debug.languages.sources import line_at, with_scratch_files
from snake_debug.messages import UserError, msg
from snake_debug.running.build import (
    Build,
    CompileError,
    FileUse,
    compiled,
    install_command,
    is_stub,
)
from snake_debug.running.process import Flag
from snake_debug.running.program import Program
from snake_debug.running.runs import Fault, Problem
from snake_debug.running.tools import find_tool

_HOST = Path(__file__).with_name("SnakeDebugHost.java")
_TRACER = Path(__file__).with_name("tracer")
# Which of these sets a stream's encoding depends on the JDK's version.
_UTF8 = [
    f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr", "sun.stdout", "sun.stderr")
]
_PLAIN_JVM = ("-Xss64m", "-XX:-UsePerfData", *_UTF8, "-DONLINE_JUDGE=1", "-DBOJ=1")
# Quick to start, and small.
_JVM = (*_PLAIN_JVM, "-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
# Inline concatenation, because linking the default kind again in every run is slow.
_JAVAC = (
    *(f"-J{option}" for option in ("-XX:TieredStopAtLevel=1", "-Duser.language=en", *_UTF8)),
    *("-encoding", "UTF-8", "-XDstringConcat=inline", "-nowarn", "-proc:none", "-d", "."),
)
_OPENING = (
    r"\bnew\s+(?:java\.io\.)?(?:File(?:Reader|Writer|InputStream|OutputStream)?|RandomAccessFile)\s*\("
    r'|\bnew\s+(?:java\.io\.)?Print(?:Writer|Stream)\s*\((?=\s*")|\b(?:Paths\.get|Path\.of)\s*\('
)
_TYPE = re.compile(r"\b(public\s+(?:\w+\s+)*?)?(?:class|enum|interface|record)\s+([\w$]+)")


class Java(Language):
    lexer = "java"
    can_trace = True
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
        jdk = _Jdk(cancel)
        file, main = _names(self.code(program))
        source, uses = _with_scratch_files(program)
        own = jdk.classes({file: source})
        worker = (jdk.java, *_JVM, "-cp", jdk.host(), _HOST.stem, own, main)
        once, measured = ((jdk.java, *options, "-cp", own, main) for options in (_JVM, _PLAIN_JVM))
        return Build(once, worker, measured=measured, file_uses=uses, worker_seconds=0.5)

    def traced_build(self, program: Program, cancel: Flag | None) -> Build:
        from snake_debug.languages.java.probes import instrumented
        from snake_debug.trace.record import Untraceable

        plain, jdk = self.build(program, cancel), _Jdk(cancel)
        file, main = _names(self.code(program))
        copy, host = instrumented(_with_scratch_files(program)[0]), jdk.host()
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

    def blockers(self, program: Program) -> Iterator[Problem]:
        package, public, main = _declarations(self.code(program))
        if package:
            yield Problem("java-package", package.line, msg("blockers.java_package"))
        for name, line in [found for found in (main, public) if found and found.name != "Main"][:1]:
            yield Problem("java-class-name", line, msg("blockers.java_class_name", name=name))


class _Jdk:
    def __init__(self, cancel: Flag | None) -> None:
        home = os.environ.get("JAVA_HOME")
        javac = (home and find_tool("javac", [os.path.join(home, "bin")])) or find_tool("javac")
        java = javac and (find_tool("java", [os.path.dirname(javac)]) or find_tool("java"))
        if not (javac and java):
            raise _no_jdk()
        self._javac, self.java, self._cancel = javac, java, cancel

    def classes(self, files: dict[str, str], class_path: str = ".") -> str:
        command = [self._javac, *_JAVAC, "-cp", class_path, *files]
        try:
            return str(compiled(command, files, self._cancel))
        except CompileError:
            if is_stub([self._javac, "-version"], self._cancel):
                raise _no_jdk() from None
            raise

    def host(self) -> str:
        """The worker and the tracer together, since starting javac costs more than either."""
        paths = (_HOST, *sorted(_TRACER.glob("*.java")))
        return self.classes({path.name: path.read_text(encoding="utf-8") for path in paths})


def _with_scratch_files(program: Program) -> tuple[str, list[FileUse]]:
    # Further arguments can be parts of the path, so only the bracket ends it.
    return with_scratch_files(program.source, _OPENING, "Writer|OutputStream|PrintStream", ends="")


def _names(code: str) -> tuple[str, str]:
    """Those of the file to compile and of the class to start."""
    package, public, main = _declarations(code)
    return f"{(public or main).name}.java", f"{package.name}.{main.name}" if package else main.name


def _no_jdk() -> UserError:
    install = install_command(
        windows="winget install Microsoft.OpenJDK.21",
        macos="brew install --cask temurin",
        apt="default-jdk",
        dnf="java-latest-openjdk-devel",
        pacman="jdk-openjdk",
    )
    return UserError(msg("program.needs_jdk", install=install))


class _Declared(NamedTuple):
    name: str
    line: int


def _declarations(code: str) -> tuple[_Declared | None, _Declared | None, _Declared]:
    """The package, the public type, and the type that holds `main`."""

    def declared(found: re.Match[str] | None) -> _Declared | None:
        return _Declared(found[2], line_at(code, found.start(2))) if found else None

    package = re.search(r"^([ \t]*)package\s+([\w.]+)\s*;", code, re.MULTILINE)
    mains = [found.start() for found in re.finditer(r"\bvoid\s+main\s*\(", code)]
    types = [
        found
        for found in _TYPE.finditer(code)
        if code.count("{", 0, found.start()) == code.count("}", 0, found.start())
    ]
    owners = [[found for found in types if found.start() < main][-1:] for main in mains]
    candidates = [found for owner in owners for found in owner] or types
    main = max(candidates, key=lambda found: (found[2] == "Main", bool(found[1])), default=None)
    public = next((found for found in types if found[1]), None)
    return declared(package), declared(public), declared(main) or _Declared("Main", 1)


LANGUAGE = Java()
