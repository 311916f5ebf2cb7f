"""The files that a screen follows or is about to write."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

POLL_SECONDS = 0.4

_Stamp = tuple[int, int] | None


class FileWatcher:
    """Notices changes by polling, which works on every system and drive."""

    def __init__(self, paths: Iterable[Path | None]) -> None:
        self._known = {path: _stamp(path) for path in set(paths) if path}

    def accept(self, path: Path) -> None:
        """Take the file's present state as seen."""
        self._known[path] = _stamp(path)

    def changed(self, path: Path) -> bool:
        """Whether it changed since it was last accepted. An editor may remove it briefly."""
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
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
