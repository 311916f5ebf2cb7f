"""Expands a program's own macros, without which `rep(i, n) {` does not parse.

The program's compiler does it, with the includes hidden. Every line keeps its number.
"""

from __future__ import annotations

import re

from snake_debug.programs.languages.cpp.compilers import Unit, preprocessing
from snake_debug.programs.languages.sources import SLASH_COMMENTS
from snake_debug.programs.running.build import compiled
from snake_debug.programs.running.process import Flag

_NEEDS_EXPANDING = re.compile(r"^\s*#\s*(define|if)", re.MULTILINE)
_INCLUDE = re.compile(r"\s*#\s*include")
# Macros such as `_GNU_SOURCE` are meant for the library's headers, so their definitions stay.
_SETTING = re.compile(r"\s*#\s*define\s+(_[A-Z_]|NDEBUG\b)[^\\]*$")
_LINE_MARKER = re.compile(r'# ?(?:line )?(\d+) "(.*)"')
_KEPT = "sd_kept"
"""Stands in for a line that must come through the preprocessor as it is."""


def expanded(unit: Unit, cancel: Flag | None) -> str:
    """Without comments. A line in which no macro is used keeps its own spacing."""
    source = SLASH_COMMENTS.sub(_blank_comment, unit.files[unit.main])
    if not _NEEDS_EXPANDING.search(source):
        return source
    lines = source.split("\n")
    hidden = "\n".join(_hidden(line, number) for number, line in enumerate(lines, 1))
    command = [*preprocessing(unit.compiler, unit.standard), unit.main, "-o", "expanded"]
    output = compiled(command, {unit.main: hidden + "\n"}, cancel) / "expanded"
    found = [""] * len(lines)
    at, file = 0, ""
    for line in output.read_text("utf-8", "replace").split("\n"):
        if marker := _LINE_MARKER.match(line):
            at, file = int(marker[1]) - 1, marker[2]
            continue
        if file == unit.main and line.strip():
            found[at] += f" {line}"
        at += 1
    return "\n".join(map(_spaced_as_written, lines, found))


def _spaced_as_written(written: str, expansion: str) -> str:
    """The line as the user wrote it, unless expanding changed more than its spaces."""
    is_same = "".join(expansion.split()) in (_KEPT, "".join(written.split()))
    return written if is_same else expansion


def _blank_comment(found: re.Match[str]) -> str:
    # A backslash may carry a macro on past a line of the comment.
    return re.sub(r"(?!\\\n)[^\n]", " ", found[0]) if found[0][0] == "/" else found[0]


def _hidden(line: str, number: int) -> str:
    if _SETTING.match(line):
        return f"{line}\n#line {number}\n{_KEPT}"
    return _KEPT if _INCLUDE.match(line) else line
