"""What each cell of a board shows, and the board as text.

`layers` alone decides which marks a state has, and which covers which. Plain text and the app
spell the top mark of each cell in ASCII (`marks`), the page spells it in arrows, and the pictures
paint the layers over each other. What differs between two boards is `comparison.differing_cells`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, pairwise, product, zip_longest
from typing import Literal, NamedTuple

from snake_debug.messages import keyed, tr
from snake_debug.snake.game.puzzle import DIRECTIONS, START, STEPS, Cell, Direction, cell_text
from snake_debug.snake.game.state import State

Role = Literal["empty", "apple", "freed", "body", "tail", "head", "aim", "hit"]
"""No state has an "aim" mark: the app adds it while it shows the phases of a second."""

# ASCII, two columns each: they read without colour and keep their width in CJK terminals.
# The snake's three are the legend's examples, which go east.
GLYPHS: dict[Role, str] = {
    "empty": " .",
    "apple": " @",
    "freed": " ~",
    "body": "->",
    "tail": "o>",
    "head": ">>",
    "aim": "??",
    "hit": "XX",
}
ARROWS: dict[Direction, str] = {"E": ">", "S": "v", "W": "<", "N": "^"}
BARE_HEAD = "HH"
"""The head of a program whose direction was not recognised."""
TORN = "[]"
"""A segment of a wrong snake whose next segment is not on a neighbouring cell."""
LEGEND_ORDER: tuple[Role, ...] = ("head", "body", "tail", "apple", "freed", "hit", "aim")
LEGEND = keyed("view.legend_{}", LEGEND_ORDER)


class CellMark(NamedTuple):
    """One thing on a cell, apart from how it is drawn."""

    role: Role
    way: Direction | None = None
    """Where the head faces, or where the next segment lies. None if that is unknown or torn."""
    came: Direction | None = None
    """Of a body segment: the `way` of the segment before it."""


Placed = tuple[Cell, CellMark]


class Layers(NamedTuple):
    """All the marks of one state, with the lowest layer first.

    Where two marks share a cell, the later one covers the earlier: the snake covers an apple on
    the start cell, and the hit covers the segment that was bitten. `tail + body + head` is the
    snake in order, and a snake of one cell is only a head. The hit cell, and any cell of a wrong
    snake, may lie off the board.
    """

    freed: list[Placed]
    apples: list[Placed]
    body: list[Placed]
    tail: list[Placed]
    head: list[Placed]
    hit: list[Placed]


_DIRECTION_OF = {step: direction for direction, step in STEPS.items()}
_APPLE = CellMark("apple")
# Made once, because a page asks for the marks of up to three million cells.
_BODY = {
    ways: CellMark("body", *ways) for ways in product((*DIRECTIONS, None), (*DIRECTIONS, None))
}


def layers(state: State) -> Layers:
    snake, ways = state.snake, joins(state.snake)
    body = [_BODY[way, came] for came, way in pairwise(ways)]
    return Layers(
        freed=[(state.freed, CellMark("freed"))] if state.freed else [],
        apples=[(cell, _APPLE) for cell in state.apples],
        body=list(zip(snake[1:-1], body, strict=True)),
        tail=[(snake[0], CellMark("tail", ways[0]))] if ways else [],
        head=[(snake[-1], CellMark("head", state.direction))] if snake else [],
        hit=[(state.hit, CellMark("hit"))] if state.hit else [],
    )


def top_marks(state: State) -> dict[Cell, CellMark]:
    """The mark that shows on each cell that is not empty."""
    return dict(chain(*layers(state)))


def joins(snake: Sequence[Cell]) -> list[Direction | None]:
    """From each segment but the head, the way to the next. None where the snake is torn."""
    return [_DIRECTION_OF.get((new[0] - old[0], new[1] - old[1])) for old, new in pairwise(snake)]


def marks(state: State) -> dict[Cell, tuple[str, Role]]:
    """`top_marks`, each as two columns of ASCII and its role."""
    return {cell: _spelled(mark) for layer in layers(state) for cell, mark in layer}


@cache
def _spelled(mark: CellMark) -> tuple[str, Role]:
    return _glyph(mark), mark.role


def _glyph(mark: CellMark) -> str:
    role, way, came = mark
    if role == "head":
        return ARROWS[way] * 2 if way else BARE_HEAD
    if role not in ("tail", "body"):
        return GLYPHS[role]
    if way is None:
        return TORN
    if role == "tail":
        return "o" + ARROWS[way]
    # The left column joins a segment to the one on its west.
    link = "-" if way == "W" or came == "E" else " "
    return link + ARROWS[way]


def legend_line(states: Iterable[State]) -> str:
    """The legend of boards as text, with only the marks that are on them."""
    shown = {mark for state in states for mark in marks(state).values()}
    glyphs = {glyph for glyph, _ in shown}
    roles = {role for _, role in shown}
    entries = [(GLYPHS[role], LEGEND[role]) for role in LEGEND_ORDER if role in roles]
    if BARE_HEAD in glyphs:
        entries.append((BARE_HEAD, LEGEND["head"]))
    if TORN in glyphs:
        entries.append((TORN, "view.legend_torn"))
    return "  ".join(f"{glyph.strip()} {tr(key)}" for glyph, key in entries)


def window(size: int, centre: int, span: int) -> range:
    """At most `span` of the rows (or columns) 0 to size + 1, around `centre`."""
    first = max(0, min(centre - span // 2, size + 2 - span))
    return range(first, min(first + span, size + 2))


def column_rulers(size: int, cols: range, origin: int = 1) -> list[str]:
    """Column numbers, two characters a cell, with the tens above the units."""
    numbers = [col + origin - 1 if 0 < col <= size else None for col in cols]
    units = "".join("  " if number is None else f" {number % 10}" for number in numbers)
    tens = "".join(
        f"{number // 10 % 100:2}" if number and number > 9 else "  " for number in numbers
    )
    return [tens, units] if size + origin > 10 else [units]


def board_lines(
    size: int, state: State, span: int | None = None, centre: Cell | None = None, origin: int = 1
) -> list[str]:
    """The board as text with rulers, cropped to `span` cells a side around `centre` or the head."""
    cells = marks(state)
    row_at, col_at = centre or (state.head if state.snake else START)
    rows, cols = (window(size, at, span or size + 2) for at in (row_at, col_at))
    used_rows = {row for row, _ in cells}
    gutter = len(str(size))
    lines = [" " * gutter + ruler for ruler in column_rulers(size, cols, origin)]
    for row in rows:
        inside = 0 < row <= size
        if inside or row in used_rows:
            line = f"{row + origin - 1 if inside else '':>{gutter}}"
            for col in cols:
                bare = GLYPHS["empty"] if inside and 0 < col <= size else "  "
                line += cells[row, col][0] if (row, col) in cells else bare
            lines.append(line)
    return [line.rstrip() for line in lines]


def snake_text(snake: Sequence[Cell], most: int) -> str:
    """The list from tail to head. Past `most` cells, a count stands for the middle."""
    if len(snake) <= most:
        return f"[{', '.join(map(cell_text, snake))}]"
    end = (most - 1) // 2
    tail, head = (", ".join(map(cell_text, part)) for part in (snake[:end], snake[-end:]))
    return f"[{tail}, ..{len(snake) - 2 * end}.., {head}]"


def side_by_side(left: Sequence[str], right: Sequence[str], gap: int = 6) -> list[str]:
    """Two blocks of text on the same lines, aligned even where they hold Hangul."""
    width = max(map(text_width, left), default=0) + gap
    pairs = zip_longest(left, right, fillvalue="")
    return [(pad(ours, width) + theirs).rstrip() for ours, theirs in pairs]


def pad(text: str, width: int) -> str:
    """`text.ljust(width)`, counted in a terminal's columns."""
    return text + " " * (width - text_width(text))


def text_width(text: str) -> int:
    """In a terminal's columns, of which a Hangul syllable takes two."""
    if text.isascii():
        return len(text)
    from unicodedata import east_asian_width

    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)
