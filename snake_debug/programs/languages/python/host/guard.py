"""Stops a program before it changes a file outside its scratch folder, or starts another program.

The host redirects the program's `open` to the scratch folder. Unguarded, a script that copies a
file and deletes the original would write the copy there, and the user's file would be lost.
"""

from __future__ import annotations

import os
import sys

from .session import FOLDER, callers, calling_line, real_exit, real_write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Audit events, each with the part of its arguments that names what it changes.
_CHANGES = {
    "open": slice(1),
    "os.remove": slice(1),
    "os.rmdir": slice(1),
    "os.truncate": slice(1),
    "os.rename": slice(2),
    "shutil.rmtree": slice(1),
    "sqlite3.connect": slice(1),
    "_winapi.CopyFile2": slice(1, 2),
}
_STARTS = ("subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile")
_WATCHED = frozenset((*_CHANGES, *_STARTS))
_STREAMS = (os.devnull, "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/tty")
_CONSOLE_COMMANDS = ("cls", "clear", "pause")
# PyPy has these functions of `os`, but does not raise their events.
_EVENTS_OF_OS = {
    **dict.fromkeys(("remove", "unlink"), "os.remove"),
    **dict.fromkeys(("rename", "replace"), "os.rename"),
    **dict.fromkeys(("execv", "execve"), "os.exec"),
    "rmdir": "os.rmdir",
    "truncate": "os.truncate",
    "system": "os.system",
}


def install() -> None:
    sys.addaudithook(_audit)
    if sys.implementation.name == "pypy":
        for name, event in _EVENTS_OF_OS.items():
            setattr(os, name, _audited(getattr(os, name), event))


def _audited(function: Callable[..., Any], event: str) -> Callable[..., Any]:
    from functools import partial

    def call(*arguments: Any, **options: Any) -> Any:
        _audit(event, (*arguments, *options.values()))
        return function(*arguments, **options)

    # A plain function would become a method of a class that stores it, as pathlib's does.
    return partial(call)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _WATCHED and not _is_harmless(event, arguments):
        real_write(2, b"\nsnake-debug: changes-files %d\n" % calling_line())
        real_exit(1)


def _is_harmless(event: str, arguments: tuple[Any, ...]) -> bool:
    if event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
        return True
    if event in _CHANGES:
        return all(map(_is_scratch, arguments[_CHANGES[event]]))
    if event == "os.system":
        return os.fsdecode(arguments[0]).strip().lower() in _CONSOLE_COMMANDS
    # Solutions ask `platform` whether they are at home, and it may run `ver` or `uname` to tell.
    return any(frame.f_globals.get("__name__") == "platform" for frame in callers())


def _is_scratch(file: Any) -> bool:
    if isinstance(file, int) or os.fsdecode(file) in _STREAMS:
        return True
    inside = os.path.join(os.path.realpath(FOLDER), "")
    return os.path.realpath(os.fsdecode(file)).startswith(inside)
