"""`--any` on the app, `check` and `diff`: the program solves some other problem."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.cli.answering import print_json, print_lines, watched_for_page
from snake_debug.cli.asking import TypedQuestions
from snake_debug.cli.launch import launch
from snake_debug.cli.loading import case_index, expanded, has_piped_input
from snake_debug.cli.parser import wanted_level
from snake_debug.cli.report_output import print_report, save_report
from snake_debug.cli.status_line import StatusLine
from snake_debug.cli.terminal import prepare_terminal
from snake_debug.investigation.any_problem.checking import AnyInvestigation
from snake_debug.investigation.any_problem.examples import (
    MOST_BYTES,
    Example,
    examples_beside,
    examples_in,
    piped_example,
)
from snake_debug.investigation.any_problem.report import AnyReport
from snake_debug.investigation.levels import Level
from snake_debug.messages import UserError, msg, tr
from snake_debug.output.text.any_problem import (
    any_check_json,
    any_diff_json,
    any_lines,
    any_progress_message,
    remarks,
)
from snake_debug.output.text.lines import ReportLine, spaced
from snake_debug.output.text.next_step import more_hints
from snake_debug.programs.expressions.compiler import ExpressionCompiler
from snake_debug.programs.expressions.questions import Questions
from snake_debug.programs.judging.check import DEFAULT_BUDGET
from snake_debug.programs.judging.report import Progress
from snake_debug.programs.languages.loading import (
    command_program,
    is_program,
    is_source,
    load_program,
)
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.values import DEFAULT_SPELLING
from snake_debug.snake.cases.saving import check_target, save

if TYPE_CHECKING:
    from snake_debug.output.page.steps import Watched

_SNAKE_OPTIONS = {
    "fix": "--fix",
    "dialect": "--dialect",
    "recognise": "--recognise",
    "compare": "--compare",
}


def open_app(args: argparse.Namespace) -> int:
    investigation = _investigation_of(args, args.inputs, needs_input=False)
    examples = investigation.examples
    index = None if args.case is None else case_index(examples, args.case)
    text = examples[index or 0].text if examples else ""
    questions = TypedQuestions(args, ExpressionCompiler, investigation.program, text).checked()
    prepare_terminal()
    from snake_debug.ui.any_problem.screen import AnyScreen

    return launch(AnyScreen(investigation, index, args.tick, questions, wanted_level(args)))


def run_check(args: argparse.Namespace) -> int:
    investigation = _investigation_of(args, [*filter(None, [args.program]), *args.inputs])
    if args.save:
        check_target(args.save)
    report = _with_status(investigation)
    level = wanted_level(args)
    if report.verdict is None and not (report.undefined_on or report.cases):
        raise UserError(msg("any.nothing_compared", why=next(iter(remarks(report)), "")))
    if args.json:
        print(json.dumps(any_check_json(report.told(level)), ensure_ascii=False))
    else:
        print_report(_lines(report, level))
    _save_report(report, args)
    if args.save and report.counterexample:
        save(args.save, report.counterexample.trial.text)
        print(tr("check_command.saved", path=args.save), file=sys.stderr)
    return 2 if report.verdict is None and not report.undefined_on else int(not report.accepted)


def run_diff(args: argparse.Namespace) -> int:
    investigation = _investigation_of(args, [args.program, *args.inputs])
    example = investigation.examples[case_index(investigation.examples, args.case)]
    typed = TypedQuestions(args, ExpressionCompiler, investigation.program, example.text)
    typed.check_spelling()
    report = _with_status(investigation._replace(examples=[example]))
    if report.skipped:
        raise UserError(msg("any.nothing_compared", why=remarks(report)[0]))
    answerer, watched, spelling, level = None, None, DEFAULT_SPELLING, wanted_level(args)
    if not typed.is_empty and report.verdict != "CE":
        from snake_debug.investigation.any_problem.following import Choices, follow, record_run

        followed = follow(record_run(report.program, report.samples[0]), Choices())
        for note in followed.notes:
            print(note, file=sys.stderr)
        questions, spelling = typed.on(followed.run.steps.trace), followed.run.steps.spelling
        answerer = partial(followed.answer, questions, only_hits=True)
        watched = watched_for_page(
            args, partial(followed.answer, Questions(questions.watches)), spelling
        )
    if args.json:
        print_json(any_diff_json(report.told(level)), answerer)
    else:
        print_lines(_lines(report, level), answerer, spelling)
    _save_report(report, args, watched)
    return int(report.verdict not in ("AC", None))


def _lines(report: AnyReport, level: Level) -> list[ReportLine]:
    following = report.next_level(level)
    return spaced([any_lines(report.told(level)), more_hints(following) if following else []])


def _with_status(investigation: AnyInvestigation) -> AnyReport:
    def show(progress: Progress[Example]) -> None:
        status.show(str(any_progress_message(progress, investigation.generator is not None)))

    with StatusLine() as status:
        report = investigation.run(show)
        if report.counterexample and report.counterexample.run.status == "crash":
            from snake_debug.investigation.any_problem.following import with_bad_index

            return with_bad_index(report)
        return report


def _save_report(
    report: AnyReport, args: argparse.Namespace, watched: Watched | None = None
) -> None:
    if args.report is None:
        return
    from snake_debug.investigation.any_problem.following import Choices, follow, record_run
    from snake_debug.investigation.diagnosis.tracer import why_not_traced
    from snake_debug.output.page.any_problem import any_content
    from snake_debug.output.page.writing import is_markdown

    shown = report.failing_result or next(iter(report.samples), None)
    followed = None
    try:
        if shown and not is_markdown(args.report):
            followed = follow(record_run(report.program, shown), Choices())
    except Exception as error:
        report = report.noting(why_not_traced(error))
    save_report(args, any_content(report, followed, wanted_level(args), watched=watched))


def _investigation_of(
    args: argparse.Namespace, words: list[str], needs_input: bool = True
) -> AnyInvestigation:
    options = vars(args)
    if unfit := [flag for name, flag in _SNAKE_OPTIONS.items() if options.get(name)]:
        raise UserError(msg("any.not_with_any", option=unfit[0]))
    if args.checker is not None and args.tolerance is not None:
        raise UserError(msg("any.checker_and_tolerance"))
    generator = options.get("generator")
    words = list(expanded(words))
    if generator is not None and args.against is None:
        raise UserError(msg("any.generator_alone"))
    if options.get("command") is not None:
        program = command_program(args.command)
    elif words:
        # The input of a problem about source code may pass for a program.
        named = list(filter(is_source, words)) or list(filter(is_program, words)) or words[:1]
        if named[1:]:
            raise UserError(msg("debug.two_programs", first=named[0], second=named[1]))
        words.remove(named[0])
        program = load_program(named[0])
    else:
        raise UserError(msg("any.no_program"))
    examples = _examples(program, words)
    if needs_input and not examples and generator is None:
        raise UserError(msg("any.no_input"))
    return AnyInvestigation(
        program,
        examples,
        right=None if args.against is None else _program(args.against),
        generator=None if generator is None else _program(generator),
        seed=options.get("seed", 0),
        budget=options.get("budget") or DEFAULT_BUDGET,
        tolerance=args.tolerance,
        checker=None if args.checker is None else _program(args.checker),
    )


def _examples(program: Program, words: list[str]) -> list[Example]:
    if not words and not has_piped_input():
        return examples_beside(program.path) if program.path else []
    examples = []
    for word in words or ["-"]:
        if word != "-":
            examples += examples_in(Path(word))
        elif sys.stdin:
            examples.append(
                piped_example(sys.stdin.buffer.read(MOST_BYTES + 1), tr("loading.stdin"))
            )
    return examples


def _program(word: str) -> Program:
    """A source file, or else a command, which may itself end in a source file's name."""
    with suppress(OSError, ValueError):
        if is_program(word) and (Path(word).exists() or len(word.split()) == 1):
            return load_program(word)
    return command_program(word)
