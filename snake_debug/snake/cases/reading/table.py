"""A whole text as a table of rows, whose shapes a regular expression can search."""

from __future__ import annotations

import io
import re
from array import array
from collections.abc import Iterable, Sequence
from typing import Any

from snake_debug.snake.cases.reading.rows import (
    COMMAND,
    GROUP,
    LETTER,
    PAIR,
    PLAIN,
    SINGLE,
    TEXT,
    TURN,
    Context,
    TableRow,
    numbers_row,
)
from snake_debug.snake.game.puzzle import Turn

_CLEAN_LINE = re.compile(r"([0-9]{1,18})(?: ([0-9]{1,18})| ([LD]))?\n?")
_CACHED_LINES, _CACHED_LENGTH = 20_000, 200


class Table:
    """The rows of a text: its numbers, apples, turns and lines of words, in order.

    Row `i` is `shapes[i]`, `values[i]`, `contexts[i]` and `lines[i]`, its line in the text from 1.
    They are four sequences and not one of records, because 16 MB can hold millions of rows. A
    blank line has no row, and a line such as `6 / 0 / 1 / 3 D` has several. Any text makes a
    table: finding the cases in it, and the errors, is left to `finding`.
    """

    def __init__(self, text: str, name: str, numbers: Sequence[int] = ()) -> None:
        """`numbers` are the lines' own, where the text has been rearranged."""
        self.name = name
        self.values: list[Any] = []
        self.contexts: list[Context] = []
        self.lines = array("i")
        self.shapes = self._fill(text)
        if numbers:
            self.lines = array("i", [numbers[line - 1] for line in self.lines])

    def shape(self, row: int) -> str:
        """TEXT for a row before the first or after the last."""
        return self.shapes[row] if 0 <= row < len(self.shapes) else TEXT

    def numbers(self, row: int) -> tuple[int, ...]:
        value = self.values[row]
        return (value,) if self.shapes[row] in SINGLE else value

    def blank_before(self, row: int) -> bool:
        return 0 < row < len(self.lines) and self.lines[row] - self.lines[row - 1] > 1

    def text(self, row: int) -> str:
        """Roughly what the row's line says."""
        shape, value, context = self.shapes[row], self.values[row], self.contexts[row]
        if shape in (TURN, COMMAND):
            value = value.text("baekjoon" if shape == TURN else "codetree")
        elif shape in (PAIR, GROUP):
            value = " ".join(map(str, value[:40]))
        return f"{context.label}{value}{context.note}"

    def _fill(self, text: str) -> str:
        shapes, values, contexts = bytearray(), self.values, self.contexts
        seen: dict[str, Iterable[TableRow]] = {}
        in_open_data = False
        for number, line in enumerate(io.StringIO(text, newline=None), 1):
            rows = seen.get(line)
            if rows is None:
                rows = _rows(line)
                if len(line) <= _CACHED_LENGTH and len(seen) < _CACHED_LINES:
                    rows = seen[line] = tuple(rows)
            for shape, value, context in rows:
                if shape == LETTER:
                    # One word a line: this letter completes the number before it.
                    if shapes and chr(shapes[-1]) in SINGLE and contexts[-1].bare:
                        values[-1] = Turn(values[-1], value)
                        shapes[-1] = ord(TURN)
                        continue
                    shape = TEXT
                elif shape != TEXT:
                    opens_comment = context.commented and in_open_data
                    if opens_comment and self._is_aside(shape, context, number):
                        shape, value, context = TEXT, line.strip(), PLAIN
                    else:
                        in_open_data = not context.commented
                shapes.append(ord(shape))
                values.append(value)
                contexts.append(context)
                self.lines.append(number)
        return shapes.decode("ascii")

    def _is_aside(self, shape: str, context: Context, line: int) -> bool:
        """A comment amid lines that are not comments: a remark, or a line switched off."""
        return line - self.lines[-1] == 1 and (
            shape in (PAIR, TURN, COMMAND) or (context.loose and shape in SINGLE)
        )


def _rows(line: str) -> Iterable[TableRow]:
    if clean := _CLEAN_LINE.fullmatch(line):
        first, second, letter = clean.groups()
        if letter:
            return ((TURN, Turn(int(first), letter), PLAIN),)
        return (numbers_row([int(first), int(second)] if second else [int(first)]),)
    if line.isspace():
        return ()
    # Imported late: clean judge format should not wait for all those patterns to compile.
    from snake_debug.snake.cases.reading.lines import split_line

    return split_line(line)
