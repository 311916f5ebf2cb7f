"""Writes files whole or not at all, and never over another unasked."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from snake_debug.messages import UserError, msg


class AlreadyExists(UserError):
    """The caller may ask the user, and try again with `replace=True`."""

    def __init__(self, path: Path) -> None:
        super().__init__(msg("saving.exists", path=path))
        self.path = path


def save(path: str | Path, content: str | bytes, *, replace: bool = False) -> None:
    """Text is written as UTF-8 with its line ends as they are. Raises UserError."""
    with writing(path, replace=replace) as file:
        file.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)


@contextmanager
def writing(path: str | Path, *, replace: bool = False) -> Iterator[BinaryIO]:
    """A file that appears at `path` only once the block has ended without an exception."""
    path = Path(path)
    try:
        check_target(path, replace=replace)
        # A symbolic link stays a link: its target is what gets replaced.
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".snake-debug-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            _publish(draft, target, replace)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError:
        raise AlreadyExists(path) from None
    except OSError as error:
        raise write_error(path, error) from None


def check_target(path: Path, *, replace: bool = False) -> None:
    """Raise now what saving to `path` would raise later, before the user has work to lose."""
    if os.path.isdir(path):
        raise UserError(msg("saving.is_folder", path=path))
    if not os.path.isdir(path.parent):
        raise UserError(msg("saving.no_folder", path=path, folder=path.parent))
    if os.path.exists(path):
        if not os.path.isfile(path):
            raise UserError(msg("saving.not_a_file", path=path))
        if not replace:
            raise AlreadyExists(path)
    if not all(os.access(each, os.W_OK) for each in (path, path.parent) if os.path.exists(each)):
        raise UserError(msg("saving.denied", path=path))


def _publish(draft: Path, target: Path, replace: bool) -> None:
    if replace and target.exists() and target.stat().st_nlink > 1:
        _overwrite(target, draft.read_bytes())
        return
    if replace:
        with suppress(OSError):
            shutil.copymode(target, draft)
        try:
            os.replace(draft, target)
        except PermissionError:
            # The file and its folder are writable, but Windows does not replace an open file.
            if sys.platform == "win32":
                raise UserError(msg("saving.in_use", path=target.name)) from None
            raise
        return
    try:
        # Unlike a rename, a link fails if the name was taken in the meantime.
        os.link(draft, target)
    except OSError:
        # FAT and some network drives have no links.
        if target.exists():
            raise FileExistsError from None
        os.rename(draft, target)


def _overwrite(target: Path, content: bytes) -> None:
    """In place, since a rename would leave the file's other hard links with the old content."""

    def put(data: bytes) -> None:
        # Not truncated first, so the old content keeps its room on a disk that is full.
        with target.open("r+b") as file:
            file.write(data)
            file.truncate()
            file.flush()
            os.fsync(file.fileno())

    before = target.read_bytes()
    try:
        put(content)
    except BaseException:
        put(before)
        raise


def write_error(path: Path, error: OSError) -> UserError:
    if isinstance(error, PermissionError):
        return UserError(msg("saving.denied", path=path))
    return UserError(msg("saving.failed", path=path, reason=error.strerror or error))
