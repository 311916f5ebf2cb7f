"""Reads a snake's cells out of a trace's variables, the way that a Reading says."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from snake_debug.investigation.diagnosis.recognition.roles import Frame, Reading
from snake_debug.programs.trace.format import Trace
from snake_debug.programs.trace.values import (
    Index,
    List,
    Map,
    Record,
    Set,
    Value,
    cell_of,
    differing_cells,
    is_grid,
    is_sequence,
)
from snake_debug.snake.game.puzzle import START, Cell

Snake = tuple[Cell, ...]
"""From the tail to the head."""

_LONG = 8
_PAIR_TEXT = re.compile(r"(-?[0-9]{1,4})[ ,:_]+(-?[0-9]{1,4})")


def elements(value: Value) -> Sequence[Value] | None:
    """What a collection holds. A map's cells are its keys, unless those only number them."""
    if type(value) is Map:
        side = int(bool(value) and type(value[0][0]) is int and isinstance(value[0][1], tuple))
        return [entry[side] for entry in value]
    return value if type(value) in (List, Set, tuple) else None


def pair(value: Value, parts: tuple[int, int] = (0, 1)) -> tuple[int, int] | None:
    """Two whole numbers out of a short list, a tuple, an object or a text such as `3,4`."""
    if type(value) is str and (numbers := _PAIR_TEXT.fullmatch(value)):
        return int(numbers[1]), int(numbers[2])
    if type(value) is Record:
        value = tuple(item for _, item in value)
        if value and is_sequence(value[0]):
            value = value[0]
    if is_sequence(value) and parts[1] < len(value) <= 5:
        first, second = value[parts[0]], value[parts[1]]
        if type(first) is int and type(second) is int:
            return first, second
    return None


def _by_number(grid: Value) -> list[Index]:
    """Every cell. A recording that begins in mid-game has only a trail's times for its order."""
    cells = {(i, j): value for i, row in enumerate(grid) for j, value in enumerate(row)}
    return sorted(cells, key=lambda index: cells[index] if type(cells[index]) is int else 0)


def is_home(snake: Snake | None) -> bool:
    """Whether the snake is still to make its first move."""
    return not snake or snake == (START,)


class _Cells(dict[Value, Cell]):
    """Each element's cell, worked out once. Raises KeyError for one that is no cell."""

    def __init__(self, frame: Frame, parts: tuple[int, int], size: int) -> None:
        self._frame, self._parts, self._width = frame, parts, frame.width(size)
        self._last: tuple[Sequence[Value], Snake] = (), ()

    def of(self, items: Sequence[Value]) -> Snake:
        """A long queue has mostly just moved on by one, which is quicker to see than to read."""
        old, cells = self._last
        if len(items) > _LONG and items[:-1] == old[1:]:
            cells = (*cells[1:], self[items[-1]])
        elif len(items) > _LONG and items[1:] == old[:-1]:
            cells = (self[items[0]], *cells[:-1])
        else:
            cells = tuple(map(self.__getitem__, items))
        self._last = items, cells
        return cells

    def __missing__(self, element: Value) -> Cell:
        if self._width:
            found = divmod(element, self._width) if type(element) is int else None
        else:
            found = pair(element, self._parts)
        if found is None:
            raise KeyError(element)
        cell = self[element] = self._frame.cell(*found)
        return cell


