"""Looks before a divergence for the turn that was missed or made wrongly."""

from __future__ import annotations

from snake_debug.investigation.diagnosis.divergence.blame import Blame
from snake_debug.investigation.diagnosis.divergence.detail import Detail
from snake_debug.investigation.diagnosis.divergence.flow import Decision
from snake_debug.investigation.diagnosis.divergence.wrong_second import WrongSecond, about_test
from snake_debug.investigation.diagnosis.recognition.movement import heading
from snake_debug.investigation.diagnosis.recognition.sites import guards
from snake_debug.messages import msg
from snake_debug.programs.trace.format import short_name, uses
from snake_debug.programs.trace.values import GONE, Char, Value
from snake_debug.snake.game.narration import direction_name
from snake_debug.snake.game.puzzle import STEPS, Direction
from snake_debug.snake.game.recording import Recording

_WAYS = 4


def wrong_turn(wrong: WrongSecond, blamed: int) -> Blame | None:
    alignment, second = wrong.alignment, wrong.second
    judge, facing = alignment.judge, alignment.recognition.direction
    arrival = wrong.arrival() if wrong.kind == "head" else None
    # A head that is changed in place passes a cell between its row and its column.
    if arrival and arrival[1] not in alignment.movement.snakes[second]:
        return None
    aimed = alignment.last_aim if wrong.kind == "ended" else arrival and arrival[1]
    theirs, ours = heading(judge.head(second - 1), aimed), judge.heading(second)
    if theirs is None or theirs == ours:
        return None
    names = {"theirs": direction_name(theirs), "ours": direction_name(ours)}
    start = wrong.steps.span(second - 1).start if second > 1 else blamed
    detail = alignment.detail(range(min(start, blamed), blamed + 1))
    previous, turn = judge.heading(second - 1), _turn_text(judge, second - 1)
    if theirs == previous and turn and second > 1:
        return _missed_turn(wrong, detail, range(start, blamed), {"turn": turn, **names})
    if facing is None or (held := detail.trace.after(facing.key, blamed)) is GONE:
        return None
    changed = wrong.steps.last_change(blamed, facing.key, cancel=alignment.cancel)
    if changed is None or facing.meaning(held) not in (theirs, None):
        return None
    # A parameter was given its value by the caller, under another name.
    if alignment.trace.site(changed).kind == "entry":
        return None
    name, value = short_name(facing.key), wrong.text(held)
    decision = _computation(detail, changed, held) if changed >= start else Decision(changed)
    is_other_side = turn and second > 1 and _are_opposite(theirs, ours) and changed >= start
    if is_other_side and (side := _letter_test(detail, decision.step)):
        return Blame(side, about_test("divergence.cause_other_side", side, turn=turn, **names))
    is_early = second > 1 and ours == previous and theirs == judge.direction(second)
    if is_early and (turn := _turn_text(judge, second)) and changed >= start:
        said = msg("divergence.cause_early_turn", name=name, value=value, turn=turn, second=second)
        return Blame(decision, said)
    return Blame(decision, msg("divergence.cause_direction", name=name, value=value, **names))


def unwrapped_turn(wrong: WrongSecond, blamed: int) -> Blame | None:
    """A crash on a table of four directions, whose index was never wrapped."""
    alignment, facing = wrong.alignment, wrong.alignment.recognition.direction
    if facing is None or wrong.kind != "crash":
        return None
    value = wrong.detail.trace.after(facing.key, blamed)
    if type(value) is not int or 0 <= value < _WAYS:
        return None
    operands = wrong.detail.operands(blamed)
    is_read = any(value in operand.indices for operand in operands)
    if is_read or not uses(alignment.trace.site(blamed).reads, facing.key):
        return None
    changed = wrong.steps.last_change(blamed, facing.key, cancel=alignment.cancel)
    said = msg("divergence.cause_unwrapped", name=short_name(facing.key), value=value)
    return None if changed is None else Blame(Decision(changed), said)


def _turn_text(judge: Recording, second: int) -> str | None:
    turn = judge.turn(second)
    return turn and judge.puzzle.turns[turn.line].text(judge.puzzle.dialect)


def _are_opposite(one: Direction, other: Direction) -> bool:
    return STEPS[one] == (-STEPS[other][0], -STEPS[other][1])


def _letter_test(detail: Detail, step: int) -> Decision | None:
    """The test of the turn's letter that led to this statement."""
    decision = detail.flow.decision(step)
    is_text = any(type(operand.value) in (str, Char) for operand in detail.operands_of(decision))
    return decision if decision.condition and is_text else None


def _computation(detail: Detail, changed: int, value: Value) -> Decision:
    """Where the new direction was worked out, or the constant that it was worked out from."""
    flow, trace = detail.flow, detail.trace
    step = flow.origin(
        flow.statement(changed), lambda site, one: one.value == value and site.reads == {one.key}
    )
    site = trace.site(step)
    source = flow.writer(step, *(site.reads & site.writes))
    if source is not None and "flags" in trace.site(source).traits:
        return Decision(source)
    return Decision(step)


def _missed_turn(
    wrong: WrongSecond, detail: Detail, steps: range, names: dict[str, str]
) -> Blame | None:
    """The statement that ran for the turn to no effect, or else the test that skipped it."""
    trace, recognition = wrong.alignment.trace, wrong.alignment.recognition
    facing, clock = recognition.direction, recognition.clock
    turning = guards(trace.sites, lambda site: facing is not None and uses(site.writes, facing.key))
    tests = [step for step in steps if trace.site(step).kind == "test"]
    timed = [step for step in tests if clock and uses(trace.site(step).reads, clock.key)]
    tests = [step for step in tests if trace.steps[step] in turning] or timed
    deciding = {trace.steps[step] for step in (*tests, *timed)}
    for step in steps:
        site = trace.site(step)
        used = site.reads | site.writes
        is_steering = facing is None or not used or uses(used, facing.key)
        if site.kind == "plain" and site.parent in deciding and is_steering:
            decision = Decision(step)
            if facing and facing.key in site.writes:
                decision = _computation(detail, step, detail.trace.after(facing.key, steps.stop))
            return Blame(decision, msg("divergence.cause_idle_turn", **names))
    if tests and (decision := detail.flow.decision(tests[-1])).condition:
        return Blame(decision, about_test("divergence.cause_no_turn", decision, **names))
    # The turn may stand after the loop that plays a leg.
    lap = wrong.span.start
    is_lap = trace.site(lap).loop in recognition.loops.ticking and lap - 1 in steps
    if recognition.loops.outer and is_lap and not wrong.alignment.exits(steps):
        return Blame(Decision(lap), msg("divergence.cause_late_turn", **names))
    return None
