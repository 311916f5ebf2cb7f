"""Finds the programs that are installed, and starts them as the system needs."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from snake_debug.messages import UserError, msg

_BATCH_SUFFIXES = (".bat", ".cmd")
_STARTABLE_SUFFIXES = (".com", ".exe", *_BATCH_SUFFIXES)
_LONGEST_PATH = 32768
_PLAIN_WORD = re.compile(r"[\w.:/\\@+-]+")
# No quoting hides these from cmd.exe.
_UNQUOTABLE = re.compile(r'["%\r\n]')


def find_tool(name: str, folders: Sequence[str] | None = None) -> str | None:
    """The full path of a program in `folders`, or else on PATH. A name may be a path itself."""
    folders = os.get_exec_path() if folders is None else folders
    if sys.platform != "win32":
        found = shutil.which(name, path=os.pathsep.join(folders))
        return found and os.path.abspath(found)
    # `shutil.which` would look in the current folder first, and take a script there for the tool.
    suffixes = ("",) if name.lower().endswith(_STARTABLE_SUFFIXES) else _STARTABLE_SUFFIXES
    places = [""] if os.path.dirname(name) else [folder.strip('"') for folder in folders if folder]
    paths = (os.path.join(place, name + suffix) for place in places for suffix in suffixes)
    return next(map(os.path.abspath, filter(os.path.isfile, paths)), None)


def path_for_tools(path: Path) -> Path | None:
    """An existing path as a tool that knows only Windows's code page can take it, if one can."""
    if sys.platform != "win32" or _fits_code_page(str(path)):
        return path
    import ctypes

    short = ctypes.create_unicode_buffer(_LONGEST_PATH)
    ctypes.windll.kernel32.GetShortPathNameW(str(path), short, len(short))
    return Path(short.value) if short.value and _fits_code_page(short.value) else None


def _fits_code_page(text: str) -> bool:
    return text.isascii() or text.encode("mbcs", "replace").decode("mbcs", "replace") == text


def is_batch_file(path: str) -> bool:
    return sys.platform == "win32" and path.lower().endswith(_BATCH_SUFFIXES)


def command_line(command: Sequence[str]) -> Sequence[str]:
    """What `subprocess` must be given so that each word arrives as it is. Raises UserError."""
    if not is_batch_file(command[0]):
        return command
    # Only cmd.exe runs a batch file, and it would obey a bare & or > in an argument.
    shell = os.path.join(os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32", "cmd.exe")
    return f'"{shell}" /d /v:off /s /c "{" ".join(map(_quoted, command))}"'


def _quoted(word: str) -> str:
    if _UNQUOTABLE.search(word):
        raise UserError(msg("program.batch_argument", word=word))
    if _PLAIN_WORD.fullmatch(word):
        return word
    # The program that the batch file starts would read a last backslash as escaping the quote.
    return '"' + re.sub(r"\\+$", r"\g<0>\g<0>", word) + '"'
