"""Everything that the check found, in the order in which it gives the bug away."""

from __future__ import annotations

from collections.abc import Iterator

from snake_debug.diagnosis.recognition.roles import describe
from snake_debug.diagnosis.result import Diagnosis, counted_from
from snake_debug.judge.report import Report
from snake_debug.messages import tr
from snake_debug.report.verdict import Finding, findings
from snake_debug.running.program import Program
from snake_debug.ui.dialogs.page import Page
from snake_debug.ui.rows import BLANK, Row, input_rows

_ROLES = {"fault": "bad", "slip": "rival", "blocker": "warning", "note": "quiet"}


def findings_page(
    program: Program, report: Report, diagnosis: Diagnosis | None, origin: int
) -> Page:
    verdict, *others = findings(report, program)
    asides = [finding for finding in others if finding.topic in ("blocker", "note")]
    blocks = [list(_finding(finding, report)) for finding in others if finding not in asides]
    blocks += _traced(diagnosis, origin) if diagnosis else ()
    blocks += [list(_finding(finding, report)) for finding in asides]
    blocks.append([((tr("checking.watching"), "quiet"),)])
    rows = [row for block in blocks for row in (BLANK, *block)][1:]
    return Page(f"{program.name}: {verdict.headline}", rows)


def _finding(finding: Finding, report: Report) -> Iterator[Row]:
    yield ((str(finding.headline), _ROLES.get(finding.topic, "")),)
    if finding.topic == "counterexample" and report.counterexample:
        yield from input_rows(report.counterexample.puzzle.text())
    yield from (((f"  {line.expandtabs(4)}", "code-name"),) for line in finding.quoted)
    yield from (((str(detail), ""),) for detail in finding.details)


def _traced(diagnosis: Diagnosis, origin: int) -> Iterator[list[Row]]:
    def quoted(line: int) -> Row:
        return ((f"  {line} | {diagnosis.program.lines[line - 1].strip()}", "code-name"),)

    if divergence := diagnosis.divergence:
        place = tr("code.at_second", second=divergence.second)
        yield [
            ((f"{place} ", "bad"), (counted_from(origin, divergence.message), "")),
            quoted(divergence.line),
            ((f"  ^ {counted_from(origin, divergence.why)}", ""),),
            *(((f"  {text} = {value}", "code-name"),) for text, value in divergence.values),
        ]
        if cause := divergence.cause:
            place = tr("code.cause_here", line=cause.line)
            said = counted_from(origin, cause.message)
            yield [((f"{place} ", "bad"), (said, "")), quoted(cause.line)]
    if diagnosis.recognition:
        parts = "; ".join(map(str, describe(diagnosis.recognition)))
        yield [((tr("checking.recognised", parts=parts), "quiet"),)]
    for note in diagnosis.notes:
        yield [((str(note), "quiet"),)]
