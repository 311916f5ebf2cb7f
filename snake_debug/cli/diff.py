"""`diff`: where a program leaves the rules on one input."""

from __future__ import annotations

import argparse
from functools import partial

from snake_debug.cli.answering import print_json, print_lines, watched_for_page
from snake_debug.cli.asking import TypedQuestions
from snake_debug.cli.loading import (
    add_case_option,
    add_inputs,
    load_case,
    print_warnings,
    suggesting_any,
)
from snake_debug.cli.parser import (
    add_any_options,
    add_reveal_options,
    add_watch_option,
    budget_seconds,
    wanted_level,
    wants_any,
)
from snake_debug.cli.report_output import (
    add_report_options,
    check_report_option,
    save_report,
)
from snake_debug.cli.status_line import StatusLine
from snake_debug.investigation.diagnosis.asking import answer
from snake_debug.investigation.diagnosis.recognition.hints import parse_hints
from snake_debug.investigation.findings import findings
from snake_debug.investigation.pipeline import Investigation
from snake_debug.messages import UserError, msg, tr
from snake_debug.output.text.as_json import diff_json
from snake_debug.output.text.check import activity, closing_lines, one_input_lines
from snake_debug.output.text.lines import spaced
from snake_debug.programs.expressions.questions import Questions
from snake_debug.programs.languages.loading import is_program, load_program
from snake_debug.snake.game.conditions.condition import SnakeCompiler
from snake_debug.snake.game.engine import record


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
    add_watch_option(parser)
    parser.add_argument(
        "--where", dest="condition", metavar="CONDITION", help=tr("asking.help_where")
    )
    add_reveal_options(parser)
    add_report_options(parser)
    add_any_options(parser, can_hunt=False)
    parser.add_argument("--json", action="store_true", help=tr("diff.help_json"))
    parser.add_argument(
        "--recognise", "--recognize", default="", metavar="HINTS", help=tr("diff.help_recognise")
    )


def run(args: argparse.Namespace) -> int:
    if not is_program(args.program) and any(map(is_program, args.inputs)):
        raise UserError(msg("diff.swapped"))
    level = wanted_level(args)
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
        typed = TypedQuestions(args, SnakeCompiler, program, case.puzzle.text())
        typed.check_spelling()
        investigation = Investigation(program, budget=args.budget, hints=hints, reveal=level)
        snapshot = investigation.diagnose_input(
            case.puzzle, lambda found: status.show(activity(found) or tr("check_command.tracing"))
        )
    diagnosis, judge = findings(snapshot).diagnosis, record(case.puzzle)
    assert diagnosis
    answerer, watched = None, None
    if diagnosis.steps.count and not typed.is_empty:
        questions = typed.on(diagnosis.steps.trace)
        answerer = partial(answer, diagnosis, judge, questions, only_hits=True)
        every = partial(answer, diagnosis, judge, Questions(questions.watches))
        watched = watched_for_page(args, every, diagnosis.steps.spelling)
    if args.json:
        print_json(diff_json(snapshot), answerer)
    else:
        wrong = diagnosis.wrong_second.second if diagnosis.wrong_second else None
        closing = closing_lines(snapshot) if diagnosis.is_wrong else []
        lines = spaced([one_input_lines(snapshot), closing])
        print_lines(lines, answerer, diagnosis.steps.spelling, judge, wrong)
    if args.report:
        from snake_debug.output.page.findings import diff_content

        save_report(args, diff_content(snapshot, watched))
    return int(diagnosis.is_wrong)
