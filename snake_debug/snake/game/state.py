"""What a game looks like at one second, whoever played it."""

from __future__ import annotations

from typing import Literal, NamedTuple, Protocol

from snake_debug.snake.game.puzzle import Cell, Direction

Event = Literal["apple", "turn", "end"]

End = Literal["wall", "body", "commands", "stopped", "endless"]
"""The judge's games end in the first three. A wrong program may give up, or be cut off."""

FATAL_ENDS = ("wall", "body")


class State(NamedTuple):
    """The game at the end of a second."""

    second: int
    snake: tuple[Cell, ...]
    """From the tail to the head. A fatal move leaves it where it was."""
    direction: Direction | None
    """None only for a traced program whose direction was not recognised."""
    apples: tuple[Cell, ...]
    events: tuple[Event, ...] = ()
    end: End | None = None
    freed: Cell | None = None
    """The cell that the snake left in this second."""
    hit: Cell | None = None
    """The cell of a fatal move, which lies outside the board for a wall."""

    @property
    def head(self) -> Cell:
        return self.snake[-1]

    def board(self, size: int) -> list[list[int]]:
        """The rows of 0 (empty), 1 (apple) and 2 (snake)."""
        rows = [[0] * size for _ in range(size)]
        for mark, cells in ((1, self.apples), (2, self.snake)):
            for row, col in cells:
                if 0 < row <= size and 0 < col <= size:
                    rows[row - 1][col - 1] = mark
        return rows


class Replay(Protocol):
    """A finished game: the judge's, a slip's or a traced program's."""

    @property
    def size(self) -> int: ...

    @property
    def last_second(self) -> int: ...

    @property
    def answer(self) -> int | None:
        """The number that its player prints, if any."""

    def __getitem__(self, second: int, /) -> State: ...

    def __hash__(self) -> int: ...
