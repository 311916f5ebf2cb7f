"""Finds the files beside a program that it loads, so that its logic can be judged with them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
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
    """The program's line that loads it. None if only another neighbour loads it."""


def neighbours(
    program: Program,
    imports: str | None,
    not_code: re.Pattern[str],
    files: Callable[[str], Sequence[str]],
) -> list[Neighbour]:
    """The readable files in the program's folder that it loads, directly or through each other.

    `imports` is a pattern whose first group is the name in an import, and `files` gives the
    paths that such a name may stand for. `not_code` matches comments and strings.
    """
    if not (imports and program.path):
        return []
    itself = Neighbour(program.path.name, program.source, None)
    found = [itself]
    # The list grows during the loop, so each neighbour is searched in its turn.
    for loader in found:
        folder = PurePosixPath(loader.name).parent
        for name, offset in _imported(loader.text, imports, not_code):
            for path in map(folder.joinpath, files(name)):
                is_known = any(str(path) == one.name for one in found)
                if is_known or len(found) > _MOST_FILES or not _stays_inside(path):
                    continue
                try:
                    text = read_source(program.path.parent / path).text
                except UserError:
                    continue
                line = line_at(loader.text, offset) if loader is itself else None
                found.append(Neighbour(str(path), text, line))
    return found[1:]


def _imported(text: str, imports: str, not_code: re.Pattern[str]) -> Iterator[tuple[str, int]]:
    """The name in each import, and where the import starts."""
    code = code_only(text, not_code)
    for match in re.finditer(imports, text, re.MULTILINE):
        # A match that starts in a comment or a string is blank in `code`.
        if code[match.start()].strip():
            yield match[1], match.start()


def _stays_inside(path: PurePosixPath) -> bool:
    """A copy is written under this path, which must not lead out of the scratch folder."""
    return not (path.is_absolute() or ".." in path.parts or re.search(r"[\\:]", str(path)))
