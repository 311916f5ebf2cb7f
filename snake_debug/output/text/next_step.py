"""What to do next, with which every report leads."""

from __future__ import annotations

from snake_debug.investigation.findings import Findings
from snake_debug.investigation.levels import LEVEL_WORDS, Level
from snake_debug.messages import Message, keyed, msg, tr
from snake_debug.output.text.judged import source_line
from snake_debug.output.text.lines import ReportLine, prose
from snake_debug.programs.judging.outcomes import T
from snake_debug.programs.judging.report import Report
from snake_debug.programs.running.program import Program
from snake_debug.snake.game.slips.notes import slip_choices

_NAMES = keyed("levels.{}", LEVEL_WORDS)
_SUSPECTS = {
    (False, False): "check.suspect_proven",
    (False, True): "check.suspect_with_others",
    (True, False): "check.suspect_missing",
    (True, True): "check.suspect_missing_with_others",
}
"""By whether a statement is missing, and whether other lines are edited too."""


def level_name(level: Level) -> str:
    return tr(_NAMES[level.word])


def lead(step: Message, program: Program) -> ReportLine:
    return prose(tr("next.lead", step=program.placed(step)), "next")


def after_check(told: Findings) -> list[ReportLine]:
    assert told.report
    step = _outside(told) or judged_step(told.report) or _in_the_game(told, is_of_check=True)
    return suspect_lines(told) or [lead(step, told.program), *_no_suspect(told)]


def after_one_input(told: Findings) -> list[ReportLine]:
    """Of the input that the diagnosis is about. Nothing for a program that is not wrong on it."""
    diagnosis = told.diagnosis
    assert diagnosis
    if not diagnosis.is_wrong:
        return []
    kind, line, _ = diagnosis.ending
    step = _outside(told)
    if kind == "syntax":
        step = _compiling(line)
    elif kind == "crash" and line and not step:
        step = msg("next.crash_at", line=line)
    return suspect_lines(told) or [
        lead(step or _in_the_game(told, is_of_check=False), told.program),
        *_no_suspect(told),
    ]


def judged_step(report: Report[T]) -> Message | None:
    """What the judge's findings alone advise, in any problem. None where the logic needs a look."""
    line = report.fault.line if report.fault else None
    if report.accepted:
        return msg("next.heed_warning" if report.warnings else "next.submit")
    if report.verdict == "CE":
        return _compiling(line)
    if report.undefined_on:
        return msg("next.undefined_at", line=line) if line else msg("next.undefined")
    if line:
        return msg("next.crash_at", line=line)
    return msg("next.unblock") if report.verdict == "AC" else None


def suspect_lines(told: Findings) -> list[ReportLine]:
    """Only for a line that an edit has shown. A fault's own line is left to the fault."""
    suspect = told.suspect
    if suspect and suspect.is_proven:
        key = _SUSPECTS[suspect.is_missing, suspect.others > 0]
    elif suspect and suspect.is_step:
        key = "check.suspect_step_missing" if suspect.is_missing else "check.suspect_step"
    else:
        return []
    said = msg(key, line=suspect.line, others=suspect.others)
    return [lead(said, told.program), source_line(told.program, suspect.line)]


def after_search(told: Findings) -> list[ReportLine]:
    """Ends a report that began before the search had named a line."""
    return suspect_lines(told) or _no_suspect(told)


def more_hints(following: Level) -> list[ReportLine]:
    """How to get that level. The edit is offered only where a short search has found no line."""
    if following == Level.EDIT:
        return []
    return [prose(tr("levels.more", name=level_name(following), word=following.word), "note")]


def _compiling(line: int | None) -> Message:
    return msg("next.compile_at", line=line) if line else msg("next.compile")


def _outside(told: Findings) -> Message | None:
    """Such a note is itself the advice."""
    return told.report.outside_game if told.report else None


def _in_the_game(told: Findings, is_of_check: bool) -> Message:
    report, diagnosis = told.report, told.diagnosis
    # The check's slips and its fault need not be what goes wrong on one input of the user's.
    if is_of_check and report and report.slips and report.failing_input:
        sets, dialect = (report.slips, *report.alternatives), report.failing_input.dialect
        key = "next.possible_slips" if report.alternatives else "next.slip"
        return msg(key, slips=slip_choices(sets, dialect))
    if is_of_check and report and report.fault and not report.fault.line:
        return msg("next.fault", what=report.fault.summary)
    # While the search may still name a line, no other is put forward.
    if not told.is_looking and (found := diagnosis and diagnosis.divergence):
        return msg("next.shows_at", line=found.line, second=found.second)
    if wrong := diagnosis and diagnosis.wrong_second:
        return msg("next.by_second" if wrong.at_latest else "next.second", second=wrong.second)
    return msg("next.by_hand")


def _no_suspect(told: Findings) -> list[ReportLine]:
    if told.is_looking:
        return [prose(tr("check.still_looking"), "note")]
    # With the edit asked for, its own section says why there is none.
    is_open = told.has_searched and not told.suspect and told.level < Level.EDIT
    return [prose(tr("check.no_suspect"), "note")] if is_open else []
