"""Cuts a run into the passes of a loop, where nothing is known of what the program does."""

from __future__ import annotations

import re
from collections.abc import Sequence

from snake_debug.programs.languages import language_of
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import Trace
from snake_debug.programs.trace.loops import Loop, ranked_loops
from snake_debug.programs.trace.record import TraceLimits, Watch
from snake_debug.programs.trace.reruns import Reruns

MOST_TICKS = 100_000


def likely_loops(program: Program, trace: Trace) -> list[Loop]:
    """Those that ran, the likeliest main loop first."""
    reading = re.compile(language_of(program).reads_input)
    return ranked_loops(trace, lambda line: bool(reading.search(program.line(line))))


def marked_run(
    trace: Trace, reruns: Reruns, loop: Loop, keys: Sequence[str], cancel: Flag | None
) -> Trace:
    """A new recording, which marks only this loop and reads these variables at its marks."""
    others = {site.loop for site in trace.sites} - {0, loop.number}
    count = len(trace.steps)
    allowed = TraceLimits(count + 1, 20 + count / 500_000, marks=MOST_TICKS)
    return reruns.tracer.record(reruns.text, allowed, Watch(keys, unmarked=others), cancel)
