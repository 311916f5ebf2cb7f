"""What each cell of a board shows. The app, the pictures and plain text all draw from this."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import Literal

from snake_debug.messages import keyed, tr
from snake_debug.snake.game.puzzle import STEPS, Cell, Direction, cell_text
from snake_debug.snake.game.state import State

Role = Literal["empty", "apple", "freed", "body", "tail", "head", "aim", "hit"]

# ASCII, two columns each: they read without colour and keep their width in CJK terminals.
# These are the legend's: each segment of a snake points at the next, and the head where it faces.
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
"""Of a program whose direction was not recognised."""
TORN = "[]"
"""A segment of a wrong snake whose next one is no neighbour."""
LEGEND_ORDER: tuple[Role, ...] = ("head", "body", "tail", "apple", "freed", "hit", "aim")
LEGEND = keyed("view.legend_{}", LEGEND_ORDER)

_DIRECTION_OF = {step: direction for direction, step in STEPS.items()}


def joins(snake: Sequence[Cell]) -> list[Direction | None]:
    """From each segment but the head, the way to the next."""
    return [_DIRECTION_OF.get((new[0] - old[0], new[1] - old[1])) for old, new in pairwise(snake)]


def marks(state: State) -> dict[Cell, tuple[str, Role]]:
    """Every cell that is not empty. The hit cell, or a wrong snake, may lie off the board."""
    cells: dict[Cell, tuple[str, Role]] = dict.fromkeys(state.apples, (GLYPHS["apple"], "apple"))
    if state.freed:
        cells.setdefault(state.freed, (GLYPHS["freed"], "freed"))
    ways, came = joins(state.snake), None
    for cell, way in zip(state.snake, ways, strict=False):
        # The left column joins a segment to the one on its west.
        link = "-" if way == "W" or came == "E" else " "
        cells[cell], came = (link + ARROWS[way] if way else TORN, "body"), way
    if ways:
        cells[state.snake[0]] = ("o" + ARROWS[ways[0]] if ways[0] else TORN, "tail")
    if state.snake:
        cells[state.head] = (ARROWS[state.direction] * 2 if state.direction else BARE_HEAD, "head")
    if state.hit:
        cells[state.hit] = (GLYPHS["hit"], "hit")
    return cells


def legend_line(states: Iterable[State]) -> str:
    """For boards as text: the marks that are on them."""
    shown = {mark for state in states for mark in marks(state).values()}
    glyphs, roles = {glyph for glyph, _ in shown}, {role for _, role in shown}
    entries = [(GLYPHS[role], LEGEND[role]) for role in LEGEND_ORDER if role in roles]
    entries += [(BARE_HEAD, LEGEND["head"])] * (BARE_HEAD in glyphs)
    entries += [(TORN, "view.legend_torn")] * (TORN in glyphs)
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
    row_at, col_at = centre or (state.head if state.snake else (1, 1))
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
    return text + " " * (width - text_width(text))


def text_width(text: str) -> int:
    if text.isascii():
        return len(text)
    from unicodedata import east_asian_width

    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)
