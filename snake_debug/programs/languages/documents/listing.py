"""Lines of code taken out of a document, each with its place there."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from snake_debug.programs.running.program import Excerpt, Location, Program

_HEADING = re.compile(r" {0,3}#{1,6}[ \t]+(\S.{0,59})")


class CodeLine(NamedTuple):
    place: Location
    text: str


class Listing(NamedTuple):
    """The lines of one program in a document, with the heading that they stand under."""

    language: str
    lines: Sequence[CodeLine]
    heading: str

    def program(self, path: Path | None, number: int | None) -> Program:
        """A post's lines keep their numbers, so that a compiler's messages need no change."""
        rows: Sequence[CodeLine | None] = self.lines
        above = 0
        if self.lines[0].place.cell is None:
            by_line = {line.place.line: line for line in self.lines}
            above = min(by_line) - 1
            rows = [by_line.get(line) for line in range(above + 1, max(by_line) + 1)]
        places = tuple(row.place if row else None for row in rows)
        excerpt = Excerpt(places, self.heading, number)
        # Some languages allow `#!` only on the very first line.
        texts = (row.text if row and not row.text.startswith("#!/") else "" for row in rows)
        source = "".join(f"{text}\n" for text in texts)
        program = Program(path, self.language, excerpt=excerpt).with_source(source)
        return program._replace(lines_above=above)


def text_of(lines: Sequence[CodeLine]) -> str:
    return "\n".join(line.text for line in lines)


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def heading_in(line: str) -> str | None:
    found = _HEADING.match(line)
    return found[1].rstrip("# \t") if found else None
