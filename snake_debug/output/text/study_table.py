"""One row for each program. A row keeps no recording, so a long table takes little memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.investigation.study.checking import Checked
from snake_debug.investigation.study.finding import Skipped
from snake_debug.messages import Message, keyed, plain, tr
from snake_debug.output.text.lines import LineKind, ReportLine, prose
from snake_debug.snake.game.puzzle import Dialect
from snake_debug.snake.game.scene import text_width
from snake_debug.snake.game.slips.notes import slip_choices

_COLUMNS = keyed("study.column_{}", ("program", "verdict", "line", "input", "finding"))
_INPUT_LENGTH = 60
_SKIPPED_SHOWN = 20


class StudyRow(NamedTuple):
    name: str
    dialect: Dialect
    verdict: str = "-"
    """`AC?` is right logic that a judge would still reject, and `-` is no verdict."""
    line: str = ""
    """With a `?` unless an edit, a crash or a blocker has shown it."""
    input: str = ""
    slips: tuple[tuple[str, ...], ...] = ()
    why: Message | str = ""
    """Where no slip is named."""

    @property
    def kind(self) -> LineKind:
        kinds: dict[str, LineKind] = {"AC": "accepted", "AC?": "blocked", "-": "note"}
        return kinds.get(self.verdict, "rejected")

    @property
    def finding(self) -> str:
        return slip_choices(self.slips, self.dialect) if self.slips else str(self.why)

    def cells(self) -> list[str]:
        return [plain(self.name), self.verdict, self.line, self.input, self.finding]


def headings() -> list[str]:
    return [tr(key) for key in _COLUMNS.values()]


def row_of(checked: Checked) -> StudyRow:
    name, program, dialect, snapshot, problem = checked
    report = snapshot and snapshot.report
    if not (snapshot and report):
        return StudyRow(name, dialect, why=problem or "")
    if report.accepted:
        # Such a note says what the pass does not rest on.
        return StudyRow(name, dialect, "AC", why=report.notes[0] if report.notes else "")
    suspect, fault, line = snapshot.suspect, report.fault, ""
    blocker = report.blockers[0] if report.verdict == "AC" else None
    if suspect:
        line = str(program.place(suspect.line))
    elif blocker and blocker.line:
        line = str(program.place(blocker.line))
    found = snapshot.diagnosis and snapshot.diagnosis.divergence
    whys = (
        report.outside_game,
        fault and fault.summary,
        blocker and blocker.message,
        found and found.message,
    )
    inline = report.failing_input.inline() if report.failing_input else ""
    return StudyRow(
        name,
        dialect,
        "AC?" if blocker else report.verdict,
        line,
        inline if len(inline) <= _INPUT_LENGTH else inline[: _INPUT_LENGTH - 3] + "...",
        (report.slips, *report.alternatives) if report.slips else (),
        next(filter(None, whys), ""),
    )


def totals(rows: Sequence[StudyRow]) -> str:
    passed, unjudged = (sum(row.verdict == mark for row in rows) for mark in ("AC", "-"))
    counts = tr(
        "study.totals", count=len(rows), passed=passed, failed=len(rows) - passed - unjudged
    )
    return f"{counts} {tr('study.unjudged', count=unjudged)}" if unjudged else counts


def marks_explained(rows: Sequence[StudyRow]) -> str:
    return tr("study.legend_blocked") if any(row.verdict == "AC?" for row in rows) else ""


def skipped_lines(skipped: Sequence[Skipped], most: int = _SKIPPED_SHOWN) -> list[ReportLine]:
    if not skipped:
        return []
    lines = [prose(f"{plain(name)}: {why}", "note", 2) for name, why in skipped[:most]]
    if skipped[most:]:
        lines.append(prose(tr("study.more_skipped", count=len(skipped) - most), "note", 2))
    return [prose(tr("study.skipped", count=len(skipped)), "heading"), *lines]


def shortened(name: str, width: int) -> str:
    """A path loses its middle: the author is often at its start, and the file is at its end."""
    keep = len(name)
    shown = name
    while text_width(shown) > width:
        keep -= 1
        shown = f"{name[: keep // 3]}..{name[keep // 3 - keep :]}"
    return shown
