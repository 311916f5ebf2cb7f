"""The bottom line: the keys that matter now, each of which can be clicked."""

from __future__ import annotations

from typing import Any, cast

from textual.events import Click

from snake_debug.ui.canvas import Canvas
from snake_debug.ui.keys import Key, KeyedScreen, bar_entries
from snake_debug.ui.rows import Row, Run, width_of

_ALWAYS_SHOWN = 2  # help and quit


class KeyBar(Canvas):
    BACKDROP = "bar"
    DEFAULT_CSS = "KeyBar { height: 1; dock: bottom; }"

    def __init__(self) -> None:
        super().__init__()
        self._ends: list[tuple[int, Key[Any]]] = []

    def draw(self, width: int, height: int) -> list[Row]:
        screen = cast("KeyedScreen[Any]", self.screen)
        entries = [
            (((f" {label}", "key"), (f" {text} ", "")), key)
            for label, text, key in bar_entries(screen.active_keys())
        ]
        total = sum(width_of(runs) for runs, _ in entries)
        while len(entries) > _ALWAYS_SHOWN and total > width:
            total -= width_of(entries.pop(-_ALWAYS_SHOWN - 1)[0])
        row: list[Run] = []
        self._ends, end = [], 0
        for runs, key in entries:
            row += runs
            end += width_of(runs)
            self._ends.append((end, key))
        return [tuple(row)]

    def on_click(self, event: Click) -> None:
        if key := next((key for end, key in self._ends if event.x < end), None):
            key.run(self.screen)
