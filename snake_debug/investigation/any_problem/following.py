"""Records a run, and cuts it into the passes of one loop."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.investigation.any_problem.choosing import best_grid, best_position
from snake_debug.investigation.any_problem.examples import Example
from snake_debug.investigation.any_problem.judge import LIMITS
from snake_debug.investigation.diagnosis.tracer import NotTraced, confirm_faithful, plain_tracer
from snake_debug.messages import Message, msg
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import LEAVE, Trace, uses
from snake_debug.programs.trace.loops import Loop, pass_starts, ranked_loops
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
    """What the user chose to follow. One that is None, or no longer fits the source, is guessed."""

    loop: int | None = None
    grid: str | None = None
    position: tuple[str, ...] | None = None
    """The keys of the row and the column. Empty for none."""


class Recorded(NamedTuple):
    """Every step of one run, with no marks and no values yet."""

    program: Program
    result: Result[Example]
    tracer: Tracer
    trace: Trace
    reruns: Reruns
    loops: Sequence[Loop]
    """The likeliest main loop comes first."""


class Followed(NamedTuple):
    """A recorded run, cut into ticks: one for each pass of `loop`.

    Tick 0 is all that comes before the first pass, and the whole run where no loop ran. `grid` and
    `position` are the keys of the variables to draw. Nothing here runs the program again, but
    asking `run` for variables may.
    """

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
        if ending.kind == "crash" and ending.line and self.recorded.trace.complete:
            return steps.to_lines(steps.count, [ending.line], -1)
        return None

    @property
    def opening_step(self) -> int:
        """The crash, or else the last print, from which to go backwards."""
        if (crash := self.crash_step) is not None:
            return crash
        steps = self.run.steps
        last_print = steps.output[-1].step if steps.output else None
        return steps.count - 1 if last_print is None else min(last_print, steps.count - 1)

    @property
    def loop_end(self) -> int:
        """The first step after the loop's last run."""
        marks = self.at_ticks.marks
        return marks[-1].step if marks and marks[-1].kind == LEAVE else self.run.steps.count

    @property
    def notes(self) -> list[Message]:
        steps = self.run.steps
        notes = []
        if not self.recorded.trace.complete or self.recorded.trace.ending.kind == "timeout":
            notes.append(msg("any.recording_full", count=steps.count))
        if not self.at_ticks.complete and steps.last_tick >= MOST_TICKS // 2:
            notes.append(msg("any.ticks_full", count=steps.last_tick))
        return notes

    def position_in(self, tick: int) -> Index | None:
        """At the tick's end; for a recursive function, the position that it was called with."""
        if len(self.position) != 2:
            return None
        span = self.run.steps.span(tick)
        step = span[0] if self.loop and self.loop.is_call else span[-1]
        row, column = (self.at_ticks.after(key, step) for key in self.position)
        return (row, column) if type(row) is int and type(column) is int else None


def record_run(program: Program, result: Result[Example], cancel: Flag | None = None) -> Recorded:
    """Raises NotTraced and Cancelled."""
    tracer = plain_tracer(program, cancel)
    text = result.trial.text
    trace = tracer.record(text, _RECORDING, Watch(), cancel)
    confirm_faithful(program, trace, lambda: result.run)
    if not trace.steps:
        raise NotTraced(msg("any.no_steps"))
    reruns = Reruns(tracer, text, len(trace.steps))
    reading = re.compile(language_of(program).reads_input)
    loops = ranked_loops(trace, lambda line: bool(reading.search(program.line(line))))
    return Recorded(program, result, tracer, trace, reruns, loops)


def follow(recorded: Recorded, choices: Choices, cancel: Flag | None = None) -> Followed:
    """Runs the program a few more times."""
    program, result, _, trace, reruns, loops = recorded
    likeliest = loops[0] if loops else None
    loop = next((one for one in loops if one.number == choices.loop), likeliest)
    marked = _marked(recorded, loop, (), cancel)
    starts = [0]
    if loop:
        starts += pass_starts(trace, marked.marks, loop)
    steps = Steps(trace, reruns, starts, _side(result.trial.text), any_shape=True)

    def variables_at(step: int) -> list[Variable]:
        steps.load(step, cancel)
        return steps.variables(step)

    # A recursive function's parameters exist only once it has been entered.
    first = steps.span(1)
    before, after = variables_at(first[0]), variables_at(first[-1])
    sites = [trace.sites[number] for number in loop.sites] if loop else trace.sites
    grid = choices.grid
    if not _is_used(grid, trace):
        guess = best_grid(before, sites) or best_grid(after, sites)
        grid = guess.key if guess else None
    position = choices.position
    if position is None or not all(_is_used(key, trace) for key in position):
        position = best_position(program, before, sites) or ()
    pinned = [grid, *position] if grid else list(position)
    run = TracedRun(program, steps, dict.fromkeys(position, "position"), pinned)
    at_ticks = _marked(recorded, loop, position, cancel) if position else marked
    return Followed(recorded, run, loop, grid, position, at_ticks)


def _marked(
    recorded: Recorded, loop: Loop | None, keys: Sequence[str], cancel: Flag | None
) -> Trace:
    """A new recording, which marks only this loop and reads these variables at its marks."""
    if loop is None:
        return recorded.trace
    others = {site.loop for site in recorded.trace.sites} - {0, loop.number}
    allowed = _RECORDING._replace(marks=MOST_TICKS, grace=0)
    return recorded.tracer.record(
        recorded.result.trial.text, allowed, Watch(keys, unmarked=others), cancel
    )


def _is_used(key: str | None, trace: Trace) -> bool:
    return key is not None and any(uses(site.reads | site.writes, key) for site in trace.sites)


def _side(text: str) -> int:
    """Most inputs open with their grid's sides. Without that hint, a grid is shown whole."""
    numbers = [int(word) for word in text[:40].split()[:2] if re.fullmatch(r"[0-9]{1,4}", word)]
    return max(numbers) if numbers and max(numbers) > 1 else _LARGEST_SIDE
