"""Looks before a divergence for the direction, the apple, the mark or the object that was wrong."""

from __future__ import annotations

from snake_debug.investigation.diagnosis.divergence.blame import Blame, head_origin
from snake_debug.investigation.diagnosis.divergence.flow import Decision
from snake_debug.investigation.diagnosis.divergence.turning import unwrapped_turn, wrong_turn
from snake_debug.investigation.diagnosis.divergence.wrong_second import WrongSecond
from snake_debug.investigation.diagnosis.recognition.layers import apples_after, cell_value
from snake_debug.investigation.diagnosis.result import CellName
from snake_debug.messages import Message, msg
from snake_debug.programs.trace.format import Operand, short_name, uses
from snake_debug.programs.trace.values import Index, is_sequence
from snake_debug.snake.game.puzzle import START, Cell

_STORES_SEARCHED = 2_000


def find_cause(wrong: WrongSecond, blamed: Decision, is_bad_index: bool) -> Blame | None:
    """`is_bad_index` says that the run ended on an index outside an array."""
    earlier = (
        _start(wrong)
        or wrong_turn(wrong, blamed.step)
        or (unwrapped_turn(wrong, blamed.step) if is_bad_index else None)
        or _wrong_aim(wrong, blamed.step)
        or _apple(wrong)
        or _mark(wrong, blamed)
    )
    return _alias(wrong) or (earlier if earlier and earlier.decision.step < blamed.step else None)


def _at(step: int | None, said: Message) -> Blame | None:
    return None if step is None else Blame(Decision(step), said)


def _start(wrong: WrongSecond) -> Blame | None:
    alignment, snake = wrong.alignment, wrong.alignment.recognition.snake
    if snake.shape != "cells" or snake.watched != snake.keys or snake.keys[0].endswith("*"):
        return None
    if alignment.movement.snakes[0] == (START,):
        return None
    key, game = snake.keys[0], alignment.movement.boundaries[0]
    value = wrong.text(alignment.trace.after(key, game - 1))
    said = msg("divergence.cause_start", name=short_name(key), value=value, cell=CellName(START))
    changed = wrong.steps.last_change(game, key, cancel=alignment.cancel)
    return None if changed and alignment.trace.site(changed).kind == "entry" else _at(changed, said)


def _alias(wrong: WrongSecond) -> Blame | None:
    """A statement changed the snake without naming it, so it holds the object that was changed."""
    snake, trace = wrong.alignment.recognition.snake, wrong.alignment.trace
    if snake.shape != "cells" or snake.head or wrong.kind not in ("short", "body"):
        return None
    for step, added, removed in wrong.changes:
        site = trace.site(step)
        if not (added and removed) or uses(site.writes | site.reads, *snake.keys) or site.calls:
            continue
        # What changed is an item of a list, or else a field of an object.
        changed = {
            key if is_sequence(wrong.detail.trace.after(key, step)) else key.rpartition(".")[0]
            for key in site.writes
        }
        for at in range(wrong.span.stop)[::-1][:_STORES_SEARCHED]:
            store = trace.site(at)
            objects = store.reads - {key.rpartition(".")[0] for key in store.reads}
            stored = sorted(key for key in objects if uses(filter(None, changed), key))
            if stored and uses(store.writes, *snake.keys):
                names = {"name": short_name(stored[0]), "snake": short_name(snake.keys[0])}
                return _at(at, msg("divergence.cause_alias", line=site.line, **names))
    return None


def _wrong_aim(wrong: WrongSecond, blamed: int) -> Blame | None:
    """The game ended on another cell than the judge's head went to, and no turn explains it."""
    alignment = wrong.alignment
    aim = alignment.last_aim if wrong.kind == "ended" else None
    if aim is None or aim == wrong.target:
        return None
    step = head_origin(wrong, alignment.last_detail, blamed, aim, is_named=False)
    said = msg("divergence.cause_aim", cell=CellName(wrong.target))
    return _at(step, said) if step in wrong.span else None


