"""The standard streams, whose pipes and encodings differ between systems."""

from __future__ import annotations

import errno
import io
import os
import stat
import sys
import time
from contextlib import suppress
from typing import TextIO

from snake_debug.messages import language

_POLL_SECONDS = 0.01


def prepare_output(is_json: bool = False) -> None:
    """A terminal keeps its own encoding. No stream fails on a character that it cannot spell."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_text = not (is_json and stream is sys.stdout)
            encoding = (is_text and _is_pipe(stream) and _pipe_encoding()) or "utf-8"
            stream.reconfigure(
                encoding=None if stream.isatty() else encoding, errors="backslashreplace"
            )


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of the output, such as `head`, has had enough."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None and _is_pipe(sys.stdout)
    return isinstance(error, BrokenPipeError)


def stdin_is_idle(seconds: float) -> bool:
    """Whether reading would still block after this long."""
    if sys.platform == "win32":
        from _winapi import PeekNamedPipe
        from msvcrt import get_osfhandle

        deadline = time.monotonic() + seconds
        # Peeking fails on a file and on a closed pipe, and neither blocks.
        with suppress(OSError):
            while not PeekNamedPipe(get_osfhandle(sys.stdin.fileno()))[0]:
                if time.monotonic() > deadline:
                    return True
                time.sleep(_POLL_SECONDS)
        return False
    from select import select

    return not select([sys.stdin], [], [], seconds)[0]


def _is_pipe(stream: TextIO) -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except (OSError, ValueError):
        return False


def _pipe_encoding() -> str | None:
    """PowerShell, `more` and `clip` read a pipe in the console's code page. Git Bash does not."""
    if sys.platform != "win32" or os.environ.get("MSYSTEM") or os.environ.get("SNAKE_DEBUG_UTF8"):
        return None
    import ctypes

    encoding = f"cp{ctypes.windll.kernel32.GetConsoleOutputCP()}"
    try:
        ("가" if language() == "ko" else "a").encode(encoding)
    except (LookupError, UnicodeError):
        return None
    # 0 means that there is no console.
    return None if encoding == "cp0" else encoding
