"""The report of a folder: its table, and each program's finding as text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.investigation.study.checking import Checked
from snake_debug.investigation.study.finding import Skipped
from snake_debug.messages import plain
from snake_debug.output.page.content import Content, Fold, Listed
from snake_debug.output.page.findings import edit_folds
from snake_debug.output.text.check import check_lines
from snake_debug.output.text.lines import prose
from snake_debug.output.text.study_table import (
    StudyRow,
    headings,
    marks_explained,
    row_of,
    skipped_lines,
    totals,
)

_SKIPPED_LISTED = 2_000


class StudySection(NamedTuple):
    row: StudyRow
    folds: Sequence[Fold]


def study_section(checked: Checked) -> StudySection:
    """Keeps only text, so that a folder's traces need not all stay in memory."""
    row, snapshot = row_of(checked), checked.snapshot
    if snapshot is None or row.kind == "accepted":
        return StudySection(row, ())
    name = plain(checked.name)
    edits = (Fold(f"{name}: {heading}", lines) for heading, lines in edit_folds(snapshot))
    return StudySection(row, [Fold(name, check_lines(snapshot)), *edits])


def study_content(sections: Sequence[StudySection], skipped: Sequence[Skipped]) -> Content:
    rows = [section.row for section in sections]
    folds = [fold for section in sections for fold in section.folds]
    if lines := skipped_lines(skipped, _SKIPPED_LISTED):
        folds.append(Fold(lines[0].text.rstrip(":"), lines[1:]))
    explained = marks_explained(rows)
    marks = [prose(explained, "note")] if explained else []
    table = [Listed(headings(), "heading"), *(Listed(row.cells(), row.kind) for row in rows)]
    return Content(
        prose(totals(rows), "heading"), text=marks, findings=marks, table=table, folds=folds
    )
