"""Looks before a divergence for the direction, the apple or the mark that was already wrong."""

from __future__ import annotations

from snake_debug.diagnosis.divergence.blame import WrongSecond
from snake_debug.diagnosis.recognition.movement import heading
from snake_debug.diagnosis.result import Cause, CellName
from snake_debug.game.narration import direction_name
from snake_debug.game.puzzle import Cell, Direction
from snake_debug.game.recording import Recording
from snake_debug.messages import Message, msg
from snake_debug.trace.format import Operand, short_name, uses
from snake_debug.trace.values import Index, text

_Origin = tuple[int | None, Message]
"""The step that made something wrong, if it was found, and what it made wrong."""


def find_cause(wrong: WrongSecond, blamed: int, is_bad_index: bool) -> Cause | None:
    """`is_bad_index` says that the run ended on an index outside an array."""
    origin = (
        _direction(wrong, blamed)
        or (_overturned(wrong, blamed) if is_bad_index else None)
        or _apple(wrong)
        or _mark(wrong, blamed)
    )
    if origin is None or (step := origin[0]) is None or step >= blamed:
        return None
    return Cause(wrong.steps.tick(step), wrong.steps.line(step), step, origin[1])


def _direction(wrong: WrongSecond, blamed: int) -> _Origin | None:
    alignment, second = wrong.alignment, wrong.second
    judge, facing = alignment.judge, alignment.recognition.direction
    arrival = wrong.arrival() if wrong.kind == "head" else None
    aimed = (
        alignment.game_over.hit
        if wrong.kind == "ended" and alignment.game_over
        else arrival and arrival[1]
    )
    theirs, ours = heading(judge.head(second - 1), aimed), judge.heading(second)
    if theirs is None or theirs == ours:
        return None
    names = {"theirs": direction_name(theirs), "ours": direction_name(ours)}
    previous = judge.heading(second - 1)
    if theirs == previous and (turn := _turn_text(judge, second - 1)):
        return _turn_test(wrong, blamed), msg("divergence.cause_no_turn", turn=turn, **names)
    held = facing and wrong.detail.trace.after(facing.key, blamed)
    if facing and facing.meaning(held) in (theirs, None):
        step = wrong.steps.last_change(blamed, facing.key, cancel=alignment.cancel)
    else:
        step = _turn_test(wrong, blamed) if ours != previous else None
    is_turn = step is not None and step >= alignment.movement.boundaries[0]
    if is_turn and ours == previous and theirs == _turned(judge, second):
        return step, msg(
            "divergence.cause_early_turn", turn=_turn_text(judge, second), second=second
        )
    return step, msg("divergence.cause_direction", **names)


def _turn_text(judge: Recording, second: int) -> str | None:
    turn = judge.turn(second)
    return turn and judge.puzzle.turns[turn.line].text(judge.puzzle.dialect)


def _turned(judge: Recording, second: int) -> Direction | None:
    return judge.direction(second) if judge.turn(second) else None


def _overturned(wrong: WrongSecond, blamed: int) -> _Origin | None:
    """A crash on a table of four directions, whose index was never wrapped."""
    alignment, facing = wrong.alignment, wrong.alignment.recognition.direction
    if facing is None or wrong.kind != "crash":
        return None
    value = wrong.detail.trace.after(facing.key, blamed)
    if type(value) is not int or -4 <= value < 4:
        return None
    if not uses(alignment.trace.site(blamed).reads, facing.key):
        return None
    said = msg("divergence.cause_unwrapped", name=short_name(facing.key), value=value)
    return wrong.steps.last_change(blamed, facing.key, cancel=alignment.cancel), said


def _turn_test(wrong: WrongSecond, blamed: int) -> int | None:
    """The last test of the clock or, failing that, around a change of direction."""
    trace, recognition = wrong.alignment.trace, wrong.alignment.recognition
    facing, clock = recognition.direction, recognition.clock
    guards = wrong.guards(
        lambda site: bool(facing) and uses(site.writes, facing.key if facing else "")
    )
    earlier = range(blamed - 1, wrong.steps.span(wrong.second - 1).start - 1, -1)
    tests = [step for step in earlier if trace.site(step).kind == "test"]
    timed = [step for step in tests if clock and uses(trace.site(step).reads, clock.key)]
    turning = [step for step in tests if trace.steps[step] in guards]
    return next(iter(turning or timed), None)


