"""Keeps unsaved work in plain files when the app has to end without asking."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import Message, UserError, msg
from snake_debug.snake.cases.saving import save
from snake_debug.ui.kit.files import free_name

_LONGEST_STEM = 40


class Unsaved(NamedTuple):
    name: str
    text: str


class Rescued(NamedTuple):
    work: Unsaved
    path: Path | None
    """None if no folder could be written to."""

    @property
    def message(self) -> Message:
        key = "ending.rescued" if self.path else "ending.not_rescued"
        return msg(key, name=self.work.name, path=self.path)


def rescue(unsaved: Iterable[Unsaved]) -> list[Rescued]:
    distinct = {work.text: work for work in unsaved}
    return [Rescued(work, _write(work)) for work in distinct.values()]


def _write(work: Unsaved) -> Path | None:
    words = re.findall(r"\w+", Path(work.name).stem[-_LONGEST_STEM:])
    for folder in _folders():
        with suppress(UserError, OSError):
            path = free_name(folder, "-".join(["unsaved", *words]), ".in")
            save(path, work.text)
            return path
    return None


def _folders() -> Iterator[Path]:
    """The current one first: a user whose terminal has gone is told nothing, and looks there."""
    for find in (Path.cwd, Path.home, tempfile.gettempdir):
        with suppress(OSError, RuntimeError):
            yield Path(find())
