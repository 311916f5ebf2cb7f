"""The report of a folder: one file for the mentor, or a page for each learner and their index."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from snake_debug.investigation.findings import findings
from snake_debug.investigation.levels import Level
from snake_debug.investigation.study.checking import Checked
from snake_debug.investigation.study.finding import Skipped
from snake_debug.messages import plain
from snake_debug.output.page.content import Content, Fold, Hint, Listed
from snake_debug.output.page.findings import check_content
from snake_debug.output.page.hints import edit_hints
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

INDEX = "index.html"

_SKIPPED_LISTED = 2_000
_LONGEST_STEM = 60
# Windows keeps these names for devices, whatever their extension.
_DEVICES = (
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)),
)


class StudySection(NamedTuple):
    row: StudyRow
    folds: Sequence[Fold]


def study_section(checked: Checked) -> StudySection:
    """Keeps only text, so that a folder's traces need not all stay in memory."""
    row, snapshot, name = row_of(checked), checked.snapshot, plain(checked.name)
    if snapshot is None or row.kind == "accepted":
        return StudySection(row, [Fold(name, [prose(row.why)])] if row.why else [])
    edits = (Fold(f"{name}: {hint.name}", hint.lines) for hint in edit_hints(findings(snapshot)))
    return StudySection(row, [Fold(name, check_lines(snapshot)), *edits])


def study_content(sections: Sequence[StudySection], skipped: Sequence[Skipped]) -> Content:
    """Everybody's findings in one file."""
    table = index_content([section.row for section in sections], {}, skipped)
    folds = [fold for section in sections for fold in section.folds]
    return table._replace(folds=[*folds, *table.folds])


def index_content(
    rows: Sequence[StudyRow], pages: Mapping[str, str], skipped: Sequence[Skipped]
) -> Content:
    """The mentor's table. `pages` has the file that each row opens, by the row's name."""
    lines = skipped_lines(skipped, _SKIPPED_LISTED)
    explained = marks_explained(rows)
    marks = [prose(explained, "note")] if explained else []
    listed = (Listed(row.cells(), row.kind, pages.get(row.name, "")) for row in rows)
    return Content(
        prose(totals(rows), "heading"),
        marks,
        [Hint(Level.INPUT, lines=marks)],
        table=[Listed(headings(), "heading"), *listed],
        folds=[Fold(lines[0].text.rstrip(":"), lines[1:])] if lines else [],
    )


def learner_content(checked: Checked) -> Content:
    """It is made of this program's result alone, and has no link back to the others'."""
    name, program = plain(checked.name), checked.program
    if checked.snapshot is None:
        hints = [Hint(Level.INPUT, lines=[prose(checked.problem)])]
        return Content(
            prose(f"{name}: {row_of(checked).phrase}", "heading"), hints=hints, program=program
        )
    content = check_content(checked.snapshot)
    # In a study group the path tells whose it is, and the files' own names are all alike.
    title = name + content.title.text.removeprefix(plain(program.name))
    return content._replace(title=content.title._replace(text=title))


def page_names(names: Iterable[str]) -> dict[str, str]:
    """A file's name for each program's: `week1/kim/3190.py` gets `week1-kim-3190-py.html`.

    They differ even where capitals count for nothing, and a folder gets the same ones each time.
    """
    taken, pages = {INDEX.removesuffix(".html"), *_DEVICES}, {}
    for name in names:
        words = re.findall(r"\w+", unicodedata.normalize("NFC", name))
        stem = chosen = "-".join(words)[-_LONGEST_STEM:].lstrip("-") or "program"
        number = 1
        while chosen.casefold() in taken:
            number += 1
            chosen = f"{stem}-{number}"
        taken.add(chosen.casefold())
        pages[name] = f"{chosen}.html"
    return pages
