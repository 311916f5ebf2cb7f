"""Keeps a program's comments and strings, where people store their cases, and drops its code."""

from __future__ import annotations

import re
from types import ModuleType

from snake_debug.programs.languages import folders
from snake_debug.programs.languages.sources import HASH_COMMENTS, SLASH_COMMENTS

_CODE = re.compile(r"\w[^\n]*")
_DIGIT = re.compile(r"\d")


def _not_code(folder: ModuleType) -> re.Pattern[str]:
    """Finds comments and strings, and the blocks that a language lets a program switch off."""
    lexer = HASH_COMMENTS if folder.COMMENT == "#" else SLASH_COMMENTS
    if switched_off := getattr(folder, "SWITCHED_OFF", None):
        return re.compile(f"{lexer.pattern}|{switched_off}", lexer.flags)
    return lexer


SUFFIXES = {
    suffix: _not_code(folder) for folder in folders().values() for suffix in folder.SUFFIXES
}
"""Those of the files that `comments` can read."""


def comments(source: str, suffix: str) -> str:
    """The same lines, with a word in place of any code."""
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    pieces: list[str] = []
    done = 0
    for found in SUFFIXES[suffix].finditer(source):
        text = found[0]
        # A string such as " " is a part of the code, and no part of a case.
        is_short_string = text[0] in "\"'" and "\n" not in text
        if is_short_string and not _DIGIT.search(text):
            continue
        pieces += [_blanked(source[done : found.start()]), text]
        done = found.end()
    return "".join([*pieces, _blanked(source[done:])])


def _blanked(code: str) -> str:
    # The reader of cases takes a written `\n` to end a row of numbers, and counts no line for it.
    return _CODE.sub(r"\\ncode\\n", code)