class Reader:
    def __init__(self, reading: Reading, trace: Trace, size: int) -> None:
        self.reading, self.trace, self.size = reading, trace, size
        self._cells = _Cells(reading.frame, reading.parts, size)
        self._has_strange_mark = False
        self._grids = self._grid_snakes()
        self._grid_cursor: tuple[int, Snake | None] = (0, None)

    def changes(self, steps: range | None = None) -> list[int]:
        every = range(-1, len(self.trace.steps) + 1)
        return self.trace.changes(self.reading.watched, every if steps is None else steps)

    def after(self, step: int) -> Snake | None:
        """None while the variables hold no snake. Fastest when steps are asked for in order."""
        reading = self.reading
        if reading.shape == "head":
            head = self._head(reading.keys, step)
            return head and (head,)
        snake = self._marked(step) if reading.shape == "grid" else self._listed(step)
        if snake is None:
            return None
        if reading.head and (head := self._head(reading.head, step)) and snake[-1:] != (head,):
            snake += (head,)
        if reading.bound and not reading.end:
            key, meaning, offset = reading.bound
            if type(number := self.trace.after(key, step)) is int:
                first = number + offset if meaning == "tail" else len(snake) - number - offset
                snake = snake[max(0, first) :]
        return snake[:-1] if reading.ahead else snake

    def whole_changes(self, steps: range) -> list[int]:
        """Without those after which only one of two parallel lists has gained or lost its item."""

        def is_even(step: int) -> bool:
            lists = (elements(self.trace.after(key, step)) or () for key in self.reading.keys)
            return len(set(map(len, lists))) == 1

        is_parallel = self.reading.shape == "columns" and not self.reading.end
        return [step for step in self.changes(steps) if not is_parallel or is_even(step)]

    def is_in_range(self, step: int) -> bool:
        """Whether the numbers that mark or cut out the snake are like those of its proof.

        A tail's index of -1 would be read as a ring, and a length of 0 as no snake, while the
        program makes something else of them.
        """
        reading = self.reading
        last = reading.end and self.trace.after(reading.end[0], step)
        if reading.end and type(last) is int and last < 0:
            return False
        if reading.bound is None or self._has_strange_mark:
            return not self._has_strange_mark
        key, meaning, offset = reading.bound
        number = self.trace.after(key, step)
        if type(number) is int and number + offset < (meaning == "length"):
            return False
        if reading.shape != "grid":
            return True
        # On a grid of times, the last few cells are the snake only while the times count evenly.
        grid, trail = self.trace.after(reading.keys[0], step), self._marked(step) or ()
        stamps = (cell_of(grid, reading.frame.index(cell)) for cell in trail[-2:])
        times = [time for time in stamps if type(time) is int and time not in reading.blanks]
        return all(new == old + 1 for old, new in pairwise(times))

    def _head(self, keys: tuple[str, ...], step: int) -> Cell | None:
        values = tuple(self.trace.after(key, step) for key in keys)
        found = pair(values if len(keys) == 2 else values[0])
        return found and self.reading.frame.cell(*found)

    def _listed(self, step: int) -> Snake | None:
        keys = self.reading.keys
        items = self._in_use(keys[0], step)
        if items is not None and len(keys) == 2:
            others = self._in_use(keys[1], step)
            items = None if others is None else list(zip(items, others, strict=False))
        if items is None:
            return None
        try:
            snake = self._cells.of(items)
        except KeyError:
            return None
        return snake[::-1] if self.reading.head_first else snake

    def _in_use(self, key: str, step: int) -> Sequence[Value] | None:
        """A collection's items or, of an array with indices, those between them."""
        items = elements(self.trace.after(key, step))
        if not (items and (end := self.reading.end)):
            return items
        bound = self.reading.bound
        last = self.trace.after(end[0], step)
        number = self.trace.after(bound[0], step) if bound else 0
        if type(last) is not int or type(number) is not int:
            return None
        stop, first = last + end[1] + 1, number + (bound[2] if bound else 0)
        count = first if bound and bound[1] == "length" else stop - first
        # The indices of a ring wrap, whether or not its variables do.
        count += len(items) * (count < -1)
        if count > self.size**2 + 1:
            return None
        first = (stop - count) % len(items)
        return (*items[first : first + count], *items[: max(0, first + count - len(items))])

    def _marked(self, step: int) -> Snake | None:
        history = self.trace.histories.get(self.reading.keys[0])
        wanted = bisect_right(history.steps, step) if history else 0
        read, snake = self._grid_cursor
        if wanted < read:
            self._grids, read, snake = self._grid_snakes(), 0, None
        for _ in range(wanted - read):
            snake = next(self._grids)
        self._grid_cursor = wanted, snake
        return snake

    def _grid_snakes(self) -> Iterator[Snake | None]:
        """For each value of the grid, its marked cells in the order in which they were marked."""
        reading, size = self.reading, self.size
        is_trail = reading.bound is not None
        old: Value = None
        marked: dict[Cell, None] = {}
        for grid in self.trace.histories[reading.keys[0]]:
            if old is not None and type(grid) is type(old) and len(grid) == len(old):
                changed = differing_cells(old, grid)
            elif is_grid(grid, size):
                # A trail of times cannot tell its first cell, entered at time 0, from a blank.
                marked = {START: None} if is_trail and 0 in reading.blanks else {}
                changed = _by_number(grid)
            else:
                old = None
                yield None
                continue
            for i, j in changed:
                cell = row, col = reading.frame.cell(i, j)
                if not (0 < row <= size and 0 < col <= size):
                    continue
                value, least = grid[i][j], reading.least
                self._has_strange_mark |= type(value) is int and least is not None and value < least
                is_blank = value in reading.blanks
                if is_blank != is_trail:
                    marked.pop(cell, None)
                if not is_blank:
                    marked[cell] = None
            old = grid
            yield tuple(marked)
