"""Runs the program again for the values that its first recording left out."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Sequence
from itertools import pairwise

from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import Trace
from snake_debug.programs.trace.record import TraceLimits, Tracer, Watch

_REACH = 700
_WINDOWS_KEPT = 8
_FIRST_SEARCH = 2_000


class Reruns:
    """Fetches values from further runs on the input of one recording, which has `count` steps.

    It relies on every run taking the same steps. The last few windows that `around` fetched are
    kept. Every method but `loaded` may block on a run, and raises Cancelled once `cancel` is set.
    """

    def __init__(self, tracer: Tracer, text: str, count: int) -> None:
        self.tracer, self.text, self._count = tracer, text, count
        # Replaced whole, so that other threads may read it.
        self._windows: tuple[tuple[range, Trace], ...] = ()

    def run(self, watch: Watch, cancel: Flag | None) -> Trace:
        """A new recording, which stops at the end of the watch's window or moments."""
        stop = watch.moments[-1] + 1 if watch.moments else watch.window.stop
        allowed = TraceLimits(stop + 1, 20 + stop / 500_000)
        return self.tracer.record(self.text, allowed, watch, cancel)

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

    def sampled(
        self, moments: Sequence[int], names: Collection[str], cancel: Flag | None
    ) -> Reruns:
        """One run for many steps. What it gives is right only at these, and for these names."""
        trace = self.run(Watch(names=names, moments=moments), cancel)
        sampled = Reruns(self.tracer, self.text, self._count)
        # A recorder stops early if it runs out of time, or holds too many changes.
        sampled._windows = ((range(len(trace.steps)), trace),)
        return sampled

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
            changed = [step for (_, old), (step, new) in pairwise(seen) if old != new]
            if changed:
                return changed[-1]
            before = window.start
            reach *= 8
        return None
