"""`--any` on the app, `check` and `diff`: the program solves some other problem."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import suppress
from pathlib import Path

from snake_debug.cli.launch import launch
from snake_debug.cli.loading import case_index, expanded, has_piped_input
from snake_debug.cli.report_output import print_report, save_report
from snake_debug.cli.status_line import StatusLine
from snake_debug.cli.terminal import prepare_terminal
from snake_debug.investigation.any_problem.checking import AnyCheck
from snake_debug.investigation.any_problem.examples import (
    MOST_BYTES,
    Example,
    examples_beside,
    examples_in,
    piped_example,
)
from snake_debug.investigation.any_problem.result import Findings, Hunt
from snake_debug.investigation.check.check import DEFAULT_BUDGET
from snake_debug.messages import UserError, msg, tr
from snake_debug.output.text.any_problem import (
    findings_json,
    findings_lines,
    one_input_json,
    remarks,
)
from snake_debug.programs.languages.loading import command_program, is_program, load_program
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.saving import check_target, save

_SNAKE_OPTIONS = {
    "fix": "--fix",
    "dialect": "--dialect",
    "recognise": "--recognise",
    "compare": "--compare",
    "condition": "--break",
}


def open_app(args: argparse.Namespace) -> int:
    check = _check_of(args, args.inputs)
    index = None if args.case is None else case_index(check.examples, args.case)
    prepare_terminal()
    from snake_debug.ui.any_problem.screen import AnyScreen

    return launch(AnyScreen(check, index, args.tick))


def run_check(args: argparse.Namespace) -> int:
    check = _check_of(args, [*filter(None, [args.program]), *args.inputs])
    if args.save:
        check_target(args.save)
    findings = _findings(check)
    if findings.verdict is None:
        raise UserError(msg("any.nothing_compared", why=next(iter(remarks(findings)), "")))
    _show(findings, findings_json(findings), args)
    if args.save and findings.failure:
        save(args.save, findings.failure.example.text)
        print(tr("check_command.saved", path=args.save), file=sys.stderr)
    return int(findings.verdict != "AC")


def run_diff(args: argparse.Namespace) -> int:
    check = _check_of(args, [args.program, *args.inputs])
    example = check.examples[case_index(check.examples, args.case)]
    findings = _findings(check._replace(examples=[example]))
    if findings.skipped:
        raise UserError(msg("any.nothing_compared", why=remarks(findings)[0]))
    _show(findings, one_input_json(findings), args)
    return int(findings.verdict not in ("AC", None))


def _findings(check: AnyCheck) -> Findings:
    def show(hunt: Hunt) -> None:
        status.show(tr("any.smaller" if hunt.failure else "any.hunting", count=hunt.generated))

    with StatusLine() as status:
        return check.run(show)


def _show(findings: Findings, fields: dict[str, object], args: argparse.Namespace) -> None:
    if args.json:
        print(json.dumps(fields, ensure_ascii=False))
    else:
        print_report(findings_lines(findings))
    if args.report is None:
        return
    from snake_debug.investigation.any_problem.following import Choices, follow, record_run
    from snake_debug.investigation.diagnosis.tracer import why_not_traced
    from snake_debug.output.page.any_problem import any_content

    followed, tried = None, findings.failure or next(iter(findings.given), None)
    try:
        if tried and args.report.suffix.lower() != ".md":
            followed = follow(record_run(findings.program, tried), Choices())
    except Exception as error:
        findings = findings._replace(notes=(*findings.notes, why_not_traced(error)))
    save_report(args, any_content(findings, followed))


def _check_of(args: argparse.Namespace, words: list[str]) -> AnyCheck:
    options = vars(args)
    if unfit := [flag for name, flag in _SNAKE_OPTIONS.items() if options.get(name)]:
        raise UserError(msg("any.not_with_any", option=unfit[0]))
    generator, words = options.get("generator"), list(expanded(words))
    if generator is not None and args.against is None:
        raise UserError(msg("any.generator_alone"))
    if options.get("command") is not None:
        program = command_program(args.command)
    elif words:
        named = [word for word in words if is_program(word)] or words[:1]
        if named[1:]:
            raise UserError(msg("debug.two_programs", first=named[0], second=named[1]))
        words.remove(named[0])
        program = load_program(named[0])
    else:
        raise UserError(msg("any.no_program"))
    examples = _examples(program, words)
    if not examples and generator is None:
        raise UserError(msg("any.no_input"))
    right, made = (None if one is None else _program(one) for one in (args.against, generator))
    budget = options.get("budget") or DEFAULT_BUDGET
    return AnyCheck(program, examples, right, made, options.get("seed", 0), budget)


def _examples(program: Program, words: list[str]) -> list[Example]:
    if not words and not has_piped_input():
        return examples_beside(program.path) if program.path else []
    examples = []
    for word in words or "-":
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
