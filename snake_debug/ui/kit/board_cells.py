"""One game's board at one moment, and the text and the style of each of its cells."""

from __future__ import annotations

from collections.abc import Set
from typing import NamedTuple

from snake_debug.snake.game.puzzle import Cell
from snake_debug.snake.game.scene import GLYPHS, marks
from snake_debug.snake.game.state import State
from snake_debug.ui.kit.rows import Span

DIFFERS = " !"


class Board(NamedTuple):
    size: int
    state: State
    origin: int = 1
    raw: bool = False
    aim: Cell | None = None
    chosen: Cell | None = None
    differing: Set[Cell] = frozenset()
    """The cells in which the other game differs."""

    @property
    def empty(self) -> Span:
        return " 0" if self.raw else GLYPHS["empty"], "empty"


def paint(board: Board) -> dict[Cell, Span]:
    """The cells that are not plain empty."""
    state = board.state
    cells: dict[Cell, Span] = dict(marks(state))
    if board.raw:
        digits = {**dict.fromkeys(state.apples, " 1"), **dict.fromkeys(state.snake, " 2")}
        for cell, (_, role) in cells.items():
            if is_inside(cell, board.size):
                cells[cell] = digits.get(cell, " 0"), role
    if board.aim and not state.hit:
        text, role = cells.get(board.aim, board.empty)
        is_bare = role in ("empty", "freed") and not board.raw
        cells[board.aim] = GLYPHS["aim"] if is_bare else text, "aim"
    for cell in board.differing:
        text, role = cells.get(cell, ("", "freed"))
        if role != "freed":
            cells[cell] = text, f"{role} differs"
        elif is_inside(cell, board.size):
            cells[cell] = " 0" if board.raw else DIFFERS, "differs-empty"
    if board.chosen:
        text, roles = cells.get(board.chosen, board.empty)
        cells[board.chosen] = text, f"{roles} chosen"
    return cells


def is_inside(cell: Cell, size: int) -> bool:
    return 0 < cell[0] <= size and 0 < cell[1] <= size
