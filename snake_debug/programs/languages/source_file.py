"""Reads a source file, in whichever encoding its editor chose."""

from __future__ import annotations

import codecs
from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import UserError, msg

MAX_SOURCE_BYTES = 1024 * 1024
MAX_DOCUMENT_BYTES = 16 * MAX_SOURCE_BYTES
"""Pictures are stored inside a notebook."""

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class SourceFile(NamedTuple):
    raw: bytes
    text: str
    encoding: str


def read_source(path: Path, most_bytes: int = MAX_SOURCE_BYTES) -> SourceFile:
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
    text, encoding = _decode(raw)
    if "\0" in text:
        raise UserError(msg("program.binary", path=path))
    return SourceFile(raw, text, encoding)


def _decode(raw: bytes) -> tuple[str, str]:
    marked = [encoding for mark, encoding in _MARKED_ENCODINGS if raw.startswith(mark)]
    for encoding in (*marked, "utf-8", "cp949"):
        try:
            return raw.decode(encoding), encoding
        except UnicodeDecodeError:
            continue
    # Every byte is a Latin-1 character, so the code survives whatever its comments are in.
    return raw.decode("latin-1"), "latin-1"
