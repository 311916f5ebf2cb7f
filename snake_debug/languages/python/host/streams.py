"""Gives the program its input whichever file it opens, and notes the step of each print."""

from __future__ import annotations

import builtins
import io
import os
import sys
from collections import deque
from collections.abc import Callable
from typing import Any

_KEPT_BYTES = 1 << 20
_PIECE_COST = 16
_real_open = io.open


class Prints:
    """Keeps the start and the end of what is printed: a flood's answer is on its last line."""

    def __init__(self, step: Callable[[], int]) -> None:
        self._step = step
        self._start: list[tuple[int, bytes, bool]] = []
        self._end: deque[tuple[int, bytes, bool]] = deque()
        self._start_size = self._end_size = 0
        self._skipped = False

    def add(self, data: bytes, is_error: bool) -> None:
        piece = (max(0, self._step()), data[-_KEPT_BYTES:], is_error)
        size = len(piece[1]) + _PIECE_COST
        if self._start_size < _KEPT_BYTES:
            self._start.append(piece)
            self._start_size += size
            return
        self._end.append(piece)
        self._end_size += size
        while self._end_size > _KEPT_BYTES and len(self._end) > 1:
            self._end_size -= len(self._end.popleft()[1]) + _PIECE_COST
            self._skipped = True

    def report(self) -> list[list[Any]]:
        gap = [(self._end[0][0], b"\n...\n", False)] if self._skipped else []
        merged: list[list[Any]] = []
        for step, data, is_error in (*self._start, *gap, *self._end):
            if merged and merged[-1][0] == step and merged[-1][2] == is_error:
                merged[-1][1] += data
            else:
                merged.append([step, bytearray(data), is_error])
        return [[step, data.decode("utf-8", "replace"), error] for step, data, error in merged]


class _Tap(io.RawIOBase):
    def __init__(self, prints: Prints, is_error: bool) -> None:
        self._prints, self._is_error = prints, is_error

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2 if self._is_error else 1

    def write(self, data: Any) -> int:
        is_stdout = getattr(sys.stdout, "buffer", None) is self
        self._prints.add(bytes(data), self._is_error and not is_stdout)
        return len(data)


def _text_tap(prints: Prints, is_error: bool) -> Any:
    tap: Any = _Tap(prints, is_error)
    return io.TextIOWrapper(tap, "utf-8", "backslashreplace", "\n", write_through=True)


def redirect(prints: Prints, input_path: str, program_path: str) -> None:
    real_write = os.write

    def write(descriptor: int, data: Any) -> int:
        if descriptor not in (1, 2):
            return real_write(descriptor, data)
        prints.add(bytes(data), descriptor == 2)
        return len(data)

    def redirected_open(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        caller = sys._getframe(1)
        is_program = caller.f_code.co_filename == program_path
        if is_program or caller.f_globals.get("__name__", "").startswith(("pathlib", "codecs")):
            if set(mode) & set("wax"):
                # The user's files are never written. A log counts as standard error.
                is_error = file != 1 and "out" not in os.path.basename(str(file))
                return _Tap(prints, is_error) if "b" in mode else _text_tap(prints, is_error)
            if not isinstance(file, int):
                file = input_path
        return _real_open(file, mode, *arguments, **options)

    # The first streams stay referenced by sys.__stdout__ and sys.__stderr__, and so stay open.
    sys.stdout, sys.stderr = _text_tap(prints, False), _text_tap(prints, True)
    for module, name, ours in (
        (os, "write", write),
        (builtins, "open", redirected_open),
        (io, "open", redirected_open),
    ):
        setattr(module, name, ours)
