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
    def __init__(self, cancel: Flag | None) -> None:
        home = os.environ.get("JAVA_HOME")
        javac = (home and find_tool("javac", [os.path.join(home, "bin")])) or find_tool("javac")
        java = javac and (find_tool("java", [os.path.dirname(javac)]) or find_tool("java"))
        if not (javac and java):
            raise _no_jdk()
        self._javac, self.java, self._cancel = javac, java, cancel

    def classes(self, files: Mapping[str, str], class_path: str = ".") -> str:
        jvm = (f"-J{option}" for option in _COMPILER_JVM)
        command = [self._javac, *jvm, *_OPTIONS, "-d", ".", "-cp", class_path, *files]
        try:
            return str(compiled(command, files, self._cancel))
        except CompileError:
            if is_stub([self._javac, "-version"], self._cancel):
                raise _no_jdk() from None
            raise

    def host(self) -> str:
        """Our hosts together, since starting javac costs more than any of them."""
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
            requests, replies, name = child.popen.stdin, child.popen.stdout, folder.name
            assert requests and replies
            write_files(folder, files)
            paths = (os.path.join(name, file) for file in files)
            line = "\t".join((*_OPTIONS, *_ALL_ERRORS, "-d", name, "-cp", name, *paths))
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
