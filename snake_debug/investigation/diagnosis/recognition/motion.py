"""Finds the clock, the direction and the head's coordinates, by how they follow the snake."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from snake_debug.investigation.diagnosis.recognition.hints import names
from snake_debug.investigation.diagnosis.recognition.movement import Movement
from snake_debug.investigation.diagnosis.recognition.reader import pair
from snake_debug.investigation.diagnosis.recognition.roles import Facing, Frame, Reading
from snake_debug.investigation.diagnosis.recognition.sites import walks_over
from snake_debug.programs.trace.format import Trace, uses
from snake_debug.programs.trace.values import GONE, Value
from snake_debug.snake.game.puzzle import DIRECTIONS, Direction

_SECONDS_TRIED = 60
_TELLING_SECONDS = 5


def _seconds(movement: Movement) -> range:
    """The last move is left out, since the game's end may have cut it short."""
    return range(1, min(movement.moves, _SECONDS_TRIED))


def _at_ends(trace: Trace, movement: Movement, key: str) -> list[Value]:
    return [trace.after(key, movement.passes[second].stop - 1) for second in _seconds(movement)]


def find_clock(
    trace: Trace, movement: Movement, snake: Reading, coordinates: Iterable[str], hint: str | None
) -> str | None:
    """The variable that goes up by one in each second."""
    taken = {*coordinates, *(snake.keys if snake.shape == "head" else snake.head)}
    found, indices = [], snake.watched
    for key in trace.histories:
        values = _at_ends(trace, movement, key) if names(hint, key) and key not in taken else []
        is_early = len(values) > 1 and type(values[0]) is int and 0 <= values[0] <= 2
        if is_early and values == list(range(values[0], values[0] + len(values))):
            found.append((key, values[0]))
    shown = {
        key
        for piece in [piece for piece in trace.prints if piece.text.strip()][-1:]
        # Before a crash, the last print is a debug print.
        if trace.steps and trace.ending.kind == "finished"
        for key in trace.site(min(piece.step, len(trace.steps) - 1)).reads
    }
    tested = {key for site in trace.sites if site.kind in ("test", "exit") for key in site.reads}
    # A helper's parameter is only a copy, made after the line that counts.
    given = {key for site in trace.sites if site.kind == "entry" for key in site.writes}
    ranks = {
        key: (uses(shown, key), key not in given, key in tested, first == 1) for key, first in found
    }
    # An array's index counts the seconds too, as the head's column does along one row. Neither is
    # printed.
    is_straight = len(set(map(movement.heading, _seconds(movement)))) < 2
    keys = (key for key in ranks if hint or ranks[key][0] or not (is_straight or key in indices))
    return max(keys, key=ranks.__getitem__, default=None)


def find_facing(trace: Trace, movement: Movement, hint: str | None) -> Facing | None:
    """The variable that has one value for each way in which the head moved."""
    seconds = [second for second in _seconds(movement) if movement.heading(second)]
    headings = [movement.heading(second) for second in seconds]
    # Until a way recurs, the number of the leg has one value for each way too, and so has the row.
    if len(list(groupby(headings))) <= len(set(headings)):
        return None
    game = range(movement.boundaries[0], movement.boundaries[-1])
    found = []
    for key, history in trace.histories.items():
        for turns_first in (False, True) if names(hint, key) else ():
            passes = (movement.passes[second] for second in seconds)
            values = [history.after((at.stop if turns_first else at.start) - 1) for at in passes]
            if meanings := _meanings(values, headings):
                # A row's step has one value for each of three ways too, and then fails the fourth.
                is_whole = len(set(headings)) == len(DIRECTIONS)
                facing = Facing(key, meanings if is_whole else {}, turns_first)
                # What is set before the game is the direction, not a copy made of it on the way.
                is_preset = history.after(game.start - 1) is not GONE
                is_number = isinstance(values[0], int)
                rank = is_preset, not turns_first, is_number, -len(history.changes(game))
                found.append((rank, facing))
                break
    return max(found, key=lambda entry: entry[0])[1] if found else None


def _meanings(values: list[Value], headings: list[Direction | None]) -> dict[Value, Direction]:
    meanings: dict[Value, Direction] = {}
    for value, way in zip(values, headings, strict=True):
        if way is None or value is GONE or (isinstance(value, tuple) and len(value) > 4):
            return {}
        if meanings.setdefault(value % 4 if type(value) is int else value, way) != way:
            return {}
    if len(meanings) != len(set(headings)):
        return {}
    # Only the values that were seen: an index of -1 may wrap round, or crash.
    return {value: way for value, way in zip(values, headings, strict=True) if way}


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


def named_cell(value: Value, axis: int | None, frame: Frame) -> dict[int, int]:
    """What a coordinate's value says of a cell: its row (0), its column (1), both or neither."""
    if axis is None:
        both = pair(value)
        return dict(enumerate(frame.cell(*both))) if both else {}
    return {axis: value + 1 - frame.origin} if type(value) is int else {}
