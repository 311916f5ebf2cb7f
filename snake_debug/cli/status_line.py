"""A command's progress."""

from __future__ import annotations

import shutil
import sys

from snake_debug.snake.game.scene import text_width


class StatusLine:
    """One line on standard error that rewrites itself, where that is a terminal."""

    def __init__(self) -> None:
        self._width = 0

    def __enter__(self) -> StatusLine:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, text: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            room = shutil.get_terminal_size().columns - 1
            text = text[:room]
            while text_width(text) > room:
                text = text[:-1]
            self._rewrite(text)

    def clear(self) -> None:
        if self._width:
            self._rewrite("")

    def _rewrite(self, text: str) -> None:
        padding = " " * (self._width - text_width(text))
        print(f"\r{text}{padding}\r", end="", file=sys.stderr, flush=True)
        self._width = text_width(text)
