"""One judge input, and the geometry that everything else shares."""

from __future__ import annotations

from typing import Literal, NamedTuple

Cell = tuple[int, int]
"""(row, column), counted from 1."""

Dialect = Literal["baekjoon", "codetree"]
DIALECTS: tuple[Dialect, ...] = ("baekjoon", "codetree")

Direction = Literal["E", "S", "W", "N"]
DIRECTIONS: tuple[Direction, ...] = ("E", "S", "W", "N")
"""Clockwise, so a direction's index is the one that solutions use."""

STEPS: dict[Direction, Cell] = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
COMMAND_LETTERS = "RDLU"
"""Codetree's letters, in the order of DIRECTIONS."""

START: Cell = (1, 1)


class Turn(NamedTuple):
    """Baekjoon: turn L or D after second `time`. Codetree: go U, D, L or R for `time` seconds."""

    time: int
    letter: str

    def text(self, dialect: Dialect) -> str:
        if dialect == "codetree":
            return f"{self.letter} {self.time}"
        return f"{self.time} {self.letter}"


class Puzzle(NamedTuple):
    """One input of either judge: the board's size, the apples and the turns, in input order.

    It is an immutable value, and making one checks nothing. The reader makes only playable ones,
    and `limits.breaches` says whether the judge could give one.
    """

    size: int
    apples: tuple[Cell, ...]
    turns: tuple[Turn, ...]
    dialect: Dialect = "baekjoon"

    def text(self) -> str:
        """The input in clean judge format."""
        apples = [f"{row} {col}" for row, col in self.apples]
        turns = [turn.text(self.dialect) for turn in self.turns]
        if self.dialect == "codetree":
            lines = [f"{self.size} {len(apples)} {len(turns)}", *apples, *turns]
        else:
            lines = [str(self.size), str(len(apples)), *apples, str(len(turns)), *turns]
        return "\n".join(lines) + "\n"

    def inline(self) -> str:
        """On one line, for a sentence."""
        return " / ".join(self.text().splitlines())


def neighbour(cell: Cell, direction: Direction) -> Cell:
    row_step, col_step = STEPS[direction]
    return cell[0] + row_step, cell[1] + col_step


class Numbering(NamedTuple):
    """How a reader writes a cell."""

    origin: int = 1
    swapped: bool = False
    """Whether the column comes first."""

    def pair(self, cell: Cell) -> tuple[int, int]:
        row, col = cell[0] + self.origin - 1, cell[1] + self.origin - 1
        return (col, row) if self.swapped else (row, col)


FROM_ONE, FROM_ZERO = Numbering(1), Numbering(0)


def cell_text(cell: Cell, numbering: Numbering = FROM_ONE) -> str:
    return "({},{})".format(*numbering.pair(cell))
