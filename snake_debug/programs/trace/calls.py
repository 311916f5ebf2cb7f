"""The call stack of every step, worked out from the entries and returns among the steps."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.programs.trace.format import RETURN, Trace

TOP = -1


class Calls(NamedTuple):
    entries: Sequence[int]
    """For each step, the step that entered its function; TOP at the top level."""
    sites: Sequence[int]
    """The site of each step, with a return as the statement that it comes back to."""
    depths: Sequence[int]


def trace_calls(trace: Trace) -> Calls:
    count = len(trace.steps)
    starts = {number for number, site in enumerate(trace.sites) if site.kind == "entry"}
    entries, depths = array("i", [TOP]) * count, array("I", [0]) * count
    if not starts:
        return Calls(entries, trace.steps, depths)
    sites = array("I", trace.steps)
    stack = [TOP]
    for step, site in enumerate(trace.steps):
        if site in starts:
            stack.append(step)
        elif site == RETURN and len(stack) > 1:
            sites[step] = sites[max(0, stack.pop() - 1)]
        entries[step], depths[step] = stack[-1], len(stack) - 1
    return Calls(entries, sites, depths)
