"""Bytes become text, in whichever encoding a Korean or Western editor saved them."""

from __future__ import annotations

import codecs

from snake_debug.messages import msg
from snake_debug.snake.cases.case import InputError
from snake_debug.snake.game.limits import MAX_FILE_BYTES

# UTF-32's little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"\x89PNG", b"GIF8", b"\xff\xd8\xff", b"\x1f\x8b", b"{\\rtf")


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(msg("inputs.too_big", most=MAX_FILE_BYTES >> 20), name)


def decode(data: bytes, name: str) -> str:
    check_size(len(data), name)
    text = _decoded(data)
    if "\0" in text.rstrip("\0") or data.startswith(_DOCUMENTS):
        raise InputError(msg("inputs.not_text"), name)
    return text.rstrip("\0").removeprefix("\ufeff")


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if b"\0" in data.rstrip(b"\0"):
        # UTF-16 without its mark: the high byte of every digit is zero.
        little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    for encoding in ("utf-8", "cp949"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    # Notes pasted together from several files: each line has an encoding of its own.
    return "".join(map(_decoded_line, data.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    for encoding in ("utf-8", "cp949"):
        try:
            return line.decode(encoding)
        except UnicodeDecodeError:
            continue
    return line.decode("cp1252", "replace")
