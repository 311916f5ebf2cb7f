"""Finds what ended a program's game."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection

from snake_debug.investigation.diagnosis.recognition.movement import Movement
from snake_debug.programs.trace.flow import Decision, Flow
from snake_debug.programs.trace.format import LEAVE, RETURN, Trace
from snake_debug.programs.trace.loops import LoopRoles, loop_runs

_MOST_EXITS = 250


def exits(trace: Trace, loops: LoopRoles, steps: range) -> list[int]:
    """The last step of each run of the game's loops that ends among these steps."""
    marks, playing = trace.marks, loops.ticking | loops.outer
    low, high = (bisect_left(marks, (step + 1,)) for step in (steps.start, steps.stop))
    return [
        mark.step - 1 for mark in marks[low:high] if mark.kind == LEAVE and mark.loop in playing
    ]


def with_later_loops(trace: Trace, loops: LoopRoles) -> LoopRoles:
    """A loop for the run after the last turn is never reached in a game with a turn to spare.

    It follows the known ones, is inside none of their passes, and tests something or crashes.
    """
    known = loops.ticking | loops.outer | loops.ignored
    if all(mark.loop in known for mark in trace.marks):
        return loops
    runs = loop_runs(trace)
    begun = min((run.steps.start for run in runs if run.loop in loops.ticking), default=None)
    crashed = len(trace.steps) - 1 if trace.ending.kind == "crash" else -1
    later = {
        run.loop
        for run in runs
        if begun is not None
        and run.steps.start > begun
        and run.loop not in known
        and set(run.around) <= loops.outer
        and (crashed in run.steps or any(trace.site(step).kind == "test" for step in run.steps))
    }
    return loops._replace(ticking=loops.ticking | later)


def last_statement(trace: Trace, stop: int) -> int:
    """The last step before `stop` that is no return: where an error or an exit set out from."""
    return next(at for at in reversed(range(stop)) if trace.steps[at] != RETURN)


def last_stretch(movement: Movement) -> range:
    """From the last move to the end of the game."""
    end = movement.boundaries[-1]
    return range(min(movement.passes[-1].start, max(0, end - 1)), end)


def ending_decision(
    trace: Trace, flow: Flow, loops: LoopRoles, movement: Movement, leg_ends: Collection[int]
) -> Decision:
    """The test that took a finished run out of its game. `flow` must cover the last stretch.

    Once a flag is set, the loops around may run out with nothing more to do. So a test that left a
    loop comes before a loop's own header, unless it is on one of the lines `leg_ends`, where the
    program leaves a loop in the middle of a game.
    """
    stretch = last_stretch(movement)
    left = exits(trace, loops, stretch)[-_MOST_EXITS:] or [stretch.stop - 1]
    last = last_statement(trace, len(trace.steps))
    # A call that ends the program leaves every loop at once.
    if last in stretch and trace.site(last).kind == "exit" and trace.site(last).calls:
        left = [last]
    decisions = [flow.decision(flow.statement(step)) for step in left]
    tests = [
        one
        for one in decisions
        if trace.site(one.step).kind != "loop" and trace.site(one.step).line not in leg_ends
    ]

    def rank(one: Decision) -> tuple[bool, int]:
        return "relays" not in trace.site(one.step).traits, one.step

    return max(tests, key=rank, default=decisions[-1])
