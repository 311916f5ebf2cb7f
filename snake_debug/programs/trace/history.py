"""The values of one variable over a run, rebuilt from its patches."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

from snake_debug.programs.trace.values import GONE, Value, patched

_KEYFRAMES = 400


class History:
    """The values that one variable took, each with the step that left it so.

    `history[n]` is the value after its nth change, and `after(step)` the value at any step. Values
    are rebuilt from the patches on demand, most cheaply in rising order. At most 400 are kept
    whole, since all the values of a growing list would take quadratic memory. Threads may share it.
    """

    def __init__(self, changes: Sequence[tuple[int, Any]]) -> None:
        self.steps = [step for step, _ in changes]
        self._patches = [patch for _, patch in changes]
        self._every = 1 + len(changes) // _KEYFRAMES
        self._keyframes: list[Value] = []
        self._cursor: tuple[int, Value] = (-1, GONE)

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[Value]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, version: int) -> Value:
        patch = self._patches[version]
        if type(patch) is int:
            return patch
        every = self._every
        # Start from the last value asked for, unless the keyframe before `version` is nearer.
        at, value = self._cursor
        frame = min(version // every, len(self._keyframes) - 1)
        if frame >= 0 and not frame * every <= at <= version:
            at, value = frame * every, self._keyframes[frame]
        while at < version:
            at += 1
            patch = self._patches[at]
            if patch is None:
                value = GONE
            elif type(patch) is int:
                value = patch
            else:
                value = patched(value, patch)
            if at == len(self._keyframes) * every:
                # A slice, so that two threads that get here together store it once.
                self._keyframes[at // every : at // every + 1] = [value]
        self._cursor = at, value
        return value

    def after(self, step: int) -> Value:
        at = bisect_right(self.steps, step)
        return self[at - 1] if at else GONE

    def changes(self, steps: range) -> list[int]:
        """The steps among these that changed it."""
        return self.steps[
            bisect_left(self.steps, steps.start) : bisect_left(self.steps, steps.stop)
        ]
