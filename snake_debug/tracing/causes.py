"""Looks before a divergence for the direction, the apple or the mark that was already wrong."""

from __future__ import annotations

from snake_debug.game.narration import direction_name
from snake_debug.game.puzzle import Cell, Direction
from snake_debug.game.recording import Recording
from snake_debug.messages import Message, msg
from snake_debug.tracing.blame import Scene
from snake_debug.tracing.course import heading
from snake_debug.tracing.findings import Cause, CellName
from snake_debug.tracing.trace import Operand, short_name, uses
from snake_debug.tracing.values import Index, text

Clue = tuple[int | None, Message]


def find_cause(scene: Scene, blamed: int) -> Cause | None:
    clue = (
        _direction(scene, blamed)
        or _overturned(scene, blamed)
        or _apple(scene)
        or _mark(scene, blamed)
    )
    if clue is None or (step := clue[0]) is None or step >= blamed:
        return None
    return Cause(scene.steps.second(step), scene.steps.line(step), step, clue[1])


def _direction(scene: Scene, blamed: int) -> Clue | None:
    match, second = scene.match, scene.second
    judge, compass = match.judge, match.recognition.direction
    arrival = scene.arrival() if scene.kind == "head" else None
    aimed = match.finale.hit if scene.kind == "ended" and match.finale else arrival and arrival[1]
    theirs, ours = heading(judge.head(second - 1), aimed), judge.heading(second)
    if theirs is None or theirs == ours:
        return None
    names = {"theirs": direction_name(theirs), "ours": direction_name(ours)}
    previous = judge.heading(second - 1)
    if theirs == previous and (turn := _turn_text(judge, second - 1)):
        return _turn_test(scene, blamed), msg("divergence.cause_no_turn", turn=turn, **names)
    held = compass and scene.closeup.trace.after(compass.key, blamed)
    if compass and compass.meaning(held) in (theirs, None):
        step = scene.steps.last_change(blamed, compass.key, cancel=match.cancel)
    else:
        step = _turn_test(scene, blamed) if ours != previous else None
    is_turn = step is not None and step >= match.course.boundaries[0]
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


def _overturned(scene: Scene, blamed: int) -> Clue | None:
    """A crash on a table of four directions, whose index was never wrapped."""
    match, compass = scene.match, scene.match.recognition.direction
    if compass is None or scene.kind != "crash" or "IndexError" not in match.trace.ending.error:
        return None
    value = scene.closeup.trace.after(compass.key, blamed)
    if type(value) is not int or -4 <= value < 4:
        return None
    if not uses(match.trace.site(blamed).reads, compass.key):
        return None
    said = msg("divergence.cause_unwrapped", name=short_name(compass.key), value=value)
    return scene.steps.last_change(blamed, compass.key, cancel=match.cancel), said


def _turn_test(scene: Scene, blamed: int) -> int | None:
    """The last test of the clock or, failing that, around a change of direction."""
    trace, recognition = scene.match.trace, scene.match.recognition
    compass, clock = recognition.direction, recognition.clock
    guards = scene.guards(
        lambda site: bool(compass) and uses(site.writes, compass.key if compass else "")
    )
    earlier = range(blamed - 1, scene.steps.span(scene.second - 1).start - 1, -1)
    tests = [step for step in earlier if trace.site(step).kind == "test"]
    timed = [step for step in tests if clock and uses(trace.site(step).reads, clock.key)]
    turning = [step for step in tests if trace.steps[step] in guards]
    return next(iter(turning or timed), None)


def _apple(scene: Scene) -> Clue | None:
    match, cell, second = scene.match, scene.target, scene.second
    judge, layer = match.judge, match.recognition.apples
    if layer is None or (scene.kind, judge.ate(second)) not in (("long", False), ("short", True)):
        return None
    name, home = short_name(layer.key), layer.frame.index(cell)
    tests = [step for step in scene.span if uses(match.trace.site(step).reads, layer.key)]
    lookups = [
        (step, operand, index)
        for step in tests
        for operand, index in scene.closeup.lookups(step)
        if uses([operand.key], layer.key)
    ]
    if lookups and lookups[0][2] != home:
        step, _, index = lookups[0]
        stored = home if scene.kind == "short" else index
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
        return scene.steps.last_change(step, layer.key, stored, match.cancel), said
    meal = next((t for t in judge.meals if t < second and judge.head(t) == cell), None)
    if scene.kind == "long" and meal is not None:
        if lookups and lookups[0][1].value not in (layer.marks or ()):
            return None
        eating = scene.steps.span(meal)
        sites = {match.trace.steps[step] for step in tests if match.trace.site(step).kind == "test"}
        test = next((step for step in reversed(eating) if match.trace.steps[step] in sites), None)
        return test, msg("divergence.cause_apple_kept", cell=CellName(cell), name=name)
    if scene.kind == "short" and lookups and lookups[0][1].value not in (layer.marks or ()):
        step, operand, index = lookups[0]
        said = msg("divergence.cause_apple_lost", cell=CellName(cell), **_entry(operand, index))
        return scene.steps.last_change(step, layer.key, index, match.cancel), said
    return None


def _mark(scene: Scene, blamed: int) -> Clue | None:
    """A collision test believed a grid that did not show the body as it was."""
    match, grid, cell = scene.match, scene.match.recognition.grid, scene.target
    if grid is None or scene.kind not in ("missed-body", "ended"):
        return None
    closeup = match.last_look if scene.kind == "ended" else scene.closeup
    found = [entry for entry in closeup.lookups(blamed) if uses([entry[0].key], grid.key)]
    if not found or found[0][1] != grid.frame.index(cell):
        return None
    operand, index = found[0]
    is_marked = operand.value in (grid.marks or ())
    if is_marked == (scene.kind == "missed-body") or (is_marked and scene.judged.hit):
        return None
    values = {"cell": CellName(cell), **_entry(operand, index)}
    changed = scene.steps.last_change(blamed, grid.key, index, match.cancel)
    entered = _last_second_on(scene, cell, head=True)
    if not is_marked:
        if changed is not None and scene.steps.second(changed) >= max(1, entered or 0):
            return changed, msg("divergence.cause_mark_erased", **values)
        return _snake_change(scene, entered or 0), msg("divergence.cause_unmarked", **values)
    covered = _last_second_on(scene, cell, head=False)
    if covered is None or (changed is not None and scene.steps.second(changed) > covered):
        return changed, msg("divergence.cause_marked", **values)
    return _snake_change(scene, covered + 1), msg("divergence.cause_stale", **values)


def _last_second_on(scene: Scene, cell: Cell, head: bool) -> int | None:
    snakes = scene.match.course.snakes
    seconds = range(scene.second - 1, -1, -1)
    return next((t for t in seconds if cell in (snakes[t][-1:] if head else snakes[t])), None)


def _snake_change(scene: Scene, second: int) -> int | None:
    key = scene.match.recognition.snake.keys[0]
    return scene.steps.last_change(scene.steps.span(second).stop, key, cancel=scene.match.cancel)


def _entry(operand: Operand, index: Index) -> dict[str, str]:
    return {"entry": _subscript(short_name(operand.key), index), "value": text(operand.value, 20)}


def _subscript(name: str, index: Index) -> str:
    return f"{name}[{index[0]}][{index[1]}]"
