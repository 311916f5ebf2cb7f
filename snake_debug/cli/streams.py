"""The standard streams, whose pipes and encodings differ between systems."""

from __future__ import annotations

import errno
import io
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from snake_debug.messages import language

_POLL_SECONDS = 0.01


def prepare_output(is_json: bool = False) -> None:
    """A terminal keeps its own encoding. No stream fails on a character that it cannot spell."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            carries_json = is_json and stream is sys.stdout
            stream.reconfigure(encoding=_encoding(stream, carries_json), errors="backslashreplace")


def _encoding(stream: TextIO, carries_json: bool) -> str | None:
    """None keeps the one that the stream has."""
    if stream.isatty():
        return None
    if _is_pipe(stream) and not carries_json:
        return _pipe_encoding() or "utf-8"
    return "utf-8"


def is_closed_pipe(error: OSError, stream: TextIO) -> bool:
    """Whether the reader of the stream, such as `head`, has had enough."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None and _is_pipe(stream)
    return isinstance(error, BrokenPipeError)


def discard(descriptor: int) -> None:
    """From now on, what is written to it goes nowhere."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor)


class Unfailing:
    """A stream whose failed writes go to `on_error`, which by default drops them."""

    def __init__(
        self, stream: TextIO | None, on_error: Callable[[OSError], None] = lambda _: None
    ) -> None:
        self._stream: Any = stream
        self._on_error = on_error

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._on_error(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._on_error(error)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def outliving_readers() -> Iterator[None]:
    """Inside, output to a closed pipe is dropped, and the command goes on."""
    before = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = map(_outliving_its_reader, before)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = before


def _outliving_its_reader(stream: TextIO) -> TextIO | Unfailing:
    def on_error(error: OSError) -> None:
        if not is_closed_pipe(error, stream):
            raise error
        discard(stream.fileno())

    return Unfailing(stream, on_error) if stream and _is_pipe(stream) else stream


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
