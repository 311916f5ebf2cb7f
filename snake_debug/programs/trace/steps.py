"""The line-level view of one run."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Hashable, Sequence
from copy import copy
from functools import cached_property, partial
from itertools import compress
from typing import NamedTuple

from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.calls import TOP, Calls, trace_calls
from snake_debug.programs.trace.format import RETURN, Print, Site, Trace, cells_key, short_name
from snake_debug.programs.trace.output import OutputLine, traced_output
from snake_debug.programs.trace.record import Watch
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.programs.trace.scope import Visibility, root_name
from snake_debug.programs.trace.values import GONE, Index, cell_of
from snake_debug.programs.trace.variables import GridSize, Variable, VariableMaker


class Call(NamedTuple):
    function: str
    """Empty for the top level."""
    line: int
    entry: int
    """The step that entered it."""
    step: int
    """The step at which it waits for the next call or, in the running one, the step asked about."""


class Steps:
    """Moves through a recorded run by statements and ticks, and gives the variables at each step.

    A tick is one pass of the program's main loop, and a step is one statement. A step shows the
    variables as its statement left them, so the lit line is the one that made the marked changes. A
    call adds a step on the function's first line, and one on the caller's line when it comes back.

    Only the methods marked MAY RE-RUN run the program again, and so block: `load`, `variables`,
    `variable`, `sampled` and `last_change`. Those that take `cancel` raise Cancelled when set.
    """

    def __init__(self, trace: Trace, reruns: Reruns, starts: Sequence[int], size: GridSize) -> None:
        """`starts` holds the first step of each tick."""
        self.reruns, self.trace = reruns, trace
        self._starts, self._size = starts, size
        self._maker = VariableMaker(size, trace.spelling)
        self._print_steps = [piece.step for piece in trace.prints]
        self.spelling = trace.spelling
        self.count = len(trace.steps)
        """Steps are 0 to count - 1. It is 0 after a syntax error."""
        self.last_tick = len(starts) - 1
        """0 when the run is not cut into ticks: every step then belongs to tick 0."""

    @cached_property
    def _calls(self) -> Calls:
        return trace_calls(self.trace)

    @cached_property
    def visibility(self) -> Visibility:
        return Visibility(self.trace, self._calls)

    def with_ticks(self, starts: Sequence[int]) -> Steps:
        """The same run, cut into other ticks."""
        return Steps(self.trace, self.reruns, starts, self._size)

    def sampled(self, moments: Sequence[int], names: Collection[str], cancel: Flag | None) -> Steps:
        """MAY RE-RUN. The same run, to be asked for variables only at these rising steps, and only
        while `is_loaded`. Without `names` it has every variable."""
        sampled = copy(self)
        sampled.reruns = self.reruns.sampled(moments, names, cancel)
        sampled._maker = VariableMaker(self._size, self.spelling)
        return sampled

    def site(self, step: int) -> Site:
        """For a return, that of the calling statement."""
        return self.trace.sites[self._site_number(step)]

    def line(self, step: int) -> int:
        return self.site(step).line

    def statement_start(self, step: int) -> int:
        """The step itself or, for a return, the step that began the calling statement."""
        while step > 0 and self.trace.steps[step] == RETURN:
            step = self._calls.entries[step - 1] - 1
        return max(0, step)

    def depth(self, step: int) -> int:
        """0 at the top level."""
        return self._calls.depths[step]

    def level(self, step: int) -> int:
        """The depth as users count it: 0 where the program starts, be that a function or not."""
        return max(self.depth(step) - self.depth(0), 0)

    def entry(self, step: int) -> int:
        """The step that entered the running function; TOP at the top level."""
        return self._calls.entries[step]

    def stack(self, step: int) -> list[Call]:
        """From the top level to the running function."""
        found = []
        while step >= 0:
            entry = self.entry(step)
            function = "" if entry == TOP else self.trace.site(entry).function
            found.append(Call(function, self.line(step), entry, step))
            step = entry - 1
        return found[::-1]

    def before_call(self, step: int) -> int | None:
        """For a return, the step before its statement: all that the call changed is its doing."""
        start = self.statement_start(step)
        return start - 1 if 0 < start < step else None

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
        return {self.trace.sites[site].line for site in set(chosen)}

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

    def to_lines(
        self, step: int, lines: Collection[int], direction: int = 1, until: int | None = None
    ) -> int | None:
        """The nearest step on one of these breakpoint lines, looking no further than `until`."""
        wanted, sites = self._sites_on(lines), self.trace.steps
        if not wanted:
            return None
        return self._nearest(step, direction, lambda at: sites[at] in wanted, until)

    def on_lines(self, lines: Collection[int]) -> list[int]:
        """Every step at which a breakpoint on these lines stops."""
        wanted = self._sites_on(lines)
        return list(compress(range(self.count), map(wanted.__contains__, self.trace.steps)))

    def on_sites(self, sites: Collection[int]) -> list[int]:
        """Every step of these statements, with the returns to them."""
        return list(compress(range(self.count), map(sites.__contains__, self._calls.sites)))

    @cached_property
    def last_step_of_each_site(self) -> list[int]:
        """The latest first."""
        lasts = dict(zip(self.trace.steps, range(self.count), strict=True))
        return sorted((step for site, step in lasts.items() if site != RETURN), reverse=True)

    def prints(self, tick: int) -> list[Print]:
        if tick > self.last_tick:
            return []
        span = self.span(tick)
        low = bisect_left(self._print_steps, span.start)
        high = None if tick == self.last_tick else bisect_left(self._print_steps, span.stop)
        return list(self.trace.prints[low:high])

    @cached_property
    def output(self) -> list[OutputLine]:
        return traced_output(self.trace.prints)

    def output_until(self, step: int, most: int) -> list[OutputLine]:
        """The last lines as they stand after `step`, at a cost that ignores those before."""
        prints = self.trace.prints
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

    def variables(
        self, step: int, since: int | None = None, frame: int | None = None
    ) -> list[Variable]:
        """MAY RE-RUN unless `is_loaded`. Locals, then globals; changes since the step before.

        With `frame`, a step at which a function waits for the running one, the locals are that
        function's. See `moment_of`.
        """
        frame = step if frame is None else frame
        found: dict[str, Variable] = {}
        owners = self.visibility.owners(frame)
        for function in self.visibility.scopes(frame):
            at = self.moment_of(function, frame, step)
            for key in self.reruns.around(at).histories:
                name = short_name(key)
                # A local hides the global of the same name, as it does from the program.
                is_visible = (
                    key.rpartition(":")[0] == function == owners.get(root_name(key), function)
                )
                if not (is_visible and self.visibility.has(key, frame)):
                    continue
                if one := self.variable(key, at, since if at == step else at):
                    found[name] = one
        return list(found.values())

    def moment_of(self, function: str, frame: int, step: int) -> int:
        """The step after which to read the variables of a function that waits at `frame`.

        Only a function's latest call is recorded, so an earlier one's are as it left them there.
        """
        is_latest = not function or self.visibility.step_in(function, step) == frame
        return step if is_latest else frame

    def variable(self, key: str, step: int, since: int | None = None) -> Variable | None:
        """MAY RE-RUN unless `is_loaded`. Also one of a function that is waiting for a call."""
        now = self.reruns.around(step)
        if (new := now.after(key, step)) is GONE:
            return None
        if since is None:
            old = now.after(key, step - 1)
        else:
            old = self.reruns.around(since).after(key, since)
        return self._maker.variable(key, old, new)

    def last_change(
        self, step: int, key: str, index: Index | None = None, cancel: Flag | None = None
    ) -> int | None:
        """MAY RE-RUN. The last step before `step` that changed a variable, or its `[i][j]`."""
        if index and not self._size.is_sure:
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
        site = self.trace.steps[step]
        # `_calls` walks the whole run, so it is asked only for a return.
        return self._calls.sites[step] if site == RETURN else site

    def _sites_on(self, lines: Collection[int]) -> set[int]:
        return {number for number, site in enumerate(self.trace.sites) if site.line in lines}

    def _nearest(
        self, step: int, direction: int, fits: Callable[[int], bool], until: int | None = None
    ) -> int | None:
        end = (self.count - 1 if direction > 0 else 0) if until is None else until
        return next(filter(fits, range(step + direction, end + direction, direction)), None)
