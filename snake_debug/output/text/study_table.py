"""One row for each program. A row keeps no recording, so a long table takes little memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.investigation.findings import Findings, findings
from snake_debug.investigation.study.checking import Checked
from snake_debug.investigation.study.finding import Skipped
from snake_debug.investigation.withholding import error_name
from snake_debug.messages import Message, keyed, msg, phrases, plain, tr
from snake_debug.output.text.lines import LineKind, ReportLine, prose
from snake_debug.programs.running.runs import Objection
from snake_debug.snake.game.puzzle import Dialect
from snake_debug.snake.game.scene import text_width
from snake_debug.snake.game.slips.notes import slip_choices, slip_note

_COLUMNS = keyed("study.column_{}", ("program", "verdict", "line", "input", "finding"))
_PHRASES = keyed("phrases.{}", phrases.MESSAGES)
_INPUT_LENGTH = 60
_SKIPPED_SHOWN = 20


class StudyRow(NamedTuple):
    name: str
    dialect: Dialect
    verdict: str = "-"
    """`AC?` is right logic that a judge would still reject, and `-` is no verdict."""
    line: str = ""
    input: str = ""
    slips: tuple[tuple[str, ...], ...] = ()
    """Each set that may be the program's."""
    summary: Message | str = ""
    """A few words, where no slip is named."""
    why: Message | str = ""
    """The same at length."""

    @property
    def kind(self) -> LineKind:
        kinds: dict[str, LineKind] = {"AC": "accepted", "AC?": "blocked", "-": "note"}
        return kinds.get(self.verdict, "rejected")

    @property
    def finding(self) -> str:
        return (
            slip_choices(self.slips, self.dialect) if self.slips else str(self.why or self.summary)
        )

    @property
    def phrase(self) -> str:
        """The finding, short enough for a cell."""
        if not self.slips:
            return str(self.summary)
        (first, *with_it), *others = self.slips
        title = slip_note(first, self.dialect).title
        if others:
            return tr("study.or_others", slip=title, count=len(others))
        return tr("study.and_others", slip=title, count=len(with_it)) if with_it else str(title)

    def cells(self) -> list[str]:
        return [plain(self.name), self.verdict, self.line, self.input, self.phrase]


def headings() -> list[str]:
    return [tr(key) for key in _COLUMNS.values()]


def row_of(checked: Checked) -> StudyRow:
    name, program, dialect, snapshot, problem = checked
    told = findings(snapshot) if snapshot else None
    if not (told and (report := told.report)):
        summary = _phrase(problem.key if problem else "", "phrases.unjudged")
        return StudyRow(name, dialect, summary=summary, why=problem or "")
    if report.accepted:
        # Such a note says what the pass does not rest on.
        note = next(iter(report.notes), None)
        return StudyRow(
            name, dialect, "AC", summary=msg("phrases.in_part") if note else "", why=note or ""
        )
    blocker = report.blockers[0] if report.verdict == "AC" else None
    line = told.suspect.line if told.suspect else blocker and blocker.line
    inline = report.failing_input.inline() if report.failing_input else ""
    return StudyRow(
        name,
        dialect,
        "AC?" if blocker else report.verdict,
        str(program.place(line)) if line else "",
        inline if len(inline) <= _INPUT_LENGTH else inline[: _INPUT_LENGTH - 3] + "...",
        (report.slips, *report.alternatives) if report.slips else (),
        *_symptom(told, blocker),
    )


def _symptom(told: Findings, blocker: Objection | None) -> tuple[Message | str, Message | str]:
    """In a few words, and at length."""
    report, wrong = told.report, told.diagnosis.wrong_second if told.diagnosis else None
    assert report
    if outside := report.outside_game:
        return _phrase(outside.key, "phrases.outside_game"), outside
    if fault := report.fault:
        if report.undefined_on:
            return msg("phrases.undefined_behaviour"), fault.summary
        is_compiled = report.verdict != "CE"
        name = error_name(fault) if is_compiled else ""
        return name or msg("phrases.crash" if is_compiled else "phrases.compile"), fault.summary
    if blocker:
        return _phrase(blocker.kind, "phrases.blocked"), blocker.message
    if wrong:
        key = "phrases.wrong_by" if wrong.at_latest else "phrases.wrong"
        return msg(key, second=wrong.second), wrong.message
    if (example := report.counterexample) and example.printed is not None:
        return msg("phrases.prints", printed=example.printed, expected=example.trial.expected), ""
    return "", ""


def _phrase(name: str, otherwise: str) -> Message:
    """`name` is a blocker's kind, or the key of a sentence."""
    return msg(_PHRASES.get(name.rpartition(".")[2].replace("-", "_"), otherwise))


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
