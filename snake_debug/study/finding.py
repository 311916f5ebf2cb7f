"""Picks the programs of a folder that may solve Snake. Nothing is run here."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from snake_debug.cases.files import files_in
from snake_debug.languages import COMMAND, folders, language_in
from snake_debug.languages.loading import programs_in
from snake_debug.messages import Message, UserError, msg
from snake_debug.running.program import Program

_NUMBER = re.compile(r"(?<!\d)0?3190(?!\d)")
_SNAKE = re.compile(r"(?i)snake(?![-_ ]?(?:debug|case))|뱀|\u1107\u1162\u11b7")
_OTHER_PROBLEM = re.compile(r"(?i)\d{4}|사다리|ladder")
_APPLE = re.compile(r"(?i)apple|사과")
# Whatever else a solution does, it tells L from D.
_TURN_LETTER = re.compile(
    r"""(['"`])[LDRU]{0,3}[LD][LDRU]{0,3}(?:\\[rn])*\1|[{,]\s*[LD]\s*:|[=!]=\s*(?:68|76)\b"""
)
_FILES_OFFERED_FROM = 200


class FoundProgram(NamedTuple):
    program: Program
    name: str
    """Its path from the folder."""
    is_sure: bool = True
    """Otherwise its answers to the samples decide."""


class Skipped(NamedTuple):
    name: str
    why: Message


class FolderSearch(NamedTuple):
    candidates: list[FoundProgram]
    skipped: list[Skipped]
    """Those that look most like a solution come first."""


def find_solutions(roots: Sequence[Path]) -> FolderSearch:
    candidates: list[FoundProgram] = []
    notable: list[Skipped] = []
    others: list[Skipped] = []
    for root in roots:
        for file in files_in(root):
            inside = file.relative_to(root).as_posix()
            name = file.as_posix() if roots[1:] else inside
            whole_name = f"{Path(os.path.abspath(root)).name}/{inside}"
            is_named = bool(_NUMBER.search(whole_name) or _SNAKE.search(whole_name))
            try:
                programs = programs_in(file)
            except UserError as error:
                (notable if is_named else others).append(Skipped(name, error.message))
                continue
            if is_named and file.suffix.lower() in folders()[COMMAND].SUFFIXES:
                notable.append(Skipped(name, msg("study.other_language")))
            for program in programs:
                shown = name + program.name.removeprefix(file.name)
                if not (language_in(program.text) or _NUMBER.search(file.name)):
                    (notable if is_named else others).append(Skipped(shown, msg("study.not_whole")))
                elif is_named or _may_be_snake(program.text):
                    candidates.append(FoundProgram(program, shown, _is_sure(program, whole_name)))
                else:
                    others.append(Skipped(shown, msg("study.no_sign")))
    return FolderSearch(candidates, notable + others)


def named_candidates(programs: Iterable[Program]) -> list[FoundProgram]:
    return [FoundProgram(program, program.word) for program in programs]


def programs_here() -> list[Program]:
    """Those of the current folder, without its subfolders. The likeliest come first."""
    found = []
    with suppress(OSError):
        for file in sorted(islice(Path().iterdir(), _FILES_OFFERED_FROM)):
            with suppress(UserError):
                found += programs_in(file) if os.path.isfile(file) else []
    whole = (program for program in found if language_in(program.text))
    return sorted(whole, key=lambda one: (not _is_sure(one, one.name), not _may_be_snake(one.text)))


def _may_be_snake(text: str) -> bool:
    return any(sign.search(text) for sign in (_TURN_LETTER, _NUMBER, _SNAKE))


def _is_sure(program: Program, path: str) -> bool:
    """Other problems have snakes too, but no apples. A post's name says little of its fences."""
    text = program.text
    is_alone = not (program.excerpt and program.excerpt.number)
    has_turns = bool(_TURN_LETTER.search(text))
    if _NUMBER.search(path) and (has_turns or (is_alone and _NUMBER.search(program.name))):
        return True
    is_named = is_alone and _SNAKE.search(program.name) and not _OTHER_PROBLEM.search(program.name)
    return has_turns and bool(is_named or (_APPLE.search(text) and _SNAKE.search(f"{path} {text}")))