def _apple(wrong: WrongSecond) -> _Origin | None:
    alignment, cell, second = wrong.alignment, wrong.target, wrong.second
    judge, layer = alignment.judge, alignment.recognition.apples
    if layer is None or (wrong.kind, judge.ate(second)) not in (("long", False), ("short", True)):
        return None
    name, home = short_name(layer.key), layer.frame.index(cell)
    tests = [step for step in wrong.span if uses(alignment.trace.site(step).reads, layer.key)]
    lookups = [
        (step, operand, index)
        for step in tests
        for operand, index in wrong.detail.lookups(step)
        if uses([operand.key], layer.key)
    ]
    if lookups and lookups[0][2] != home:
        step, _, index = lookups[0]
        stored = home if wrong.kind == "short" else index
        apple = layer.frame.cell(*stored)
        if apple not in judge.puzzle.apples:
            return None
        said = msg(
            "divergence.cause_apple_misplaced",
            apple=CellName(apple),
            stored=_subscript(name, stored),
            cell=CellName(cell),
            read=_subscript(name, index),
        )
        return wrong.steps.last_change(step, layer.key, stored, alignment.cancel), said
    meal = next((t for t in judge.meals if t < second and judge.head(t) == cell), None)
    if wrong.kind == "long" and meal is not None:
        if lookups and lookups[0][1].value not in (layer.marks or ()):
            return None
        eating = wrong.steps.span(meal)
        sites = {
            alignment.trace.steps[step]
            for step in tests
            if alignment.trace.site(step).kind == "test"
        }
        test = next(
            (step for step in reversed(eating) if alignment.trace.steps[step] in sites), None
        )
        return test, msg("divergence.cause_apple_kept", cell=CellName(cell), name=name)
    if wrong.kind == "short" and lookups and lookups[0][1].value not in (layer.marks or ()):
        step, operand, index = lookups[0]
        said = msg("divergence.cause_apple_lost", cell=CellName(cell), **_entry(operand, index))
        return wrong.steps.last_change(step, layer.key, index, alignment.cancel), said
    return None


def _mark(wrong: WrongSecond, blamed: int) -> _Origin | None:
    """A collision test believed a grid that did not show the body as it was."""
    alignment, grid, cell = wrong.alignment, wrong.alignment.recognition.grid, wrong.target
    if grid is None or wrong.kind not in ("missed-body", "ended"):
        return None
    detail = alignment.last_detail if wrong.kind == "ended" else wrong.detail
    found = [entry for entry in detail.lookups(blamed) if uses([entry[0].key], grid.key)]
    if not found or found[0][1] != grid.frame.index(cell):
        return None
    operand, index = found[0]
    is_marked = operand.value in (grid.marks or ())
    if is_marked == (wrong.kind == "missed-body") or (is_marked and wrong.judged.hit):
        return None
    values = {"cell": CellName(cell), **_entry(operand, index)}
    changed = wrong.steps.last_change(blamed, grid.key, index, alignment.cancel)
    entered = _last_second_on(wrong, cell, head=True)
    if not is_marked:
        if changed is not None and wrong.steps.tick(changed) >= max(1, entered or 0):
            return changed, msg("divergence.cause_mark_erased", **values)
        return _snake_change(wrong, entered or 0), msg("divergence.cause_unmarked", **values)
    covered = _last_second_on(wrong, cell, head=False)
    if covered is None or (changed is not None and wrong.steps.tick(changed) > covered):
        return changed, msg("divergence.cause_marked", **values)
    return _snake_change(wrong, covered + 1), msg("divergence.cause_stale", **values)


def _last_second_on(wrong: WrongSecond, cell: Cell, head: bool) -> int | None:
    snakes = wrong.alignment.movement.snakes
    seconds = range(wrong.second - 1, -1, -1)
    return next((t for t in seconds if cell in (snakes[t][-1:] if head else snakes[t])), None)


def _snake_change(wrong: WrongSecond, second: int) -> int | None:
    key = wrong.alignment.recognition.snake.keys[0]
    return wrong.steps.last_change(
        wrong.steps.span(second).stop, key, cancel=wrong.alignment.cancel
    )


def _entry(operand: Operand, index: Index) -> dict[str, str]:
    return {"entry": _subscript(short_name(operand.key), index), "value": text(operand.value, 20)}


def _subscript(name: str, index: Index) -> str:
    return f"{name}[{index[0]}][{index[1]}]"
