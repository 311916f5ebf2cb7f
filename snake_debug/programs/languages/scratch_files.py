"""Redirects the files that a compiled program opens, by rewriting their names in its source."""

from __future__ import annotations

import re

from snake_debug.programs.languages.sources import argument_end, code_only, line_at
from snake_debug.programs.running.build import FileUse
from snake_debug.programs.running.runs import INPUT_FILE, OUTPUT_FILE

# Such as "output.txt" or "result_out.dat".
_NAMED_AS_OUTPUT = re.compile(r"(?i)out\w*\.\w+\W*$")


def with_scratch_files(
    source: str, *, opening: str, ends: str, writing: str, streams: str
) -> tuple[str, list[FileUse]]:
    """The source, with every file that it opens made the scratch input or output file.

    The pattern `opening` ends where a file's name starts, and any of the characters `ends` or a
    closing bracket ends the name. `writing` finds a statement that opens its file for writing.
    `streams` finds a name that stands for a standard stream, which is left alone.
    """
    code = code_only(source)
    pieces: list[str] = []
    uses: list[FileUse] = []
    done = 0
    for call in re.finditer(opening, code):
        start, end = call.end(), argument_end(code, call.end(), ends)
        name = source[start:end]
        if start < done or not name.strip() or re.search(streams, name):
            continue
        statement = source[call.start() : end] + re.split("[;\n]", source[end:])[0]
        before = code[code.rfind("\n", 0, call.start()) + 1 : call.start()]
        around_name = before + statement.replace(name, "")
        writes = bool(re.search(writing, around_name) or _NAMED_AS_OUTPUT.search(name))
        scratch = OUTPUT_FILE if writes else INPUT_FILE
        # A name may span lines, and every later line keeps its number.
        pieces += [source[done:start], f'"{scratch}"', "\n" * name.count("\n")]
        uses.append(FileUse(line_at(source, call.start()), writes))
        done = end
    return "".join(pieces) + source[done:], uses
