"""Which of a program's variables play which part, and under which conventions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.trace.format import short_name
from snake_debug.programs.trace.loops import LoopRoles
from snake_debug.programs.trace.values import Index, Spelling, Value, text
from snake_debug.snake.game.puzzle import Cell, Direction
from snake_debug.snake.game.state import End

Container = Literal["cells", "columns", "grid", "head"]
Bound = Literal["length", "tail"]
ProofSource = Literal["judge", "slip", "edit"]

_SNAKES = keyed("recognition.snake_{}", ("cells", "grid", "head", "head_first", "head_last"))
_BOUNDS = keyed("recognition.{}", ("length", "tail"))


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
    least: int | None = None
    """The smallest number that a grid held in the games that proved it."""

    @property
    def watched(self) -> tuple[str, ...]:
        indices = (part[0] for part in (self.end, self.bound) if part)
        return (*self.keys, *self.head, *indices)


class Proof(NamedTuple):
    """The whole games in whose every second a reading gave the known snake."""

    source: ProofSource
    """Whose games they were, and who played: the judge's or a slip's, played by the program, or
    the judge's, played by an edited copy of it."""
    games: int
    seconds: int


class Pace(NamedTuple):
    """How the passes of a program's loops stand to its seconds."""

    opening_passes: int = 0
    """How many come before its first move, as one that only visits the start does."""
    moves_before_loop: bool = False
    """Whether second 1 is played before the loop."""
    idle_passes: int = 0
    """How many may come between two seconds."""
    turning_passes: int = 1
    """The same where a turn or a command is due: some programs give it a pass of its own."""
    lingers: bool = False
    """Whether its loop goes on idly once the game is over."""
    leg_ends: frozenset[int] = frozenset()
    """The lines whose tests leave a loop in the middle of a game."""


class CollisionTest(NamedTuple):
    """The whole condition that ended a known game in its fatal second."""

    end: End
    heading: Direction
    """Of the fatal move. Some programs have a copy of the test for each way."""
    line: int
    text: str
    outcome: bool
    follows_move: bool
    """Whether the head was on the fatal cell by then."""
    is_in_next_pass: bool
    """Whether that move was made in the pass before the test."""


class Facing(NamedTuple):
    """The direction variable."""

    key: str
    meanings: dict[Value, Direction]
    turns_first: bool
    """Whether it changes just before the move that needs it, not after the one before."""


class Layer(NamedTuple):
    """A variable that holds some cells: a collection of them, or marks on a grid."""

    key: str
    frame: Frame
    marks: tuple[Value, ...] | None
    """None for a collection."""


class Recognition(NamedTuple):
    """It holds for any input, and for an edited source that keeps its variables."""

    snake: Reading
    proof: Proof | None
    """None for a reading that the user named."""
    loops: LoopRoles
    pace: Pace
    clock: str | None = None
    direction: Facing | None = None
    apples: Layer | None = None
    grid: Layer | None = None
    """A second record of the body, which collision tests consult."""
    coordinates: Mapping[str, int | None] = MappingProxyType({})
    """The variables that follow the head: its row (0), its column (1), or both (None)."""
    aim: Sequence[str] = ()
    """Those of them that hold the cell that is about to be tested."""
    collisions: Sequence[CollisionTest] = ()
    is_ordered: bool = False
    """Whether the head was always at one end of the collection."""
    sheds_in_place: bool = False
    """Whether no cell but the tail ever left the snake within a second. Only then does a line take
    the tail away: a snake that is built anew loses every cell first."""
    loop_lines: Mapping[int, int] = MappingProxyType({})
    """By each loop's number."""
    passed: bool = False
    """Whether the program gave the reference game's answer."""
    follows_reference: bool = False
    """Whether that game is among those that prove the reading."""
    example: tuple[str, int] | None = None
    """Its output and the answer for that game, which show where among its prints it answers."""
    spelling: Spelling = Spelling()

    @property
    def has_body(self) -> bool:
        return self.snake.shape != "head"

    @property
    def frame(self) -> Frame:
        """How the program writes a cell. Two separate numbers have no order; its board has one."""
        board = self.grid or self.apples
        if len(self.snake.keys) == 1:
            return self.snake.frame
        return self.snake.frame._replace(swapped=bool(board and board.frame.swapped))

    @property
    def is_thorough(self) -> bool:
        """Whether an edited copy has nothing to add: the body was followed through turns.

        A grid that fails the reference game may be only a second record, beside a faulty list.
        """
        is_sure = self.has_body and (self.snake.shape != "grid" or self.follows_reference)
        return self.proof is None or (is_sure and bool(self.direction or self.coordinates))

    @property
    def roles(self) -> dict[str, str]:
        """From each recognised variable's key to snake, clock, direction, grid or apples."""
        parts = {"apples": self.apples, "grid": self.grid, "direction": self.direction}
        found = {part.key: role for role, part in parts.items() if part}
        found |= {self.clock: "clock"} if self.clock else {}
        return found | dict.fromkeys(self.snake.watched, "snake")

    @property
    def description(self) -> list[Message]:
        """One short phrase for each part that was recognised."""
        snake, clock, direction = self.snake, self.clock, self.direction
        keys = snake.keys if snake.frame == self.frame else snake.keys[::-1]
        name = ", ".join(map(short_name, keys))
        form = "head_first" if snake.head_first else "head_last"
        if snake.shape in ("grid", "head"):
            form = snake.shape
        elif not self.is_ordered:
            form = "cells"
        found = [msg(_SNAKES[form], name=name)]
        if snake.head:
            found.append(msg("recognition.head", name=", ".join(map(short_name, snake.head))))
        if snake.end:
            found.append(msg("recognition.end", name=short_name(snake.end[0])))
        if snake.bound:
            found.append(msg(_BOUNDS[snake.bound[1]], name=short_name(snake.bound[0])))
        axes = "recognition.axes_swapped" if self.frame.swapped else "recognition.axes_normal"
        found.append(msg(axes, origin=snake.frame.origin))
        if clock:
            found.append(msg("recognition.clock", name=short_name(clock)))
        if direction:
            found.append(msg("recognition.direction", name=short_name(direction.key)))
        if apples := self.apples:
            key = "recognition.apples_marked" if apples.marks else "recognition.apples"
            mark = apples.marks and text(apples.marks[0], spelling=self.spelling)
            found.append(msg(key, name=short_name(apples.key), mark=mark))
        if self.grid:
            found.append(msg("recognition.grid", name=short_name(self.grid.key)))
        return found
