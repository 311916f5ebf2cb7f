"""What a C or C++ program does with files: those that it opens are redirected to scratch files.

Whatever else changes a file cannot be redirected, and must not happen by halves: a program that
copies a note and removes the original would lose both.
"""

from __future__ import annotations

import re

from snake_debug.programs.languages.scratch_files import with_scratch_files
from snake_debug.programs.languages.sources import argument_end, code_only, declares, line_at
from snake_debug.programs.running.build import FileUse

_OPENING = (
    r"\bf(?:re)?open(?:64)?\s*\(|\bf(?:re)?open_s\s*\([^,]*,|(?:\.|->)open\s*\("
    r"|\bw?[io]?fstream\b\s*(?:\w+\s*)?[({](?![^(){}]*\)\s*\{)"
)
_WRITING = r'ofstream|,\s*"[wa][bt+]*"|ios\w*::(out|app)'
_CHANGING_CALL = re.compile(
    r"(?<![\w.])(?<!->)(_?w?(?:remove|rename|unlink|rmdir|truncate|creat|system|popen)(?:at)?"
    r"|_wf(?:re)?open(?:_s)?|_?exec[lv]p?e?|posix_spawnp?|remove_all|copy_file|resize_file"
    r"|(?:Delete|Move|Copy|Create)File\w*|RemoveDirectory\w*|ShellExecute\w*|CreateProcess\w*)\s*\("
)
_OTHER_CHANGE = re.compile(
    r"\bO_(?:WRONLY|RDWR)\b|\b(?:fs|filesystem)::copy\b"
    # Of `ofstream a("x"), b("y");` only the first is redirected.
    r"|\bw?o?fstream[ \t]+\w+[^;{}\n]*\)\s*,\s*\w+\s*\("
)
_CONSOLE_COMMAND = re.compile(r'\s*"(?i:pause|cls|clear|color|mode|title|chcp)\b[^"&|;]*"\s*\)')


def redirected(source: str) -> tuple[str, list[FileUse]]:
    return with_scratch_files(
        source, opening=_OPENING, ends=",", writing=_WRITING, streams="/dev/std"
    )


def changing_line(source: str) -> int | None:
    """The first line that changes a file past the redirection, or starts another program."""
    code = code_only(source)
    starts = [found.start() for found in _OTHER_CHANGE.finditer(code)]
    for call in _CHANGING_CALL.finditer(code):
        name, after_first = call[1], argument_end(code, call.end(), ",")
        # `remove(first, last, value)` is the algorithm.
        is_algorithm = name == "remove" and code[after_first : after_first + 1] == ","
        is_console = name == "system" and _CONSOLE_COMMAND.match(source, call.end())
        is_macro = re.search(rf"#\s*define\s+{name}\(", code)
        if not (is_algorithm or is_console or is_macro or declares(code, name)):
            starts.append(call.start())
    return line_at(code, min(starts)) if starts else None
