"""`diff`: where a Python program leaves the rules on one input."""

from __future__ import annotations

import argparse
import json

from snake_debug.cli.loading import add_case_option, add_inputs, load_case, print_warnings
from snake_debug.diagnosis.diagnose import diagnose
from snake_debug.diagnosis.recognition.hints import hints_text, parse_hints
from snake_debug.diagnosis.recognition.roles import describe
from snake_debug.diagnosis.result import Diagnosis
from snake_debug.messages import UserError, msg, tr
from snake_debug.report.divergence import diagnosis_json, divergence_lines, excerpt
from snake_debug.running.program import is_program, load_program


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("program", metavar="PROGRAM", help=tr("diff.help_program"))
    add_inputs(parser)
    add_case_option(parser)
    parser.add_argument("--json", action="store_true", help=tr("diff.help_json"))
    parser.add_argument(
        "--recognise", "--recognize", default="", metavar="HINTS", help=tr("diff.help_recognise")
    )


def run(args: argparse.Namespace) -> int:
    if not is_program(args.program) and any(map(is_program, args.inputs)):
        raise UserError(msg("diff.swapped"))
    hints = parse_hints(args.recognise)
    program, case = load_program(args.program), load_case(args)
    print_warnings([case])
    diagnosis = diagnose(program, case.puzzle, hints=hints)
    if args.json:
        print(json.dumps(diagnosis_json(diagnosis), ensure_ascii=False))
    else:
        print("\n".join([*_finding(diagnosis), "", *_footer(diagnosis)]).rstrip())
    return int(diagnosis.is_wrong)


def _finding(diagnosis: Diagnosis) -> list[str]:
    ending, expected = diagnosis.ending, diagnosis.expected
    if diagnosis.answer is None:
        outputs = tr("diff.no_output", expected=expected)
    else:
        outputs = tr("diff.outputs", expected=expected, answer=diagnosis.answer)
    if diagnosis.divergence:
        repeats = diagnosis.divergence.kind == "answer"
        return divergence_lines(diagnosis) + ([] if repeats else ["", outputs])
    if diagnosis.is_wrong:
        where = excerpt(diagnosis, ending.line) if ending.line else []
        return [f"{tr('diff.failed')} {outputs}", *where]
    if diagnosis.answer != expected or ending.kind != "finished":
        return [f"{tr('diff.unjudged')} {outputs}"]
    # Every note without a divergence says that something was not compared.
    agrees = [] if diagnosis.notes else [tr("diff.agrees", seconds=expected)]
    return [" ".join([tr("diff.right"), *agrees, outputs])]


def _footer(diagnosis: Diagnosis) -> list[str]:
    lines = [f"{tr('diff.note')} {note}" for note in diagnosis.notes]
    if recognition := diagnosis.recognition:
        lines += [tr("diff.recognised"), *(f"  {part}" for part in describe(recognition))]
        if diagnosis.divergence:
            lines.append(tr("diff.correct_it", hints=hints_text(recognition)))
    elif diagnosis.steps.count:
        lines.append(tr("diff.name_it"))
    return lines
