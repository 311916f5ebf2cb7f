"""Finds the clock, the direction and the head's coordinates, by how they follow the snake."""

from __future__ import annotations

from collections.abc import Collection
from itertools import pairwise

from snake_debug.investigation.diagnosis.recognition.hints import names
from snake_debug.investigation.diagnosis.recognition.movement import Movement, follow
from snake_debug.investigation.diagnosis.recognition.reader import Reader, pair
from snake_debug.investigation.diagnosis.recognition.roles import Clock, Facing, Reading
from snake_debug.investigation.diagnosis.recognition.sites import GameUsage, sets, walks_over
from snake_debug.programs.trace.format import Trace, uses
from snake_debug.programs.trace.loops import LoopRoles
from snake_debug.programs.trace.values import GONE, Value
from snake_debug.snake.game.puzzle import Direction

_SECONDS_TRIED = 60
_TELLING_SECONDS = 5


def _seconds(movement: Movement) -> range:
    """The last move is left out, since the game's end may have cut it short."""
    return range(1, min(movement.moves, _SECONDS_TRIED))


def _at_ends(trace: Trace, movement: Movement, key: str) -> list[Value]:
    return [trace.after(key, movement.passes[second].stop - 1) for second in _seconds(movement)]


def find_clock(
    reader: Reader, loops: LoopRoles, movement: Movement, taken: set[str], hint: str | None
) -> Clock | None:
    trace, found = reader.trace, []
    for key in trace.histories:
        values = _at_ends(trace, movement, key) if names(hint, key) and key not in taken else []
        if len(values) > 1 and type(first := values[0]) is int and 0 <= first <= 2:
            clock = Clock(key, first - 1)
            counts = values == list(range(first, first + len(values)))
            # A counter that also advances between the moves would add seconds of its own.
            if (
                counts
                and follow(reader, loops, clock).snakes[: len(values)]
                == movement.snakes[: len(values)]
            ):
                found.append(clock)
    shown = {
        key
        for piece in trace.prints
        if trace.steps
        for key in trace.site(min(piece.step, len(trace.steps) - 1)).reads
    }
    tested = {key for site in trace.sites if site.kind in ("test", "exit") for key in site.reads}
    return max(
        found,
        key=lambda clock: (uses(shown, clock.key), clock.key in tested, clock.start == 0),
        default=None,
    )


def find_facing(trace: Trace, movement: Movement, hint: str | None) -> Facing | None:
    """The variable that has one value for each way in which the head moved."""
    seconds = [second for second in _seconds(movement) if movement.heading(second)]
    headings = [movement.heading(second) for second in seconds]
    if len(set(headings)) < 2:
        return None
    game = range(movement.boundaries[0], movement.boundaries[-1])
    turns = sum(old != new for old, new in pairwise(headings))
    found = []
    for key, history in trace.histories.items():
        for turns_first in (False, True) if names(hint, key) else ():
            passes = (movement.passes[second] for second in seconds)
            values = [history.after((at.stop if turns_first else at.start) - 1) for at in passes]
            # With few turns, a count of the commands left has one value for each way too.
            if (meanings := _meanings(values, headings)) and (turns > 2 or _steers(trace, key)):
                facing = Facing(key, meanings, turns_first)
                # What is set before the game is the direction, not a copy made of it on the way.
                is_preset = history.after(game.start - 1) is not GONE
                is_number = isinstance(values[0], int)
                rank = is_preset, not turns_first, is_number, -len(history.changes(game))
                found.append((rank, facing))
                break
    return max(found, key=lambda entry: entry[0])[1] if found else None


def _steers(trace: Trace, key: str) -> bool:
    """Whether some other variable is worked out from it."""
    return any(key in site.reads and site.writes and key not in site.writes for site in trace.sites)


def _meanings(values: list[Value], headings: list[Direction | None]) -> dict[Value, Direction]:
    meanings: dict[Value, Direction] = {}
    for value, way in zip(values, headings, strict=True):
        if way is None or value is GONE or (isinstance(value, tuple) and len(value) > 4):
            return {}
        if meanings.setdefault(value % 4 if type(value) is int else value, way) != way:
            return {}
    return meanings if len(meanings) == len(set(headings)) else {}


def find_coordinates(trace: Trace, movement: Movement, snake: Reading) -> dict[str, int | None]:
    """The variables that hold the head, or the cell that it aims at, as each second ends."""
    seconds = _seconds(movement)
    if len(seconds) < _TELLING_SECONDS or len(set(map(movement.heading, seconds))) < 2:
        return {}
    found: dict[str, int | None] = {}
    frame = snake.frame
    plain = frame._replace(swapped=False)
    # A walk over the body ends on the head too, but stops elsewhere when it finds a part.
    keys = [key for key in trace.histories if not walks_over(trace.sites, key, snake.keys)]
    # On a diagonal path, one second's column is the next one's row.
    for lead in (0, -1, 1):
        heads = [movement.head(second + lead) or (0, 0) for second in seconds]
        rows, cols = map(list, zip(*map(plain.index, heads), strict=True))
        for key in keys:
            if key in found:
                continue
            values = _at_ends(trace, movement, key)
            if values in (rows, cols):
                found[key] = int(values == cols)
            elif list(map(pair, values)) == list(map(frame.index, heads)):
                found[key] = None
    return found


def stored_coordinates(reader: Reader, movement: Movement) -> dict[str, int | None]:
    """For a game too short for that: the variables from which its first move stored the head."""
    head = movement.head(1) if movement.moves else None
    if head is None or head[0] == head[1]:
        return {}
    frame, trace = reader.reading.frame, reader.trace
    changes = reader.changes(movement.passes[1])
    step = next((at for at in changes if head in (reader.after(at) or ())), None)
    if step is None:
        return {}
    axes: dict[Value, int | None] = {frame.index(head): None}
    axes |= {number - 1 + frame.origin: axis for axis, number in enumerate(head)}
    operands = (one for one in trace.operands.get(step, ()) if one.key and not one.indices)
    # An object's fields are variables of their own.
    named = {one.key for one in operands}
    keys = (key for key in trace.histories if {key, key.rpartition(".")[0]} & named)
    held = {key: trace.after(key, step - 1) for key in keys}
    values = {key: pair(value) or value for key, value in held.items()}
    found = {key: axes[value] for key, value in values.items() if value in axes}
    return found if list(found.values()) in ([None], [0, 1], [1, 0]) else {}


def steering_variable(
    trace: Trace,
    movement: Movement,
    usage: GameUsage,
    coordinates: Collection[str],
    hint: str | None,
) -> Facing | None:
    """For a game that ends at its first turn: what the next head is worked out from."""
    way = movement.heading(1) if movement.moves > 1 else None
    if way is None or way != movement.heading(2):
        return None
    setters = (site for site in trace.sites if any(sets(site, key) for key in coordinates))
    sources = {key for site in setters for key in site.reads}
    for key in sorted(sources - {*coordinates}):
        first, second = (trace.after(key, movement.passes[t].stop - 1) for t in (0, 1))
        is_steady = first == second and isinstance(first, (int, str)) and first is not GONE
        if is_steady and names(hint, key) and usage.writers(key):
            return Facing(key, {first % 4 if type(first) is int else first: way}, False)
    return None
