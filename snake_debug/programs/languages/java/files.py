"""What a Java program does with files: each that it names is redirected to a scratch file.

Whatever else changes a file cannot be redirected, and must not happen by halves: a program that
copies a note and has a command delete the original would lose both.
"""

from __future__ import annotations

import re

from snake_debug.programs.languages.scratch_files import with_scratch_files
from snake_debug.programs.languages.sources import code_only, declares, line_at
from snake_debug.programs.running.build import FileUse

_NEW = r"\bnew\s+(?:java\.(?:io|util)\.)?"
_OPENING = (
    rf"{_NEW}(?:File(?:Reader|Writer|InputStream|OutputStream)?|RandomAccessFile)\s*\("
    r"|\b(?:Paths\.get|Path\.of)\s*\("
)
_TEXT_NAME = re.compile(r'\bString\b[\s\[\].]*(\w+)|\b(\w+)\s*=\s*"')
_CHANGING_CALL = re.compile(r"\.\s*(delete(?=\s*\(\s*\))|deleteOnExit|renameTo|exec)\s*\(")
_OTHER_CHANGE = re.compile(
    r"\bnew\s+ProcessBuilder\b|\bFiles\s*(?:\.|::)\s*(?:delete|move|copy)|\bFile::(?:new|delete)"
    # These give paths that are not redirected.
    r"|\bFileSystems\s*\.|\bPaths?::|\bimport\s+static\s+java\.nio\.file\."
)


def redirected(source: str) -> tuple[str, list[FileUse]]:
    # `new PrintWriter(out)` takes a stream or a file's name, so it matters whether `out` is text.
    names = {"".join(groups) for groups in _TEXT_NAME.findall(code_only(source))}
    text = "|".join(['"', *(rf"{name}\b" for name in sorted(names))])
    printing = rf"{_NEW}(?:PrintWriter|PrintStream|Formatter)\s*\((?=\s*(?:{text}))"
    # Further arguments can be parts of the path, so only the bracket ends it.
    return with_scratch_files(
        source,
        opening=f"{_OPENING}|{printing}",
        ends="",
        writing="Writer|OutputStream|PrintStream|Formatter",
        streams="FileDescriptor|/dev/std",
    )


def changing_line(source: str) -> int | None:
    """The first line that changes a file past the redirection, or starts another program."""
    code = code_only(source)
    starts = [found.start() for found in _OTHER_CHANGE.finditer(code)]
    starts += [call.end() for call in _CHANGING_CALL.finditer(code) if not declares(code, call[1])]
    return line_at(code, min(starts)) if starts else None
