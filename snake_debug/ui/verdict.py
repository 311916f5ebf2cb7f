"""The banner about the user's program: the verdict, then the slip. The edit is never in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snake_debug.game.slips.notes import slip_note
from snake_debug.judge.report import Progress, Report
from snake_debug.messages import plain, tr
from snake_debug.report.verdict import progress_message
from snake_debug.ui.rows import Run, wrap

if TYPE_CHECKING:
    from snake_debug.ui.features.checking import Checking


def verdict_lines(checking: Checking, wrong_here: bool, width: int) -> list[list[Run]]:
    assert checking.program
    name: Run = (tr("checking.subject", name=checking.program.name), "strong")
    report, progress = checking.report, checking.progress
    if checking.problem:
        return [[name, (str(checking.problem), "bad")]]
    if report is None:
        return [[name, (str(progress_message(progress or Progress("building", 0))), "key")]]
    badge: Run = (report.verdict, "good" if report.verdict == "AC" else "bad")
    first = [badge, name, (_outcome(report, checking.shows_counterexample, wrong_here), "")]
    if report.counterexample and checking.shows_counterexample:
        lines = " / ".join(report.counterexample.puzzle.text().splitlines())
        inline: Run = (tr("checking.input", lines=lines), "code-name")
        first += [inline] * (len(wrap([*first, inline], width)) == 1)
    return [first, _why(report)]


def _outcome(report: Report, in_view: bool, wrong_here: bool) -> str:
    found = report.counterexample
    if found is None:
        return tr(f"checking.plain_{report.verdict}", count=report.cases)
    if not in_view:
        return tr("checking.wrong_here" if wrong_here else "checking.fails_elsewhere")
    verdict: str = report.verdict
    if verdict == "WA" and found.printed is None:
        verdict = "unclear" if found.output.strip() else "silent"
    return tr(f"checking.{verdict}", expected=found.expected, printed=found.printed)


def _at(line: int | None) -> str:
    return tr("editing.at_line", line=line) if line else ""


def _why(report: Report) -> list[Run]:
    if fault := report.fault:
        words = fault.words.strip().splitlines() or [""]
        telling = next((text for text in words if "error" in text.lower()), words[-1])
        return [(_at(fault.line), "bad"), (str(fault.explanation or plain(telling)), "")]
    if report.slips and report.counterexample:
        dialect = report.counterexample.puzzle.dialect
        titles = " + ".join(str(slip_note(name, dialect).title) for name in report.slips)
        names = " + ".join(report.slips)
        return [(tr("checking.slip"), "quiet"), (titles, "rival"), (f"({names})", "quiet")]
    if report.blockers:
        more = len(report.blockers) - 1
        count = tr("checking.more_blockers", count=more) if more else ""
        first = report.blockers[0]
        return [(f"! {count} {_at(first.line)}", "bad"), (str(first.message), "warning")]
    return [(str(note), "quiet") for note in report.notes[-1:]]
