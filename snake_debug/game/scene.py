"""What each cell of a board shows. The app, the pictures and plain text all draw from this."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

from snake_debug.game.puzzle import Cell, cell_text
from snake_debug.game.state import State

Role = Literal["empty", "apple", "freed", "body", "tail", "head", "aim", "hit"]

# ASCII, two columns each: they read without colour and keep their width in CJK terminals.
GLYPHS: dict[Role, str] = {
    "empty": " .",
    "apple": " @",
    "freed": " ~",
    "body": "[]",
    "tail": "()",
    "head": "oo",
    "aim": "??",
    "hit": "XX",
}
HEAD_GLYPHS = {"E": ">>", "S": "vv", "W": "<<", "N": "^^", None: GLYPHS["head"]}


def roles(state: State) -> dict[Cell, Role]:
    """Every cell that is not empty. The hit cell, or a wrong snake, may lie off the board."""
    cells: dict[Cell, Role] = dict.fromkeys(state.apples, "apple")
    if state.freed:
        cells.setdefault(state.freed, "freed")
    if state.snake:
        cells.update(dict.fromkeys(state.snake, "body"))
        cells[state.snake[0]] = "tail"
        cells[state.head] = "head"
    if state.hit:
        cells[state.hit] = "hit"
    return cells


def glyph(role: Role, state: State) -> str:
    return HEAD_GLYPHS[state.direction] if role == "head" else GLYPHS[role]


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
    size: int, state: State, span: int | None = None, centre: Cell | None = None
) -> list[str]:
    """The board as text with rulers, cropped to `span` cells a side around `centre` or the head."""
    cells = roles(state)
    row_at, col_at = centre or (state.head if state.snake else (1, 1))
    rows, cols = (window(size, at, span or size + 2) for at in (row_at, col_at))
    used_rows = {row for row, _ in cells}
    gutter = len(str(size))
    lines = [" " * gutter + ruler for ruler in column_rulers(size, cols)]
    for row in rows:
        inside = 0 < row <= size
        if inside or row in used_rows:
            line = f"{row if inside else '':>{gutter}}"
            for col in cols:
                role = cells.get((row, col), "empty" if inside and 0 < col <= size else None)
                line += glyph(role, state) if role else "  "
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
