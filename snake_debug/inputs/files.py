"""Files and folders become cases."""

from __future__ import annotations

from pathlib import Path

from snake_debug.inputs.case import Case, InputError
from snake_debug.inputs.reader import read_bytes
from snake_debug.messages import msg


def read_path(path: str | Path) -> list[Case]:
    """Every case in a file or a folder, at least one. Raises InputError."""
    path = Path(path)
    if path.is_dir():
        return [case for file in sorted(path.rglob("*.in")) for case in read_path(file)]
    try:
        data = path.read_bytes()
    except OSError:
        raise InputError(msg("inputs.missing"), str(path)) from None
    return [case._replace(path=path) for case in read_bytes(data, path.name)]


def cases_in_program(path: str | Path) -> list[Case]:
    """The cases kept in a program's comments, if any. A broken one raises InputError."""
    try:
        return read_path(path)
    except InputError:
        return []
