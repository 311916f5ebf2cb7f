"""Runs the program again for the values that its first recording left out."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from itertools import pairwise

from snake_debug.game.puzzle import Puzzle
from snake_debug.running.process import Flag
from snake_debug.running.program import Program
from snake_debug.trace.format import Trace, cells_key
from snake_debug.trace.record import Watch, record_window
from snake_debug.trace.values import Index

_REACH = 700
_WINDOWS_KEPT = 8
_FIRST_SEARCH = 2_000


class Reruns:
    def __init__(self, program: Program, puzzle: Puzzle, count: int) -> None:
        self._program, self._puzzle, self._count = program, puzzle, count
        # Replaced whole, so that other threads may read it.
        self._windows: tuple[tuple[range, Trace], ...] = ()

    def run(self, watch: Watch, cancel: Flag | None) -> Trace:
        return record_window(self._program, self._puzzle, watch, cancel)

    def loaded(self, step: int) -> Trace | None:
        return next((trace for window, trace in self._windows if step in window), None)

    def around(self, step: int, cancel: Flag | None = None) -> Trace:
        """A trace with every variable as it was before and after this step."""
        if trace := self.loaded(step):
            return trace
        window = range(max(0, step - _REACH), min(self._count, step + _REACH))
        trace = self.run(Watch(window=window), cancel)
        self._windows = ((window, trace), *self._windows[: _WINDOWS_KEPT - 1])
        return trace

    def last_change(
        self, before: int, key: str, index: Index | None, cancel: Flag | None
    ) -> int | None:
        watch = Watch([key]) if index is None else Watch(cells={key: [index]})
        name = key if index is None else cells_key(key)
        return self.search_back(
            before, watch, lambda trace: lambda step: trace.after(name, step), cancel
        )

    def search_back(
        self,
        before: int,
        watch: Watch,
        observer: Callable[[Trace], Callable[[int], Hashable]],
        cancel: Flag | None,
    ) -> int | None:
        """The last earlier step after which the observer sees something else than before it."""
        reach = _FIRST_SEARCH
        while before > 0:
            window = range(max(0, before - reach), before)
            trace = self.run(watch._replace(window=window), cancel)
            see = observer(trace)
            steps = [window.start - 1, *trace.changes(trace.histories, window)]
            seen = [(step, see(step)) for step in steps]
            if found := [step for (_, old), (step, new) in pairwise(seen) if old != new]:
                return found[-1]
            before, reach = window.start, reach * 8
        return None
