"""Keeps a program's comments and strings, where people store their cases, and drops its code."""

from __future__ import annotations

import re

from snake_debug.programs.languages import folders

# Each pattern consumes to the end of an unclosed comment or string, so nothing is scanned twice.
_QUOTED = r"""
    | \"\"\"(?s:.*?)(?:\"\"\"|\Z)
    | "(?:[^"\\\n]|\\(?s:.)){0,100000}"? | '(?:[^'\\\n]|\\.){0,100000}'?
"""
_HASH_STYLE = re.compile(r"\#.* | '''(?s:.*?)(?:'''|\Z)" + _QUOTED, re.VERBOSE)
_SLASH_STYLE = re.compile(
    r"""//.* | /\*(?s:.*?)(?:\*/|\Z) | `[^`]*`? | R"\((?s:.*?)(?:\)"|\Z)
    | ^\#if\ 0(?s:.*?)(?:^\#endif|\Z)"""
    + _QUOTED,
    re.VERBOSE | re.MULTILINE,
)
_CODE = re.compile(r"\w[^\n]*")
_DATA = re.compile(r"\d")

SUFFIXES = {
    suffix: _HASH_STYLE if folder.COMMENT == "#" else _SLASH_STYLE
    for folder in folders().values()
    for suffix in folder.SUFFIXES
}


def comments(source: str, suffix: str) -> str:
    """The same lines, with a word in place of any code."""
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    pieces, at = [], 0
    for kept in SUFFIXES[suffix].finditer(source):
        text = kept[0]
        if text[0] in "\"'" and "\n" not in text and not _DATA.search(text):
            continue
        pieces += [
            _blanked(source[at : kept.start()]),
            text.removeprefix("R").removeprefix("#if 0"),
        ]
        at = kept.end()
    return "".join([*pieces, _blanked(source[at:])])


def _blanked(code: str) -> str:
    # Set off by the escape for a line break, which starts a new row but not a new line.
    return _CODE.sub(r"\\ncode\\n", code)
