"""Picks the command, and turns every expected failure into a message and an exit code."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from snake_debug.cli.parser import COMMANDS, make_parser, take_language
from snake_debug.cli.streams import is_closed_pipe, prepare_output
from snake_debug.messages import UserError, tr

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_output()
    try:
        words = take_language(sys.argv[1:] if arguments is None else arguments)
        name = words.pop(0) if words and words[0] in COMMANDS else None
        command = import_module(f"snake_debug.cli.{name or 'debug'}")
        parser = make_parser(name)
        command.add_arguments(parser)
        args = parser.parse_intermixed_args(words)
        prepare_output(is_json=getattr(args, "json", False))
        status: int = command.run(args)
        sys.stdout.flush()
    except UserError as error:
        print(tr("cli.error_prefix"), error, file=sys.stderr)
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        # The exit flushes once more.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
