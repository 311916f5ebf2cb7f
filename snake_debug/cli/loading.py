"""Turns a command's INPUT arguments into cases."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from snake_debug.cases.case import Case, InputError
from snake_debug.cases.files import read_path
from snake_debug.cases.reading.reader import read_bytes
from snake_debug.cli.parser import whole_number
from snake_debug.cli.streams import stdin_is_idle
from snake_debug.game.limits import MAX_FILE_BYTES
from snake_debug.messages import Message, UserError, msg, tr

if TYPE_CHECKING:
    from snake_debug.running.program import Program

_PIPE_SECONDS = 0.3


def add_inputs(parser: argparse.ArgumentParser, *, help: str | None = None) -> None:
    """Adds `args.inputs`, a list of words that may be empty."""
    parser.add_argument(
        "inputs", nargs="*", metavar="INPUT", help=help or tr("loading.help_inputs")
    )


def add_case_option(parser: argparse.ArgumentParser) -> None:
    """Adds `args.case`, counted from 1, or None when it is not given."""
    parser.add_argument("--case", type=whole_number, metavar="K", help=tr("loading.help_case"))


def split_program(words: Sequence[str]) -> tuple[str | None, list[str]]:
    """The one word that names a source file, wherever it stands, and the other words."""
    from snake_debug.languages.loading import is_program

    words = _expanded(words)
    sources = [word for word in words if is_program(word) and not os.path.isdir(word)]
    if len(sources) > 1:
        raise UserError(msg("debug.two_programs", first=sources[0], second=sources[1]))
    return next(iter(sources), None), [word for word in words if word not in sources]


def program_and_inputs(
    words: Sequence[str], command: str | None
) -> tuple[Program | None, list[str]]:
    from snake_debug.languages.loading import command_program, load_program

    source, others = split_program(words)
    if command is None:
        return load_program(source) if source else None, others
    if source:
        raise UserError(msg("check_command.program_and_command", path=source))
    return command_program(command), others


def stdin_is_piped() -> bool:
    return sys.stdin is not None and not sys.stdin.isatty()


def has_piped_input() -> bool:
    """Scripts and editors leave an empty or an idle pipe on standard input."""
    if not stdin_is_piped():
        return False
    with suppress(OSError, ValueError, AttributeError):
        if stdin_is_idle(_PIPE_SECONDS):
            warn(msg("check_command.idle_pipe"))
            return False
        return bool(sys.stdin.buffer.peek(1).strip())  # type: ignore[union-attr]
    return False


def load_cases(words: Sequence[str]) -> list[Case]:
    """The cases of each file, folder or `-`; with no words, those piped in. Prints no warnings."""
    if not words and not stdin_is_piped():
        raise UserError(msg("loading.no_input"))
    words = _expanded(words)
    piped = _read_stdin() if not words or "-" in words else []
    return [case for word in words or "-" for case in (piped if word == "-" else read_path(word))]


def load_case(args: argparse.Namespace) -> Case:
    """The case that `args.inputs` and `args.case` name. Prints no warnings."""
    cases = load_cases(args.inputs)
    case = cases[case_index(cases, args.case)]
    if args.case is None and len(cases) > 1:
        others = msg("loading.first_of_many", count=len(cases))
        case = case._replace(warnings=(*case.warnings, others))
    return case


def case_index(cases: Sequence[Case], number: int | None) -> int:
    """The index for `--case K`, checked."""
    if number is None:
        return 0
    if not 1 <= number <= len(cases):
        raise UserError(msg("loading.no_such_case", number=number, count=len(cases)))
    return number - 1


def print_warnings(cases: Iterable[Case]) -> None:
    for case in cases:
        for warning in case.warnings:
            warn(warning)


def warn(warning: Message) -> None:
    print(tr("loading.warning_prefix"), warning, file=sys.stderr)


def _expanded(words: Sequence[str]) -> Sequence[str]:
    """Windows's shells leave * and ? to the program. A bracket there is part of a name."""
    if sys.platform != "win32":
        return words
    from glob import glob

    names = []
    for word in words:
        found = sorted(glob(word.replace("[", "[[]"))) if {"*", "?"} & set(word) else [word]
        if not found:
            raise InputError(msg("inputs.missing"), word)
        names += found
    return names


def _read_stdin() -> list[Case]:
    if sys.stdin is None:
        raise UserError(msg("loading.no_input"))
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
        print(tr("loading.type_it", keys=keys), file=sys.stderr)
    # One byte past the limit is enough to refuse an endless stream.
    return read_bytes(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), tr("loading.stdin"))
