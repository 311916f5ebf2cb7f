"""`diff`: where a program leaves the rules on one input."""

from __future__ import annotations

import argparse
import json

from snake_debug.cli.loading import (
    add_case_option,
    add_inputs,
    load_case,
    print_warnings,
    suggesting_any,
)
from snake_debug.cli.parser import add_any_options, budget_seconds, wants_any
from snake_debug.cli.report_output import (
    add_report_options,
    check_report_option,
    print_report,
    save_report,
)
from snake_debug.cli.status_line import StatusLine
from snake_debug.investigation.diagnosis.recognition.hints import parse_hints
from snake_debug.investigation.pipeline import Investigation
from snake_debug.messages import UserError, msg, tr
from snake_debug.output.text.as_json import diff_json
from snake_debug.output.text.check import activity, one_input_lines
from snake_debug.programs.languages.loading import is_program, load_program


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("program", metavar="PROGRAM", help=tr("diff.help_program"))
    add_inputs(parser)
    add_case_option(parser)
    parser.add_argument(
        "--budget",
        type=budget_seconds,
        metavar="SECONDS",
        help=tr("diff.help_budget"),
    )
    add_report_options(parser)
    add_any_options(parser, can_hunt=False)
    parser.add_argument("--json", action="store_true", help=tr("diff.help_json"))
    parser.add_argument(
        "--recognise", "--recognize", default="", metavar="HINTS", help=tr("diff.help_recognise")
    )


def run(args: argparse.Namespace) -> int:
    if not is_program(args.program) and any(map(is_program, args.inputs)):
        raise UserError(msg("diff.swapped"))
    check_report_option(args)
    if wants_any(args):
        from snake_debug.cli.any_problem import run_diff

        return run_diff(args)
    hints = parse_hints(args.recognise)
    program = load_program(args.program)
    with suggesting_any():
        case = load_case(args)
    print_warnings([case])
    with StatusLine() as status:
        status.show(tr("check_command.tracing"))
        investigation = Investigation(program, budget=args.budget, hints=hints)
        snapshot = investigation.diagnose_input(
            case.puzzle, lambda found: status.show(activity(found) or tr("check_command.tracing"))
        )
    if args.json:
        print(json.dumps(diff_json(snapshot), ensure_ascii=False))
    else:
        print_report(one_input_lines(snapshot))
    if args.report:
        from snake_debug.output.page.findings import diff_content

        save_report(args, diff_content(snapshot))
    assert snapshot.diagnosis
    return int(snapshot.diagnosis.is_wrong)
