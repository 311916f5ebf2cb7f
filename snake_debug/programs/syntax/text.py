"""A program's text, by lines and by offsets."""

from __future__ import annotations

import re
from bisect import bisect_right
from itertools import accumulate

# `str.splitlines` also breaks at characters that a compiler does not.
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def split_lines(text: str) -> list[str]:
    return _LINE.findall(text)


class SourceText:
    """Lines count from 1 and keep their ends. Offsets count characters from 0."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = split_lines(text)
        self._starts = [0, *accumulate(map(len, self.lines))]
        ending = re.search(r"\r\n|\r|\n", text)
        self.newline = ending.group() if ending else "\n"

    def line_start(self, line: int) -> int:
        return self._starts[line - 1]

    def line_at(self, offset: int) -> int:
        return min(bisect_right(self._starts, offset), len(self.lines))
