"""A full disk makes a compiler fail and cuts a program's output short. Neither is its fault."""

from __future__ import annotations

import shutil
from pathlib import Path

from snake_debug.messages import UserError, msg


def require_room(folder: Path, least_bytes: int, key: str = "machine.disk_full") -> None:
    """Raises UserError with the message `key` if the folder's disk has less free than that."""
    total, _, free = shutil.disk_usage(folder)
    # Some virtual file systems give no sizes at all.
    if total and free < least_bytes:
        raise UserError(msg(key, folder=folder))
