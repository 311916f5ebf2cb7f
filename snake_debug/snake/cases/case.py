"""A case that was read, and the error for one that could not be."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import Message, UserError, msg
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.puzzle import Puzzle


class Case(NamedTuple):
    """An input that can be played, with where it came from.

    Its puzzle is within the product's hard limits, but may be outside the judge's: `warnings`
    then says how. Whoever shows a case shows its warnings.
    """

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

    def as_warning(self) -> Message:
        return located(msg("inputs.skipped", problem=self.problem), self.name, self.line)


class NoCase(InputError):
    """Nothing in the text even looks like a case."""


class BrokenCase(NamedTuple):
    """One that cannot be read, among others that can. It keeps its number."""

    error: InputError
    text: str
    name: str
    path: Path | None = None
    line: int = 1

    @property
    def warning(self) -> Message:
        error = self.error
        return located(msg("inputs.case_skipped", problem=error.problem), error.name, error.line)


AnyCase = Case | BrokenCase


def readable(cases: Iterable[AnyCase]) -> list[Case]:
    return [case for case in cases if isinstance(case, Case)]


def all_readable(cases: list[AnyCase]) -> list[Case]:
    """Raises the InputError of the first broken one."""
    for case in cases:
        if isinstance(case, BrokenCase):
            raise case.error
    return readable(cases)


def with_warning(cases: list[AnyCase], warning: Message) -> list[AnyCase]:
    """The cases, with the warning added to the first readable one."""
    first = readable(cases)[0]
    return [first.warned(warning) if case is first else case for case in cases]


@lru_cache(maxsize=8)
def judges_answer(puzzle: Puzzle) -> int | None:
    """None for a game that is too long."""
    return answer(puzzle)


def with_stated(case: Case, stated: int, name: str, line: int | None = None) -> Case:
    """The case with an answer that is written at this place, and a warning if it is wrong."""
    actual = judges_answer(case.puzzle)
    if actual is not None and actual != stated:
        problem = msg("inputs.stated_differs", stated=stated, answer=actual)
        case = case.warned(located(problem, name, line))
    return case._replace(stated=stated)


def among_others(case: AnyCase, name: str) -> AnyCase:
    """The case under this name, marked as not being all of its file."""
    if isinstance(case, BrokenCase):
        return case._replace(name=name)
    return case._replace(name=name, whole_file=False)


def located(problem: Message, name: str, line: int | None = None) -> Message:
    if line is None:
        return msg("inputs.in_file", name=name, problem=problem) if name else problem
    return msg("inputs.at_line", name=name, line=line, problem=problem)
