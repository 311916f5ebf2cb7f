"""Finds the files beside a program that it loads, so that its logic can be judged with them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from snake_debug.messages import UserError
from snake_debug.programs.languages.source_file import read_source
from snake_debug.programs.languages.sources import code_only, line_at
from snake_debug.programs.running.program import Program

_MOST_FILES = 20


class Neighbour(NamedTuple):
    name: str
    """Its path from the program's folder."""
    text: str
    line: int | None
    """Of the program. None if only another neighbour loads it."""


def neighbours(
    program: Program,
    imports: str | None,
    not_code: re.Pattern[str],
    files: Callable[[str], Sequence[str]],
) -> list[Neighbour]:
    if not (imports and program.path):
        return []
    found = [Neighbour(program.path.name, program.source, None)]
    for loader in found:
        code, folder = code_only(loader.text, not_code), PurePosixPath(loader.name).parent
        for match in re.finditer(imports, loader.text, re.MULTILINE):
            # A match that starts in a comment or a string is blank in `code`.
            for path in map(
                folder.joinpath, files(match[1]) if code[match.start()].strip() else ()
            ):
                # The copy is written under this path, so it has to stay inside the scratch folder.
                is_inside = not (
                    path.is_absolute() or ".." in path.parts or re.search(r"[\\:]", str(path))
                )
                if (
                    is_inside
                    and len(found) <= _MOST_FILES
                    and all(str(path) != one.name for one in found)
                ):
                    try:
                        text = read_source(program.path.parent / path).text
                    except UserError:
                        continue
                    line = line_at(code, match.start()) if loader is found[0] else None
                    found.append(Neighbour(str(path), text, line))
    return found[1:]
