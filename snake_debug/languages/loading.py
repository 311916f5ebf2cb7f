"""Files and commands become programs."""

from __future__ import annotations

import codecs
import os
from pathlib import Path

from snake_debug.languages import COMMAND, folders
from snake_debug.messages import UserError, msg
from snake_debug.running.program import Program

PROGRAM_SUFFIXES = {
    suffix: name
    for name, folder in folders().items()
    if name != COMMAND
    for suffix in folder.SUFFIXES
}
MAX_SOURCE_BYTES = 1024 * 1024

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def is_program(path: str | Path) -> bool:
    return Path(path).suffix.lower() in PROGRAM_SUFFIXES


def load_program(path: str | Path) -> Program:
    path = Path(path)
    if os.path.exists(path) and not os.path.isdir(path) and not is_program(path):
        known = " ".join(PROGRAM_SUFFIXES)
        raise UserError(msg("program.unknown_suffix", path=path, known=known))
    return read_source(path)


def read_source(path: Path) -> Program:
    """Whatever its extension."""
    try:
        if path.is_dir():
            raise UserError(msg("program.folder", path=path))
        with path.open("rb") as file:
            raw = file.read(MAX_SOURCE_BYTES + 1)
    except FileNotFoundError:
        raise UserError(msg("program.missing", path=path)) from None
    except OSError as error:
        raise UserError(msg("program.unreadable", path=path, reason=error.strerror)) from None
    if len(raw) > MAX_SOURCE_BYTES:
        raise UserError(msg("program.too_large", path=path))
    text, encoding = _decode(raw)
    if "\0" in text:
        raise UserError(msg("program.binary", path=path))
    return Program(path, PROGRAM_SUFFIXES.get(path.suffix.lower(), COMMAND), raw, text, encoding)


def command_program(command: str) -> Program:
    """A program in any language, started by `command`. No shell reads the command."""
    import shlex

    windows = os.name == "nt"
    try:
        words = shlex.split(command, posix=not windows)
    except ValueError:
        raise UserError(msg("program.open_quote", command=command)) from None
    if not words:
        raise UserError(msg("program.empty_command"))
    if operators := [word for word in words if word in ("|", "<", ">", "&&", "||", ";")]:
        raise UserError(msg("program.shell_operator", operator=operators[0]))
    if windows:
        # The way of splitting that keeps backslashes keeps the quotes too.
        words = [word[1:-1] if word[0] in "'\"" else word for word in words]
    return Program(None, COMMAND, command=tuple(words))


def _decode(raw: bytes) -> tuple[str, str]:
    marked = [encoding for mark, encoding in _MARKED_ENCODINGS if raw.startswith(mark)]
    for encoding in (*marked, "utf-8", "cp949"):
        try:
            return raw.decode(encoding), encoding
        except UnicodeDecodeError:
            continue
    # Every byte is a Latin-1 character, so the code survives whatever its comments are in.
    return raw.decode("latin-1"), "latin-1"
