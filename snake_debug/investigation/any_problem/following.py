"""Records a run, and cuts it into the passes of one loop."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from snake_debug.investigation.any_problem.choosing import best_grids, best_position, board_size
from snake_debug.investigation.any_problem.examples import Example
from snake_debug.investigation.any_problem.judge import LIMITS
from snake_debug.investigation.any_problem.report import AnyReport
from snake_debug.investigation.diagnosis.divergence.close_up import thrown
from snake_debug.investigation.diagnosis.passes import MOST_TICKS, likely_loops, marked_run
from snake_debug.investigation.diagnosis.tracer import NotTraced, confirm_faithful, plain_tracer
from snake_debug.investigation.levels import Level
from snake_debug.messages import Message, msg
from snake_debug.programs.expressions.answers import Answers
from snake_debug.programs.expressions.questions import Questions
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.arguments import Arguments
from snake_debug.programs.trace.format import LEAVE, Outside, Trace, uses
from snake_debug.programs.trace.loops import Loop, pass_starts
from snake_debug.programs.trace.record import TraceLimits, Watch
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.programs.trace.values import Index, Value
from snake_debug.programs.trace.variables import Variable

MOST_STEPS = 2_000_000
_RECORDING = TraceLimits(MOST_STEPS, 2 * LIMITS.seconds, grace=0.1)

T = TypeVar("T")


class Choices(NamedTuple):
    """What the user chose to follow. One that is None, or no longer fits the source, is guessed."""

    loop: int | None = None
    grids: tuple[str, ...] | None = None
    """The keys of one grid, or of two to draw side by side."""
    position: tuple[str, ...] | None = None
    """The keys of the row and the column. Empty for none."""


class Recorded(NamedTuple):
    """Every step of one run, with no marks and no values yet."""

    program: Program
    result: Result[Example]
    trace: Trace
    reruns: Reruns
    loops: Sequence[Loop]
    """The likeliest main loop comes first."""


class Followed(NamedTuple):
    """A recorded run, cut into ticks: one for each pass of `loop`.

    Tick 0 is all that comes before the first pass, and the whole run where no loop ran. `grids` and
    `position` are the keys of the variables to draw. Nothing here runs the program again, but
    asking `run` for variables may.
    """

    recorded: Recorded
    run: TracedRun
    loop: Loop | None
    grids: tuple[str, ...]
    position: tuple[str, ...]
    at_ticks: Trace
    """Holds the position at the end of each tick."""
    arguments: Arguments | None = None
    """Of each tick, where the ticks are the calls of a recursive function."""
    outside: Outside | None = None
    """The subscript of the crashed line that is out of range."""

    @property
    def crash_step(self) -> int | None:
        return _crash_step(self.run.steps)

    def told_crash_step(self, level: Level) -> int | None:
        return self.crash_step if level >= Level.LINE else None

    def opening_step(self, level: Level) -> int:
        """The crash, or else the last print, from which to go backwards. A run whose crash is
        withheld opens at its start."""
        if self.crash_step is not None:
            return self.told_crash_step(level) or 0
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

    @property
    def crash_message(self) -> Message | str | None:
        """What a run that crashed did wrong, as closely as is known."""
        if self.outside:
            return msg("divergence.outside", **self.outside._asdict())
        fault = self.recorded.result.fault
        return fault.summary if fault else None

    @property
    def function(self) -> str:
        """The one that the loop stands in, or that is the recursion."""
        return self.run.steps.trace.sites[self.loop.site].function if self.loop else ""

    def call_of(self, step: int) -> int | None:
        """The tick that began the innermost call of the recursive function around this step."""
        steps = self.run.steps
        if not self.arguments or (inside := steps.visibility.step_in(self.function, step)) is None:
            return None
        entry = steps.entry(inside)
        tick = steps.tick(entry)
        return tick if tick and steps.span(tick)[0] == entry else None

    def depth_of(self, tick: int) -> int:
        """Of the call that begins the tick."""
        return self.run.steps.level(self.run.steps.span(tick)[0])

    def answer(
        self,
        questions: Questions,
        keep: Callable[[Value], T],
        cancel: Flag | None = None,
        only_hits: bool = False,
    ) -> Answers[T]:
        """Runs the program again, and raises Cancelled."""
        steps, rules = self.run.steps, language_of(self.run.program).arithmetic
        return Answers(questions, steps, steps.last_tick + 1, rules, keep, None, cancel, only_hits)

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
    return Recorded(program, result, trace, reruns, likely_loops(program, trace))


def follow(recorded: Recorded, choices: Choices, cancel: Flag | None = None) -> Followed:
    """Runs the program a few more times."""
    program, result, trace, reruns, loops = recorded
    likeliest = loops[0] if loops else None
    loop = next((one for one in loops if one.number == choices.loop), likeliest)
    marked = marked_run(trace, reruns, loop, (), cancel) if loop else trace
    starts = [0]
    if loop:
        starts += pass_starts(trace, marked.marks, loop)
    steps = Steps(trace, reruns, starts, board_size(result.trial.text))

    def variables_at(step: int) -> list[Variable]:
        steps.load(step, cancel)
        return steps.variables(step)

    # A recursive function's parameters exist only once it has been entered.
    first = steps.span(1)
    before, after = variables_at(first[0]), variables_at(first[-1])
    sites = [trace.sites[number] for number in loop.sites] if loop else trace.sites
    grids = choices.grids
    if grids is None or not all(_is_used(key, trace) for key in grids):
        grids = best_grids(before, sites) or best_grids(after, sites)
    position = choices.position
    if position is None or not all(_is_used(key, trace) for key in position):
        position = best_position(program, before, sites) or ()
    run = TracedRun(program, steps, dict.fromkeys(position, "position"), [*grids, *position])
    at_ticks = marked_run(trace, reruns, loop, position, cancel) if loop and position else marked
    arguments = Arguments(run, starts[1:], cancel) if loop and loop.is_call else None
    followed = Followed(recorded, run, loop, grids, position, at_ticks, arguments)
    return followed._replace(outside=_outside(program, steps, cancel))


def with_bad_index(report: AnyReport) -> AnyReport:
    """With a note on the subscript that crashed its counter-example, where a trace shows one."""
    assert report.counterexample
    try:
        recorded = record_run(report.program, report.counterexample)
    except NotTraced:
        return report
    steps = Steps(recorded.trace, recorded.reruns, (0,), board_size(""))
    outside, line = _outside(report.program, steps, None), recorded.trace.ending.line
    if outside is None:
        return report
    said = msg("divergence.outside", **outside._asdict())
    return report.noting(report.program.placed(msg("any.bad_index", line=line, said=said)))


def _crash_step(steps: Steps) -> int | None:
    """Only where the recording ends on the line that crashed."""
    ending = steps.trace.ending
    if ending.kind == "crash" and ending.line and steps.trace.complete:
        return steps.to_lines(steps.count, [ending.line], -1)
    return None


def _outside(program: Program, steps: Steps, cancel: Flag | None) -> Outside | None:
    """A subscript may be out of range behind a guard, in a line that fails for another reason."""
    kinds = language_of(program).kinds_of_crash(steps.trace.ending.error)
    crash = _crash_step(steps) if kinds & {"index", "lookup"} else None
    return None if crash is None else thrown(steps, crash, cancel).outside


def _is_used(key: str, trace: Trace) -> bool:
    return any(uses(site.reads | site.writes, key) for site in trace.sites)
