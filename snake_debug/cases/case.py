"""A case that was read, and the error for one that could not be."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from snake_debug.game.puzzle import Puzzle
from snake_debug.messages import Message, UserError, msg


class Case(NamedTuple):
    puzzle: Puzzle
    name: str
    """For display: `sample-1.in`, or `notes.md #2` where a file holds several."""
    path: Path | None = None
    line: int = 1
    """Where the case starts in its text."""
    stated: int | None = None
    """The answer written beside it, which may be wrong."""
    warnings: tuple[Message, ...] = ()
    """Each has the values `name` and `problem`, and `line` where it is about one."""
    whole_file: bool = False
    """The file holds nothing else, so saving clean judge format over it loses nothing."""

    def warned(self, warning: Message) -> Case:
        return self._replace(warnings=(*self.warnings, warning))


class InputError(UserError):
    """`problem` is the cause alone, for an editor that marks `line` in place."""

    def __init__(self, problem: Message, name: str = "", line: int | None = None) -> None:
        super().__init__(located(problem, name, line))
        self.problem = problem
        self.name = name
        self.line = line


class NoCase(InputError):
    """Nothing in the text even looks like a case."""


def located(problem: Message, name: str, line: int | None = None) -> Message:
    if line is None:
        return msg("inputs.in_file", name=name, problem=problem) if name else problem
    return msg("inputs.at_line", name=name, line=line, problem=problem)
