"""What may be told of an investigation, at one level of hint."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.levels import Level
from snake_debug.investigation.snapshot import Snapshot, Suspect
from snake_debug.investigation.withholding import told_diagnosis, told_notes, told_snake_report
from snake_debug.messages import Message
from snake_debug.programs.running.program import Program

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis
    from snake_debug.investigation.repair.result import FixResult


class Findings(NamedTuple):
    """A snapshot, less all that is above `level`.

    The text, the JSON, the app and the reports all show these and never the snapshot's own
    fields, so one place decides what each level tells. The fields are the snapshot's.
    """

    program: Program
    level: Level
    report: SnakeReport | None
    diagnosis: Diagnosis | None
    notes: tuple[Message, ...]
    broke_off: Message | None
    is_outside_game: bool
    suspect: Suspect | None = None
    is_looking: bool = False
    has_searched: bool = False
    fix: FixResult | None = None

    @property
    def has_more_hints(self) -> bool:
        """Short of the edit, which has to be asked for by name or in a dialog of its own."""
        return bool(self.report and not self.report.accepted) and self.level < Level.LINE


def findings(snapshot: Snapshot, level: Level | None = None) -> Findings:
    """At the snapshot's own level, or at a lower one."""
    level = snapshot.reveal if level is None else min(level, snapshot.reveal)
    report, diagnosis = snapshot.report, snapshot.diagnosis
    told = Findings(
        snapshot.program,
        level,
        told_snake_report(report, level) if report else None,
        told_diagnosis(diagnosis, level) if diagnosis else None,
        told_notes(snapshot.notes, level),
        snapshot.broke_off,
        snapshot.is_outside_game,
    )
    if level < Level.LINE:
        return told
    return told._replace(
        suspect=snapshot.suspect,
        is_looking=snapshot.is_looking,
        has_searched=snapshot.has_searched,
        fix=snapshot.fix if level == Level.EDIT else None,
    )


def next_level(snapshot: Snapshot) -> Level:
    """The next that has more to tell, or may have once the trace is in."""
    if snapshot.reveal >= Level.LINE:
        return Level.EDIT
    now, whole = findings(snapshot), snapshot._replace(reveal=Level.LINE)
    for level in (Level.SECOND, Level.SLIP):
        if level > now.level and (snapshot.is_tracing or _adds(findings(whole, level), now)):
            return level
    return Level.LINE


def _adds(more: Findings, less: Findings) -> bool:
    seconds = {told.diagnosis.wrong_second is None for told in (more, less) if told.diagnosis}
    return len(seconds) > 1 or more.report != less.report
