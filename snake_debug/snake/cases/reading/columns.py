"""Puts cases that stand side by side, in columns or in a table, one below the other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

_DATA_LINE = re.compile(r"[\s|]*[\dLDRU][\s|\dLDRU]*")
_TURN = re.compile(r"\d [LD]\b|\b[LDRU] \d")
_GAP = re.compile(r"\t+| {2,}")

_Line = tuple[int, str]


def unstacked(text: str) -> tuple[str, list[int]] | None:
    """The text, and the number that each of its lines had. None if it has no columns."""
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    lines: list[_Line] = []
    has_columns = False
    for _, group in groupby(numbered, key=lambda line: bool(line[1].strip())):
        block = list(group)
        columns = _columns(block) if any(_TURN.search(line) for _, line in block) else []
        if len(columns) > 1:
            has_columns = True
            lines += [line for column in columns for line in column]
        else:
            lines += block
    if not has_columns:
        return None
    return "\n".join(line for _, line in lines), [number for number, _ in lines]


def _columns(block: list[_Line]) -> list[list[_Line]]:
    data = [line for _, line in block if _DATA_LINE.fullmatch(line)]
    if len(data) < 2:
        return []
    has_bars = any("|" in line for line in data)
    edges = [] if has_bars else [0, *_gutters([line.expandtabs() for line in data]), None]

    def cells(line: str) -> list[str]:
        if has_bars:
            return line.split("|")
        if not _DATA_LINE.fullmatch(line):
            # A heading, whose Hangul is wider than its length says.
            return _GAP.split(line.strip(), len(edges) - 2)
        return [line.expandtabs()[start:stop] for start, stop in pairwise(edges)]

    columns: dict[int, list[_Line]] = {}
    for number, line in block:
        for index, cell in enumerate(cells(line)):
            if cell.strip():
                columns.setdefault(index, []).append((number, cell.strip()))
    return [columns[index] for index in sorted(columns)]


def _gutters(lines: list[str]) -> Iterator[int]:
    """Where a column starts: after two or more places that are blank on every line."""
    used = bytearray(b" " * max(map(len, lines)))
    for line in lines:
        for word in re.finditer(r"\S+", line):
            used[word.start() : word.end()] = b"x" * len(word[0])
    return (gap.end() for gap in re.finditer(rb"(?<=x) {2,}(?=x)", used))
