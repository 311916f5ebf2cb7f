"""The investigation's report in colour, and the prompt that corrects what it recognised."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import dropwhile

from snake_debug.investigation.diagnosis.recognition.hints import Hints, parse_hints
from snake_debug.investigation.diagnosis.result import Diagnosis
from snake_debug.investigation.pipeline import Snapshot
from snake_debug.messages import tr
from snake_debug.output.text.check import check_lines
from snake_debug.output.text.lines import ReportLine, spaced
from snake_debug.snake.game.puzzle import Numbering
from snake_debug.ui.kit.dialogs.page import Page
from snake_debug.ui.kit.dialogs.prompt import Prompt
from snake_debug.ui.kit.report_rows import coloured
from snake_debug.ui.kit.rows import BLANK, Row


def report_page(snapshot: Snapshot, numbering: Numbering) -> Page[None]:
    verdict, *lines = check_lines(snapshot, numbering=numbering, boards=False)
    notes = []
    if snapshot.diagnosis and snapshot.diagnosis.is_in_doubt:
        notes.append(tr("investigating.recognised"))
    if snapshot.program.path:
        notes.append(tr("investigating.watching"))
    body = dropwhile(lambda line: not line.text, lines)
    remarks = ([ReportLine(note, "note")] for note in notes)
    return Page(verdict.text, coloured(spaced([body, *remarks])))


def hints_prompt(diagnosis: Diagnosis | None) -> Prompt[Hints]:
    notes: list[Row] = [((f"- {part}", ""),) for part in _recognised(diagnosis)]
    notes += [BLANK, ((tr("code.hints_help"), "quiet"),)]
    return Prompt(
        tr("code.ask_hints"), parse_hints, diagnosis.hints_text if diagnosis else "", notes
    )


def _recognised(diagnosis: Diagnosis | None) -> Iterable[object]:
    return diagnosis.recognition.description if diagnosis and diagnosis.recognition else ()
