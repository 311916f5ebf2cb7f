"""Finds the user's compiler, and words each kind of build for it."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import UserError, msg
from snake_debug.running.build import configured_tool, install_command, tool_version
from snake_debug.running.process import Flag
from snake_debug.running.tools import find_tool

EXECUTABLE = "main.exe"
_JUDGE_MACROS = ("-DONLINE_JUDGE", "-DBOJ")
_STACK = 64 * 1024 * 1024
# Errors elsewhere that the judge's g++ lets pass. A compiler ignores the names that it lacks.
_LENIENT = (
    *("-Wno-narrowing", "-Wno-register", "-Wno-implicit-int", "-Wno-int-conversion"),
    *("-Wno-implicit-function-declaration", "-Wno-incompatible-pointer-types"),
)

OPTIMISED = ("-O2", "-Wuninitialized", "-Wreturn-type")

_ASSERTIONS = ("-w", "-g1", "-O0", "-include", "checked.h", "-fno-sanitize-recover=all")
# An empty variable-length array and a null pointer to no bytes are harmless under g++.
_UNDEFINED = ("-fsanitize=undefined", "-fno-sanitize=vla-bound,nonnull-attribute")
GARBAGE = "-ftrivial-auto-var-init=pattern"
CHECKED = (
    (*_ASSERTIONS, *_UNDEFINED, "-fsanitize=address", GARBAGE),
    (*_ASSERTIONS, *_UNDEFINED, "-fsanitize=address"),
    (*_ASSERTIONS, *_UNDEFINED),
    # MinGW has the checks but not their library, so the linker must not hear of them.
    (*_ASSERTIONS[:-1], "-DSNAKE_DEBUG_BARE", "-Wp,-fsanitize=bounds,-fsanitize=return"),
)
"""The most thorough first. A compiler refuses those that it lacks."""


class Unit(NamedTuple):
    """A program in the form in which its compiler takes it."""

    compiler: str
    standard: str
    main: str
    """The name of its own file."""
    files: Mapping[str, str]


def find_compiler(variable: str, names: Sequence[str]) -> str:
    """Visual Studio's is on the path in its developer prompt."""
    if found := configured_tool(variable) or next(
        filter(None, map(find_tool, [*names, "cl"])), None
    ):
        return found
    raise missing_compiler(variable, names[0])


def missing_compiler(variable: str, name: str) -> UserError:
    command = install_command(
        windows="winget install BrechtSanders.WinLibs.POSIX.UCRT",
        macos="xcode-select --install",
        apt="g++",
        dnf="gcc-c++",
        pacman="gcc",
    )
    return UserError(msg("program.needs_compiler", tool=name, command=command, variable=variable))


def is_visual_studio(compiler: str) -> bool:
    return Path(compiler).stem.lower() == "cl"


def all_errors(compiler: str, cancel: Flag | None) -> list[str]:
    """The options with which it does not stop at twenty. On a Mac, `g++` is clang."""
    return ["-ferror-limit=0"] if "clang" in tool_version([compiler, "--version"], cancel) else []


def preprocessing(compiler: str, standard: str) -> list[str]:
    return [compiler, f"-std={standard}", *_JUDGE_MACROS, "-E"]


def command_line(
    compiler: str, standard: str, options: Sequence[str], sources: Sequence[str]
) -> list[str]:
    if is_visual_studio(compiler):
        language = "/std:c++latest" if "++" in standard else "/std:c11"
        start = [compiler, "/nologo", "/O2", "/EHsc", "/utf-8", language, "/I.", *_JUDGE_MACROS]
        return [*start, *sources, f"/Fe{EXECUTABLE}", f"/F{_STACK}"]
    windows = ["-static", f"-Wl,--stack,{_STACK}"] if sys.platform == "win32" else []
    start = [compiler, f"-std={standard}", *_JUDGE_MACROS, *_LENIENT, "-I.", *options, *windows]
    return [*start, *sources, "-o", EXECUTABLE, "-lm"]
