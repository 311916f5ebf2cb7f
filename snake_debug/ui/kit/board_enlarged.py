"""Draws a small board on a large screen: a chequered floor, and numbered segments with joints."""

from __future__ import annotations

from snake_debug.snake.game.puzzle import Cell, Direction
from snake_debug.snake.game.scene import ARROWS, TORN, joins
from snake_debug.ui.kit.board_cells import DIFFERS, Board, is_inside, paint
from snake_debug.ui.kit.board_rows import DrawnBoard
from snake_debug.ui.kit.rows import Row, Span, merge

_WALL: Span = ("  ", "")


def enlarged(board: Board, scale: int) -> DrawnBoard:
    """A cell is `scale` rows of twice as many columns. The walls stay as thin as ever."""
    size = board.size
    gutter = len(str(size))
    extent = 2 * scale
    cells = paint(board)
    floor = _Floor(board, scale)
    numbers = {} if board.raw else {cell: at for at, cell in enumerate(board.state.snake, 1)}
    for cell, (text, roles) in cells.items():
        if is_inside(cell, size):
            is_numbered = roles.split()[0] in ("body", "tail") and text != TORN
            label = str(numbers.get(cell, "")) if is_numbered else ""
            floor.put(cell, label.rjust(2) if 0 < len(label) <= extent - 2 else text, roles)
    if not board.raw:
        for cell, way in zip(board.state.snake, joins(board.state.snake), strict=False):
            if way and is_inside(cell, size):
                floor.join(cell, way)

    def wall(row: int) -> Row:
        spans = (cells.get((row, col), _WALL) for col in range(1, size + 1))
        return (" " * (gutter + 2), ""), *merge((text.center(extent), role) for text, role in spans)

    ruler = "".join(f"{col + board.origin:2}".center(extent) for col in range(size))
    rows: list[Row] = [((" " * (gutter + 2) + ruler, "quiet"),), wall(0)]
    for y, line in enumerate(floor.lines):
        row = y // scale + 1
        label, west, east = "", _WALL, _WALL
        if y % scale == floor.middle:
            label = str(row + board.origin - 1)
            west = cells.get((row, 0), _WALL)
            east = cells.get((row, size + 1), _WALL)
        rows.append(((label.rjust(gutter), "quiet"), *merge([west, *line, east])))
    rows.append(wall(size + 1))
    return DrawnBoard(
        rows, gutter + 4 + extent * size, gutter + 2, 2, (1, 1), 1 / extent, 1 / scale
    )


class _Floor:
    """The inside of the board, with a span for each character."""

    def __init__(self, board: Board, scale: int) -> None:
        self._board = board
        self._scale = scale
        self.middle = (scale - 1) // 2
        """Of a cell's rows, the one that holds its text."""
        self.lines = [self._empty_line(y) for y in range(board.size * scale)]

    def _empty_line(self, y: int) -> list[Span]:
        row, within = divmod(y, self._scale)
        text = self._board.empty[0] if within == self.middle else ""
        line: list[Span] = []
        for col in range(1, self._board.size + 1):
            roles = self._chequered((row + 1, col), "empty")
            line += [(char, roles) for char in text.center(2 * self._scale)]
        return line

    def put(self, cell: Cell, text: str, roles: str) -> None:
        """A segment colours only its label, so that neighbours that are not joined stand apart."""
        role, *others = roles.split()
        is_segment = role in ("body", "tail", "head") and not self._board.raw
        # A difference gets a mark in the corner here, in place of the underline.
        own = roles.replace(" differs", "")
        if is_segment:
            under = self._chequered(cell, "differs-empty" if "differs" in others else "empty")
        else:
            under = self._chequered(cell, own)
        top, left = self._corner(cell)
        for y in range(top, top + self._scale):
            self._write(y, left, " " * 2 * self._scale, under)
        shown = own if is_segment else under
        self._write(top + self.middle, left + 1, text.center(2 * self._scale - 2), shown)
        if "differs" in others:
            self._write(top + self._scale - 1, left, DIFFERS.strip(), "differs-empty")

    def join(self, cell: Cell, way: Direction) -> None:
        top, left = self._corner(cell)
        y, scale = top + self.middle, self._scale
        if way == "E":
            self._write(y, left + 2 * scale - 1, "->", "body")
        elif way == "W":
            self._write(y, left - 1, "<-", "body")
        else:
            down = 1 if way == "S" else -1
            for step in range(1, scale):
                shaft = ARROWS[way] if step == scale - 1 else "|"
                self._write(y + step * down, left + scale - 1, f" {shaft}", "body")

    def _corner(self, cell: Cell) -> tuple[int, int]:
        return (cell[0] - 1) * self._scale, (cell[1] - 1) * 2 * self._scale

    def _write(self, y: int, x: int, text: str, roles: str) -> None:
        """A wrong snake's joint may lead off the board."""
        for at, char in enumerate(text, x):
            if 0 <= y < len(self.lines) and 0 <= at < len(self.lines[y]):
                self.lines[y][at] = char, roles

    @staticmethod
    def _chequered(cell: Cell, roles: str) -> str:
        is_floor = roles.partition(" ")[0] in ("empty", "apple", "freed")
        return f"{roles} chequer" if is_floor and sum(cell) % 2 else roles