def _apple(wrong: WrongSecond) -> Blame | None:
    alignment, cell, second = wrong.alignment, wrong.target, wrong.second
    judge, layer = alignment.judge, alignment.recognition.apples
    if layer is None or (wrong.kind, judge.ate(second)) not in (("long", False), ("short", True)):
        return None
    name, home, marks = short_name(layer.key), layer.frame.index(cell), layer.marks or ()
    tests = [step for step in wrong.span if uses(alignment.trace.site(step).reads, layer.key)]
    lookups = (
        (step, operand, index)
        for step in tests
        for operand, index in wrong.detail.lookups(Decision(step))
        if uses([operand.key], layer.key)
    )
    step, operand, index = next(lookups, (wrong.span.start, None, home))
    if index != home:
        stored = home if wrong.kind == "short" else index
        apple = layer.frame.cell(*stored)
        value = cell_value(wrong.detail.trace.after(layer.key, step - 1), stored)
        if apple not in judge.puzzle.apples or value not in marks:
            return None
        said = msg(
            "divergence.cause_apple_misplaced",
            entry=_subscript(name, stored),
            value=wrong.text(value),
            cell=CellName(cell),
            read=_subscript(name, index),
        )
        return _at(wrong.steps.last_change(step, layer.key, stored, alignment.cancel), said)
    is_there = cell in (apples_after(alignment.trace, layer, judge.puzzle, step - 1) or ())
    is_there = operand.value in marks if operand else is_there
    meal = next((t for t in judge.meals if t < second and judge.head(t) == cell), None)
    if wrong.kind == "long" and meal is not None and is_there:
        sites = alignment.trace.steps
        tasting = {sites[at] for at in tests if alignment.trace.site(at).kind == "test"}
        test = next((at for at in reversed(wrong.steps.span(meal)) if sites[at] in tasting), None)
        return _at(test, msg("divergence.cause_apple_kept", cell=CellName(cell), name=name))
    if wrong.kind == "short" and operand and not is_there:
        said = msg(
            "divergence.cause_apple_lost", cell=CellName(cell), **_entry(wrong, operand, index)
        )
        return _at(wrong.steps.last_change(step, layer.key, index, alignment.cancel), said)
    return None


def _mark(wrong: WrongSecond, blamed: Decision) -> Blame | None:
    """A collision test believed a grid that did not show the body as it was."""
    alignment, grid, cell = wrong.alignment, wrong.alignment.recognition.grid, wrong.target
    if grid is None or alignment.head_only or wrong.kind not in ("missed-body", "ended"):
        return None
    detail = alignment.last_detail if wrong.kind == "ended" else wrong.detail
    found = [entry for entry in detail.lookups(blamed) if uses([entry[0].key], grid.key)]
    if not found or found[0][1] != grid.frame.index(cell):
        return None
    operand, index = found[0]
    is_marked = operand.value in (grid.marks or ())
    if is_marked == (wrong.kind == "missed-body") or (is_marked and wrong.judged.hit):
        return None
    values = {"cell": CellName(cell), **_entry(wrong, operand, index)}
    changed = wrong.steps.last_change(blamed.step, grid.key, index, alignment.cancel)
    entered = _last_second_on(wrong, cell, head=True)
    if not is_marked:
        if changed is not None and wrong.steps.tick(changed) >= max(1, entered or 0):
            return _at(changed, msg("divergence.cause_mark_erased", **values))
        placed = _snake_change(wrong, entered or 0)
        # The start may be given its mark, a wrong one, after the snake was put there.
        step = max(filter(None, (placed, changed)), default=placed)
        return _at(step, msg("divergence.cause_unmarked", **values))
    covered = _last_second_on(wrong, cell, head=False)
    if covered is None or (changed is not None and wrong.steps.tick(changed) > covered):
        return _at(changed, msg("divergence.cause_marked", **values))
    if covered + 1 == wrong.second:
        return None
    return _at(_snake_change(wrong, covered + 1), msg("divergence.cause_stale", **values))


def _last_second_on(wrong: WrongSecond, cell: Cell, head: bool) -> int | None:
    snakes = wrong.alignment.movement.snakes
    seconds = range(wrong.second - 1, -1, -1)
    return next((t for t in seconds if cell in (snakes[t][-1:] if head else snakes[t])), None)


def _snake_change(wrong: WrongSecond, second: int) -> int | None:
    key = wrong.alignment.recognition.snake.keys[0]
    return wrong.steps.last_change(
        wrong.steps.span(second).stop, key, cancel=wrong.alignment.cancel
    )


def _entry(wrong: WrongSecond, operand: Operand, index: Index) -> dict[str, str]:
    return {"entry": _subscript(short_name(operand.key), index), "value": wrong.text(operand.value)}


def _subscript(name: str, index: Index) -> str:
    return f"{name}[{index[0]}][{index[1]}]"
