"""Turns an input's bytes into text, and refuses what is too large or is not text."""

from __future__ import annotations

from snake_debug.messages import msg
from snake_debug.programs.running.decoding import decode_file
from snake_debug.snake.cases.case import InputError
from snake_debug.snake.game.limits import MAX_FILE_BYTES

# How these files start: zip (also .docx and .hwpx), PDF, PNG, GIF, JPEG, gzip and RTF.
_NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"\x89PNG", b"GIF8", b"\xff\xd8\xff", b"\x1f\x8b", b"{\\rtf")


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(msg("inputs.too_big", most=MAX_FILE_BYTES >> 20), name)


def decode(data: bytes, name: str) -> str:
    """The text, without any NULs that pad its end. Raises InputError."""
    check_size(len(data), name)
    if data.startswith(_NOT_TEXT):
        raise InputError(msg("inputs.not_text"), name)
    decoded = decode_file(data)
    if decoded is None:
        is_binary = b"\0" in data.rstrip(b"\0")
        raise InputError(msg("inputs.not_text" if is_binary else "inputs.unknown_encoding"), name)
    text = decoded.text.rstrip("\0")
    if "\0" in text:
        raise InputError(msg("inputs.not_text"), name)
    return text
