"""The banner about the user's program: the verdict, then the hints that have been given."""

from __future__ import annotations

from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.findings import Findings
from snake_debug.messages import Message, keyed, tr
from snake_debug.output.text.check import demand_values, progress_message
from snake_debug.programs.judging.report import Progress
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.generating.trials import Trial
from snake_debug.snake.game.slips.notes import slip_choices
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.rows import Span, wrap

_OUTCOMES = keyed("investigating.{}", ("WA", "RE", "TLE", "MLE", "OLE", "unclear", "silent"))
_SUSPECTS = keyed("investigating.suspect_{}", ("proven", "missing"))
_WITHOUT_A_CASE = keyed("investigating.plain_{}", ("AC", "CE"))


def verdict_lines(
    told: Findings,
    progress: Progress[Trial] | None,
    problem: Message | None,
    view: View,
    width: int,
) -> list[list[Span]]:
    report = told.report
    name: Span = (tr("investigating.subject", name=told.program.name), "strong")
    if problem:
        return [[name, (str(problem), "bad")]]
    if report is None:
        progress = progress or Progress("building", 0)
        return [[name, (str(progress_message(progress)), "key")]]
    failing = report.failing_input
    in_view = view.recording.puzzle == failing
    first = [_badge(report), name, (_outcome(report, in_view, view.goes_wrong), "")]
    if failing and in_view:
        inline: Span = (tr("investigating.input", lines=failing.inline()), "code-name")
        if len(wrap([*first, inline], width)) == 1:
            first.append(inline)
    why = _why(report, told.program)
    if told.has_more_hints:
        return [first, [*_wrong_second(view), *why, (tr("levels.key"), "key")]]
    return [first, [*_where(told), *why]]


def _wrong_second(view: View) -> list[Span]:
    if not (wrong := view.diagnosis and view.diagnosis.wrong_second):
        return []
    return [
        (tr("levels.wrong_by" if wrong.at_latest else "levels.wrong", second=wrong.second), "bad")
    ]


def _where(told: Findings) -> list[Span]:
    suspect = told.suspect
    if fix := told.fix and told.fix.offered:
        first, *others = fix.edits
        said = (
            tr("investigating.edits", count=len(fix.edits))
            if others
            else told.program.placed(first.what)
        )
        return [(str(said), "bad")]
    if suspect and (suspect.is_proven or suspect.is_step):
        key = _SUSPECTS["missing" if suspect.is_missing else "proven"]
        return [(tr(key, line=told.program.line_name(suspect.line)), "bad")]
    return [(tr("investigating.still_looking"), "quiet")] if told.is_looking else []


def _badge(report: SnakeReport) -> Span:
    if report.accepted:
        return report.verdict, "good"
    return "AC?" if report.verdict == "AC" else report.verdict, "bad"


def _outcome(report: SnakeReport, in_view: bool, wrong_here: bool) -> str:
    found = report.counterexample
    if found is None and report.undefined_on:
        return tr(
            "investigating.undefined_here" if in_view else "investigating.undefined_elsewhere"
        )
    if found is None:
        return tr(_WITHOUT_A_CASE[report.verdict], count=report.cases)
    if not in_view:
        return tr("investigating.wrong_here" if wrong_here else "investigating.fails_elsewhere")
    verdict: str = report.verdict
    if verdict == "WA" and found.printed is None:
        verdict = "unclear" if found.run.output.strip() else "silent"
    return tr(_OUTCOMES[verdict], expected=found.trial.expected, printed=found.printed)


def _at(program: Program, line: int | None) -> str:
    return tr("editing.at_line", line=program.line_name(line)) if line else ""


def _why(report: SnakeReport, program: Program) -> list[Span]:
    if report.outside_game:
        return [(str(report.outside_game), "warning")]
    if fault := report.fault:
        return [(_at(program, fault.line), "bad"), (str(fault.summary), "")]
    if report.slips and report.counterexample:
        dialect = report.counterexample.trial.puzzle.dialect
        sets = (report.slips, *report.alternatives)
        key = "investigating.possible_slips" if report.alternatives else "investigating.slip"
        return [(tr(key), "quiet"), (slip_choices(sets, dialect), "rival")]
    if problems := report.blockers or report.warnings:
        more = len(report.blockers) + len(report.warnings) - 1
        count = tr("investigating.more_blockers", count=more) if more else ""
        first = problems[0]
        role = "bad" if report.blockers else "warning"
        where = f"! {_at(program, first.line)}"
        return [(where, role), (str(first.message), "warning"), (count, "quiet")]
    return [*_demand(report), *((str(program.placed(note)), "quiet") for note in report.notes[-1:])]


def _demand(report: SnakeReport) -> list[Span]:
    if not (report.demand and report.accepted):
        return []
    return [(tr("investigating.demand", **demand_values(report.demand)), "")]
