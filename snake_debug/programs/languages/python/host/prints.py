"""Notes the step of each print."""

from __future__ import annotations

import io
import os
import sys
from collections import deque
from collections.abc import Callable
from typing import Any

from .session import real_write

_KEPT_BYTES = 1 << 20
_PIECE_COST = 16


class Prints:
    """Keeps the start and the end of what is printed: a flood's answer is on its last line."""

    def __init__(self, step: Callable[[], int]) -> None:
        self._step = step
        self._start: list[tuple[int, bytes, str]] = []
        self._end: deque[tuple[int, bytes, str]] = deque()
        self._start_size = self._end_size = 0
        self._skipped = False

    def add(self, data: bytes, stream: str) -> None:
        piece = (max(0, self._step()), data[-_KEPT_BYTES:], stream)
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

    def install(self) -> None:
        def write(descriptor: int, data: Any) -> int:
            if descriptor not in (1, 2):
                return real_write(descriptor, data)
            self.add(bytes(data), "errors" if descriptor == 2 else "output")
            return len(data)

        # The first streams stay referenced by sys.__stdout__ and sys.__stderr__, and so stay open.
        sys.stdout, sys.stderr = self.stream("output"), self.stream("errors")
        vars(os)["write"] = write

    def stream(self, name: str, binary: bool = False) -> Any:
        tap: Any = _Tap(self, name)
        if binary:
            return tap
        return io.TextIOWrapper(tap, "utf-8", "backslashreplace", "\n", write_through=True)

    def report(self) -> list[list[Any]]:
        gap = [(self._end[0][0], b"\n...\n", self._end[0][2])] if self._skipped else []
        merged: list[list[Any]] = []
        for step, data, stream in (*self._start, *gap, *self._end):
            if merged and merged[-1][0] == step and merged[-1][2] == stream:
                merged[-1][1] += data
            else:
                merged.append([step, bytearray(data), stream])
        return [[step, data.decode("utf-8", "replace"), stream] for step, data, stream in merged]


class _Tap(io.RawIOBase):
    def __init__(self, prints: Prints, stream: str) -> None:
        self._prints, self._stream = prints, stream

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2 if self._stream == "errors" else 1

    def write(self, data: Any) -> int:
        is_stdout = getattr(sys.stdout, "buffer", None) is self and self._stream == "errors"
        self._prints.add(bytes(data), "output" if is_stdout else self._stream)
        return len(data)
