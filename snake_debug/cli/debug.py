"""`snake-debug [INPUT...] [PROGRAM]`: open the debugger."""

from __future__ import annotations

import argparse
import os
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.cli.launch import launch
from snake_debug.cli.loading import (
    add_case_option,
    add_inputs,
    case_index,
    load_cases,
    stdin_is_piped,
    suggesting_any,
)
from snake_debug.cli.parser import (
    add_any_options,
    add_reveal_options,
    add_watch_option,
    budget_seconds,
    checked_second,
    wanted_level,
    wants_any,
    whole_number,
)
from snake_debug.cli.programs import sort_words
from snake_debug.cli.terminal import prepare_terminal
from snake_debug.messages import UserError, msg, tr
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.case import AnyCase, Case, NoCase, readable
from snake_debug.snake.game.puzzle import DIALECTS

if TYPE_CHECKING:
    from snake_debug.programs.expressions.questions import Questions
    from snake_debug.ui.debugger.screen import Debugger


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser, help=tr("debug.help_inputs"))
    add_case_option(parser)
    parser.add_argument("--tick", type=whole_number, metavar="T", help=tr("debug.help_tick"))
    parser.add_argument(
        "--break", dest="condition", metavar="CONDITION", help=tr("debug.help_break")
    )
    add_watch_option(parser)
    parser.add_argument("--compare", metavar="SLIP[,SLIP]", help=tr("debug.help_compare"))
    parser.add_argument("--command", metavar="CMD", help=tr("check_command.help_command"))
    parser.add_argument("--dialect", choices=DIALECTS, help=tr("debug.help_dialect"))
    parser.add_argument(
        "--budget", type=budget_seconds, metavar="SECONDS", help=tr("debug.help_budget")
    )
    add_reveal_options(parser)
    add_any_options(parser)


def run(args: argparse.Namespace) -> int:
    level = wanted_level(args)
    if wants_any(args):
        from snake_debug.cli.any_problem import open_app

        return open_app(args)
    programs, words, offered = sort_words(args.inputs, args.command, prefers_inputs=True)
    is_plain = {args.case, args.tick, args.condition, args.compare} == {None} and not args.watch
    if len(programs) > 1 and not is_plain:
        raise UserError(msg("debug.two_programs", first=programs[0].word, second=programs[1].word))
    if is_plain and (status := _open_table(programs, words, args)) is not None:
        return status
    program = programs[0] if programs else None
    with suggesting_any() if program else nullcontext():
        given = load_cases(words) if words or stdin_is_piped() else []
    cases = given or _cases_without_input(program, args.dialect)
    index = _opening_index(cases, args.case)
    questions = _questions(args, program, cases[index])
    prepare_terminal()
    from snake_debug.ui.debugger.document import Document
    from snake_debug.ui.debugger.screen import Debugger

    debugger = Debugger([Document(case) for case in cases], index)
    _apply_options(debugger, args, questions)
    features = debugger.features
    features.programs.settings = args.dialect, args.budget
    features.programs.level = level
    if debugger.shared.document.broken:
        debugger.on_start.append(features.editing.open)
    if program:
        debugger.on_start.append(lambda: features.programs.begin(program, bool(given)))
    elif is_plain and offered:
        debugger.on_start.append(lambda: features.programs.offer(offered))
    elif is_plain and not given:
        debugger.on_start.append(lambda: features.cases.choose(welcome=True))
    return launch(debugger)


def _open_table(programs: list[Program], words: list[str], args: argparse.Namespace) -> int | None:
    """Shows several programs, or a folder of them, as a table, and gives the exit code.

    None means that the words are for the debugger: one program, or inputs.
    """
    only_folders = bool(words) and not programs and all(map(os.path.isdir, words))
    if len(programs) < 2 and not only_folders:
        return None
    from snake_debug.investigation.study.finding import (
        FolderSearch,
        find_solutions,
        named_candidates,
    )

    if programs:
        search = FolderSearch(named_candidates(programs), [])
        given = load_cases(words) if words else []
    else:
        search = find_solutions(list(map(Path, words)))
        given = []
        if not search.candidates or (len(search.candidates) == 1 and _has_cases(words)):
            return None
    prepare_terminal()
    from snake_debug.investigation.study.checking import Study
    from snake_debug.ui.study import StudyScreen

    study = Study(readable(given), args.dialect, budget=args.budget, reveal=wanted_level(args))
    return launch(StudyScreen(search, study, asks_first=not programs))


def _opening_index(cases: list[AnyCase], number: int | None) -> int:
    """Of the case that `--case` names, or else of the first readable one."""
    if number is None:
        return cases.index(readable(cases)[0])
    return case_index(cases, number)


def _has_cases(words: list[str]) -> bool:
    try:
        return bool(load_cases(words))
    except NoCase:
        return False


def _cases_without_input(program: Program | None, dialect: str | None) -> list[AnyCase]:
    from snake_debug.snake.cases.samples import starting_cases

    return list(starting_cases(program, dialect))


def _questions(
    args: argparse.Namespace, program: Program | None, case: AnyCase
) -> Questions | None:
    if args.condition is None and not args.watch:
        return None
    from snake_debug.cli.asking import TypedQuestions
    from snake_debug.snake.game.conditions.condition import SnakeCompiler

    text = case.puzzle.text() if isinstance(case, Case) else ""
    return TypedQuestions(args, SnakeCompiler, program, text).checked()


def _apply_options(
    debugger: Debugger, args: argparse.Namespace, questions: Questions | None
) -> None:
    shared, features = debugger.shared, debugger.features
    if args.compare is not None:
        from snake_debug.snake.game.slips.catalogue import parse_slips

        features.comparing.open(parse_slips(args.compare, shared.document.puzzle.dialect))
    if questions:
        if questions.condition:
            shared.go(0)
        features.asking.ask(questions, goes_to_hit=args.tick is None)
    if args.tick is not None:
        shared.go(checked_second(args.tick, shared.view.last_second))
