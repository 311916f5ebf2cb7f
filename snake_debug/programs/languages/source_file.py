"""Reads a source file, in whichever encoding its editor chose."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import UserError, msg
from snake_debug.programs.running.decoding import decode_file

MAX_SOURCE_BYTES = 1024 * 1024
MAX_DOCUMENT_BYTES = 16 * MAX_SOURCE_BYTES
"""Larger, because a notebook stores its pictures inside itself."""


class SourceFile(NamedTuple):
    raw: bytes
    text: str
    encoding: str


def read_source(path: Path, most_bytes: int = MAX_SOURCE_BYTES) -> SourceFile:
    """Raises UserError for a file that is missing, too large, or not text that can be decoded."""
    try:
        if path.is_dir():
            raise UserError(msg("program.folder", path=path))
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise UserError(msg("program.missing", path=path)) from None
    except OSError as error:
        raise UserError(msg("program.unreadable", path=path, reason=error.strerror)) from None
    if len(raw) > most_bytes:
        raise UserError(msg("program.too_large", path=path, most=most_bytes >> 20))
    decoded = decode_file(raw)
    if decoded is None:
        key = "program.binary" if b"\0" in raw else "program.unknown_encoding"
        raise UserError(msg(key, path=path))
    if "\0" in decoded.text:
        raise UserError(msg("program.binary", path=path))
    return SourceFile(raw, decoded.text, decoded.encoding)
