"""Finds the apples and the body's marks among a program's variables, and reads them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from snake_debug.investigation.diagnosis.recognition.hints import names
from snake_debug.investigation.diagnosis.recognition.movement import Movement
from snake_debug.investigation.diagnosis.recognition.reader import elements, pair
from snake_debug.investigation.diagnosis.recognition.roles import Frame, Layer
from snake_debug.programs.trace.format import Trace, cells_key, uses
from snake_debug.programs.trace.values import Index, Map, Value, cell_of, is_grid, is_sequence
from snake_debug.snake.game.puzzle import Cell, Puzzle

FRAMES = tuple(Frame(origin, swapped) for swapped in (False, True) for origin in (0, 1))
_VERSIONS_TRIED = 400
_MOST_APPLES = 100


def apple_layers(trace: Trace, puzzle: Puzzle) -> list[Layer]:
    """Every variable that at some time holds just the input's apples."""
    frames: dict[frozenset[Index | None], Frame] = {}
    for frame in FRAMES if puzzle.apples else ():
        frames.setdefault(frozenset(map(frame.index, puzzle.apples)), frame)
    found = []
    for key, history in trace.histories.items():
        for version in range(min(len(history), _VERSIONS_TRIED)):
            groups = _groups(history[version], puzzle.size, frames)
            if layers := [Layer(key, frames[at], marks) for marks, at in groups if at in frames]:
                found.append(layers[0])
                break
    return found


def _groups(
    value: Value, size: int, frames: dict[frozenset[Index | None], Frame]
) -> Iterator[tuple[tuple[Value, ...] | None, frozenset[Index | None]]]:
    """The sets of cells that a value could stand for, each with its mark."""
    if not isinstance(value, tuple):
        return
    if not is_grid(value, size):
        if len(value) <= _MOST_APPLES:
            yield None, frozenset(map(pair, elements(value) or ()))
        return
    for indices in frames:
        marks = {cell_of(value, index) for index in indices if index}
        mark = marks.pop()
        if not marks and sum(row[1:size].count(mark) for row in value[1:size]) <= len(indices):
            yield (mark,), indices


def live_apples(
    layers: Sequence[Layer], trace: Trace, movement: Movement, hint: str | None
) -> Layer | None:
    """Of the copies of the apples, the one that the game changes, or else the one it consults."""
    game = range(movement.boundaries[0], movement.boundaries[-1])
    read = {
        key for site in set(trace.steps[game.start : game.stop]) for key in trace.sites[site].reads
    }

    def rank(layer: Layer) -> tuple[bool, bool, bool]:
        changes = bool(trace.changes([layer.key], game))
        return changes, uses(read, layer.key), ":" not in layer.key

    best = max((layer for layer in layers if names(hint, layer.key)), key=rank, default=None)
    return best if best and (hint or any(rank(best)[:2])) else None


def body_grid(trace: Trace, movement: Movement, size: int, hint: str | None) -> Layer | None:
    """The grid that changes under the head in most seconds."""
    moves = [(movement.passes[t], movement.head(t)) for t in range(1, min(movement.moves, 60) + 1)]
    seen: dict[tuple[str, Frame], list[Value]] = defaultdict(list)
    for key in trace.histories:
        if names(hint, key) and is_grid(trace.after(key, movement.boundaries[-1] - 1), size):
            for steps, head in moves:
                old, new = trace.after(key, steps.start - 1), trace.after(key, steps.stop - 1)
                for frame in FRAMES if head else ():
                    index = frame.index(head or (0, 0))
                    if (mark := cell_of(new, index)) != cell_of(old, index):
                        seen[key, frame].append(mark)
    if not seen:
        return None
    key, frame = max(seen, key=lambda found: (len(seen[found]), ":" not in found[0]))
    marks = seen[key, frame]
    if len(marks) * 2 <= len(moves):
        return None
    # A bug may leave a blank under the head.
    grid = trace.after(key, movement.boundaries[-1] - 1)
    blank = Counter(value for row in grid[1:size] for value in row[1:size]).most_common(1)[0][0]
    kept = tuple(mark for mark, _ in Counter(marks).most_common() if mark != blank)
    return Layer(key, frame, kept) if kept else None


def apples_after(trace: Trace, layer: Layer, puzzle: Puzzle, step: int) -> list[Cell] | None:
    """The input's apples that the program still has. A grid may be there only as watched cells."""
    if layer.marks is not None:
        values = trace.after(cells_key(layer.key), step)
        if is_sequence(grid := trace.after(layer.key, step)) and not is_sequence(values):
            values = tuple(cell_of(grid, layer.frame.index(apple)) for apple in puzzle.apples)
        if not is_sequence(values):
            return None
        return [
            at for at, value in zip(puzzle.apples, values, strict=False) if value in layer.marks
        ]
    value = trace.after(layer.key, step)
    if type(value) is Map:
        value = Map(entry for entry in value if entry[1] not in (0, False))
    if (items := elements(value)) is None:
        return None
    held = set(map(pair, items))
    return [apple for apple in puzzle.apples if layer.frame.index(apple) in held]
