"""The files that a screen follows or is about to write."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from snake_debug.messages import UserError, msg
from snake_debug.snake.cases.case import InputError
from snake_debug.snake.cases.files import read_path
from snake_debug.snake.cases.saving import save
from snake_debug.snake.game.puzzle import Puzzle

_Stamp = tuple[int, int] | None


class FileWatcher:
    """Notices changes by polling, which works on every system and drive."""

    def __init__(self, paths: Iterable[Path | None]) -> None:
        self._known = {path: _stamp(path) for path in set(paths) if path}

    def accept(self, path: Path) -> None:
        """Take the file's present state as seen."""
        self._known[path] = _stamp(path)

    def changed(self, path: Path) -> bool:
        """Whether it changed since it was last accepted. A missing file has not, since an editor
        may remove it for a moment while saving."""
        stamp = _stamp(path)
        return stamp is not None and stamp != self._known.setdefault(path, stamp)


def _stamp(path: Path) -> _Stamp:
    try:
        if not path.is_file():
            return None
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def free_name(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def save_case(path: Path, puzzle: Puzzle, replace: bool) -> None:
    """Looks at the file again, which may have gained notes since the user agreed to replace it."""
    if replace:
        refuse_notes(path)
    save(path, puzzle.text(), replace=replace)


def refuse_notes(path: Path) -> None:
    """Only an empty file, or one that is a bare case, may be replaced by a case."""
    if (stamp := _stamp(path)) is None or stamp[1] == 0:
        return
    try:
        bare = read_path(path)[0].whole_file
    except InputError:
        bare = False
    if not bare:
        raise UserError(msg("editing.holds_more", path=path))
