"""Tells the loops that play the seconds from those that read input or work inside a second."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.investigation.diagnosis.recognition.roles import Loops
from snake_debug.programs.trace.format import AGAIN, ENTER, LEAVE, Mark, Site, Trace


class LoopRun(NamedTuple):
    """One run of a loop, from its first pass to its last."""

    loop: int
    steps: range
    around: tuple[int, ...]
    """The loops that were running when it began."""


def outline(sites: Sequence[Site]) -> tuple[tuple[str, int], ...]:
    def enclosing_loop(site: Site) -> int:
        while site.parent and not (site := sites[site.parent]).loop:
            pass
        return site.loop

    return tuple((site.function, enclosing_loop(site)) for site in sites if site.loop)


def loop_runs(trace: Trace) -> list[LoopRun]:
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


def classify(trace: Trace, runs: Sequence[LoopRun], arrivals: Sequence[int]) -> Loops:
    """`arrivals` are the steps, at least one, in which the snake reached a cell new to it."""

    def moves(run: LoopRun) -> int:
        return bisect_left(arrivals, run.steps.stop) - bisect_left(arrivals, run.steps.start)

    # A game that is over at once shows only which loops were running at its first move.
    spanning = [run for run in runs if moves(run) > 1] or [run for run in runs if moves(run)]
    outer = {loop for run in spanning for loop in run.around if loop != run.loop}
    ticking = {run.loop for run in spanning} - outer
    inner = {run.loop for run in runs if ticking.intersection(run.around)}
    setup = {run.loop for run in runs if run.steps.stop <= arrivals[0]}
    setup -= {run.loop for run in runs if moves(run)}
    ignored = (inner | setup) - ticking - outer
    return Loops(outline(trace.sites), frozenset(ticking), frozenset(ignored), frozenset(outer))


def whole_passes(trace: Trace, loops: Loops, steps: range) -> int:
    """How often a loop that plays the seconds came round again, after the first of these steps."""
    low, high = (bisect_left(trace.marks, (step + 1,)) for step in (steps.start, steps.stop))
    return sum(mark.kind == AGAIN and mark.loop in loops.ticking for mark in trace.marks[low:high])


def checkpoints(trace: Trace, loops: Loops) -> list[Mark]:
    """The marks at which no second is half done."""
    found = []
    inside = 0
    for mark in trace.marks:
        if mark.loop in loops.ticking:
            if mark.kind != AGAIN:
                inside += 1 if mark.kind == ENTER else -1
            found.append(mark)
        elif not inside and mark.loop not in loops.ignored:
            found.append(mark)
    return found
