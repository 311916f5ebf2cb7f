"""Runs the program again for the values of a few variables after chosen steps."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from snake_debug.programs.expressions.operations import cut_short
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import Trace
from snake_debug.programs.trace.record import Watch
from snake_debug.programs.trace.scope import VariableName, root_name
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.values import GONE, UNKNOWN, Value
from snake_debug.programs.trace.whole_values import WholeValues

_LEAST_SHARE, _MOST_RUNS = 2_000, 4


class Readings:
    """Making one blocks, and raises Cancelled.

    Reading a board at each of many moments takes far longer than running the program, so several
    runs share the moments between them.
    """

    def __init__(
        self,
        steps: Steps,
        variables: Collection[VariableName],
        moments: Sequence[int],
        cancel: Flag | None,
    ) -> None:
        self._visibility = visibility = steps.visibility
        names = {root_name(key) for one in variables for key in visibility.keys_of(one)}
        runs = max(min(len(moments) // _LEAST_SHARE, os.cpu_count() or 1, _MOST_RUNS), 1)
        size = max(-(-len(moments) // runs), 1)
        shares = [moments[start : start + size] for start in range(0, len(moments), size)]

        def record(share: Sequence[int]) -> tuple[int, Trace]:
            return share[-1], steps.reruns.run(Watch(names=names, moments=share), cancel)

        with ThreadPoolExecutor(runs) as threads:
            self._traces = list(threads.map(record, shares))

    def column(self, variable: VariableName | None, steps: Sequence[int | None]) -> Iterator[Value]:
        """For rising steps. GONE for a step that is None, and UNKNOWN for one that was not read."""
        traces, key_at = iter(self._traces), self._visibility.key
        last = reached = -1
        values: WholeValues | None = None
        for step in steps:
            if step is None or variable is None or (key := key_at(variable, step)) is None:
                yield GONE
                continue
            while step > last and (following := next(traces, None)):
                last, trace = following
                # A recorder stops early if it runs out of time, or holds too many changes.
                reached, values = min(last, len(trace.steps) - 1), WholeValues(trace)
            if values is None or step > reached:
                yield UNKNOWN
            else:
                value = values.after(key, step)
                yield cut_short(value) if values.is_cut_short(key) else value
