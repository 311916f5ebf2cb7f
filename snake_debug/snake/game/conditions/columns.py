"""A recording's values as lists with one item a second.

A condition maps operators over whole lists, which costs far less than building each State.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import pairwise, repeat
from operator import contains, itemgetter, lt, sub
from typing import TypeVar

from snake_debug.snake.game.puzzle import Cell, Direction, Numbering
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.state import End, Event

T = TypeVar("T")


class Columns:
    """The names of the condition language, each with its value in every second of a recording.

    A column is computed on first use. Its cells are in `numbering`, as the user wrote them. `n`
    never ends, so a caller pairs every column with `second`, which bounds it.
    """

    def __init__(self, recording: Recording, numbering: Numbering) -> None:
        self._recording = recording
        self.numbering = numbering
        self._numbered = numbering.pair
        self.second = range(len(recording))

    @property
    def n(self) -> Iterable[int]:
        return repeat(self._recording.size)

    @cached_property
    def length(self) -> list[int]:
        if self._recording.strays_at is not None:
            return list(map(self._recording.length, self.second))
        return self._between_events(self._recording.length)

    @cached_property
    def eaten(self) -> list[int]:
        return self._between_events(self._recording.eaten)

    @cached_property
    def direction(self) -> list[Direction]:
        return self._between_events(self._recording.direction)

    @cached_property
    def events(self) -> list[tuple[Event, ...]]:
        column: list[tuple[Event, ...]] = [()] * len(self.second)
        for second in self._recording.event_seconds:
            column[second] = self._recording.events(second)
        return column

    @cached_property
    def end(self) -> list[End | None]:
        return self._at_the_end(self._recording.end)

    @cached_property
    def hit(self) -> list[Cell | None]:
        hit = self._recording[-1].hit
        return self._at_the_end(self._numbered(hit) if hit else None)

    @cached_property
    def head(self) -> list[Cell]:
        return self._held_at_the_crash(self._path[self._recording.rules.start_length - 1 :])

    def coordinate(self, is_column: bool) -> Iterable[int]:
        """The head's column or row, whichever of them the numbering puts first."""
        is_first = is_column == self.numbering.swapped
        return map(itemgetter(0 if is_first else 1), self.head)

    @cached_property
    def tail(self) -> list[Cell | None]:
        return self.snake_part(0)

    @cached_property
    def freed(self) -> list[Cell | None]:
        recording = self._recording
        if recording.strays_at is not None:
            freed = map(recording.freed, self.second)
            return [self._numbered(cell) if cell else None for cell in freed]
        leaving = self.head if recording.rules.frees_neck else self.tail
        column = [None, *leaving[: recording.last_move]]
        if recording.rules.grows:
            for meal in recording.meals:
                column[meal] = None
        return column + [None] * (len(self.second) - len(column))

    @property
    def snake(self) -> Iterator[list[Cell]]:
        """Slow, as is the next. Only an expression on the program's variables needs them whole."""
        return (list(map(self._numbered, self._recording.snake(at))) for at in self.second)

    @property
    def apples(self) -> Iterator[list[Cell]]:
        return (list(map(self._numbered, sorted(self._recording.apples(at)))) for at in self.second)

    @cached_property
    def apple_count(self) -> list[int]:
        recording = self._recording
        if recording.rules.food_seed is not None:
            return list(map(len, self._food))
        gone = repeat(0, len(self.second)) if recording.rules.apples_stay else self.eaten
        return list(map(sub, repeat(len(self._apples_last_until)), gone))

    def snake_part(self, index: int) -> list[Cell | None]:
        """`snake[index]`, or None while the snake is too short."""
        recording = self._recording
        if recording.strays_at is not None:
            snakes = map(recording.snake, self.second)
            return [self._numbered(s[index]) if -len(s) <= index < len(s) else None for s in snakes]
        column: list[Cell | None] = []
        for start, stop in self._stretches(recording.last_move):
            length = recording.length(start)
            behind = length - 1 - index if index >= 0 else -1 - index
            first = start + recording.rules.start_length - 1 - behind
            if not 0 <= behind < length:
                column += [None] * (stop - start)
            elif behind and recording.rules.frees_neck:
                column += [self._numbered(recording.snake(start)[index])] * (stop - start)
            else:
                column += self._path[first : first + stop - start]
        return self._held_at_the_crash(column)

    def in_snake(self, cells: Iterable[Cell | None]) -> Iterator[bool]:
        recording = self._recording
        if recording.rules.frees_neck or recording.strays_at is not None:
            for second, cell in zip(self.second, cells, strict=False):
                yield cell in [self._numbered(part) for part in recording.snake(second)]
            return
        # The starting snake counts as laid in the seconds up to 0.
        start = recording.rules.start_length
        laid: dict[Cell | None, int] = dict(zip(self._path, range(1 - start, 1), strict=False))
        moves = self._held_at_the_crash(list(range(recording.last_move + 1)))
        for move, head, length, cell in zip(moves, self.head, self.length, cells, strict=False):
            laid[head] = move
            yield cell in laid and move - laid[cell] < length

    def in_apples(self, cells: Iterable[Cell | None]) -> Iterator[bool]:
        if self._recording.rules.food_seed is not None:
            return map(contains, self._food, cells)
        return map(lt, self.second, map(self._apples_last_until.get, cells, repeat(0)))

    @cached_property
    def _path(self) -> list[Cell]:
        width = self._recording.width
        path: Iterable[int] = self._recording.path
        if shift := self.numbering.origin - 1:
            path = map((shift * (width + 1)).__add__, path)
        cells = list(map(divmod, path, repeat(width)))
        return [(col, row) for row, col in cells] if self.numbering.swapped else cells

    @cached_property
    def _apples_last_until(self) -> dict[Cell | None, int]:
        """For each apple, the first second without it."""
        recording = self._recording
        apples = map(self._numbered, recording.apples(0))
        until: dict[Cell | None, int] = dict.fromkeys(apples, len(self.second))
        if not recording.rules.apples_stay:
            for meal in recording.meals:
                until[self._numbered(recording.head(meal))] = meal
        return until

    @cached_property
    def _food(self) -> list[tuple[Cell, ...]]:
        apples = self._recording.apples
        return self._between_events(lambda second: tuple(map(self._numbered, apples(second))))

    def _stretches(self, last: int) -> Iterator[tuple[int, int]]:
        """The runs of seconds, up to `last`, that each begin with an event and hold no other."""
        return pairwise([*(at for at in self._recording.event_seconds if at <= last), last + 1])

    def _between_events(self, value: Callable[[int], T]) -> list[T]:
        column: list[T] = []
        for start, stop in self._stretches(self._recording.last_second):
            column += [value(start)] * (stop - start)
        return column

    def _at_the_end(self, value: T | None) -> list[T | None]:
        return [*repeat(None, self._recording.last_second), value]

    def _held_at_the_crash(self, column: list[T]) -> list[T]:
        """A fatal move leaves the snake where it was."""
        return column + column[-1:] * (len(self.second) - len(column))
