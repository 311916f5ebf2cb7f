"""Picks the line on which a divergence shows. What it says of that line, it has read in the run."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from snake_debug.investigation.diagnosis.divergence.detail import Detail, is_at
from snake_debug.investigation.diagnosis.divergence.flow import Decision
from snake_debug.investigation.diagnosis.divergence.wrong_second import WrongSecond, about_test
from snake_debug.investigation.diagnosis.recognition.reader import pair
from snake_debug.investigation.diagnosis.recognition.sites import exit_guards, guards
from snake_debug.investigation.diagnosis.result import CellName
from snake_debug.messages import Message, msg
from snake_debug.programs.trace.format import Operand, Site, uses
from snake_debug.snake.game.puzzle import Cell


class Blame(NamedTuple):
    decision: Decision
    why: Message


class CollisionTest(NamedTuple):
    """How much a condition looks like the missed collision's test. Earlier fields weigh more."""

    could_end_game: bool
    is_of_right_kind: bool
    reads_right_data_at_cell: bool
    reads_right_data: bool
    """The bounds for a wall, and the snake or its grid for the body."""
    looks_at_cell: bool


def blame(wrong: WrongSecond, answer_step: int | None) -> Blame:
    kind, last = wrong.kind, wrong.steps.count - 1
    if kind == "answer":
        if answer_step is None:
            return _at(last, "divergence.why_last")
        return _at(answer_step, "divergence.why_answer")
    if kind == "crash":
        return _at(last, "divergence.why_crash")
    finders: dict[str, Callable[[WrongSecond], Blame | None]] = {
        "ended": _ending,
        "endless": _endless_loop,
        "head": _wrong_head,
        "long": _kept_tail,
        "short": _lost_cell,
        "body": _lost_cell,
        "still": _skipped_move,
        "missed-wall": _missed_collision,
        "missed-body": _missed_collision,
        "missed-end": _next_second,
    }
    return finders[kind](wrong) or _move(wrong)


def _at(step: int, key: str, **values: object) -> Blame:
    return Blame(Decision(step), msg(key, **values))


def _ending(wrong: WrongSecond) -> Blame:
    ending = wrong.alignment.ending
    assert ending
    if ending.condition:
        return Blame(ending, about_test("divergence.why_ends", ending))
    return _at(ending.step, "divergence.why_stopped")


def _next_second(wrong: WrongSecond) -> Blame:
    return _at(wrong.steps.span(wrong.second + 1).start, "divergence.why_goes_on")


def _move(wrong: WrongSecond) -> Blame:
    if not wrong.changes:
        return _at(wrong.span.start, "divergence.why_begins")
    key = "divergence.why_untested" if "missed" in wrong.kind else "divergence.why_moved"
    return _at(wrong.changes[0].step, key)


def _wrong_head(wrong: WrongSecond) -> Blame | None:
    arrival = wrong.arrival()
    # The statement that advances an array's index names no coordinate.
    is_named = not wrong.alignment.recognition.snake.end
    step = arrival and head_origin(wrong, wrong.detail, *arrival, is_named=is_named)
    return None if step is None else _at(step, "divergence.why_head")


def head_origin(wrong: WrongSecond, detail: Detail, step: int, cell: Cell, is_named: bool) -> int:
    """Follows a cell's wrong coordinate back from this step, to where it was worked out."""
    recognition = wrong.alignment.recognition
    frame, coordinates = recognition.snake.frame, recognition.coordinates
    found, right = frame.index(cell), frame.index(wrong.target)
    # Of two wrong coordinates, the one that moved is the surprise.
    last = frame.index(wrong.alignment.judge.head(wrong.second - 1))
    part = max((0, 1), key=lambda at: (found[at] != right[at], found[at] != last[at]))
    names = [key for key, axis in coordinates.items() if axis in (part ^ frame.swapped, None)]

    def carries(_: Site, operand: Operand) -> bool:
        has_it = operand.value == found[part] or pair(operand.value) == found
        return has_it and (operand.key in names or not coordinates)

    flow = detail.flow
    return flow.origin(step if is_named else flow.writer(step, *names) or step, carries)


def _last_guard(wrong: WrongSecond, key: str, preferred: str | None = None) -> Blame | None:
    """The last test around a change of the snake, or better, one that reads `preferred`."""
    trace, flow = wrong.alignment.trace, wrong.detail.flow
    snake = wrong.alignment.recognition.snake.watched
    guarding = guards(trace.sites, lambda site: uses(site.writes, *snake))

    def rank(step: int) -> tuple[bool, bool]:
        is_preferred = preferred is not None and uses(trace.site(step).reads, preferred)
        return trace.steps[step] in guarding, is_preferred

    tests = (step for step in reversed(wrong.span) if trace.site(step).kind == "test")
    step = max(tests, key=rank, default=None)
    if step is None or not any(rank(step)):
        return None
    decision = flow.decision(step)
    return Blame(decision, about_test(key, decision)) if decision.condition else None


