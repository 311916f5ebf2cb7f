"""`check`: judge a program, and say on which input, how and why it fails."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from snake_debug.cases.case import Case
from snake_debug.cases.files import cases_in_program
from snake_debug.cases.generating.trials import DEFAULT_SEED
from snake_debug.cli.loading import (
    has_piped_input,
    load_cases,
    print_warnings,
    program_and_inputs,
    warn,
)
from snake_debug.cli.parser import budget_seconds, whole_number
from snake_debug.cli.report_output import print_report
from snake_debug.cli.signals import ending_like_ctrl_c
from snake_debug.cli.status_line import StatusLine
from snake_debug.game.puzzle import DIALECTS
from snake_debug.investigation import Investigation, Snapshot
from snake_debug.judge.check import DEFAULT_BUDGET
from snake_debug.languages import language_of
from snake_debug.languages.loading import load_program
from snake_debug.messages import UserError, msg, tr
from snake_debug.report.as_json import check_json
from snake_debug.report.check import (
    check_lines,
    opening_lines,
    progress_message,
    settled_lines,
    traced_lines,
)
from snake_debug.report.lines import ReportLine
from snake_debug.running.program import Program


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("program", nargs="?", metavar="PROGRAM", help=tr("check_command.help_program"))
    add("inputs", nargs="*", metavar="INPUT", help=tr("check_command.help_inputs"))
    add("--command", metavar="CMD", help=tr("check_command.help_command"))
    add("--dialect", choices=DIALECTS, help=tr("debug.help_dialect"))
    add("--fix", action="store_true", help=tr("check_command.help_fix"))
    add("--save", type=Path, metavar="FILE", help=tr("check_command.help_save"))
    add(
        "--seed",
        type=whole_number,
        default=DEFAULT_SEED,
        metavar="S",
        help=tr("check_command.help_seed"),
    )
    add(
        "--budget",
        type=budget_seconds,
        default=DEFAULT_BUDGET,
        metavar="SECONDS",
        help=tr("check_command.help_budget"),
    )
    add("--json", action="store_true", help=tr("check_command.help_json"))


def run(args: argparse.Namespace) -> int:
    program, words = _program_and_inputs(args)
    cases = _own_cases(program, words)
    print_warnings(cases)
    if args.save:
        from snake_debug.cases.saving import check_target

        check_target(args.save)
    dialect = args.dialect or (cases[0].puzzle.dialect if cases else "baekjoon")
    own = [case.puzzle for case in cases]
    investigation = Investigation(program, own, (), dialect, args.seed, args.budget)

    printed: list[ReportLine] = []

    def show(snapshot: Snapshot) -> None:
        if snapshot.checked and not (printed or args.json):
            # The verdict does not wait for the trace.
            status.clear()
            printed.extend(opening_lines(snapshot.checked, program))
            print_report(printed)
        if snapshot.progress:
            status.show(str(progress_message(snapshot.progress)))
        elif snapshot.fix_progress:
            status.show(tr("check_command.fixing", tried=snapshot.fix_progress.tried))
        elif snapshot.is_tracing:
            status.show(tr("check_command.tracing"))

    with ending_like_ctrl_c(), StatusLine() as status:
        snapshot = investigation.run(show)
        report = snapshot.report
        assert report
        traced = snapshot if _is_shown_early(snapshot) and not args.json else None
        if traced:
            status.clear()
            print_report(traced_lines(traced)[len(printed) :])
        if args.fix and (report.verdict != "AC" or report.undefined_on):
            snapshot = investigation.repair(snapshot, show, seconds=snapshot.seconds_left)
        else:
            snapshot = investigation.settle(snapshot, show)
    if args.json:
        print(json.dumps(check_json(snapshot, args.fix), ensure_ascii=False))
    elif traced:
        if lines := settled_lines(traced, snapshot):
            print()
            print_report(lines)
    else:
        print_report(check_lines(snapshot)[len(printed) :])
    if args.fix and snapshot.fix and not args.json:
        from snake_debug.report.fix import fix_lines

        print()
        print_report(fix_lines(snapshot.fix))
    if args.save and report.counterexample:
        from snake_debug.cases.saving import save

        save(args.save, report.counterexample.puzzle.text())
        print(tr("check_command.saved", path=args.save), file=sys.stderr)
    return int(not report.accepted)


def _is_shown_early(snapshot: Snapshot) -> bool:
    """The first wrong second does not wait for the builds of a search."""
    has_second = snapshot.diagnosis and snapshot.diagnosis.divergence
    return bool(has_second) and language_of(snapshot.program).is_compiled


def _program_and_inputs(args: argparse.Namespace) -> tuple[Program, list[str]]:
    program, words = program_and_inputs([*filter(None, [args.program]), *args.inputs], args.command)
    if not (program or words):
        raise UserError(msg("check_command.no_program"))
    return program or load_program(words.pop(0)), words


def _own_cases(program: Program, words: list[str]) -> list[Case]:
    if words or has_piped_input():
        return load_cases(words)
    cases, warnings = cases_in_program(program.path) if program.path else ([], [])
    for warning in warnings:
        warn(warning)
    return cases
