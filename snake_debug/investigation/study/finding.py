"""Picks the programs of a folder that may solve Snake. Nothing is run here."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from snake_debug.investigation.study.signs import Likeness, likeness, names_snake
from snake_debug.messages import Message, UserError, msg
from snake_debug.programs.languages import COMMAND, folders, language_in
from snake_debug.programs.languages.loading import programs_in
from snake_debug.programs.languages.source_file import MAX_DOCUMENT_BYTES, read_source
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.files import files_in

REPORT_MARK = "<!-- snake-debug report -->"
"""Ends a saved Markdown report, whose copy of a program is nobody's solution."""

_FILES_OFFERED_FROM = 200


class FoundProgram(NamedTuple):
    program: Program
    name: str
    """Its path from the folder."""
    likeness: Likeness = Likeness.SURE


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
        folder = Path(os.path.abspath(root)).name
        for file in files_in(root):
            inside = file.relative_to(root).as_posix()
            name = file.as_posix() if len(roots) > 1 else inside
            is_named = names_snake(f"{folder}/{inside}")
            skipped = notable if is_named else others
            try:
                programs = programs_in(file)
            except UserError as error:
                skipped.append(Skipped(name, error.message))
                continue
            if is_named and file.suffix.lower() in folders()[COMMAND].SUFFIXES:
                notable.append(Skipped(name, msg("study.other_language")))
            if _is_own_report(file, programs):
                others.append(Skipped(name, msg("study.own_report")))
                continue
            for program in programs:
                shown = name + program.name.removeprefix(file.name)
                found = FoundProgram(program, shown, likeness(program, folder, inside))
                if why := _why_not_run(found):
                    skipped.append(Skipped(shown, why))
                else:
                    candidates.append(found)
    return FolderSearch(candidates, notable + others)


def _is_own_report(file: Path, programs: Sequence[Program]) -> bool:
    """Whether the file is a saved report and nothing else. A post that quotes one is not."""
    if not (programs and programs[0].excerpt) or programs[0].has_cells:
        return False
    text = read_source(file, MAX_DOCUMENT_BYTES).text
    return text.startswith("### ") and text.rstrip().endswith(REPORT_MARK)


def _why_not_run(found: FoundProgram) -> Message | None:
    # A solution that forgets to print is not whole either, but its author needs a row.
    if found.likeness < Likeness.SURE and not language_in(found.program.body):
        return msg("study.not_whole")
    if found.likeness == Likeness.OTHER_PROBLEM:
        return msg("study.other_problem")
    return msg("study.no_sign") if found.likeness == Likeness.NONE else None


def named_candidates(programs: Iterable[Program]) -> list[FoundProgram]:
    return [FoundProgram(program, program.word) for program in programs]


def programs_here() -> list[Program]:
    """Those of the current folder, without its subfolders. The likeliest come first."""
    found = []
    with suppress(OSError):
        for file in sorted(islice(Path().iterdir(), _FILES_OFFERED_FROM)):
            with suppress(UserError):
                programs = programs_in(file) if os.path.isfile(file) else []
                if not _is_own_report(file, programs):
                    found += programs
    whole = (program for program in found if language_in(program.body))
    return sorted(whole, key=lambda program: -likeness(program))
