"""One folder for each language."""

from __future__ import annotations

from typing import Any, NamedTuple

from snake_debug.running.program import Program


class Language(NamedTuple):
    lexer: str
    can_trace: bool
    parse: Any


def language_of(program: Program) -> Language:
    is_python = program.language == "python"
    return Language(program.language, is_python, is_python or None)
