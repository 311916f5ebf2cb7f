"""The investigation's report in colour, and the prompt that corrects what it recognised."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import dropwhile

from snake_debug.investigation.diagnosis.recognition.hints import Hints, parse_hints
from snake_debug.investigation.diagnosis.result import Diagnosis
from snake_debug.investigation.findings import findings
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import tr
from snake_debug.output.text.check import check_lines, one_input_lines
from snake_debug.output.text.divergence import proof_text
from snake_debug.output.text.lines import ReportLine, spaced
from snake_debug.snake.game.puzzle import Numbering
from snake_debug.ui.kit.dialogs.page import Page
from snake_debug.ui.kit.dialogs.prompt import Prompt
from snake_debug.ui.kit.report_rows import coloured
from snake_debug.ui.kit.rows import BLANK, Row


def report_page(snapshot: Snapshot, numbering: Numbering) -> Page[None]:
    verdict, *lines = check_lines(snapshot, numbering=numbering, boards=False)
    return _page(verdict.text, dropwhile(lambda line: not line.text, lines), snapshot)


def input_page(snapshot: Snapshot, diagnosis: Diagnosis, numbering: Numbering) -> Page[None]:
    """Of an input that is not the counter-example: what `diff` says of it."""
    snapshot = snapshot._replace(diagnosis=diagnosis)
    heading = tr("page.wrong_here", name=snapshot.program.name)
    return _page(heading, one_input_lines(snapshot, False, numbering), snapshot)


def _page(heading: str, body: Iterable[ReportLine], snapshot: Snapshot) -> Page[None]:
    notes = []
    if snapshot.diagnosis and snapshot.diagnosis.is_in_doubt:
        notes.append(tr("investigating.recognised"))
    if findings(snapshot).has_more_hints:
        notes.append(tr("levels.key"))
    if snapshot.program.path:
        notes.append(tr("investigating.watching"))
    remarks = ([ReportLine(note, "note")] for note in notes)
    return Page(heading, coloured(spaced([body, *remarks])))


def hints_prompt(diagnosis: Diagnosis | None) -> Prompt[Hints]:
    notes: list[Row] = [((f"- {part}", ""),) for part in _recognised(diagnosis)]
    if proof := diagnosis and proof_text(diagnosis):
        notes.append(((proof, "quiet"),))
    notes += [BLANK, ((tr("code.hints_help"), "quiet"),)]
    return Prompt(
        tr("code.ask_hints"), parse_hints, diagnosis.hints_text if diagnosis else "", notes
    )


def _recognised(diagnosis: Diagnosis | None) -> Iterable[object]:
    return diagnosis.recognition.description if diagnosis and diagnosis.recognition else ()
