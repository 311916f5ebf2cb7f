"""Finds the line that last changed a cell of the board."""

from __future__ import annotations

from collections.abc import Callable

from snake_debug.investigation.diagnosis.recognition.layers import apples_after
from snake_debug.investigation.diagnosis.recognition.reader import Reader
from snake_debug.investigation.diagnosis.result import Diagnosis
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import Trace, cells_key
from snake_debug.programs.trace.record import Watch
from snake_debug.snake.game.puzzle import Cell


def last_cell_change(
    diagnosis: Diagnosis, step: int, cell: Cell, cancel: Flag | None = None
) -> int | None:
    """The last step before `step` that put or took snake or apple there. Runs the program again."""
    if (recognition := diagnosis.recognition) is None:
        return None
    snake, apples, grid = recognition.snake, recognition.apples, recognition.grid
    marked = {layer.key: layer.frame for layer in (apples, grid) if layer and layer.marks}
    if snake.shape == "grid":
        marked[snake.keys[0]] = snake.frame
    keys = [] if snake.shape == "grid" else list(snake.watched)
    listed = apples if apples and apples.marks is None else None
    only_cell = diagnosis.puzzle._replace(apples=(cell,))

    def observer(trace: Trace) -> Callable[[int], tuple[object, ...]]:
        reader = Reader(snake, trace, diagnosis.puzzle.size)

        def see(at: int) -> tuple[object, ...]:
            is_covered = bool(keys) and cell in (reader.after(at) or ())
            has_apple = bool(listed and apples_after(trace, listed, only_cell, at))
            return is_covered, has_apple, *(trace.after(cells_key(key), at) for key in marked)

        return see

    cells = {key: [frame.index(cell)] for key, frame in marked.items()}
    watch = Watch([*keys, listed.key] if listed else keys, cells)
    return diagnosis.steps.reruns.search_back(step, watch, observer, cancel)
