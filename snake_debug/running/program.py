"""A user's program as it was when loaded. Its file is only ever read."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple


class Program(NamedTuple):
    path: Path | None
    """None for a command."""
    language: str
    """The name of its folder in `languages/`."""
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

    @property
    def source(self) -> str:
        """The text with plain line ends, as it is built."""
        return "\n".join(self.lines)

    def line(self, number: int) -> str:
        """Empty past the end, where a compiler may point."""
        return "".join(self.lines[number - 1 : number])

    def with_source(self, text: str) -> Program:
        """An edited copy. It keeps `path` as its name, but runs only from a scratch folder."""
        try:
            return self._replace(raw=text.encode(self.encoding), text=text)
        except UnicodeEncodeError:
            return self._replace(raw=text.encode("utf-8"), text=text, encoding="utf-8")
