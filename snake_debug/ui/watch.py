"""Notices that files have changed, by polling, which works on every system and drive."""

from __future__ import annotations

from pathlib import Path

POLL_SECONDS = 0.4

_Stamp = tuple[int, int] | None


class Watch:
    def __init__(self) -> None:
        self._known: dict[Path, _Stamp] = {}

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
