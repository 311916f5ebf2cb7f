"""Turns a command's INPUT arguments into cases."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager, suppress

from snake_debug.cli.parser import whole_number
from snake_debug.cli.streams import stdin_is_idle
from snake_debug.messages import Message, UserError, msg, tr
from snake_debug.snake.cases.case import AnyCase, BrokenCase, Case, InputError, NoCase
from snake_debug.snake.cases.files import find_in_path
from snake_debug.snake.cases.reading.plain_text import decode
from snake_debug.snake.cases.reading.reader import find_cases
from snake_debug.snake.game.limits import MAX_FILE_BYTES

_PIPE_SECONDS = 0.3


def add_inputs(parser: argparse.ArgumentParser, *, help: str | None = None) -> None:
    """Adds `args.inputs`, a list of words that may be empty."""
    parser.add_argument(
        "inputs", nargs="*", metavar="INPUT", help=help or tr("loading.help_inputs")
    )


def add_case_option(parser: argparse.ArgumentParser) -> None:
    """Adds `args.case`, counted from 1, or None when it is not given."""
    parser.add_argument("--case", type=whole_number, metavar="K", help=tr("loading.help_case"))


def stdin_is_piped() -> bool:
    return sys.stdin is not None and not sys.stdin.isatty()


def has_piped_input() -> bool:
    """False for the empty or idle pipe that scripts and editors leave on standard input."""
    if not stdin_is_piped():
        return False
    with suppress(OSError, ValueError, AttributeError):
        if stdin_is_idle(_PIPE_SECONDS):
            warn(msg("check_command.idle_pipe"))
            return False
        return bool(sys.stdin.buffer.peek(1).strip())  # type: ignore[union-attr]
    return False


def load_cases(words: Sequence[str]) -> list[AnyCase]:
    """The cases of each file, folder or `-`; with no words, those piped in. Prints no warnings."""
    if not words and not stdin_is_piped():
        raise UserError(msg("loading.no_input"))
    words = expanded(words)
    if not words:
        return _read_stdin()
    piped = _read_stdin() if "-" in words else []
    cases = []
    for word in words:
        cases += piped if word == "-" else find_in_path(word)
    return cases


def load_case(args: argparse.Namespace) -> Case:
    """The case that `args.inputs` and `args.case` name. Prints no warnings."""
    cases = load_cases(args.inputs)
    case = cases[case_index(cases, args.case)]
    if isinstance(case, BrokenCase):
        if args.case is None:
            warn(msg("loading.first_of_many", count=len(cases)))
        raise case.error
    if args.case is None and len(cases) > 1:
        others = msg("loading.first_of_many", count=len(cases))
        case = case._replace(warnings=(*case.warnings, others))
    return case


@contextmanager
def suggesting_any() -> Iterator[None]:
    """Adds a hint about `--any` to an error in a file's content, which may be another problem's."""
    try:
        yield
    except InputError as error:
        if not (error.line or isinstance(error, NoCase)):
            raise
        raise UserError(msg("any.suggestion", problem=error.message)) from None


def case_index(cases: Sized, number: int | None) -> int:
    """The index for `--case K`, checked."""
    if number is None:
        return 0
    if not 1 <= number <= len(cases):
        raise UserError(msg("loading.no_such_case", number=number, count=len(cases)))
    return number - 1


def print_warnings(cases: Iterable[AnyCase]) -> None:
    for case in cases:
        for warning in case.warnings if isinstance(case, Case) else [case.warning]:
            warn(warning)


def warn(warning: Message) -> None:
    print(tr("loading.warning_prefix"), warning, file=sys.stderr)


def expanded(words: Sequence[str]) -> Sequence[str]:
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


def _read_stdin() -> list[AnyCase]:
    if sys.stdin is None:
        raise UserError(msg("loading.no_input"))
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
        print(tr("loading.type_it", keys=keys), file=sys.stderr)
    name = tr("loading.stdin")
    # One byte past the limit is enough to refuse an endless stream.
    return find_cases(decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), name), name)
