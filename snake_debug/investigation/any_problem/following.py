"""Records a run, and cuts it into the passes of one loop."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from snake_debug.investigation.any_problem.choosing import (
    Loop,
    best_grid,
    best_position,
    ranked_loops,
)
from snake_debug.investigation.any_problem.result import Tried
from snake_debug.investigation.any_problem.running import LIMITS
from snake_debug.investigation.diagnosis.tracer import NotTraced, confirm_faithful, plain_tracer
from snake_debug.messages import Message, msg
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import LEAVE, Mark, Trace, uses
from snake_debug.programs.trace.record import TraceLimits, Tracer, Watch
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.programs.trace.values import Index, Variable

MOST_STEPS = 2_000_000
MOST_TICKS = 100_000
_RECORDING = TraceLimits(MOST_STEPS, 2 * LIMITS.seconds, grace=0.1)
_LARGEST_SIDE = 1_000


class Choices(NamedTuple):
    """What is left open is guessed. They outlast an edit of the program, where they still fit."""

    loop: int | None = None
    grid: str | None = None
    position: tuple[str, ...] | None = None
    """The keys of the row and the column. Empty for none."""


class Recorded(NamedTuple):
    program: Program
    tried: Tried
    tracer: Tracer
    trace: Trace
    reruns: Reruns
    loops: Sequence[Loop]
    """The likeliest main loop comes first."""


class Followed(NamedTuple):
    recorded: Recorded
    run: TracedRun
    loop: Loop | None
    grid: str | None
    position: tuple[str, ...]
    at_ticks: Trace
    """Holds the position at the end of each tick."""

    @property
    def crash_step(self) -> int | None:
        """Only where the recording ends on the line that crashed."""
        steps, ending = self.run.steps, self.recorded.trace.ending
        is_whole = ending.kind == "crash" and ending.line and self.recorded.trace.complete
        return steps.to_lines(steps.count, [ending.line or 0], -1) if is_whole else None

    @property
    def opening_step(self) -> int:
        """The crash, or else the last print, from which to go backwards."""
        steps, crash = self.run.steps, self.crash_step
        printed = [line.step for line in steps.output[-1:] if line.step is not None]
        return min([*printed, steps.count - 1]) if crash is None else crash

    @property
    def loop_end(self) -> int:
        """The first step after the loop's last run."""
        marks = self.at_ticks.marks
        return marks[-1].step if marks and marks[-1].kind == LEAVE else self.run.steps.count

    @property
    def notes(self) -> list[Message]:
        steps, notes = self.run.steps, []
        if not self.recorded.trace.complete or self.recorded.trace.ending.kind == "timeout":
            notes.append(msg("any.recording_full", count=steps.count))
        if not self.at_ticks.complete and steps.last_tick >= MOST_TICKS // 2:
            notes.append(msg("any.ticks_full", count=steps.last_tick))
        return notes

    def position_in(self, tick: int) -> Index | None:
        """For a recursive function, that with which it was called."""
        step = self.run.steps.span(tick)[0 if self.loop and self.loop.is_call else -1]
        values = [self.at_ticks.after(key, step) for key in self.position]
        return (values[0], values[1]) if [type(one) for one in values] == [int, int] else None


def record_run(program: Program, tried: Tried, cancel: Flag | None = None) -> Recorded:
    """Raises NotTraced and Cancelled."""
    tracer, text = plain_tracer(program, cancel), tried.example.text
    trace = tracer.record(text, _RECORDING, Watch(), cancel)
    confirm_faithful(program, trace, lambda: tried.run)
    if not trace.steps:
        raise NotTraced(msg("any.no_steps"))
    reruns = Reruns(tracer, text, len(trace.steps))
    return Recorded(program, tried, tracer, trace, reruns, ranked_loops(program, trace))


def follow(recorded: Recorded, choices: Choices, cancel: Flag | None = None) -> Followed:
    """Runs the program a few more times."""
    program, tried, _, trace, reruns, loops = recorded
    loop = next((one for one in loops if one.number == choices.loop), next(iter(loops), None))
    marked = _marked(recorded, loop, (), cancel)
    starts = [0, *(_pass_starts(trace, marked.marks, loop) if loop else ())]
    steps = Steps(trace, reruns, starts, _side(tried.example.text), any_shape=True)

    def variables_at(step: int) -> list[Variable]:
        steps.load(step, cancel)
        return steps.variables(step)

    # A recursive function's parameters exist only once it has been entered.
    first = steps.span(1)
    before, after = variables_at(first[0]), variables_at(first[-1])
    sites = [trace.sites[number] for number in loop.sites] if loop else trace.sites
    guess = best_grid(before, sites) or best_grid(after, sites)
    grid = choices.grid if _is_used(choices.grid, trace) else guess and guess.key
    position = choices.position
    if position is None or not all(_is_used(key, trace) for key in position):
        position = best_position(program, before, sites) or ()
    pinned = [*([grid] if grid else []), *position]
    run = TracedRun(program, steps, dict.fromkeys(position, "position"), pinned)
    at_ticks = _marked(recorded, loop, position, cancel) if position else marked
    return Followed(recorded, run, loop, grid, position, at_ticks)


def _marked(
    recorded: Recorded, loop: Loop | None, keys: Sequence[str], cancel: Flag | None
) -> Trace:
    if loop is None:
        return recorded.trace
    others = {site.loop for site in recorded.trace.sites} - {0, loop.number}
    allowed = _RECORDING._replace(marks=MOST_TICKS, grace=0)
    return recorded.tracer.record(
        recorded.tried.example.text, allowed, Watch(keys, unmarked=others), cancel
    )


def _pass_starts(trace: Trace, marks: Sequence[Mark], loop: Loop) -> Iterator[int]:
    """The test that ends a loop is marked as a pass, but is none."""
    body = {number for number in loop.sites if trace.sites[number].parent == loop.site}
    for mark, following in zip_longest(marks, marks[1:]):
        if mark.kind == LEAVE or mark.step >= len(trace.steps):
            continue
        is_last = following and following.kind == LEAVE and body
        if loop.is_call:
            # Marked once it has its arguments.
            yield mark.step - (trace.steps[mark.step - 1] == loop.site)
        elif not (is_last and body.isdisjoint(trace.steps[mark.step : following.step])):
            yield mark.step


def _is_used(key: str | None, trace: Trace) -> bool:
    return key is not None and any(uses(site.reads | site.writes, key) for site in trace.sites)


def _side(text: str) -> int:
    """Most inputs open with their grid's sides. Without that hint, a grid is shown whole."""
    numbers = [int(word) for word in text[:40].split()[:2] if re.fullmatch(r"[0-9]{1,4}", word)]
    return max(numbers) if numbers and max(numbers) > 1 else _LARGEST_SIDE
