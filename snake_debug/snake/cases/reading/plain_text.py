"""Turns an input's bytes into text, and refuses what is too large or is not text."""

from __future__ import annotations

import re

from snake_debug.messages import msg
from snake_debug.programs.running.decoding import decode_file
from snake_debug.snake.cases.case import InputError
from snake_debug.snake.game.limits import MAX_FILE_BYTES

# How these files start: zip (also .docx and .hwpx), PDF, PNG, GIF, JPEG, gzip and RTF.
_NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"\x89PNG", b"GIF8", b"\xff\xd8\xff", b"\x1f\x8b", b"{\\rtf")
_UTF_8_HANGUL = re.compile(rb"[\xea-\xed][\x80-\xbf]{2}")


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
    # Korean notes joined from a UTF-8 file and a CP949 one fit only CP1252. That garbles the words
    # which tell `정답 9` from `오답 8`, so a wrong answer could be taken for the right one.
    if decoded.encoding == "cp1252" and _UTF_8_HANGUL.search(data):
        raise InputError(msg("inputs.unknown_encoding"), name)
    text = decoded.text.rstrip("\0")
    if "\0" in text:
        raise InputError(msg("inputs.not_text"), name)
    return text
