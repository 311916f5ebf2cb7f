"""A user's program as it was when loaded. Its file is only ever read."""

from __future__ import annotations

import codecs
import os
import re
from pathlib import Path
from typing import Literal, NamedTuple

from snake_debug.messages import UserError, msg

Language = Literal["python", "cpp", "c", "java", "javascript", "command"]

PROGRAM_SUFFIXES: dict[str, Language] = {
    ".py": "python",
    ".cpp": "cpp",
    ".cc": "cpp",
    ".cxx": "cpp",
    ".c": "c",
    ".java": "java",
    ".js": "javascript",
    ".cjs": "javascript",
    ".mjs": "javascript",
}
MAX_SOURCE_BYTES = 1024 * 1024

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Program(NamedTuple):
    path: Path | None
    """None for a command."""
    language: Language
    raw: bytes = b""
    text: str = ""
    """Decoded, with its own line ends and without a byte order mark."""
    encoding: str = "utf-8"
    command: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.path.name if self.path else " ".join(self.command)

    @property
    def lines(self) -> list[str]:
        """Split as compilers do, so that line n is `lines[n - 1]`."""
        return re.split(r"\r\n|\r|\n", self.text)

    def line(self, number: int) -> str:
        """Empty past the end, where a compiler may point."""
        return "".join(self.lines[number - 1 : number])

    def with_source(self, text: str) -> Program:
        """An edited copy. It keeps `path` as its name, but runs only from a scratch folder."""
        try:
            return self._replace(raw=text.encode(self.encoding), text=text)
        except UnicodeEncodeError:
            return self._replace(raw=text.encode("utf-8"), text=text, encoding="utf-8")


def is_program(path: str | Path) -> bool:
    return Path(path).suffix.lower() in PROGRAM_SUFFIXES


def load_program(path: str | Path) -> Program:
    path = Path(path)
    try:
        if path.is_dir():
            raise UserError(msg("program.folder", path=path))
        if path.exists() and not is_program(path):
            known = " ".join(PROGRAM_SUFFIXES)
            raise UserError(msg("program.unknown_suffix", path=path, known=known))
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
    return Program(path, PROGRAM_SUFFIXES[path.suffix.lower()], raw, text, encoding)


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
    return Program(None, "command", command=tuple(w.strip('"') if windows else w for w in words))


def _decode(raw: bytes) -> tuple[str, str]:
    marked = [encoding for mark, encoding in _MARKED_ENCODINGS if raw.startswith(mark)]
    for encoding in (*marked, "utf-8", "cp949"):
        try:
            return raw.decode(encoding), encoding
        except UnicodeDecodeError:
            continue
    # Every byte is a Latin-1 character, so the code survives whatever its comments are in.
    return raw.decode("latin-1"), "latin-1"
