"""Reads and rewrites source text, keeping every line's number. Only scratch copies are changed."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from snake_debug.programs.running.build import FileUse
from snake_debug.programs.running.runs import INPUT_FILE, OUTPUT_FILE

MARK = re.compile("\x01([0-9]+)\x02")
"""What `with_marked_prints` puts before each print's output."""

QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
SLASH_COMMENTS = re.compile(rf'//[^\n]*|/\*.*?\*/|""".*?"""|{QUOTED}|`[^`]*`', re.DOTALL)


def code_only(source: str, not_code: re.Pattern[str] = SLASH_COMMENTS) -> str:
    """The source with comments and the insides of strings blanked, offsets unchanged."""

    def blank(found: re.Match[str]) -> str:
        text = re.sub(r"[^\n]", " ", found[0])
        return f'"{text[2:]}"' if found[0][0] in "\"'`" else text

    return not_code.sub(blank, source)


def line_at(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def with_scratch_files(
    source: str, opening: str, writing: str, ends: str
) -> tuple[str, list[FileUse]]:
    """The source, with every file that it opens made the scratch input or output file.

    The pattern `opening` ends where a file's name starts, and any of `ends` or a closing bracket
    ends the name. `writing` finds a statement that opens its file for writing.
    """
    code = code_only(source)
    pieces, uses, done = [], [], 0
    for call in re.finditer(opening, code):
        start, end = call.end(), argument_end(code, call.end(), ends)
        name = source[start:end]
        if start < done or not name.strip() or re.search("FileDescriptor|/dev/std", name):
            continue
        statement = source[call.start() : end] + re.split("[;\n]", source[end:])[0]
        before = code[code.rfind("\n", 0, call.start()) + 1 : call.start()]
        writes = bool(re.search(writing, before + statement.replace(name, "")))
        writes |= bool(re.search(r"out\w*\.\w+\W*$", name.lower()))
        pieces += [source[done:start], f'"{OUTPUT_FILE if writes else INPUT_FILE}"']
        pieces.append("\n" * name.count("\n"))
        uses.append(FileUse(line_at(source, call.start()), writes))
        done = end
    return "".join(pieces) + source[done:], uses


def declares(code: str, name: str) -> bool:
    """Whether the name is the program's own, as in `void remove(int x)` or `auto remove = ...`."""
    after_type = rf"(?:\b(?!(?:return|else|do)\b)\w+|(?<!-)>|\])[ \t]*[*&]?[ \t]*\b{name}\s*\("
    return bool(re.search(rf"{after_type}|\b{name}\s*=[^=]", code))


def with_marked_prints(
    source: str, code: str, prints: Sequence[tuple[str, str]], mark: Callable[[int], str]
) -> str:
    places = [(found, new) for pattern, new in prints for found in re.finditer(pattern, code)]
    for found, template in sorted(places, key=lambda place: -place[0].start()):
        marked = found.expand(template).replace('"M"', mark(line_at(code, found.start())))
        source = source[: found.start()] + marked + source[found.end() :]
    return source


def argument_end(code: str, start: int, ends: str = "") -> int:
    """The first of `ends` outside brackets, or the bracket that closes the one before `start`."""
    depth = 0
    for offset in range(start, len(code)):
        depth += (code[offset] in "([{") - (code[offset] in ")]}")
        if depth < 0 or (depth == 0 and code[offset] in ends):
            return offset
    return start
