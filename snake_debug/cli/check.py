"""`check`: judge a program, and say on which input, how and why it fails."""

from __future__ import annotations

import argparse
import json
import os
import sys
from pathlib import Path

from snake_debug.cli.loading import (
    has_piped_input,
    load_cases,
    print_warnings,
    suggesting_any,
    warn,
)
from snake_debug.cli.parser import (
    add_any_options,
    add_reveal_options,
    budget_seconds,
    wanted_level,
    wants_any,
    whole_number,
)
from snake_debug.cli.programs import sort_words
from snake_debug.cli.report_output import (
    add_report_options,
    check_report_option,
    print_report,
    save_report,
    wants_pages,
)
from snake_debug.cli.status_line import StatusLine
from snake_debug.investigation.levels import Level
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import UserError, msg, tr
from snake_debug.output.text.as_json import check_json
from snake_debug.output.text.check import (
    activity,
    check_lines,
    closing_lines,
    lines_after_search,
    opening_lines,
    traced_lines,
)
from snake_debug.output.text.lines import ReportLine
from snake_debug.programs.languages import language_of
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.case import Case, readable
from snake_debug.snake.cases.files import cases_in_program
from snake_debug.snake.cases.generating.trials import DEFAULT_SEED
from snake_debug.snake.game.puzzle import DIALECTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("program", nargs="?", metavar="PROGRAM", help=tr("check_command.help_program"))
    add("inputs", nargs="*", metavar="INPUT", help=tr("check_command.help_inputs"))
    add("--command", metavar="CMD", help=tr("check_command.help_command"))
    add("--dialect", choices=DIALECTS, help=tr("debug.help_dialect"))
    add_reveal_options(parser)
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
        metavar="SECONDS",
        help=tr("check_command.help_budget"),
    )
    add_report_options(parser)
    add_any_options(parser)
    add("-y", "--yes", action="store_true", help=tr("study.help_yes"))
    add("--json", action="store_true", help=tr("check_command.help_json"))


def run(args: argparse.Namespace) -> int:
    level = wanted_level(args)
    if wants_any(args):
        from snake_debug.cli.any_problem import run_check

        check_report_option(args)
        return run_check(args)
    programs, words, _ = sort_words([*filter(None, [args.program]), *args.inputs], args.command)
    if not (programs or words):
        raise UserError(msg("check_command.no_program"))
    if programs[1:] or (not programs and any(map(os.path.isdir, words))):
        if not wants_pages(args):
            check_report_option(args)
        return _check_several(programs, words, args)
    check_report_option(args)
    program = programs[0] if programs else load_program(words.pop(0))
    cases = _own_cases(program, words)
    if args.save:
        from snake_debug.snake.cases.saving import check_target

        check_target(args.save)
    dialect = args.dialect or (cases[0].puzzle.dialect if cases else "baekjoon")
    own = [case.puzzle for case in cases]
    investigation = Investigation(program, own, (), dialect, args.seed, args.budget, reveal=level)

    printed: list[ReportLine] = []

    def show(snapshot: Snapshot) -> None:
        if snapshot.checked and not (printed or args.json):
            # The verdict does not wait for the trace.
            status.clear()
            printed.extend(opening_lines(snapshot.checked, program))
            print_report(printed)
        if busy := activity(snapshot):
            status.show(busy)

    with StatusLine() as status, language_of(program).kept_warm():
        snapshot = investigation.run(show)
        report = snapshot.report
        assert report
        traced = snapshot if _is_shown_early(snapshot) and not args.json else None
        if traced:
            status.clear()
            print_report(traced_lines(traced)[len(printed) :])
        snapshot = investigation.repair_or_prove(snapshot, show)
    if args.json:
        print(json.dumps(check_json(snapshot), ensure_ascii=False))
    elif traced:
        if lines := lines_after_search(traced, snapshot):
            print()
            print_report(lines)
    else:
        print_report(check_lines(snapshot)[len(printed) :])
    if not (args.json or report.accepted) and (closing := closing_lines(snapshot)):
        print()
        print_report(closing)
    if args.save and report.counterexample:
        from snake_debug.snake.cases.saving import save

        save(args.save, report.counterexample.trial.text)
        print(tr("check_command.saved", path=args.save), file=sys.stderr)
    if args.report:
        from snake_debug.output.page.findings import check_content

        save_report(args, check_content(snapshot))
    return int(not report.accepted)


def _is_shown_early(snapshot: Snapshot) -> bool:
    """The first wrong second does not wait for a search's builds, unless they may add to it."""
    found = snapshot.diagnosis
    is_final = found and found.divergence and found.recognition and found.recognition.is_thorough
    return (
        bool(is_final)
        and snapshot.reveal >= Level.LINE
        and language_of(snapshot.program).is_compiled
    )


def _check_several(programs: list[Program], words: list[str], args: argparse.Namespace) -> int:
    """Without programs, the folders among the words are searched. One that has none is an input."""
    from snake_debug.cli.check_many import check_many, confirm
    from snake_debug.investigation.study.finding import (
        FolderSearch,
        find_solutions,
        named_candidates,
    )
    from snake_debug.output.text.study_table import skipped_lines

    if programs:
        return check_many(
            FolderSearch(named_candidates(programs), []), _own_cases(None, words), args
        )
    folders = [word for word in words if os.path.isdir(word)]
    if folders[1:]:
        folders = [word for word in folders if find_solutions([Path(word)]).candidates] or folders
    search = find_solutions(list(map(Path, folders)))
    if not search.candidates:
        for line in skipped_lines(search.skipped):
            print(line.text, file=sys.stderr)
        raise UserError(msg("study.none_found", folder=", ".join(folders)))
    cases = _own_cases(None, [word for word in words if word not in folders])
    if not args.yes:
        confirm(search.candidates)
    return check_many(search, cases, args)


def _own_cases(program: Program | None, words: list[str]) -> list[Case]:
    if words or has_piped_input():
        with suggesting_any():
            given = load_cases(words)
        print_warnings(given)
        return readable(given)
    cases, warnings = cases_in_program(program.path) if program and program.path else ([], [])
    for warning in warnings:
        warn(warning)
    print_warnings(cases)
    return cases
