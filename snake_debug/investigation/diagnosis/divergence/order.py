"""The order of a second: what the program did in it, as it ran."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from snake_debug.investigation.diagnosis.divergence.close_up import CloseUp
from snake_debug.investigation.diagnosis.result import SecondAsRun
from snake_debug.investigation.diagnosis.statements import Difference, Moved, OutOfOrder
from snake_debug.snake.game.recording import Recording


def seconds_as_run(close: CloseUp, difference: Difference) -> tuple[SecondAsRun, ...]:
    """A turn is made in the second before the move that shows it."""
    second = difference.second
    found = [SecondAsRun(second, close.events(second), close.tests(second))]
    if second > 1 and difference.kind in ("head", "ended", "crash"):
        events = close.events(second - 1)
        if close.run.judge.turn(second - 1) or any(event.phase == "turn" for event in events):
            found.insert(0, SecondAsRun(second - 1, events, close.tests(second - 1)))
    return tuple(found)


def marked(
    as_run: SecondAsRun,
    judge: Recording,
    slips: Collection[str],
    moved_lines: Collection[int],
    tested_at: int | None,
) -> SecondAsRun:
    """`slips` are certain to be the program's, and a verified edit moves `moved_lines`.

    `tested_at` is the step of the test that missed a collision, if that is known.
    """
    marks = {mark.event: mark for mark in _by_slips(as_run, judge, slips, tested_at)}
    for event in as_run.events:
        if event.at.line in moved_lines:
            marks.setdefault(event, OutOfOrder(event, None))
    return as_run._replace(marks=tuple(marks.values()))


def _by_slips(
    as_run: SecondAsRun, judge: Recording, slips: Collection[str], tested_at: int | None
) -> Iterator[OutOfOrder]:
    """A turn before the move of its second, and a tail that leaves the cell of the judge's bite."""
    second, phases = as_run.second, [event.phase for event in as_run.events]
    moving = next((at for at, phase in enumerate(phases) if phase in ("aim", "head")), 0)
    is_turn_due = any(turn.time == second for turn in judge.puzzle.turns)
    for at, event in enumerate(as_run.events):
        if "turn-early" in slips and event.phase == "turn" and is_turn_due and at < moving:
            yield OutOfOrder(event, "turn-early")
        frees_bite = isinstance(event, Moved) and event.cell == judge[second].hit
        # A test that leaves the tail out gives the same answers, with its lines in order.
        is_first = tested_at is None or event.at.step < tested_at
        if "tail-first" in slips and frees_bite and is_first and event.phase == "tail":
            yield OutOfOrder(event, "tail-first")
