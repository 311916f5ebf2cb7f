"""A pane of prose or a bar, drawn by whoever owns the words."""

from __future__ import annotations

from collections.abc import Callable

from snake_debug.ui.canvas import Canvas
from snake_debug.ui.rows import Row


class TextPane(Canvas):
    def __init__(self, rows: Callable[[int, int], list[Row]], backdrop: str = "pane") -> None:
        """`rows` takes the width and the height."""
        super().__init__()
        self._rows = rows
        self.BACKDROP = backdrop

    def draw(self, width: int, height: int) -> list[Row]:
        return self._rows(width, height)
