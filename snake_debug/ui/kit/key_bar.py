"""The bottom line: the keys that matter now, each of which can be clicked."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from textual.events import Click

from snake_debug.messages import language, tr
from snake_debug.ui.kit.canvas import Canvas
from snake_debug.ui.kit.keys import Key
from snake_debug.ui.kit.rows import Row, width_of

_ALWAYS_SHOWN = 2  # help and quit


class KeyBar(Canvas):
    BACKDROP = "bar"
    DEFAULT_CSS = "KeyBar { height: 1; dock: bottom; }"

    def __init__(self, keys: Callable[[], Sequence[Key]]) -> None:
        super().__init__()
        self._keys = keys
        self._columns: list[Key] = []
        """The key that a click on each column presses."""
        self._laid_out: tuple[object, Row] = None, ()
        """What the last layout depended on, and its row."""

    def draw(self, width: int, height: int) -> list[Row]:
        active = self._keys()
        inputs = (active, width, language())
        if self._laid_out[0] != inputs:
            self._laid_out = inputs, self._lay_out(active, width)
        return [self._laid_out[1]]

    def _lay_out(self, active: Sequence[Key], width: int) -> Row:
        groups: dict[str, list[Key]] = {}
        for key in sorted(active, key=lambda key: key.rank):
            if key.bar:
                groups.setdefault(key.bar, []).append(key)
        entries: list[tuple[Row, Key]] = [
            (((f" {_joint_label(keys)}", "key"), (f" {tr(bar)} ", "")), keys[-1])
            for bar, keys in groups.items()
        ]
        total = sum(width_of(spans) for spans, _ in entries)
        while len(entries) > _ALWAYS_SHOWN and total > width:
            total -= width_of(entries.pop(-_ALWAYS_SHOWN - 1)[0])
        self._columns = [key for spans, key in entries for _ in range(width_of(spans))]
        return tuple(span for spans, _ in entries for span in spans)

    def on_click(self, event: Click) -> None:
        if event.x < len(self._columns):
            self._columns[event.x].run()


def _joint_label(keys: Sequence[Key]) -> str:
    labels = [key.label for key in keys]
    if set(labels) == {"up", "down", "left", "right"}:
        return tr("keys.arrows")
    return (" " if len(labels[0]) == 1 else "/").join(labels)
