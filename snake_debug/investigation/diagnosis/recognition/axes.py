"""Tells which of a snake's two numbers is the row, where its moves alone cannot."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from snake_debug.investigation.diagnosis.recognition.fitting import Fit
from snake_debug.investigation.diagnosis.recognition.reader import pair
from snake_debug.investigation.diagnosis.recognition.roles import Layer
from snake_debug.programs.trace.format import uses
from snake_debug.programs.trace.values import Index
from snake_debug.snake.game.puzzle import Cell


def rows_come_second(fit: Fit, apples: Sequence[Layer]) -> bool | None:
    """By where the program looks for an apple in its first move. None if it does not show."""
    if (cell := _first_cell(fit)) is None or cell[0] == cell[1]:
        return None
    is_falling = (cell[0] > cell[1]) != fit.reader.reading.frame.swapped
    for layer in apples:
        for first, second in _lookups(fit, layer):
            if abs(first - second) == abs(cell[0] - cell[1]):
                return layer.frame.swapped != ((first > second) != is_falling)
    return None


def are_axes_settled(fit: Fit) -> bool:
    """Whether they make no difference yet, or the snake's moves speak for this reading."""
    cell = _first_cell(fit)
    if cell is None or cell[0] == cell[1]:
        return True
    if fit.reader.reading.frame.swapped:
        return fit.turns_rightly
    start, right = fit.movement.snakes[0][-1], fit.judge.head(1)
    return (cell[0] == start[0]) == (right[0] == 1) != (cell[1] == start[1])


def suits_apples(fits: Sequence[Fit], apples: Sequence[Layer]) -> bool:
    """Beside apples kept as (column, row), east may be south, until a turn is correct."""
    has_moved = any(row != col for row, col in filter(None, map(_first_cell, fits)))
    if not (has_moved and apples and all(layer.frame.swapped for layer in apples)):
        return True
    return any(fit.reader.reading.frame.swapped or fit.turns_rightly for fit in fits)


def _first_cell(fit: Fit) -> Cell | None:
    snakes = fit.movement.snakes
    return min(set(snakes[1]) - set(snakes[0]), default=None) if snakes[1:] else None


def _lookups(fit: Fit, layer: Layer) -> Iterator[Index]:
    trace = fit.reader.trace
    for step in fit.movement.passes[1]:
        operands = trace.operands.get(step, ()) if uses(trace.site(step).reads, layer.key) else ()
        for operand in operands:
            is_layer = uses([operand.key], layer.key)
            if layer.marks is None:
                cell = None if is_layer else pair(operand.value)
            else:
                cell = pair(operand.indices) if is_layer else None
            if cell:
                yield cell
