"""Writes an edit into the user's file, and takes it back."""

from __future__ import annotations

import codecs
from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import UserError, msg
from snake_debug.programs.languages.source_file import read_source
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.saving import save


class AppliedEdit(NamedTuple):
    """An edit that is in the user's file, with the file's bytes on either side of it."""

    path: Path
    before: bytes
    after: bytes

    def undo(self) -> None:
        """Raises UserError, and changes nothing, if the file has changed since."""
        _replace(self.path, self.after, self.before)


def apply_edit(program: Program, text: str) -> AppliedEdit:
    """Saves `text`, which has the program's own line ends, in the program's own encoding.

    Raises UserError, and writes nothing, if the file has changed since it was loaded, or if its
    encoding cannot hold the edit or would change bytes outside it.
    """
    assert program.path
    cannot_encode = UserError(msg("fix.cannot_encode", name=program.name))
    try:
        old = _encoded(program, program.text)
        new = _encoded(program, text)
    except UnicodeEncodeError:
        raise cannot_encode from None
    if old != program.raw:
        raise cannot_encode
    _replace(program.path, old, new)
    return AppliedEdit(program.path, old, new)


def _encoded(program: Program, text: str) -> bytes:
    # The codec `utf-16` writes in this machine's byte order, whichever the file has.
    if program.raw.startswith(codecs.BOM_UTF16_BE):
        return codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    return text.encode(program.encoding)


def _replace(path: Path, old: bytes, new: bytes) -> None:
    if read_source(path).raw != old:
        raise UserError(msg("fix.file_changed", name=path.name))
    save(path, new, replace=True)
