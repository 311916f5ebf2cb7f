"""Finds the main loop of a recorded run, and cuts the run into its passes.

A recursive function counts as a loop, and each of its calls as a pass. The main loop is found from
whichever evidence the caller has:

- `loop_roles` takes the steps in which the program is known to have made progress, and a trace
  with marks. It may find several main loops, such as one for each phase of a simulation.
- `ranked_loops` takes neither, and guesses from the size of each loop.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from snake_debug.programs.trace.format import AGAIN, ENTER, LEAVE, Mark, Site, Trace

_RIVAL_SHARE = 0.4
"""An inner loop with this share of an outer loop's statements may be the main one."""

Outline = tuple[tuple[str, int], ...]


class Loop(NamedTuple):
    """A loop, or a recursive function, that ran."""

    number: int
    line: int
    site: int
    is_call: bool
    passes: int
    """An estimate. Marks count passes exactly, but cost too much to record for every loop."""
    sites: frozenset[int]
    """Of its statements, and those of the functions that it calls."""


class LoopRun(NamedTuple):
    """One run of a loop, from its first pass to its last."""

    loop: int
    steps: range
    around: tuple[int, ...]
    """The loops that were running when it began."""


class LoopRoles(NamedTuple):
    """What each loop does. The numbers hold for any source with the same `outline`."""

    outline: Outline = ()
    ticking: frozenset[int] = frozenset()
    """The main loops: a pass makes progress once, or not at all."""
    ignored: frozenset[int] = frozenset()
    """They end before the first progress, as reading does, or run inside a main loop's pass."""
    outer: frozenset[int] = frozenset()
    """They are around a main loop, as `for command in commands` is around `while repeats`."""


def outline(sites: Sequence[Site]) -> Outline:
    """For each loop, its function and the number of the loop around it, or 0."""

    def enclosing_loop(site: Site) -> int:
        while site.parent:
            site = sites[site.parent]
            if site.loop:
                return site.loop
        return 0

    return tuple((site.function, enclosing_loop(site)) for site in sites if site.loop)


def loop_lines(sites: Sequence[Site]) -> dict[int, int]:
    """Each loop's line, by its number."""
    return {site.loop: site.line for site in sites if site.loop}


def loop_runs(trace: Trace) -> list[LoopRun]:
    """Those of the marked loops. One that was never left ends with the recording."""
    found: list[LoopRun] = []
    running: list[Mark] = []

    def close(step: int) -> None:
        entered = running.pop()
        around = tuple(mark.loop for mark in running)
        found.append(LoopRun(entered.loop, range(entered.step, step), around))

    for mark in trace.marks:
        if mark.kind == ENTER:
            running.append(mark)
        elif mark.kind == LEAVE and running:
            close(mark.step)
    while running:
        close(len(trace.steps))
    return found


def loop_roles(trace: Trace, runs: Sequence[LoopRun], progress: Sequence[int]) -> LoopRoles:
    """The main loops are the innermost that make progress more than once in one run.

    `progress` holds at least one step, in order.
    """

    def progress_in(run: LoopRun) -> int:
        return bisect_left(progress, run.steps.stop) - bisect_left(progress, run.steps.start)

    progressing = [run for run in runs if progress_in(run)]
    # A program that ends after its first progress shows only which loops were running then.
    spanning = [run for run in progressing if progress_in(run) > 1] or progressing
    outer = {loop for run in spanning for loop in run.around if loop != run.loop}
    ticking = {run.loop for run in spanning} - outer
    inner = {run.loop for run in runs if ticking.intersection(run.around)}
    setup = {run.loop for run in runs if run.steps.stop <= progress[0]}
    setup -= {run.loop for run in progressing}
    ignored = (inner | setup) - ticking - outer
    return LoopRoles(outline(trace.sites), frozenset(ticking), frozenset(ignored), frozenset(outer))


