"""Cuts compilers' and runtimes' complaints down to the words worth showing."""

from __future__ import annotations

import re
import signal

from snake_debug.messages import tr

_MOST_LINES = 15
_MOST_ERRORS = 3
_WINDOWS_CODES = {0xC0000005: "access violation", 0xC00000FD: "stack overflow"}


def last_lines(words: str) -> str:
    return "\n".join(words.strip().splitlines()[-_MOST_LINES:])


def first_errors(words: str) -> str:
    """Each with the indented lines under it, and without the notes on headers between them."""
    errors = re.findall(
        r"^.*(?:error:|error [CL]\w+:|undefined reference).*(?:\n[ \t].*)*", words, re.MULTILINE
    )
    lines = "\n".join(errors[:_MOST_ERRORS] or [words.strip()]).splitlines()
    return "\n".join(line[:200] for line in lines[:_MOST_LINES])


def ending_words(code: int) -> str:
    if -code in set(signal.Signals):
        return f"{signal.Signals(-code).name}: {signal.strsignal(-code)}"
    return _WINDOWS_CODES.get(code) or tr("faults.exit_code", code=code)
