"""`solve`: each case's answer on its own line."""

from __future__ import annotations

import argparse

from snake_debug.cli.loading import add_inputs, load_cases, print_warnings
from snake_debug.game.engine import answer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)


def run(args: argparse.Namespace) -> int:
    cases = load_cases(args.inputs)
    print_warnings(cases)
    for case in cases:
        print(answer(case.puzzle))
    return 0
