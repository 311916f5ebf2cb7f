"""Picks the command, and turns every expected failure into a message and an exit code."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from snake_debug.cli.parser import COMMANDS, make_parser, take_language
from snake_debug.messages import UserError, tr

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        words = take_language(sys.argv[1:] if arguments is None else arguments)
        name = words.pop(0) if words and words[0] in COMMANDS else None
        command = import_module(f"snake_debug.cli.{name or 'debug'}")
        parser = make_parser(name)
        command.add_arguments(parser)
        status: int = command.run(parser.parse_intermixed_args(words))
        sys.stdout.flush()
    except UserError as error:
        print(tr("cli.error_prefix"), error, file=sys.stderr)
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. The exit flushes once more.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _prepare_streams() -> None:
    """Pipes get UTF-8 on every system; a terminal keeps its own encoding and never fails on it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
