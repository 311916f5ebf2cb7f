"""Finds the user's JDK, and runs its compiler."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from snake_debug.messages import UserError, msg, tr
from snake_debug.programs.running.build import (
    COMPILER_LIMITS,
    CompileError,
    compiled,
    install_command,
    is_stub,
    write_files,
)
from snake_debug.programs.running.process import Child, Flag
from snake_debug.programs.running.tools import find_tool

# Which of these sets a stream's encoding depends on the JDK's version.
UTF8 = [
    f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr", "sun.stdout", "sun.stderr")
]
_HERE = Path(__file__).parent
_COMPILER_JVM = ("-XX:TieredStopAtLevel=1", "-Duser.language=en", *UTF8)
# Inline concatenation, because linking the default kind again in every run is slow.
_OPTIONS = ("-encoding", "UTF-8", "-XDstringConcat=inline", "-nowarn", "-proc:none")
_ALL_ERRORS = ("-Xmaxerrs", "1000", "-XDshould-stop.ifError=FLOW")


class Jdk:
    """The user's JDK: the one in JAVA_HOME, or else the one on the path.

    Making one raises UserError, with what to install, if there is none. What it compiles is
    cached, except by `warm_compiler`.
    """

    def __init__(self, cancel: Flag | None) -> None:
        home = os.environ.get("JAVA_HOME")
        at_home = find_tool("javac", [os.path.join(home, "bin")]) if home else None
        javac = at_home or find_tool("javac")
        if not javac:
            raise _no_jdk()
        java = find_tool("java", [os.path.dirname(javac)]) or find_tool("java")
        if not java:
            raise _no_jdk()
        self.java = java
        self._javac = javac
        self._cancel = cancel

    def classes(self, files: Mapping[str, str], class_path: str = ".") -> str:
        """The folder of these sources' classes. Raises CompileError."""
        jvm = (f"-J{option}" for option in _COMPILER_JVM)
        command = [self._javac, *jvm, *_OPTIONS, "-d", ".", "-cp", class_path, *files]
        try:
            return str(compiled(command, files, self._cancel))
        except CompileError:
            if is_stub([self._javac, "-version"], self._cancel):
                raise _no_jdk() from None
            raise

    def host(self) -> str:
        """The folder of all our own classes. They share one javac, which is slow to start."""
        paths = [_HERE / "SnakeDebugHost.java", _HERE / "SnakeDebugCompiler.java"]
        paths += sorted(_HERE.glob("tracer/*.java"))
        return self.classes({path.name: path.read_text(encoding="utf-8") for path in paths})

    @contextmanager
    def warm_compiler(self, parent: Path) -> Iterator[Callable[[Mapping[str, str], Path], None]]:
        """Gives a function that compiles files in a folder of `parent`, or raises CompileError."""
        options = (*_COMPILER_JVM, "-Xss16m", "-XX:+UseSerialGC", "-XX:-UsePerfData")
        command = [self.java, *options, "-cp", self.host(), "SnakeDebugCompiler"]
        streams = (subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL)

        def compile_in(files: Mapping[str, str], folder: Path) -> None:
            requests, replies = child.popen.stdin, child.popen.stdout
            name = folder.name
            assert requests and replies
            write_files(folder, files)
            paths = (os.path.join(name, file) for file in files)
            line = "\t".join((*_OPTIONS, *_ALL_ERRORS, "-d", name, "-cp", name, *paths))
            # What is reported if the compiler is stopped, or dies, before it replies.
            code, said = b"1", tr("program.slow_build")
            child.watch(COMPILER_LIMITS)
            with suppress(OSError, ValueError):
                requests.write(f"{line}\n".encode())
                requests.flush()
                code, size = replies.readline().split()
                said = replies.read(int(size)).decode("utf-8", "replace")
            child.rest()
            child.raise_if_cancelled()
            if code != b"0":
                raise CompileError(said)

        with Child(command, parent, streams, self._cancel) as child:
            yield compile_in


def _no_jdk() -> UserError:
    install = install_command(
        windows="winget install Microsoft.OpenJDK.21",
        macos="brew install --cask temurin",
        apt="default-jdk",
        dnf="java-latest-openjdk-devel",
        pacman="jdk-openjdk",
    )
    return UserError(msg("program.needs_jdk", install=install))
