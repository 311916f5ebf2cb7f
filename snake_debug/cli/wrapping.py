"""Wraps sentences to the terminal's width."""

from __future__ import annotations

import re
import shutil

from snake_debug.snake.game.scene import text_width

_WIDEST = 100


def wrapped(text: str, indent: int = 0) -> list[str]:
    """Breaks at spaces outside `code`. textwrap would take Hangul for one column wide."""
    room = min(shutil.get_terminal_size().columns, _WIDEST) - indent - 1
    lines: list[str] = []
    for word in re.findall(r"(?:`[^`]*`|\S)+", text):
        if lines and text_width(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [" " * indent + line for line in lines]
