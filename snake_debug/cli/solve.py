"""`solve`: each case's answer on its own line."""

from __future__ import annotations

import argparse
import sys

from snake_debug.cli.loading import add_inputs, load_cases, print_warnings
from snake_debug.messages import tr
from snake_debug.snake.cases.case import BrokenCase, Case, readable
from snake_debug.snake.game.engine import answer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)


def run(args: argparse.Namespace) -> int:
    cases = load_cases(args.inputs)
    print_warnings(readable(cases))
    errors = [case.error for case in cases if isinstance(case, BrokenCase)]
    for error in errors:
        print(tr("cli.error_prefix"), error, file=sys.stderr)
    for case in cases:
        print(answer(case.puzzle) if isinstance(case, Case) else "?")
    return 2 if errors else 0
