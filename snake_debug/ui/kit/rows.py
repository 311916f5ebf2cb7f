"""Lines of styled text. A span is never parsed as markup, so users' text stays text."""

from __future__ import annotations

from collections.abc import Iterable

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.text import Text

from snake_debug.messages import plain
from snake_debug.ui.kit.theme import style

Span = tuple[str, str]
"""Text, and its roles from the theme."""
Row = tuple[Span, ...]

BLANK: Row = ()


def width_of(row: Iterable[Span]) -> int:
    return sum(cell_len(text) for text, _ in row)


def merge(spans: Iterable[Span]) -> Row:
    """Join neighbours of one style, since each span costs escape codes."""
    merged: list[Span] = []
    for span in spans:
        if merged and merged[-1][1] == span[1]:
            merged[-1] = merged[-1][0] + span[0], span[1]
        else:
            merged.append(span)
    return tuple(merged)


def fit(text: str, width: int) -> str:
    """Exactly `width` columns of `text`, ending in dots if it was cut."""
    if cell_len(text) > width > 2:
        return set_cell_size(text, width - 2) + ".."
    return set_cell_size(text, max(width, 0))


def spread(left: Row, right: Row, width: int) -> Row:
    """`left`, and `right` at the far edge if there is room for it."""
    gap = width - width_of(left) - width_of(right)
    return (*left, (" " * gap, ""), *right) if gap > 0 else left


def lit(row: Row, roles: str, width: int) -> Row:
    """The row filled out to `width`, with `roles` over all of it."""
    filled = (*row, (" " * (width - width_of(row)), ""))
    return tuple((text, f"{own} {roles}") for text, own in filled)


def wrap(spans: Iterable[Span], width: int, most: int | None = None, indent: int = 1) -> list[Row]:
    """Break at spaces into at most `most` rows, each with a margin of `indent` on both sides."""
    room = max(width - 2 * indent, 4)
    lines: list[list[Span]] = [[]]
    used = 0
    for text, roles in spans:
        for word in text.split():
            # A character is at most two columns wide, so most words need no measuring.
            pieces = chop_cells(word, room) if len(word) * 2 > room else (word,)
            for piece in pieces:
                size = cell_len(piece)
                if used and used + 1 + size > room:
                    lines.append([])
                    used = 0
                line = lines[-1]
                if used:
                    piece = f" {piece}"
                    size += 1
                if line and line[-1][1] == roles:
                    line[-1] = (line[-1][0] + piece, roles)
                else:
                    line.append((piece, roles))
                used += size
    if most is not None and len(lines) > most:
        del lines[most:]
        text, roles = lines[-1].pop()
        lines[-1].append((fit(f"{text} ...", room - width_of(lines[-1])), roles))
    return [((" " * indent, ""), *line) for line in lines]


def chop(row: Row, width: int) -> list[Row]:
    """Break anywhere into rows of at most `width` columns; at least one row."""
    width = max(width, 2)
    rows: list[list[Span]] = [[]]
    used = 0
    for text, roles in row:
        for char in text:
            size = cell_len(char)
            if used + size > width:
                rows.append([])
                used = 0
            rows[-1].append((char, roles))
            used += size
    return [merge(spans) for spans in rows]


def input_rows(text: str, most: int = 14) -> list[Row]:
    """A judge input line by line, or where that is too tall, with slashes for its line ends."""
    lines = text.splitlines()
    if len(lines) <= most:
        return [((f"  {line}", "strong"),) for line in lines]
    return [((fit("  " + " / ".join(lines), 70 * most).rstrip(), "strong"),)]


def as_text(rows: Iterable[Row], dark: bool) -> Text:
    """The rows for one of Textual's own widgets, which would read a plain string as markup."""
    return Text("\n").join(
        Text.assemble(*((plain(text), style(roles, dark) if roles else "") for text, roles in row))
        for row in rows
    )
