"""Turns a program into the commands that run it, with the user's own compilers."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from snake_debug.judge.sources import (
    FileUse,
    code_only,
    java_layout,
    source_of,
    with_scratch_files,
)
from snake_debug.messages import UserError, msg
from snake_debug.running import process
from snake_debug.running.cache import cached_build
from snake_debug.running.process import Flag, Limits, configured_tool, python_command, run_process
from snake_debug.running.program import Program

_WORKERS = Path(__file__).with_name("workers")
_BUILD_LIMITS = Limits(seconds=25, memory=2048 * process.MEGABYTE)
_JUDGE_MACROS = ("-DONLINE_JUDGE", "-DBOJ")
_CHECKED = ("-g", "-O0", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS")
_JVM = (
    "-Xss64m",
    "-Xmx256m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
)
# Work that outlives the main flow of control could land in a later run's output.
_OUTLIVING = re.compile(
    r"\b(threading|_thread|atexit|multiprocessing|concurrent|Thread|Executors|addShutdownHook)\b"
)


class Build(NamedTuple):
    once: tuple[str, ...]
    """Runs the program on one input."""
    worker: tuple[str, ...] | None = None
    files: Mapping[str, str] = {}
    """What the folder that it runs in must hold."""
    file_uses: Sequence[FileUse] = ()
    """The files that a compiled program opens. Scripts report theirs as they run."""
    worker_seconds: float = 0.0
    """The least time to allow a run in a worker that costs much to start again."""
    folder: Path | None = None
    """Where a command runs, since it names its files from where the user stands."""


class CompileError(Exception):
    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.words = words


def build(program: Program, cancel: Flag | None = None, *, sanitizers: str = "") -> Build:
    """Raises CompileError, or UserError when a tool is missing.

    A script's syntax error shows only when it runs.
    """
    if program.language == "command":
        return Build(program.command, folder=Path.cwd())
    source = source_of(program)
    if program.language in ("cpp", "c"):
        return _native(source, program.language == "cpp", sanitizers, cancel)
    builders: dict[str, Callable[[], Build]] = {
        "python": lambda: _python(source),
        "java": lambda: _java(source, cancel),
        "javascript": lambda: _javascript(source),
    }
    built = builders[program.language]()
    outlives = _OUTLIVING.search(code_only(source, program.language))
    return built._replace(worker=None) if outlives else built


def _python(source: str) -> Build:
    start = (*python_command(), "-W", "ignore", str(_WORKERS / "python_worker.py"))
    return Build((*start, "once"), (*start, "serve"), {"main.py": source})


def _javascript(source: str) -> Build:
    node = configured_tool("SNAKE_DEBUG_NODE") or shutil.which("node") or shutil.which("nodejs")
    if not node:
        raise UserError(msg("program.needs_node"))
    start, worker = (node, "--max-old-space-size=384"), str(_WORKERS / "node_worker.js")
    if re.search(
        r"^\s*(import\s*[\w{*\"]|export\s)", code_only(source, "javascript"), re.MULTILINE
    ):
        return Build((*start, "-r", worker, "main.mjs"), None, {"main.mjs": source})
    files = {"main.js": source, "package.json": "{}"}
    return Build((*start, "-r", worker, "main.js"), (*start, worker, "serve"), files, (), 0.3)


def _native(source: str, is_cpp: bool, sanitizers: str, cancel: Flag | None) -> Build:
    variable, names = ("CXX", ("g++", "clang++")) if is_cpp else ("CC", ("gcc", "clang"))
    variable = f"SNAKE_DEBUG_{variable}"
    compiler = configured_tool(variable) or next(filter(None, map(shutil.which, names)), None)
    if not compiler:
        raise UserError(msg("program.needs_compiler", tool=names[0], variable=variable))
    source, uses = with_scratch_files(source, "cpp")
    suffix, executable = ("cpp" if is_cpp else "c"), "main.exe"
    files = {f"main.{suffix}": source}
    forks = process.HAS_PROCESS_GROUPS and not sanitizers
    if forks:
        # First, for linkers that run constructors in the order of their files.
        files = {f"worker.{suffix}": _worker_source("fork_worker.c"), **files}
    options = [*_JUDGE_MACROS, "-w", "-I."]
    options += [*_CHECKED, f"-fsanitize={sanitizers}"] if sanitizers else ["-O2"]
    if sys.platform == "win32":
        options += ["-static", "-Wl,--stack,67108864"]
    if sys.platform == "darwin":
        files["bits/stdc++.h"] = "".join(f"#include <{name}>\n" for name in _COMMON_HEADERS)

    def attempt(standard: str) -> Path:
        sources = [name for name in files if name.endswith(suffix)]
        command = [compiler, f"-std={standard}", *options, *sources, "-o", executable, "-lm"]
        return _compile(command, files, cancel)

    try:
        folder = attempt("gnu++17" if is_cpp else "gnu11")
    except CompileError as error:
        if not (is_cpp and re.search(r"[cC]\+\+2[0a]|contains|ranges", error.words)):
            raise
        try:
            folder = attempt("gnu++2a")
        except CompileError:
            raise error from None
    once = (str(folder / executable),)
    return Build(once, once if forks else None, {}, uses, 0.1)


def _java(source: str, cancel: Flag | None) -> Build:
    home = os.environ.get("JAVA_HOME")
    javac = (home and shutil.which("javac", path=os.path.join(home, "bin"))) or shutil.which(
        "javac"
    )
    java = javac and (shutil.which("java", path=os.path.dirname(javac)) or shutil.which("java"))
    if not (javac and java):
        raise UserError(msg("program.needs_jdk"))
    layout = java_layout(source)
    source, uses = with_scratch_files(source, "java")
    # Inline concatenation, because linking the default kind again in every run is slow.
    start = [javac, "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8", "-J-Duser.language=en"]
    start += ["-encoding", "UTF-8", "-XDstringConcat=inline", "-nowarn", "-proc:none", "-d", "."]

    def compiled(name: str, text: str) -> str:
        return str(_compile([*start, "-cp", ".", name], {name: text}, cancel))

    classes = compiled(f"{layout.public_type or layout.main_class}.java", source)
    worker = compiled("SnakeWorker.java", _worker_source("SnakeWorker.java"))
    main = ".".join(filter(None, (layout.package, layout.main_class)))
    once = (java, *_JVM, "-cp", classes, main)
    return Build(once, (java, *_JVM, "-cp", worker, "SnakeWorker", classes, main), {}, uses, 0.5)


def _compile(command: list[str], files: Mapping[str, str], cancel: Flag | None) -> Path:
    def make(folder: Path) -> None:
        write_files(folder, files)
        done = run_process(command, folder, b"", _BUILD_LIMITS, cancel, {"LANGUAGE": "en"})
        if done.excess:
            raise CompileError(str(msg("program.slow_build")))
        if done.code:
            raise CompileError((done.stderr + done.stdout).decode("utf-8", "replace"))

    tool = Path(command[0]).resolve()
    return cached_build(repr((str(tool), tool.stat().st_mtime, command, files)), make)


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode("utf-8", "replace"))


def _worker_source(name: str) -> str:
    return (_WORKERS / name).read_text(encoding="utf-8")


# Apple's compiler lacks the header that judges' g++ has.
_COMMON_HEADERS = (
    *("algorithm", "array", "bitset", "cassert", "climits", "cmath", "cstdio", "cstdlib"),
    *("cstring", "deque", "fstream", "functional", "iostream", "list", "map", "numeric", "queue"),
    *("set", "sstream", "stack", "string", "tuple", "unordered_map", "unordered_set", "vector"),
)
