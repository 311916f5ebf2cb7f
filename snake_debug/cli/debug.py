"""`snake-debug [INPUT...] [PROGRAM]`: open the debugger."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from snake_debug.cases.case import Case
from snake_debug.cli.launch import launch
from snake_debug.cli.loading import (
    add_case_option,
    add_inputs,
    case_index,
    load_cases,
    program_and_inputs,
    stdin_is_piped,
)
from snake_debug.cli.parser import budget_seconds, checked_second, whole_number
from snake_debug.cli.terminal import prepare_terminal
from snake_debug.game.puzzle import DIALECTS, Dialect
from snake_debug.messages import tr
from snake_debug.running.program import Program

if TYPE_CHECKING:
    from snake_debug.ui.debugger.screen import Debugger


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser, help=tr("debug.help_inputs"))
    add_case_option(parser)
    parser.add_argument("--tick", type=whole_number, metavar="T", help=tr("debug.help_tick"))
    parser.add_argument(
        "--break", dest="condition", metavar="CONDITION", help=tr("debug.help_break")
    )
    parser.add_argument("--compare", metavar="SLIP[,SLIP]", help=tr("debug.help_compare"))
    parser.add_argument("--command", metavar="CMD", help=tr("check_command.help_command"))
    parser.add_argument("--dialect", choices=DIALECTS, help=tr("debug.help_dialect"))
    parser.add_argument(
        "--budget", type=budget_seconds, metavar="SECONDS", help=tr("debug.help_budget")
    )


def run(args: argparse.Namespace) -> int:
    program, words = program_and_inputs(args.inputs, args.command)
    given = load_cases(words) if words or stdin_is_piped() else []
    cases = given or _cases_without_input(program, args.dialect)
    index = case_index(cases, args.case)
    prepare_terminal()
    from snake_debug.ui.debugger.document import Document
    from snake_debug.ui.debugger.screen import Debugger

    debugger = Debugger([Document(case) for case in cases], index)
    _apply_options(debugger, args)
    if program:
        dialect = args.dialect or cases[index].puzzle.dialect
        debugger.on_start.append(
            lambda: _investigate(debugger, program, dialect, args.budget, bool(given))
        )
    elif not given and {args.case, args.tick, args.condition, args.compare} == {None}:
        debugger.on_start.append(lambda: debugger.features.cases.choose(welcome=True))
    return launch(debugger)


def _cases_without_input(program: Program | None, dialect: str | None) -> list[Case]:
    """The cases kept with the program, then the samples."""
    from snake_debug.cases.files import cases_in_program
    from snake_debug.cases.samples import samples

    own, warnings = cases_in_program(program.path) if program and program.path else ([], [])
    if program and dialect is None:
        dialect = own[0].puzzle.dialect if own else "baekjoon"
    offered = [sample.case for sample in samples()]
    first, *others = own + [case for case in offered if dialect in (None, case.puzzle.dialect)]
    return [first._replace(warnings=(*warnings, *first.warnings)), *others]


def _investigate(
    debugger: Debugger, program: Program, dialect: Dialect, budget: int | None, has_input: bool
) -> None:
    from snake_debug.investigation import Investigation
    from snake_debug.judge.check import DEFAULT_BUDGET

    investigation = Investigation(program, dialect=dialect, budget=budget or DEFAULT_BUDGET)
    debugger.features.investigating.begin(investigation, has_input)


def _apply_options(debugger: Debugger, args: argparse.Namespace) -> None:
    shared, features = debugger.shared, debugger.features
    if args.compare is not None:
        from snake_debug.game.slips.catalogue import parse_slips

        features.comparing.open(parse_slips(args.compare, shared.document.puzzle.dialect))
    if args.condition is not None:
        from snake_debug.game.conditions.condition import parse_condition_option

        shared.go(0)
        features.breakpoint.set(parse_condition_option(args.condition))
    if args.tick is not None:
        shared.go(checked_second(args.tick, shared.view.last_second))
