"""The line-level view of one run."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.calls import TOP, Calls, trace_calls
from snake_debug.programs.trace.format import RETURN, Print, Site, Trace, cells_key, short_name
from snake_debug.programs.trace.output import OutputLine, traced_output
from snake_debug.programs.trace.record import Watch
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.programs.trace.values import GONE, Index, Variable, cell_of, variable


class Call(NamedTuple):
    function: str
    """Empty for the top level."""
    line: int


class Steps:
    """Moves through a recorded run by statements and ticks, and gives the variables at each step.

    A tick is one pass of the program's main loop, and a step is one statement. A step shows the
    variables as its statement left them, so the lit line is the one that made the marked changes. A
    call adds a step on the function's first line, and one on the caller's line when it comes back.

    Only the methods marked MAY RE-RUN run the program again, and so block: `load`, `variables`,
    `variable` and `last_change`. Those that take `cancel` raise Cancelled once it is set.
    """

    def __init__(
        self,
        trace: Trace,
        reruns: Reruns,
        starts: Sequence[int],
        grid_size: int,
        any_shape: bool = False,
    ) -> None:
        """`starts` holds the first step of each tick. See `values.variable` for the grids."""
        self._any_shape = any_shape
        self.reruns = reruns
        self._trace, self._starts, self._grid_size = trace, starts, grid_size
        self._print_steps = [piece.step for piece in trace.prints]
        self.spelling = trace.spelling
        self.count = len(trace.steps)
        """Steps are 0 to count - 1. It is 0 after a syntax error."""
        self.last_tick = len(starts) - 1
        """0 when the run is not cut into ticks: every step then belongs to tick 0."""

    @cached_property
    def _calls(self) -> Calls:
        return trace_calls(self._trace)

    def site(self, step: int) -> Site:
        """For a return, that of the calling statement."""
        return self._trace.sites[self._site_number(step)]

    def line(self, step: int) -> int:
        return self.site(step).line

    def statement_start(self, step: int) -> int:
        """The step itself or, for a return, the step that began the calling statement."""
        while step > 0 and self._trace.steps[step] == RETURN:
            step = self._calls.entries[step - 1] - 1
        return max(0, step)

    def depth(self, step: int) -> int:
        """0 at the top level."""
        return self._calls.depths[step]

    def stack(self, step: int) -> list[Call]:
        """From the top level to the running function."""
        found = []
        while step >= 0:
            entry = self._calls.entries[step]
            found.append(Call(self._function(step), self.line(step)))
            step = TOP if entry == TOP else entry - 1
        return found[::-1]

    def tick(self, step: int) -> int:
        return max(0, bisect_right(self._starts, step) - 1)

    def span(self, tick: int) -> range:
        """The steps of a tick, never empty unless `count` is 0. Later ticks give the last."""
        tick = min(tick, self.last_tick)
        start = min(self._starts[tick], max(0, self.count - 1))
        stop = self._starts[tick + 1] if tick < self.last_tick else self.count
        return range(start, min(max(stop, start + 1), self.count))

    def executed_lines(self, steps: range | None = None) -> set[int]:
        sites = self._calls.sites
        chosen = sites if steps is None else sites[steps.start : steps.stop]
        return {self._trace.sites[site].line for site in set(chosen)}

    def into(self, step: int, direction: int = 1) -> int | None:
        """The next (1) or previous (-1) step; None at the run's end, as for the next two."""
        return self._nearest(step, direction, lambda _: True)

    def over(self, step: int, direction: int = 1) -> int | None:
        """Skips what calls do, and stops on a calling line once: when it has come back."""
        depths, depth = self._calls.depths, self.depth(step)

        def fits(at: int) -> bool:
            is_calling = at + 1 < self.count and depths[at + 1] > depths[at]
            return depths[at] <= depth and not is_calling

        return self._nearest(step, direction, fits) or self._nearest(
            step, direction, lambda at: depths[at] <= depth
        )

    def out(self, step: int, direction: int = 1) -> int | None:
        depths, depth = self._calls.depths, self.depth(step)
        return self._nearest(step, direction, lambda at: depths[at] < depth) if depth else None

    def to_lines(self, step: int, lines: Collection[int], direction: int = 1) -> int | None:
        """The nearest step on one of these breakpoint lines."""
        wanted = {number for number, site in enumerate(self._trace.sites) if site.line in lines}
        sites = self._trace.steps
        return self._nearest(step, direction, lambda at: sites[at] in wanted) if wanted else None

    def prints(self, tick: int) -> list[Print]:
        if tick > self.last_tick:
            return []
        span = self.span(tick)
        low = bisect_left(self._print_steps, span.start)
        high = None if tick == self.last_tick else bisect_left(self._print_steps, span.stop)
        return list(self._trace.prints[low:high])

    @cached_property
    def output(self) -> list[OutputLine]:
        return traced_output(self._trace.prints)

    def output_until(self, step: int, most: int) -> list[OutputLine]:
        """The last lines as they stand after `step`, at a cost that ignores those before."""
        prints = self._trace.prints
        stop = len(prints) if step == self.count - 1 else bisect_right(self._print_steps, step)
        start = stop
        ends = 0
        while start and ends <= most:
            start -= 1
            ends += prints[start].text.count("\n")
        return traced_output(prints[start:stop])[-most:]

    def is_loaded(self, step: int) -> bool:
        """Whether `variables(step)` answers without running the program."""
        return self.reruns.loaded(step) is not None

    def load(self, step: int, cancel: Flag | None = None) -> None:
        """MAY RE-RUN. Fetch the variables of this step and some hundreds around it."""
        self.reruns.around(step, cancel)

    def variables(self, step: int, since: int | None = None) -> list[Variable]:
        """MAY RE-RUN unless `is_loaded`. Locals, then globals; changes since the step before."""
        now = self.reruns.around(step)
        found: dict[str, Variable] = {}
        site = self._site_number(step)
        in_scope = now.locals[site] if now.locals else None
        for function in self._scopes(step):
            for key in now.histories:
                name = short_name(key)
                # A local hides the global of the same name, as it does from the program.
                is_visible = key.rpartition(":")[0] == function and name not in found
                if function and in_scope is not None:
                    is_visible = is_visible and key.partition(".")[0] in in_scope
                if is_visible and (one := self.variable(key, step, since)):
                    found[name] = one
        return list(found.values())

    def variable(self, key: str, step: int, since: int | None = None) -> Variable | None:
        """MAY RE-RUN unless `is_loaded`. Also one of a function that is waiting for a call."""
        now = self.reruns.around(step)
        if (new := now.after(key, step)) is GONE:
            return None
        if since is None:
            old = now.after(key, step - 1)
        else:
            old = self.reruns.around(since).after(key, since)
        return variable(
            key, short_name(key), old, new, self._grid_size, now.spelling, self._any_shape
        )

    def last_change(
        self, step: int, key: str, index: Index | None = None, cancel: Flag | None = None
    ) -> int | None:
        """MAY RE-RUN. The last step before `step` that changed a variable, or its `[i][j]`."""
        if index and self._any_shape:
            # A host reads no single cell of a row that is a string.
            def observer(trace: Trace) -> Callable[[int], Hashable]:
                return lambda at: cell_of(trace.after(key, at), index)

            return self.reruns.search_back(step, Watch([key]), observer, cancel)
        watch = Watch([key]) if index is None else Watch(cells={key: [index]})
        name = key if index is None else cells_key(key)
        return self.reruns.search_back(
            step, watch, lambda trace: partial(trace.after, name), cancel
        )

    def _site_number(self, step: int) -> int:
        site = self._trace.steps[step]
        # `_calls` walks the whole run, so it is asked only for a return.
        return self._calls.sites[step] if site == RETURN else site

    def _function(self, step: int) -> str:
        entry = self._calls.entries[step]
        return "" if entry == TOP else self._trace.site(entry).function

    def _scopes(self, step: int) -> list[str]:
        """The running function, those that it is defined in, and the top level."""
        entry, sites = self._calls.entries[step], self._trace.sites
        site = 0 if entry == TOP else self._trace.steps[entry]
        names = []
        while site:
            names.append(sites[site].function)
            site = sites[site].parent
        return list(dict.fromkeys([*names, ""]))

    def _nearest(self, step: int, direction: int, fits: Callable[[int], bool]) -> int | None:
        ahead = range(step + direction, self.count if direction > 0 else -1, direction)
        return next(filter(fits, ahead), None)
