"""The inputs that come with the product."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import Message, keyed, msg
from snake_debug.messages.samples import MESSAGES
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.case import Case
from snake_debug.snake.cases.files import cases_in_program, read_path

_KEYS = keyed("samples.{}", (name.replace("_", "-") for name in MESSAGES))


class Sample(NamedTuple):
    case: Case
    about: Message


def samples_folder() -> Path:
    package = Path(__file__).parents[2]
    installed = package / "sample_inputs"
    return installed if installed.is_dir() else package.parent / "sample_inputs"


def samples() -> list[Sample]:
    """Baekjoon's samples, then the timing traps, then Codetree's samples."""
    found = []
    for name, key in _KEYS.items():
        [case] = read_path(samples_folder() / f"{name}.in")
        # Without a path, saving an edit asks for a name and leaves the installed file alone.
        case = case._replace(name=f"{name}.in", path=None, whole_file=False)
        found.append(Sample(case, msg(key)))
    return found


def starting_cases(program: Program | None, dialect: str | None) -> list[Case]:
    """For when no input is given: the cases kept with the program, then the samples."""
    own: list[Case] = []
    warnings: list[Message] = []
    if program and program.path:
        own, warnings = cases_in_program(program.path)
    if program and dialect is None:
        dialect = own[0].puzzle.dialect if own else "baekjoon"
    offered = [sample.case for sample in samples()]
    first, *others = own + [case for case in offered if dialect in (None, case.puzzle.dialect)]
    return [first._replace(warnings=(*warnings, *first.warnings)), *others]
