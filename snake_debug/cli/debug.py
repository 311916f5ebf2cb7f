"""`snake-debug [INPUT...] [PROGRAM]`: open the debugger."""

from __future__ import annotations

import argparse

from snake_debug.cli.loading import (
    add_case_option,
    add_inputs,
    case_index,
    load_cases,
    stdin_is_piped,
)
from snake_debug.cli.parser import whole_number
from snake_debug.cli.terminal import prepare_terminal
from snake_debug.inputs.samples import samples
from snake_debug.messages import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser, help=tr("debug.help_inputs"))
    add_case_option(parser)
    parser.add_argument("--tick", type=whole_number, metavar="T", help=tr("debug.help_tick"))


def run(args: argparse.Namespace) -> int:
    given = bool(args.inputs) or stdin_is_piped()
    cases = load_cases(args.inputs) if given else [sample.case for sample in samples()]
    index = case_index(cases, args.case)
    prepare_terminal()
    from snake_debug.ui.app import SnakeApp
    from snake_debug.ui.debugger import Debugger
    from snake_debug.ui.document import Document

    debugger = Debugger([Document(case) for case in cases], index)
    debugger.seek(args.tick or 0)
    app = SnakeApp(debugger)
    app.run()
    return app.return_code or 0
