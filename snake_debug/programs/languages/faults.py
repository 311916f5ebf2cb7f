"""Cuts compilers' and runtimes' complaints down to the words worth showing."""

from __future__ import annotations

import re
import signal

from snake_debug.messages import tr

_MOST_LINES = 15
_MOST_ERRORS = 3
_WINDOWS_CODES = {0xC0000005: "access violation", 0xC00000FD: "stack overflow"}
# The linker says what it lacks on a line of its own, without the word "error".
_ERROR = re.compile(
    r"^(?:.*(?:error:|error [CL]\w+:|undefined reference|multiple definition)"
    r"|[\w-]*ld[\w.]*: (?!warning|.*[Ii]n function)).*(?:\n[ \t].*)*",
    re.MULTILINE,
)
_LINKERS_FOLDER = re.compile(r"^\S.*?[/\\](?=(?:[\w-]+-)?ld(?:\.\w+)*: )", re.MULTILINE)


def last_lines(words: str) -> str:
    return "\n".join(words.strip().splitlines()[-_MOST_LINES:])


def first_errors(words: str) -> str:
    """Each with the indented lines under it, and without the notes on headers between them."""
    errors = _ERROR.findall(_LINKERS_FOLDER.sub("", words))
    lines = "\n".join(errors[:_MOST_ERRORS] or [words.strip()]).splitlines()
    return "\n".join(line[:200] for line in lines[:_MOST_LINES])


def ending_words(code: int) -> str:
    if -code in set(signal.Signals):
        return f"{signal.Signals(-code).name}: {signal.strsignal(-code)}"
    return _WINDOWS_CODES.get(code) or tr("faults.exit_code", code=code)
