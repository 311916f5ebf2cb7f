"""A played game, from which any second can be read without playing up to it."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from snake_debug.snake.game.puzzle import DIRECTIONS, Cell, Direction, Puzzle
from snake_debug.snake.game.rules import Rules
from snake_debug.snake.game.state import FATAL_ENDS, End, Event, State


class TurnTaken(NamedTuple):
    after: int
    """The last second moved in the old direction."""
    line: int
    """Which of the puzzle's turns, from 0."""
    facing: int


class Log(NamedTuple):
    """All that the engine writes down. A cell in `path` is `row * width + col`."""

    width: int
    path: array[int]
    """The starting snake, then the head of each second that it survived."""
    tails: array[int]
    """Each cell that is the tail in turn: the path itself, unless the tail is searched for."""
    apples: tuple[Cell, ...]
    served: list[Cell]
    """The console game's food: the first, then one for each meal."""
    meals: list[int]
    turns: list[TurnTaken]
    hit: int | None = None


class Recording:
    """`recording[second]` is the State at the end of that second, from 0 to `last_second`.

    A negative index counts from the end, and one out of range raises IndexError. The methods
    that take a second give one part of that State, and cost less than the whole.

    The snake is a slice of the head's path, so only the path and the rare events are stored, and
    a late second costs no more than an early one. Two slips break the slice: with `frees_neck`
    the body is the cells left behind at meals, and from `strays_at` on it has to be replayed.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        rules: Rules,
        log: Log,
        last_second: int,
        end: End | None,
        answer: int | None,
    ) -> None:
        self.puzzle = puzzle
        self.rules = rules
        self.size = puzzle.size
        self.last_second = last_second
        self.end = end
        self.answer = answer
        self.last_move = last_second - 1 if end in FATAL_ENDS else last_second
        """The last second in which the snake moved."""
        self.width = log.width
        self.meals = tuple(log.meals)
        self.turns = tuple(log.turns)
        self.turns_first = rules.turn_delay < 0
        """Whether a turn opens the next second instead of closing its own."""
        # The engine only appends to the path, so a game in progress can share it.
        self._path = log.path
        self._tails = log.tails
        self._apples = log.apples
        self._served = tuple(log.served)
        self._hit = log.hit
        self._turn_afters = [turn.after for turn in self.turns]
        self._apples_cache: tuple[int, tuple[Cell, ...]] = (-1, ())
        self._marked_cache: tuple[int, tuple[Cell, ...]] = (0, (self.head(0),))

    def __len__(self) -> int:
        return self.last_second + 1

    def __iter__(self) -> Iterator[State]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, second: int) -> State:
        if not -len(self) <= second <= self.last_second:
            raise IndexError(f"the game runs from second 0 to {self.last_second}")
        second %= len(self)
        over = second == self.last_second
        hit = self._hit if over else None
        return State(
            second,
            self.snake(second),
            self.direction(second),
            self.apples(second),
            self.events(second),
            self.end if over else None,
            self.freed(second),
            None if hit is None else divmod(hit, self.width),
        )

    @property
    def path(self) -> array[int]:
        """A copy of the starting snake and each later head, as `row * width + col`."""
        return self._path[: self.last_move + self.rules.start_length]

    def head(self, second: int) -> Cell:
        return divmod(self._path[self._head_index(second)], self.width)

    def length(self, second: int) -> int:
        if self.strays_at is not None and second >= self.strays_at:
            return len(self._marked(second))
        if not self.rules.grows:
            return self.rules.start_length
        return self.rules.start_length + self.eaten(second)

    def eaten(self, second: int) -> int:
        return bisect_right(self.meals, second)

    def eaten_cells(self, second: int) -> set[Cell]:
        return set(map(self.head, self.meals[: self.eaten(second)]))

    def was_eaten(self, cell: Cell, second: int) -> bool:
        return self._first_meals.get(cell, second + 1) <= second

    @cached_property
    def _first_meals(self) -> dict[Cell, int]:
        return {self.head(second): second for second in reversed(self.meals)}

    def ate(self, second: int) -> bool:
        return self.eaten(second) > self.eaten(second - 1)

    def snake(self, second: int) -> tuple[Cell, ...]:
        if self.rules.frees_neck:
            left_behind = self.meals[: self.length(second) - 1]
            return (*(self.head(meal - 1) for meal in left_behind), self.head(second))
        if self.strays_at is not None and second >= self.strays_at:
            return self._marked(second)
        end, width = self._head_index(second) + 1, self.width
        return tuple([divmod(cell, width) for cell in self._path[end - self.length(second) : end]])

    def freed(self, second: int) -> Cell | None:
        if not 0 < second <= self.last_move or (self.rules.grows and self.ate(second)):
            return None
        if self.strays_at is not None:
            return divmod(self._tails[second - self.eaten(second) - 1], self.width)
        behind = 1 if self.rules.frees_neck else self.length(second)
        return divmod(self._path[self._head_index(second) - behind], self.width)

    def direction(self, second: int) -> Direction:
        """The facing at the end of `second`."""
        return self.heading(second if self.turns_first else second + 1)

    def heading(self, second: int) -> Direction:
        """The direction of the move in `second`."""
        taken = bisect_left(self._turn_afters, second)
        if taken:
            return DIRECTIONS[self.turns[taken - 1].facing]
        return "S" if self.rules.axes_swapped else "E"

    def turn(self, second: int) -> TurnTaken | None:
        """The turn made in `second`."""
        after = second - 1 if self.turns_first else second
        taken = bisect_right(self._turn_afters, after)
        return self.turns[taken - 1] if taken and self.turns[taken - 1].after == after else None

    def apples(self, second: int) -> tuple[Cell, ...]:
        eaten = self.eaten(second)
        cached_for, apples = self._apples_cache
        if cached_for != eaten:
            if self.rules.food_seed is not None:
                apples = self._served[eaten : eaten + 1]
            else:
                gone = () if self.rules.apples_stay else self.eaten_cells(second)
                apples = tuple([cell for cell in self._first_apples if cell not in gone])
            self._apples_cache = eaten, apples
        return apples

    def events(self, second: int) -> tuple[Event, ...]:
        events: list[Event] = []
        if self.ate(second):
            events.append("apple")
        if self.turn(second):
            events.append("turn")
        if second == self.last_second and self.end:
            events.append("end")
        return tuple(events)

    @cached_property
    def event_seconds(self) -> tuple[int, ...]:
        """The start, the end, and every second with a meal or a turn, in order."""
        delay = 1 if self.turns_first else 0
        turns = (min(after + delay, self.last_second) for after in self._turn_afters)
        return tuple(sorted({0, self.last_second, *self.meals, *turns}))

    @cached_property
    def strays_at(self) -> int | None:
        """With `tail_search`: the first second that frees another cell than the oldest."""
        if self.rules.tail_search:
            sheds = (second for second in range(1, self.last_move + 1) if not self.ate(second))
            for second, freed, due in zip(sheds, self._tails, self._path, strict=False):
                if freed != due:
                    return second
        return None

    def _marked(self, second: int) -> tuple[Cell, ...]:
        """The cells entered and not yet freed. The replay goes on from the previous call's."""
        second = min(second, self.last_move)
        known, snake = self._marked_cache
        if known > second:
            known, snake = 0, (self.head(0),)
        if known < second:
            # An ordered set, in which a cell that is entered again moves to the end.
            cells = dict.fromkeys(snake)
            for move in range(known + 1, second + 1):
                if freed := self.freed(move):
                    cells.pop(freed, None)
                head = self.head(move)
                cells.pop(head, None)
                cells[head] = None
            snake = tuple(cells)
            self._marked_cache = second, snake
        return snake

    @cached_property
    def _first_apples(self) -> list[Cell]:
        return sorted(set(self._apples))

    def _head_index(self, second: int) -> int:
        return min(second, self.last_move) + self.rules.start_length - 1
