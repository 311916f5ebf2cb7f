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
    path: Path
    before: bytes
    after: bytes

    def undo(self) -> None:
        """Raises UserError, and changes nothing, if the file has changed since."""
        _replace(self.path, self.after, self.before)


def apply_edit(program: Program, text: str) -> AppliedEdit:
    """`text` has the program's own line ends. Raises UserError, as `undo` does."""
    assert program.path
    try:
        old, new = (_encoded(program, one) for one in (program.text, text))
    except UnicodeEncodeError:
        old = new = b""
    if old != program.raw:
        raise UserError(msg("fix.cannot_encode", name=program.name))
    _replace(program.path, old, new)
    return AppliedEdit(program.path, old, new)


def _encoded(program: Program, text: str) -> bytes:
    if program.raw.startswith(codecs.BOM_UTF16_BE):
        return codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    return text.encode(program.encoding)


def _replace(path: Path, old: bytes, new: bytes) -> None:
    if read_source(path).raw != old:
        raise UserError(msg("fix.file_changed", name=path.name))
    save(path, new, replace=True)
