"""Finds the line on which a difference shows. It is where to start reading, and no blame."""

from __future__ import annotations

from collections.abc import Iterator

from snake_debug.investigation.diagnosis.divergence.close_up import CloseUp, thrown
from snake_debug.investigation.diagnosis.game_run import GameRun
from snake_debug.investigation.diagnosis.statements import (
    Difference,
    EndedGame,
    Fact,
    Held,
    Milestone,
    MissedCollision,
    Moved,
    Reached,
    Threw,
)
from snake_debug.programs.trace.flow import Decision

Shown = tuple[Fact | MissedCollision, tuple[Held, ...]]
"""What a line did, and the values that it read."""


def where_it_shows(
    close: CloseUp, difference: Difference, answer_step: int | None, crash: Threw | None
) -> Shown:
    run, kind, second = close.run, difference.kind, difference.second
    last = run.steps.count - 1
    if kind == "answer" and answer_step is not None and not (_ran_out(run) or run.is_end_in_doubt):
        return _reached(close, answer_step, "print")
    if kind == "crash" and crash:
        return crash, close.values(Decision(last))
    if kind in ("ended", "answer"):
        return _ending(close)
    if kind == "endless":
        return _reached(close, _endless_loop(close, second), "loop")
    missed, values = next(_collision_tests(close, difference), (None, ()))
    # A test that saw the collision let nothing through: the game went on in spite of it.
    is_seen = missed and missed.test.outcome == missed.known.outcome
    if kind == "missed-end" or (is_seen and second < run.steps.last_tick):
        return _reached(close, run.steps.span(second + 1).start, "second")
    if missed and not is_seen:
        return missed, values
    if move := _wrong_move(close, difference):
        return move, close.values(Decision(move.at.step))
    return _reached(close, run.steps.span(second).start, "second")


def _reached(close: CloseUp, step: int, what: Milestone) -> Shown:
    values = () if what == "second" else close.values(Decision(step))
    return Reached(close.moment(step), what), values


def _ran_out(run: GameRun) -> bool:
    """Whether a loop's own test ended the game, where the judge's ends in a collision."""
    ending, known = run.ending, {test.line for test in run.recognition.collisions}
    if not (ending and known and run.judge[-1].hit):
        return False
    site = run.steps.site(ending.step)
    return site.kind == "loop" and site.line not in known


def _ending(close: CloseUp) -> Shown:
    run, ending = close.run, close.run.ending
    assert ending
    if run.caught:
        handler = run.steps.line(run.caught)
        return thrown(run.steps, ending.step, run.cancel, handler), close.values(ending)
    if ending.condition is None:
        return _reached(close, ending.step, "exit")
    at = close.moment(ending.step, ending.condition)
    return EndedGame(at, ending.condition.text, ending.value), close.values(ending)


def _collision_tests(
    close: CloseUp, difference: Difference
) -> Iterator[tuple[MissedCollision, tuple[Held, ...]]]:
    """The test that ended a known game at such a collision, as it ran for this move."""
    run, second = close.run, difference.second
    heads = (move for move in close.moves(second) if move.phase == "head")
    moved = max((move.at.step for move in heads if move.cell == difference.target), default=None)
    tests = [one for one in run.recognition.collisions if difference.kind == f"missed-{one.end}"]
    if len({one.line for one in tests}) > 1:
        tests = [one for one in tests if one.heading == run.judge.heading(second)]
    for known in tests:
        if known.follows_move and moved is None:
            continue
        # A program that moves first may test at the top of its next pass.
        seconds = (second, second + 1) if known.is_in_next_pass else (second,)
        runs = [
            whole
            for at in seconds
            for whole, _ in close.evaluations(at)
            if whole.condition
            and (whole.condition.line, whole.condition.text) == (known.line, known.text)
            and (not known.follows_move or whole.step > (moved or 0))
        ]
        # Of a walk along the body, no one run is the test of this cell.
        own = [one for one in runs if run.steps.tick(one.step) == run.steps.tick(runs[0].step)]
        if own:
            values = () if own[1:] else close.values(own[0])
            yield MissedCollision(close.tested(own[0]), known), values


def _wrong_move(close: CloseUp, difference: Difference) -> Moved | None:
    """The change that brought a stray cell, took away one of the judge's, or brought the head."""
    moves = close.moves(difference.second)[::-1]
    is_short = difference.kind in ("short", "body")
    missing = {*difference.ours} - {*difference.theirs} if is_short else set()
    lost = [move for move in moves if move.phase == "tail" and move.cell in missing]
    gained = [move for move in moves if move.phase == "head" and move.cell in difference.theirs]
    stray = [move for move in gained if is_short and move.cell not in difference.ours]
    return next(iter(stray + lost + gained), None)


def _endless_loop(close: CloseUp, second: int) -> int:
    """A pass of the outermost loop that was still going round."""
    trace, span = close.run.trace, close.run.steps.span(second)
    late = set(trace.steps[max(span.start, len(trace.steps) // 2) :])
    loops = {site for site in late if trace.sites[site].kind == "loop"}
    outermost = min(loops, key=lambda site: (trace.sites[site].parent in loops, site), default=None)
    return next((step for step in span if trace.steps[step] == outermost), span[-1])
