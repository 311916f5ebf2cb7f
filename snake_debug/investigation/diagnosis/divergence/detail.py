"""A few seconds of a run with every value, and what each statement in them looked at."""

from __future__ import annotations

import re
from collections.abc import Iterator

from snake_debug.investigation.diagnosis.divergence.flow import Decision, Flow
from snake_debug.investigation.diagnosis.recognition.reader import Reader, pair
from snake_debug.investigation.diagnosis.recognition.roles import Frame, Recognition
from snake_debug.investigation.diagnosis.recognition.sites import sets
from snake_debug.messages import plain
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import Operand, Trace, leaf, uses
from snake_debug.programs.trace.record import Watch
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.programs.trace.values import GONE, Index, Opaque, is_grid, text
from snake_debug.snake.game.puzzle import Cell

PartialCell = tuple[int | None, int | None]
"""A cell, of which a test may use only the row or the column."""

_MOST_RUNS = 120
_VALUES_SHOWN = 6
_VALUE_WIDTH = 56


def is_at(tested: PartialCell | None, cell: Cell | None) -> bool:
    if tested is None or cell is None:
        return False
    return all(seen in (None, actual) for seen, actual in zip(tested, cell, strict=True))


def _holds(code: str, part: str) -> bool:
    """Whether `part` stands in `code`, however each is spaced and quoted."""
    spaced = r"\s*".join(map(re.escape, part.replace('"', "'").replace(" ", "")))
    return bool(re.search(rf"(?<![\w.]){spaced}(?!\w)", code.replace('"', "'")))


class Detail:
    def __init__(
        self,
        reruns: Reruns,
        recognition: Recognition,
        size: int,
        window: range,
        cancel: Flag | None,
    ) -> None:
        watch = Watch(window=window, most_runs=_MOST_RUNS, operands=_MOST_RUNS)
        self.trace: Trace = reruns.run(watch, cancel)
        self.flow = Flow(self.trace, window)
        self.reader = Reader(recognition.snake, self.trace, size)
        self._recognition, self._size = recognition, size
        snake = recognition.snake
        layers = (recognition.apples, recognition.grid)
        self._grids = {leaf(layer.key): layer.frame for layer in layers if layer and layer.marks}
        if snake.shape == "grid":
            self._grids[leaf(snake.keys[0])] = snake.frame

    def operands(self, step: int) -> tuple[Operand, ...]:
        return self.trace.operands.get(step, ())

    def operands_of(self, decision: Decision) -> tuple[Operand, ...]:
        """Those of its condition, or without one, of its statement."""
        found, condition = self.operands(decision.step), decision.condition
        return tuple(one for one in found if not condition or _holds(condition.text, one.text))

    def lookups(self, decision: Decision) -> Iterator[tuple[Operand, Index]]:
        """The cells of grids that it reads."""
        step = decision.step
        for operand in self.operands_of(decision):
            index = pair(operand.indices)
            known = leaf(operand.key) in self._grids
            if index and (known or is_grid(self.trace.after(operand.key, step), self._size)):
                yield operand, index

    def looks_at(self, decision: Decision) -> PartialCell | None:
        """The cell that it is about, if its values name one."""
        recognition = self._recognition
        frame, operands = recognition.snake.frame, self.operands_of(decision)
        by_axis: dict[int, int] = {}
        for operand in operands:
            if (axis := self._axis(operand)) is not None:
                # `x + dx[d]` comes before `x`, and is the cell that is meant.
                word = re.compile(rf"(?<![\w.\[]){re.escape(operand.text)}(?![\w\]])")
                whole = next(
                    o for o in operands if word.search(o.text) and self._is_sum(o, operand)
                )
                by_axis.setdefault(axis, whole.value + 1 - frame.origin)
        if len(by_axis) == 2:
            return by_axis[0], by_axis[1]
        for operand in operands:
            if (
                (found := pair(operand.value))
                and not operand.indices[1:]
                and self._is_cell(operand)
            ):
                return frame.cell(*found)
        for operand, index in self.lookups(decision):
            grid_frame: Frame = self._grids.get(leaf(operand.key), frame)
            return grid_frame.cell(*index)
        return (by_axis.get(0), by_axis.get(1)) if by_axis else None

    def aim(self, step: int) -> Cell | None:
        """The cell that the head's variables name, by whichever were set last before this step."""
        coordinates, frame = self._recognition.coordinates, self._recognition.snake.frame
        found: dict[int, int] = {}
        at: int | None = step
        while at is not None and len(found) < 2:
            at = self.flow.writer(at, *coordinates)
            for key in (key for key in coordinates if at and sets(self.trace.site(at), key)):
                axis, value = coordinates[key], self.trace.after(key, step - 1)
                if axis is None and (both := pair(value)):
                    found = dict(enumerate(frame.cell(*both))) | found
                elif axis is not None and type(value) is int:
                    found.setdefault(axis, value + 1 - frame.origin)
        return (found[0], found[1]) if len(found) == 2 else None

    def values(self, decision: Decision) -> tuple[tuple[str, str], ...]:
        shown, step = [], decision.step
        for operand in self.operands_of(decision):
            value = operand.value
            if type(value) is Opaque and not operand.indices:
                value = self.trace.after(operand.key, step - 1)
            is_shown = type(value) is not Opaque and not is_grid(value, self._size)
            if is_shown and value is not GONE and (operand.key or not pair(value)):
                shown.append((plain(operand.text), text(value, _VALUE_WIDTH, self.trace.spelling)))
        return tuple(shown[:_VALUES_SHOWN])

    def _axis(self, operand: Operand) -> int | None:
        if type(operand.value) is not int:
            return None
        coordinates, snake = self._recognition.coordinates, self._recognition.snake
        if not operand.indices:
            return coordinates.get(operand.key)
        holds_cells = snake.shape == "cells" and uses([operand.key], *snake.keys)
        is_part = len(operand.indices) == 1 + holds_cells and operand.indices[-1] in (0, 1)
        if is_part and (holds_cells or operand.key in coordinates):
            return int(operand.indices[-1]) ^ snake.frame.swapped
        return None

    def _is_sum(self, operand: Operand, coordinate: Operand) -> bool:
        """Whether it is the coordinate, or the coordinate plus a step that is no constant."""
        if operand is coordinate:
            return True
        is_shift = operand.text.removeprefix(coordinate.text).strip("+- ").isdigit()
        return not operand.key and type(operand.value) is int and not is_shift

    def _is_cell(self, operand: Operand) -> bool:
        recognition = self._recognition
        if not operand.key or not recognition.coordinates:
            return type(operand.value) is tuple or not uses([operand.key], *recognition.snake.keys)
        is_element = bool(operand.indices) and uses([operand.key], *recognition.snake.keys)
        return is_element or operand.key in recognition.coordinates
