"""Expands a program's own macros, without which `rep(i, n) {` does not parse.

Its compiler does it, with the includes hidden. Every line keeps its number.
"""

from __future__ import annotations

import re

from snake_debug.programs.languages.cpp.compilers import Unit, preprocessing
from snake_debug.programs.languages.sources import SLASH_COMMENTS
from snake_debug.programs.running.build import compiled
from snake_debug.programs.running.process import Flag

_NEEDS_EXPANDING = re.compile(r"^\s*#\s*(define|if)", re.MULTILINE)
_INCLUDE = re.compile(r"\s*#\s*include")
# These are meant for the library's headers.
_SETTING = re.compile(r"\s*#\s*define\s+(_[A-Z_]|NDEBUG\b)[^\\]*$")
_LINE_MARKER = re.compile(r'# ?(?:line )?(\d+) "(.*)"')
_KEPT = "sd_kept"


def expanded(unit: Unit, cancel: Flag | None) -> str:
    """Without comments. A line in which no macro is used keeps its own spacing."""
    source = SLASH_COMMENTS.sub(_blank_comment, unit.files[unit.main])
    if not _NEEDS_EXPANDING.search(source):
        return source
    lines = source.split("\n")
    hidden = "\n".join(_hidden(line, number) for number, line in enumerate(lines, 1))
    command = [*preprocessing(unit.compiler, unit.standard), unit.main, "-o", "expanded"]
    output = compiled(command, {unit.main: hidden + "\n"}, cancel) / "expanded"
    found, at, file = [""] * len(lines), 0, ""
    for line in output.read_text("utf-8", "replace").split("\n"):
        if marker := _LINE_MARKER.match(line):
            at, file = int(marker[1]) - 1, marker[2]
            continue
        if file == unit.main and line.strip():
            found[at] += f" {line}"
        at += 1
    return "\n".join(
        old if "".join(new.split()) in (_KEPT, "".join(old.split())) else new
        for old, new in zip(lines, found, strict=True)
    )


def _blank_comment(found: re.Match[str]) -> str:
    # A backslash may carry a macro on past a line of the comment.
    return re.sub(r"(?!\\\n)[^\n]", " ", found[0]) if found[0][0] == "/" else found[0]


def _hidden(line: str, number: int) -> str:
    if _SETTING.match(line):
        return f"{line}\n#line {number}\n{_KEPT}"
    return _KEPT if _INCLUDE.match(line) else line
