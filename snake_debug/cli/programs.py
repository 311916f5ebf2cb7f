"""Tells a command's programs from its inputs, wherever they stand among its words."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.cli.loading import expanded
from snake_debug.messages import UserError, msg
from snake_debug.programs.languages.loading import (
    command_program,
    is_program,
    is_source,
    programs_named,
    split_word,
)
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.case import InputError, readable
from snake_debug.snake.cases.files import find_in_path


class Words(NamedTuple):
    programs: list[Program]
    inputs: list[str]
    offered: list[Program]
    """Those inside the inputs, such as the solution in a post that holds the samples."""


def sort_words(words: Sequence[str], command: str | None, prefers_inputs: bool = False) -> Words:
    """A document with both code and cases is an input if a program is named besides it."""
    words = expanded(words)
    coded = [word for word in words if is_program(word) and not os.path.isdir(word)]
    sources = [word for word in coded if is_source(word) or split_word(word)[1] is not None]
    both = []
    if sources or prefers_inputs or command is not None:
        both = [word for word in coded if word not in sources and _holds_cases(word)]
    named = [word for word in dict.fromkeys(coded) if word not in both]
    if named and command is not None:
        raise UserError(msg("check_command.program_and_command", path=named[0]))
    programs = [command_program(command)] if command is not None else _loaded(named)
    return Words(programs, [word for word in words if word not in named], _loaded(both))


def _loaded(words: Sequence[str]) -> list[Program]:
    return [program for word in words for program in programs_named(word)]


def _holds_cases(word: str) -> bool:
    """Loose numbers in code can pass for a broken case, so only a readable one counts."""
    try:
        return any(case.puzzle.turns for case in readable(find_in_path(word)))
    except InputError:
        return False