def _kept_tail(wrong: WrongSecond) -> Blame | None:
    if any(change.removed for change in wrong.changes) or wrong.alignment.judge.ate(wrong.second):
        return None
    apples = wrong.alignment.recognition.apples
    return _last_guard(wrong, "divergence.why_kept", apples.key if apples else None)


def _skipped_move(wrong: WrongSecond) -> Blame | None:
    return None if wrong.arrival() else _last_guard(wrong, "divergence.why_skipped")


def _lost_cell(wrong: WrongSecond) -> Blame | None:
    missing = set(wrong.judged.snake) - set(wrong.alignment.movement.snakes[wrong.second])
    for step, _, removed in wrong.changes:
        if lost := removed & missing:
            return _at(step, "divergence.why_lost", cell=CellName(min(lost)))
    return _skipped_move(wrong) if wrong.target in missing else None


def _missed_collision(wrong: WrongSecond) -> Blame | None:
    return _seen_collision(wrong) or _passed_test(wrong)


def _seen_collision(wrong: WrongSecond) -> Blame | None:
    """A test of that very cell made the run leave one of the game's loops, but not the game."""
    alignment, detail = wrong.alignment, wrong.detail
    for step in alignment.exits(wrong.span):
        step = detail.flow.statement(step)
        seen = detail.flow.decision(step)
        is_exit = alignment.trace.site(step).kind == "exit"
        if is_exit and seen.condition and is_at(detail.looks_at(seen), wrong.target):
            why = about_test("divergence.why_broke", seen, line=seen.condition.line)
            return Blame(Decision(step), why)
    return None


def _passed_test(wrong: WrongSecond) -> Blame | None:
    """The condition that should have ended the game, and looked at the very cell."""
    recognition, trace = wrong.alignment.recognition, wrong.alignment.trace
    # A program may move first, and test at the top of its next pass.
    steps = range(wrong.span.start, wrong.steps.span(wrong.second + 1).stop)[: 2 * len(wrong.span)]
    detail = wrong.alignment.detail(steps)
    exits = exit_guards(trace.sites)
    records = [*recognition.snake.keys, *([recognition.grid.key] if recognition.grid else ())]
    # `for part in snake` hands the body to the tests inside it.
    walks = (site for site in trace.sites if site.kind == "loop" and uses(site.reads, *records))
    records += [key for site in walks for key in site.writes]
    is_wall = wrong.kind == "missed-wall"
    axis = int(0 < wrong.target[0] <= wrong.alignment.judge.size)

    def likeness(part: Decision) -> CollisionTest:
        assert part.condition
        traits, tested = part.condition.traits, detail.looks_at(part)
        sees = is_at(tested, wrong.target) and not (is_wall and tested and tested[axis] is None)
        decides = trace.steps[part.step] in exits or trace.site(part.step).kind != "test"
        searches = "searches" in traits
        consults = uses(part.condition.reads, *records) or any(detail.lookups(part))
        suits = "orders" in traits if is_wall else consults or (searches and sees and decides)
        is_apt = is_wall or searches or "orders" not in traits
        may_see = part.step in wrong.span and (tested is None or is_at(tested, wrong.target))
        is_about_it = sees or (suits and may_see)
        return CollisionTest(is_about_it and decides, suits and is_apt, suits and sees, suits, sees)

    used = (step for step in steps if not _discards_value(trace.site(step)))
    parts = {part: likeness(part) for step in used for part in detail.flow.parts(step)}
    if not parts:
        return None
    part = max(reversed(parts), key=lambda part: (parts[part], part.step in wrong.span))
    if not (parts[part].could_end_game and (is_wall or parts[part].reads_right_data)):
        return None
    rivals = [other for other in parts if other.step == part.step and parts[other] == parts[part]]
    if len(rivals) > 1 or not parts[part].looks_at_cell:
        part = detail.flow.whole(part)
    return Blame(part, about_test("divergence.why_goes_past", part))


def _discards_value(site: Site) -> bool:
    """As in `board[r][c] == 2` typed for an assignment, which looks like a test and is none."""
    return site.kind == "plain" and not (site.writes or site.calls)


def _endless_loop(wrong: WrongSecond) -> Blame:
    """A pass of the outermost loop that was still going round."""
    trace, count = wrong.alignment.trace, wrong.steps.count
    late = set(trace.steps[max(wrong.span.start, count // 2) :])
    loops = {site for site in late if trace.sites[site].kind == "loop"}
    outermost = min(loops, key=lambda site: (trace.sites[site].parent in loops, site), default=None)
    step = next((step for step in wrong.span if trace.steps[step] == outermost), count - 1)
    return _at(step, "divergence.why_endless")
