"""`check` on a folder or on several programs: one row, or one JSON object, for each."""

from __future__ import annotations

import argparse
import json
import shutil
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from snake_debug.cli.parser import wanted_level
from snake_debug.cli.report_output import naming_force, print_report, save_report, wants_pages
from snake_debug.cli.status_line import StatusLine
from snake_debug.investigation.findings import findings
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.investigation.study.checking import Checked, Study
from snake_debug.investigation.study.finding import FolderSearch, FoundProgram, Skipped
from snake_debug.messages import UserError, msg, plain, tr
from snake_debug.output.page.folder import PageFolder
from snake_debug.output.page.study import StudySection, study_content, study_section
from snake_debug.output.text.as_json import check_json
from snake_debug.output.text.check import activity
from snake_debug.output.text.fix import fix_lines
from snake_debug.output.text.lines import ReportLine, prose, spaced
from snake_debug.output.text.study_table import (
    StudyRow,
    headings,
    marks_explained,
    row_of,
    shortened,
    skipped_lines,
    totals,
)
from snake_debug.snake.cases.case import Case
from snake_debug.snake.game.scene import pad, text_width

_YES = ("y", "yes", "ㅛ", "네", "예")
_WIDTHS = (7, 5, 22)
"""Of the verdict, the line and the input. A longer cell pushes the rest along."""


def check_many(search: FolderSearch, cases: Sequence[Case], args: argparse.Namespace) -> int:
    if args.save:
        raise UserError(msg("study.one_save"))
    study = Study(cases, args.dialect, args.seed, args.budget, wanted_level(args))
    candidates = search.candidates
    pages = None
    if wants_pages(args):
        with naming_force():
            pages = PageFolder(Path(args.report), (one.name for one in candidates), args.force)
    width = _name_width(candidates)
    rows: list[StudyRow] = []
    sections: list[StudySection] = []
    skipped: list[Skipped] = []

    def show(number: int, name: str, snapshot: Snapshot) -> None:
        stage = activity(snapshot)
        status.show(
            tr("study.progress", number=number, count=len(candidates), name=name, stage=stage)
        )

    if not args.json:
        print_report([ReportLine(_aligned(headings(), width), "heading")])
    with StatusLine() as status:
        for number, candidate in enumerate(candidates, 1):
            result = study.check(candidate, partial(show, number, candidate.name))
            status.clear()
            if isinstance(result, Skipped):
                skipped.append(result)
                continue
            rows.append(row_of(result))
            if args.json:
                print(json.dumps(_as_json(result), ensure_ascii=False), flush=True)
            else:
                _print_row(rows[-1], width, result)
            if pages:
                status.show(tr("study.writing_page", name=candidate.name))
                pages.add(result)
            elif args.report:
                sections.append(study_section(result))
    skipped += search.skipped
    if args.json:
        for line in skipped_lines(skipped):
            print(line.text, file=sys.stderr)
    else:
        advice = tr("study.next") if any(row.kind == "rejected" for row in rows) else ""
        closing = " ".join(filter(None, (totals(rows), marks_explained(rows), advice)))
        print_report([ReportLine(""), *spaced([skipped_lines(skipped), [prose(closing)]])])
    if pages:
        pages.finish(rows, skipped)
        print(tr("page.saved_pages", path=pages.index), file=sys.stderr)
    elif args.report:
        save_report(args, study_content(sections, skipped))
    if any(row.kind in ("rejected", "blocked") for row in rows):
        return 1
    return 0 if rows and all(row.kind == "accepted" for row in rows) else 2


def confirm(candidates: Sequence[FoundProgram]) -> None:
    """Lists other people's code before any of it runs. Raises UserError unless the user agrees."""
    names = (f"  {plain(candidate.name)}" for candidate in candidates)
    print(tr("study.found", count=len(candidates)), *names, sep="\n", file=sys.stderr)
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        raise UserError(msg("study.needs_yes"))
    print(tr("study.ask"), end=" ", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in _YES:
        raise UserError(msg("study.declined"))


def _as_json(result: Checked) -> dict[str, Any]:
    if result.snapshot is None:
        return {"program": result.program.word, "verdict": None, "notes": [str(result.problem)]}
    return check_json(result.snapshot)


def _print_row(row: StudyRow, width: int, result: Checked) -> None:
    name, *cells = row.cells()
    text = _aligned([shortened(name, width), *cells], width)
    indent = " " * 4
    lines = [ReportLine(text, row.kind)]
    if sys.stdout.isatty() and text_width(text) >= shutil.get_terminal_size().columns:
        first = _aligned([shortened(name, width), *cells[:-1]], width)
        lines = [ReportLine(first, row.kind), prose(cells[-1], indent=len(indent))]
    if row.why and row.kind in ("note", "accepted"):
        # Why there is no verdict, or what a pass does not rest on, is for the reader to act on.
        lines.append(prose(row.why, "note", len(indent)))
    if fix := result.snapshot and findings(result.snapshot).fix:
        edits = fix_lines(fix, result.program)
        lines += [line._replace(text=indent + line.text) for line in edits if line.text]
    print_report(lines)


def _name_width(candidates: Sequence[FoundProgram]) -> int:
    """The widest name's. On a terminal it is cut down, to leave room for the other columns."""
    widest = max(text_width(plain(name)) for name in (headings()[0], *(c.name for c in candidates)))
    room = shutil.get_terminal_size().columns - sum(_WIDTHS) - 8
    return min(widest, max(room, 20)) if sys.stdout.isatty() else widest


def _aligned(cells: Sequence[str], name_width: int) -> str:
    widths = (name_width, *_WIDTHS, 0)
    return "  ".join(map(pad, cells, widths)).rstrip()
