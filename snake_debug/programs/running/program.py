"""A user's program as it was when loaded. Its file is only ever read."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import Message, msg

_LINE_FIELDS = ("line", "like")


class Location(NamedTuple):
    """A line as the user sees it."""

    line: int
    cell: int | None = None
    """In a notebook, counted from 1 over cells of every kind."""

    def __str__(self) -> str:
        return f"{self.cell}:{self.line}" if self.cell else str(self.line)


class Excerpt(NamedTuple):
    """Where in a document a program stands."""

    places: tuple[Location | None, ...]
    """Of each line from its first. An empty line in place of a post's prose has None."""
    heading: str = ""
    number: int | None = None
    """Counted from 1, where the document holds several."""


class Program(NamedTuple):
    path: Path | None
    """None for a command, and for pasted code."""
    language: str
    """The name of its folder in `languages/`."""
    raw: bytes = b""
    body: str = ""
    """The `text` after its `lines_above`."""
    encoding: str = "utf-8"
    command: tuple[str, ...] = ()
    excerpt: Excerpt | None = None
    """None if the program is all of its file."""
    title: str = ""
    """The name of pasted code."""
    lines_above: int = 0
    """Empty lines stand for what is above a post's code, so that a compiler's line numbers hold.

    They are only counted: written out for every program of a post, they would grow as its square.
    """

    @property
    def text(self) -> str:
        """Decoded, with its own line ends and without a byte order mark."""
        return "\n" * self.lines_above + self.body

    @property
    def name(self) -> str:
        return self.path.name + self._number if self.path else self.title or " ".join(self.command)

    @property
    def word(self) -> str:
        """What names it on a command line, such as `study/post.md#2`."""
        return f"{self.path}{self._number}" if self.path else self.name

    @property
    def _number(self) -> str:
        return f"#{self.excerpt.number}" if self.excerpt and self.excerpt.number else ""

    @property
    def is_whole_file(self) -> bool:
        return self.path is not None and self.excerpt is None

    @property
    def has_cells(self) -> bool:
        return bool(self.excerpt and self.excerpt.places[-1] and self.excerpt.places[-1].cell)

    @property
    def shown_lines(self) -> range:
        """All but those that stand for the prose above a post's code."""
        start = self.excerpt.places[0] if self.excerpt and not self.has_cells else None
        return range(start.line if start else 1, len(self.lines) + 1)

    def place(self, line: int) -> Location:
        """Only in a notebook does it differ from the line of `text`."""
        if not (self.excerpt and self.has_cells):
            return Location(line)
        return self.excerpt.places[max(min(line, len(self.excerpt.places)), 1) - 1] or Location(
            line
        )

    @property
    def place_width(self) -> int:
        lines = self.shown_lines
        return max(len(str(self.place(line))) for line in (lines if self.has_cells else lines[-1:]))

    def line_named(self, text: str) -> int | None:
        """The line whose place is written so."""
        return next((n for n in self.shown_lines if str(self.place(n)) == text.strip()), None)

    def line_name(self, line: int) -> Message | int:
        """For the `line` of a message."""
        place = self.place(line)
        return msg("program.in_cell", **place._asdict()) if place.cell else line

    def placed(self, message: Message) -> Message:
        """The message about lines of `text`, with each named by its place."""
        if not self.has_cells:
            return message
        values = dict(message.values)
        if isinstance(first := values.get("first"), int) and isinstance(
            last := values.get("last"), int
        ):
            values |= {"first": self.place(first), "last": self.place(last)}
        for field, value in values.items():
            if isinstance(value, Message):
                values[field] = self.placed(value)
            elif field in _LINE_FIELDS and isinstance(value, int):
                values[field] = self.line_name(value)
        return message._replace(values=values)

    @property
    def lines(self) -> list[str]:
        """Split as compilers do, so that line n is `lines[n - 1]`."""
        return re.split(r"\r\n|\r|\n", self.text)

    @property
    def source(self) -> str:
        """The text with plain line ends, as it is built."""
        return "\n".join(self.lines)

    def line(self, number: int) -> str:
        """Empty past the end, where a compiler may point."""
        return "".join(self.lines[number - 1 : number])

    def with_source(self, text: str) -> Program:
        """An edited copy. It keeps `path` as its name, but runs only from a scratch folder."""
        copy = self._replace(body=text, lines_above=0)
        try:
            return copy._replace(raw=text.encode(self.encoding))
        except UnicodeEncodeError:
            return copy._replace(raw=text.encode("utf-8"), encoding="utf-8")