def ranked_loops(trace: Trace, reads_input: Callable[[int], bool]) -> list[Loop]:
    """The loops that ran, the likeliest main loop first. `reads_input` takes a line's number.

    The largest wins, since a simulation's step has more statements than reading or printing has.
    A loop over test cases is larger still, and so gives way to a large loop inside it:

        for _ in range(int(input())):
            while fuel: ...
    """
    loops = _loops_that_ran(trace)

    def is_over_cases(loop: Loop, inner: Sequence[Loop]) -> bool:
        if loop.passes < 2:
            return True
        holds_all_others = len(inner) == len(loops) - 1
        lines = {trace.sites[number].line for number in loop.sites}
        return holds_all_others and sum(map(reads_input, lines)) > 1

    def weight(loop: Loop) -> int:
        inner = [one for one in loops if one.sites < loop.sites]
        has_rival = any(
            one.passes > 1 and len(one.sites) >= _RIVAL_SHARE * len(loop.sites) for one in inner
        )
        return 0 if has_rival and is_over_cases(loop, inner) else len(loop.sites)

    return sorted(loops, key=lambda loop: (-weight(loop), loop.passes))


def _loops_that_ran(trace: Trace) -> list[Loop]:
    sites, runs = trace.sites, Counter(trace.steps)
    children: dict[int, list[int]] = defaultdict(list)
    entries: dict[str, list[int]] = defaultdict(list)
    for number, site in enumerate(sites[1:], 1):
        children[site.parent].append(number)
        if site.kind == "entry":
            entries[_unqualified(site.function)].append(number)

    def reach(start: int) -> frozenset[int]:
        found, waiting = {start}, [start]
        while waiting:
            number = waiting.pop()
            following = set(children[number])
            for name in sites[number].calls:
                following.update(entries[_unqualified(name)])
            waiting += following - found
            found |= following
        return frozenset(found)

    def loop_at(number: int) -> Loop:
        site = sites[number]
        is_call = site.kind == "entry"
        counted = number
        if not is_call:
            # A header also runs for the test that ends the loop, so count a statement of the body.
            counted = next((child for child in children[number] if not sites[child].loop), number)
        return Loop(site.loop, site.line, number, is_call, runs[counted], reach(number))

    return [loop_at(number) for number, site in enumerate(sites) if site.loop and runs[number]]


def _unqualified(function: str) -> str:
    return re.split(r"[.:]", function)[-1]


def pass_starts(trace: Trace, marks: Sequence[Mark], loop: Loop) -> Iterator[int]:
    """The first step of each pass. `marks` are of this loop alone, from a run on the same input."""
    body = {number for number in loop.sites if trace.sites[number].parent == loop.site}
    for mark, following in zip_longest(marks, marks[1:]):
        if mark.kind == LEAVE or mark.step >= len(trace.steps):
            continue
        if loop.is_call:
            # A call is marked after its entry step, once it has its arguments.
            follows_entry = trace.steps[mark.step - 1] == loop.site
            yield mark.step - 1 if follows_entry else mark.step
            continue
        # The test that ends a loop is marked as a pass, but runs nothing of the body.
        is_last = following is not None and following.kind == LEAVE
        if not (is_last and body and body.isdisjoint(trace.steps[mark.step : following.step])):
            yield mark.step


def whole_passes(trace: Trace, roles: LoopRoles, steps: range) -> int:
    """How often a main loop came round again, after the first of these steps."""
    low = bisect_left(trace.marks, (steps.start + 1,))
    high = bisect_left(trace.marks, (steps.stop + 1,))
    return sum(mark.kind == AGAIN and mark.loop in roles.ticking for mark in trace.marks[low:high])


def checkpoints(trace: Trace, roles: LoopRoles) -> list[Mark]:
    """The marks at which no pass of a main loop is half done."""
    found = []
    open_main_loops = 0
    for mark in trace.marks:
        if mark.loop in roles.ticking:
            if mark.kind == ENTER:
                open_main_loops += 1
            elif mark.kind == LEAVE:
                open_main_loops -= 1
            found.append(mark)
        elif not open_main_loops and mark.loop not in roles.ignored:
            found.append(mark)
    return found
