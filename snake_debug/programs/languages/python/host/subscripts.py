"""Wraps each subscript, so that one outside its container is seen as it is evaluated."""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Callable
from typing import Any

from .statements import header

_SEQUENCES = (list, tuple, deque, str, bytes, bytearray, range)


class Subscripts:
    """Rewrites `a[i]` as `hold(0, a)[index(0, i)]`, where both hooks return their second argument.

    `rows` has the site, the text and the container's text of each, by its number.
    """

    def __init__(self, text: Callable[[ast.expr], str], hold: str, index: str) -> None:
        self.rows: list[tuple[int, str, str]] = []
        self._text, self._hold, self._index = text, hold, index

    def wrap(self, node: ast.stmt, site: int) -> None:
        parts = [one for part in header(node) for one in ast.walk(part)]
        for part in parts:
            if isinstance(part, ast.Subscript) and not isinstance(
                part.slice, (ast.Slice, ast.Tuple)
            ):
                self.rows.append((site, self._text(part), self._text(part.value)))
                part.value = self._hooked(self._hold, part.value)
                part.slice = self._hooked(self._index, part.slice)

    def _hooked(self, hook: str, node: ast.expr) -> ast.expr:
        call = ast.Call(ast.Name(hook, ast.Load()), [ast.Constant(len(self.rows) - 1), node], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))


def size_if_outside(container: Any, index: Any) -> int | None:
    """None also for any other type, whose length could run the program's code."""
    if type(container) not in _SEQUENCES or type(index) is not int:
        return None
    try:
        size = len(container)
    except OverflowError:
        return None
    return None if -size <= index < size else size
