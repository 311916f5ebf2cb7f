"""Picks the command, and turns every failure into a message and an exit code."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module

from snake_debug.cli.parser import COMMANDS, make_parser, parse_words, take_language
from snake_debug.cli.signals import ending_like_ctrl_c
from snake_debug.cli.streams import discard, is_closed_pipe, outliving_readers, prepare_output
from snake_debug.messages import UserError, failure_message, tr

EXIT_NO_RESULT = 2
EXIT_INTERRUPTED = 130

_FILE_OPTIONS = ("report", "save", "output")


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_output()
    try:
        with ending_like_ctrl_c():
            return _run(sys.argv[1:] if arguments is None else arguments)
    except UserError as error:
        print(tr("cli.error_prefix"), error, file=sys.stderr)
        return EXIT_NO_RESULT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and is_closed_pipe(error, sys.stdout):
            # Standard output is flushed once more at exit, which would fail again.
            discard(sys.stdout.fileno())
            return 0
        # A traceback would end with exit 1, which says that the user's program is wrong.
        print(tr("cli.error_prefix"), failure_message(error), file=sys.stderr)
        return EXIT_NO_RESULT


def _run(arguments: Sequence[str]) -> int:
    words = take_language(arguments)
    name = words.pop(0) if words and words[0] in COMMANDS else None
    command = import_module(f"snake_debug.cli.{name or 'debug'}")
    parser = make_parser(name)
    command.add_arguments(parser)
    args = parse_words(parser, words)
    prepare_output(is_json=getattr(args, "json", False))
    # In `check a.py | head`, the pipe closes early, but the verdict's exit code is still wanted.
    # So is a file that the command writes.
    writes_file = any(getattr(args, option, None) for option in _FILE_OPTIONS)
    with outliving_readers() if writes_file or name in ("check", "diff") else nullcontext():
        status: int = command.run(args)
        sys.stdout.flush()
    return status
