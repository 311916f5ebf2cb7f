"""A check's findings as text and as JSON, and its progress line."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from snake_debug.cli.wrapping import wrapped
from snake_debug.game.engine import record
from snake_debug.game.narration import narrate
from snake_debug.game.scene import board_lines, side_by_side
from snake_debug.game.slips.catalogue import bare_id
from snake_debug.judge.report import Counterexample, Report
from snake_debug.messages import plain, tr
from snake_debug.report.verdict import Finding, findings
from snake_debug.running.program import Program

if TYPE_CHECKING:
    from snake_debug.diagnosis.result import Diagnosis
    from snake_debug.repair.result import FixResult

_BOARD_SPAN = 14
_INPUT_LINES = 30
_GREEN, _YELLOW, _RED, _BOLD = "1;32", "1;33", "1;31", "1"


def report_lines(report: Report, program: Program, diagnosis: Diagnosis | None) -> list[str]:
    verdict, *others = findings(report, program)
    traced = _traced(report, diagnosis)
    colour = _GREEN if report.accepted else _YELLOW if report.verdict == "AC" else _RED
    blocks = [_painted(wrapped(f"{plain(program.name)}: {verdict.headline}"), colour)]
    asides = [finding for finding in others if finding.topic in ("blocker", "note")]
    for finding in (finding for finding in others if finding not in asides):
        blocks.append(list(_finding_lines(finding)))
        if finding.topic == "counterexample" and report.counterexample:
            blocks.append(_example_lines(report.counterexample, with_board=not traced))
    blocks += [traced, *(list(_finding_lines(f)) for f in asides if f.topic == "note")]
    if blockers := [line for f in asides if f.topic == "blocker" for line in _finding_lines(f)]:
        heading = [] if report.verdict == "AC" else wrapped(tr("check_command.also_rejected"))
        blocks.append([*_painted(heading, _BOLD), *blockers])
    return [line for block in blocks if block for line in ("", *block)][1:]


def report_json(
    report: Report, diagnosis: Diagnosis | None, fixed: FixResult | None
) -> dict[str, Any]:
    example, fault, fix = report.counterexample, report.fault, fixed and fixed.fix
    divergence = None
    if diagnosis:
        from snake_debug.report.divergence import divergence_json

        divergence = divergence_json(diagnosis.divergence)
    return {
        "verdict": report.verdict,
        "cases": report.cases,
        "blockers": [{"kind": kind, "line": line} for kind, line, _ in report.blockers],
        "counterexample": example
        and {
            "input": example.puzzle.text(),
            "expected": example.expected,
            "output": example.output,
        },
        "slips": list(map(bare_id, report.slips)),
        "alternatives": [list(map(bare_id, slips)) for slips in report.alternatives],
        "error": fault and {"line": fault.line, "message": fault.words},
        "skipped": [puzzle.text() for puzzle in report.skipped],
        "notes": list(map(str, report.notes)),
        "divergence": divergence,
        "fix": fix and {"line": fix.line, "source": fix.source},
    }


def _finding_lines(finding: Finding) -> Iterator[str]:
    headline = wrapped(str(finding.headline))
    yield from headline if finding.topic in ("blocker", "note") else _painted(headline, _BOLD)
    yield from (f"  {plain(line.expandtabs(4))}" for line in finding.quoted)
    for detail in finding.details:
        yield from wrapped(str(detail), 2)


def _example_lines(example: Counterexample, with_board: bool) -> list[str]:
    given = example.puzzle.text().splitlines()
    closing = []
    if len(given) > _INPUT_LINES:
        closing = wrapped(tr("check_command.long_input", count=len(given)))
        given = [*given[:8], "...", *given[-4:]]
    if not with_board:
        return [*(f"  {line}" for line in given), *closing]
    game, last = record(example.puzzle), example.expected
    board = [
        tr("check_command.board", second=last),
        *board_lines(game.size, game[last], _BOARD_SPAN),
    ]
    columns = side_by_side([tr("check_command.input"), *given], board)
    return [*(f"  {line}" for line in columns), "", *wrapped(narrate(game, last), 2), *closing]


def _traced(report: Report, diagnosis: Diagnosis | None) -> list[str]:
    if not (diagnosis and diagnosis.divergence):
        return []
    if diagnosis.divergence.kind == "crash" and report.fault:
        return []
    from snake_debug.report.divergence import divergence_lines

    return divergence_lines(diagnosis)


def _painted(lines: list[str], colour: str) -> list[str]:
    # The classic Windows console shows escape codes as text.
    understood = sys.platform != "win32" or "WT_SESSION" in os.environ
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if understood and wanted and sys.stdout.isatty():
        return [f"\x1b[{colour}m{line}\x1b[0m" for line in lines]
    return lines
