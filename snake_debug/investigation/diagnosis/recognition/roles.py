"""Which of a program's variables play which part, and under which conventions."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.trace.format import short_name
from snake_debug.programs.trace.loops import LoopRoles
from snake_debug.programs.trace.values import Index, Spelling, Value, text
from snake_debug.snake.game.puzzle import Cell, Direction

Container = Literal["cells", "columns", "grid", "head"]
Bound = Literal["length", "tail"]

_SNAKES = keyed("recognition.snake_{}", ("grid", "head", "head_first", "head_last"))
_PARTS = keyed("recognition.{}", ("length", "tail", "apples", "grid"))
_MARKED = keyed("recognition.{}_marked", ("apples", "grid"))


class Frame(NamedTuple):
    """How a variable numbers the board."""

    origin: int = 0
    swapped: bool = False
    """Whether the column comes first."""
    stride: tuple[int, int] | None = None
    """For cells packed into one number: the width of a row is `stride[0] * N + stride[1]`."""

    def cell(self, first: int, second: int) -> Cell:
        row, col = (second, first) if self.swapped else (first, second)
        return row + 1 - self.origin, col + 1 - self.origin

    def index(self, cell: Cell) -> Index:  # type: ignore[override]
        row, col = cell[0] - 1 + self.origin, cell[1] - 1 + self.origin
        return (col, row) if self.swapped else (row, col)

    def width(self, size: int) -> int:
        return self.stride[0] * size + self.stride[1] if self.stride else 0


class Reading(NamedTuple):
    """One way to read a snake out of a program's variables."""

    shape: Container
    """A collection of cells, two parallel lists, marks on a grid, or only the head."""
    keys: tuple[str, ...]
    frame: Frame = Frame()
    head_first: bool = False
    parts: tuple[int, int] = (0, 1)
    """Which items or fields of an element are its coordinates."""
    blanks: tuple[Value, ...] = ()
    """The values of a grid's cells that hold no snake."""
    head: tuple[str, ...] = ()
    """The pair, or the two numbers, of a head that is kept apart from the body."""
    bound: tuple[str, Bound, int] | None = None
    """For a trail that is never cut: the variable that bounds the snake, and what to add to it."""
    end: tuple[str, int] | None = None
    """For an oversize array or a ring: the variable that indexes its last cell, and what to add."""
    ahead: bool = False
    """Whether a pass ends by adding the next second's head, which the next pass then tests."""

    @property
    def watched(self) -> tuple[str, ...]:
        indices = (part[0] for part in (self.end, self.bound) if part)
        return (*self.keys, *self.head, *indices)

    def mirrored(self) -> Reading:
        return self._replace(frame=self.frame._replace(swapped=not self.frame.swapped))


class Clock(NamedTuple):
    key: str
    start: int


class Facing(NamedTuple):
    """The direction variable."""

    key: str
    meanings: dict[Value, Direction]
    turns_first: bool
    """Whether it changes just before the move that needs it, not after the one before."""

    def meaning(self, value: Value) -> Direction | None:
        return self.meanings.get(value % 4 if type(value) is int else value)


class Layer(NamedTuple):
    """A variable that holds some cells: a collection of them, or marks on a grid."""

    key: str
    frame: Frame
    marks: tuple[Value, ...] | None
    """None for a collection."""


class Recognition(NamedTuple):
    """It holds for any input, and for an edited source that keeps its variables."""

    snake: Reading
    clock: Clock | None = None
    direction: Facing | None = None
    apples: Layer | None = None
    grid: Layer | None = None
    """A second record of the body, which collision tests consult."""
    loops: LoopRoles = LoopRoles()
    proven: bool = False
    """Whether the snake matched the judge's through a whole test game."""
    passed: bool = False
    """Whether the program gave that game's answer."""
    example: tuple[str, int] | None = None
    """Its output and the answer for that game, which show where among its prints it answers."""
    coordinates: Mapping[str, int | None] = MappingProxyType({})
    """The variables that follow the head: its row (0), its column (1), or both (None)."""
    spelling: Spelling = Spelling()
    knows_axes: bool = True
    """False if its snake never moved, and the user did not name them."""
    idles: bool = False
    """Whether some passes of its loop are no second, as one that only turns is."""
    opening_passes: int = 0
    """How many come before its first move, as one that only visits the start does."""

    @property
    def roles(self) -> dict[str, str]:
        """From each recognised variable's key to snake, clock, direction, grid or apples."""
        others = {
            "apples": self.apples,
            "grid": self.grid,
            "direction": self.direction,
            "clock": self.clock,
        }
        found = {part.key: role for role, part in others.items() if part}
        return found | dict.fromkeys(self.snake.watched, "snake")

    @property
    def description(self) -> list[Message]:
        """One short phrase for each part that was recognised."""
        snake, clock, direction, apples, grid, *_ = self
        name = ", ".join(map(short_name, snake.keys))
        order = "head_first" if snake.head_first else "head_last"
        found = [msg(_SNAKES.get(snake.shape, _SNAKES[order]), name=name)]
        if snake.head:
            found.append(msg("recognition.head", name=", ".join(map(short_name, snake.head))))
        if snake.end:
            found.append(msg("recognition.end", name=short_name(snake.end[0])))
        if snake.bound:
            found.append(msg(_PARTS[snake.bound[1]], name=short_name(snake.bound[0])))
        axes = "recognition.axes_swapped" if snake.frame.swapped else "recognition.axes_normal"
        found.append(msg(axes, origin=snake.frame.origin))
        if clock:
            found.append(msg("recognition.clock", name=short_name(clock.key), start=clock.start))
        if direction:
            found.append(msg("recognition.direction", name=short_name(direction.key)))
        for role, layer in (("apples", apples), ("grid", grid)):
            if layer:
                marks = layer.marks or ()
                mark = text(marks[0], spelling=self.spelling) if len(marks) == 1 else None
                key = (_PARTS if mark is None else _MARKED)[role]
                found.append(msg(key, name=short_name(layer.key), mark=mark))
        return found
