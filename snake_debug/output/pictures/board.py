"""One board as shapes: the wall, the rulers, the apples and the snake."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise

from snake_debug.output.pictures.palette import Palette, SnakeColours
from snake_debug.output.pictures.shapes import (
    Box,
    Chequer,
    Disc,
    Point,
    Polygon,
    Segment,
    Shape,
    Text,
)
from snake_debug.snake.game.puzzle import STEPS, Cell, Direction
from snake_debug.snake.game.scene import Placed, layers
from snake_debug.snake.game.state import State

WALL = 6
RULER_HEIGHT = 36
_RULER_TEXT = 13
# Eyes, leaves and spots would be smudges on a smaller cell.
_DETAILED_CELL = 14
_NUMBERED_CELL, _MOST_NUMBERED = 30, 100


def cell_pixels(size: int) -> int:
    """Small boards come out about 400 pixels wide, and large ones about 800."""
    return max(1, min(96, max(400 // size, min(24, 800 // size))))


def ruler_width(size: int) -> int:
    return 26 + 8 * len(str(size))


class BoardDrawing:
    """One board at a fixed place in a picture, with the corner of cell (1,1) at `left`, `top`.

    `backdrop` gives the shapes that never change. `figures` gives those of one state, which are
    the layers of `scene` without the freed cell. Both are in painting order. Any state can be
    drawn: a torn snake is not joined up, and what lies off the board is put on the wall.
    """

    def __init__(
        self, size: int, left: int, top: int, origin: int, palette: Palette, colours: SnakeColours
    ) -> None:
        self.size, self.left, self.top = size, left, top
        self.cell = cell_pixels(size)
        self.side = size * self.cell
        self._origin = origin
        self._palette = palette
        self._snake = colours
        self._width = max(0.68 * self.cell, min(0.8 * self.cell, 9), 2.5)
        """Of the snake's body, in pixels."""
        self._ruler_step = next(step for step in (1, 5, 10, 50) if step * self.cell >= 22)

    def backdrop(self) -> Iterator[Shape]:
        palette, left, top = self._palette, self.left, self.top
        right, bottom = left + self.side, top + self.side
        yield Box(left - WALL, top - WALL, right + WALL, bottom + WALL, palette.wall, WALL + 1)
        yield Box(left, top, right, bottom, palette.floor)
        yield Chequer(left, top, self.side, self.cell * self._ruler_step, palette.chequer)
        if self._ruler_step == 5:
            # The squares follow the ruler, so lines tell the cells apart.
            for along in range(self.cell, self.side, self.cell):
                yield Box(left + along, top, left + along + 1, bottom, palette.seam)
                yield Box(left, top + along, right, top + along + 1, palette.seam)

    def figures(self, state: State, differing: Iterable[Cell] = ()) -> Iterator[Shape]:
        yield from self._rulers(state.head if state.snake else (0, 0))
        for cell in sorted(filter(self._inside, differing)):
            yield self._tile(cell, self._palette.differs)
        marks = layers(state)
        for cell, _ in marks.apples:
            yield from self._apple(cell)
        for cell, mark in marks.head:
            yield from self._body(marks.tail + marks.body + marks.head)
            yield from self._head(cell, mark.way)
        head_is_out = any(not self._inside(cell) for cell, _ in marks.head)
        for cell, _ in marks.hit:
            yield from self._hit(cell, head_is_out)

    def hit_mark(self, centre: Point, radius: float) -> Iterator[Shape]:
        (x, y), palette = centre, self._palette
        yield Disc(centre, radius * 1.18, palette.white)
        yield Disc(centre, radius, palette.hit)
        arm = 0.38 * radius
        for slope in (-arm, arm):
            yield Segment((x - arm, y - slope), (x + arm, y + slope), 0.26 * radius, palette.white)

    def _inside(self, cell: Cell) -> bool:
        return 0 < cell[0] <= self.size and 0 < cell[1] <= self.size

    def _along(self, index: int) -> float:
        """The middle of a row or a column. Whatever lies off the board is drawn on the wall."""
        return min(max((index - 0.5) * self.cell, -WALL / 2), self.side + WALL / 2)

    def _centre(self, cell: Cell) -> Point:
        return self.left + self._along(cell[1]), self.top + self._along(cell[0])

    def _tile(self, cell: Cell, colour: str) -> Box:
        (x, y), half = self._centre(cell), self.cell / 2
        return Box(x - half, y - half, x + half, y + half, colour)

    def _rulers(self, head: Cell) -> Iterator[Shape]:
        """The head's row and column stand out, and are numbered even on a sparse ruler."""
        step, shift = self._ruler_step, self._origin - 1
        # A sparse ruler shows the first number and the round ones, whichever way it counts.
        first_round = step - shift if step > 1 else 1
        numbered = sorted({1, *range(first_round, self.size + 1, step)})
        across, down = self.left - WALL - (ruler_width(self.size) + 4) / 2, self.top - WALL - 21
        half_width = 6 + 4 * len(str(self.size))
        for current, is_row in zip(head, (True, False), strict=True):
            indices = numbered
            if 0 < current <= self.size:
                room = 17 if is_row else half_width + 4 * len(str(self.size))
                clear = [index for index in numbered if abs(index - current) * self.cell >= room]
                indices = [*clear, current]
            for index in indices:
                along = self._along(index)
                x, y = (across, self.top + along) if is_row else (self.left + along, down)
                marked = index == current
                if marked:
                    yield Box(x - half_width, y - 10, x + half_width, y + 10, self._snake.label, 10)
                colour = self._palette.paper if marked else self._palette.quiet
                yield Text((x, y), str(index + shift), _RULER_TEXT, colour, "middle", marked)

    def _apple(self, cell: Cell) -> Iterator[Shape]:
        (x, y), unit, palette = self._centre(cell), self.cell, self._palette
        if unit < _DETAILED_CELL:
            yield Disc((x, y), max(0.42 * unit, 2), palette.apple)
            return
        for side in (-1, 1):
            yield Disc((x + side * 0.075 * unit, y + 0.025 * unit), 0.225 * unit, palette.apple)
            yield Disc((x + side * 0.055 * unit, y + 0.125 * unit), 0.19 * unit, palette.apple)
        leaf = (0, -0.19), (0.03, -0.3), (0.11, -0.36), (0.21, -0.36), (0.18, -0.27), (0.1, -0.21)
        yield Polygon(tuple((x + dx * unit, y + dy * unit) for dx, dy in leaf), palette.leaf)
        shine = (x - 0.14 * unit, y - 0.07 * unit), (x - 0.18 * unit, y + 0.01 * unit)
        yield Segment(*shine, 0.06 * unit, palette.shine)

    def _body(self, snake: list[Placed]) -> Iterator[Shape]:
        cells = [cell for cell, _ in snake]
        detailed = self.cell >= _DETAILED_CELL
        _, tip = snake[0]
        untapered = snake
        if detailed and tip.role == "tail" and tip.way:
            yield from self._tail(cells[0], cells[1])
            untapered = snake[1:]
        for first, last in _straight_runs(untapered):
            yield Segment(self._centre(first), self._centre(last), self._width, self._snake.body)
        if detailed:
            # A number or a spot in each cell, so that the length can be counted.
            size = min(0.36 * self.cell, 20)
            is_numbered = self.cell >= _NUMBERED_CELL and len(snake) <= _MOST_NUMBERED
            for number, centre in enumerate(map(self._centre, cells[:-1]), 1):
                if is_numbered:
                    yield Text(centre, str(number), size, self._palette.pupil, "middle")
                else:
                    yield Disc(centre, max(0.075 * self.cell, 1.6), self._snake.spot)

    def _tail(self, tip: Cell, following: Cell) -> Iterator[Shape]:
        (x, y), (to_x, to_y) = self._centre(tip), self._centre(following)
        side_x, side_y = following[0] - tip[0], following[1] - tip[1]
        thin, thick = 0.3 * self._width, 0.5 * self._width
        corners = (x, y, thin), (to_x, to_y, thick), (to_x, to_y, -thick), (x, y, -thin)
        points = tuple((px + side_x * out, py + side_y * out) for px, py, out in corners)
        yield Polygon(points, self._snake.body)
        yield Disc((x, y), thin, self._snake.body)

    def _head(self, cell: Cell, facing: Direction | None) -> Iterator[Shape]:
        (x, y), palette = self._centre(cell), self._palette
        # The head of a large board is drawn oversize, or nobody would find it.
        radius = max(0.41 * self.cell, 6.5)
        yield Disc((x, y), radius, self._snake.head)
        down, right = STEPS[facing] if facing else (0, 0)
        side_x, side_y = (down, right) if facing else (1, 0)
        for side in (-0.44 * radius, 0.44 * radius):
            eye_x = x + side * side_x + 0.3 * radius * right
            eye_y = y + side * side_y + 0.3 * radius * down
            yield Disc((eye_x, eye_y), 0.3 * radius, palette.white)
            pupil = eye_x + 0.1 * radius * right, eye_y + 0.1 * radius * down
            yield Disc(pupil, 0.16 * radius, palette.pupil)

    def _hit(self, cell: Cell, head_is_out: bool) -> Iterator[Shape]:
        """`head_is_out` says that a wrong program's head has itself left the board."""
        x, y = self._centre(cell)
        radius = min(max(0.3 * self.cell, 6), 17 if self._inside(cell) else 11)
        # A mark on the wall moves far enough out to leave the head in view.
        if head_is_out:
            nudge = min(0.41 * self.cell + 6, 22)
        else:
            nudge = max(0, 11 - (self.cell + WALL) / 2)
        row, col = cell
        centre = x + nudge * self._outwards(col), y + nudge * self._outwards(row)
        yield from self.hit_mark(centre, radius)

    def _outwards(self, index: int) -> int:
        """-1 for a row or column before the board, 1 for one past it, and 0 for one on it."""
        if index < 1:
            return -1
        return 1 if index > self.size else 0


def _straight_runs(snake: list[Placed]) -> Iterator[tuple[Cell, Cell]]:
    """The two ends of each straight stretch. Two stretches share a corner, but not a tear."""
    first, _ = snake[0]
    heading = None
    for (cell, mark), (following, _) in pairwise(snake):
        if mark.way is None:
            yield first, cell
            first = following
        elif heading not in (None, mark.way):
            yield first, cell
            first = cell
        heading = mark.way
    last, _ = snake[-1]
    yield first, last
