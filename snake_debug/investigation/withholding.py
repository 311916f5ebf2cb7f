"""Takes out of a report or a diagnosis whatever is above a level of hint.

The results have the same types, so that what shows them needs no rule of its own: it cannot give
away what it was never given. Withholding twice is the same as withholding once, at the lower level.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from snake_debug.investigation.check.report import Crash, SnakeReport
from snake_debug.investigation.levels import Level
from snake_debug.messages import Message, msg
from snake_debug.programs.judging.outcomes import Result, T
from snake_debug.programs.judging.report import UNDEFINED, Report
from snake_debug.programs.running.runs import Fault, Objection

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis

R = TypeVar("R", bound=Report[Any])

_KEYS = {
    Level.SECOND: ("divergence.note_shortcut", "divergence.note_end_in_doubt"),
    Level.SLIP: (
        *("check.only_when", "check.always_high", "check.always_low", "check.always_high_by"),
        *("check.always_low_by", "check.partly_named", "check.same_output", "check.no_output"),
        *("check.varies", "check.decimal"),
        *("blockers.maybe_uninitialised", "blockers.missing_return"),
    ),
    # They quote the language's own error, or speak of "this line".
    Level.LINE: (
        "divergence.crash",
        "faults.uninitialised",
        "faults.no_return",
        "faults.empty_block",
    ),
}
"""Any other message only says what the verdict rests on, unless it names a line."""
_LEVELS = {key: level for level, keys in _KEYS.items() for key in keys}
_CRASHES = msg("divergence.crash_unnamed")
_ERROR_NAME = re.compile(r"(?m)^(?:[\w.]+\.)?(\w+(?:Error|Exception))(?::|$)|\b(SIG[A-Z]{3,4})\b")


def level_of(message: Message) -> Level:
    inner = (level_of(value) for value in message.values.values() if isinstance(value, Message))
    own = Level.LINE if "line" in message.values else _LEVELS.get(message.key, Level.INPUT)
    return max([own, *inner])


def told_notes(notes: Iterable[Message], level: Level) -> tuple[Message, ...]:
    return tuple(note for note in notes if level_of(note) <= level)


def error_name(fault: Fault) -> str:
    """Such as `IndexError` or `SIGSEGV`, which is all that a judge tells. Empty if it has none."""
    found = _ERROR_NAME.search(fault.words)
    return (found[1] or found[2]) if found else ""


def told_fault(fault: Fault | None, level: Level) -> Fault | None:
    """What kind of fault it is counts as the slip. The tool's own words may hold the line."""
    if fault is None or level >= Level.LINE:
        return fault
    why = fault.explanation
    kind = Fault(None, error_name(fault), why if why and level_of(why) <= level else None)
    return kind if level == Level.SLIP and (kind.words or kind.explanation) else None


def told_result(result: Result[T], level: Level) -> Result[T]:
    return result._replace(fault=told_fault(result.fault, level))


def told_report(report: R, level: Level) -> R:
    """Only what every problem's report has."""
    if level >= Level.LINE:
        return report
    example = report.counterexample
    if example and level < Level.SLIP:
        # Beside a failure it is the kind of mistake. Without one, it is the verdict.
        blockers = tuple(one for one in report.blockers if one.kind != UNDEFINED)
        report = replace(report, undefined_on=None, blockers=blockers)
    return replace(
        report,
        blockers=_without_lines(report.blockers, level),
        warnings=_without_lines(report.warnings, level),
        samples=tuple(told_result(sample, level) for sample in report.samples),
        counterexample=told_result(example, level) if example else None,
        fault=told_fault(report.fault, level),
        notes=told_notes(report.notes, level),
    )


def told_snake_report(report: SnakeReport, level: Level) -> SnakeReport:
    if level >= Level.LINE:
        return report
    report = told_report(report, level)
    if crash := report.other_crash:
        fault = told_fault(crash.fault, level) or Fault(None, "")
        report = replace(report, other_crash=Crash(crash.puzzle, fault))
    if report.outside_game and level_of(report.outside_game) > level:
        report = replace(report, outside_game=None)
    if level < Level.SLIP:
        report = replace(report, slips=(), alternatives=(), partial_slips=(), clues=())
    return report


def told_diagnosis(diagnosis: Diagnosis, level: Level) -> Diagnosis:
    """The run's steps stay at every level, since they are the learner's own to go through."""
    if level >= Level.LINE:
        return diagnosis
    wrong = diagnosis.wrong_second if level >= Level.SECOND else None
    if wrong and "error" in wrong.message.values:
        wrong = wrong._replace(message=_CRASHES)
    notes = told_notes(diagnosis.notes, level)
    is_said = _CRASHES in (*notes, wrong and wrong.message)
    if diagnosis.ending.kind == "crash" and not is_said:
        notes = (_CRASHES, *notes)
    return diagnosis._replace(
        divergence=None,
        second_alone=wrong,
        # Beside the judge's, the program's board shows the wrong second at a glance.
        replay=diagnosis.replay if level >= Level.SECOND else None,
        ending=diagnosis.ending._replace(line=None, error=""),
        crash=None,
        notes=notes,
    )


def _without_lines(objections: Iterable[Objection], level: Level) -> tuple[Objection, ...]:
    return tuple(one._replace(line=None) for one in objections if level_of(one.message) <= level)
