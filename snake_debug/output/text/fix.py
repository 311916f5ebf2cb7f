"""The edits with their reasons, the diff, and what was verified."""

from __future__ import annotations

from snake_debug.investigation.repair.result import DiffLine, FixResult
from snake_debug.messages import plain, tr
from snake_debug.output.text.lines import ReportLine, prose, spaced
from snake_debug.programs.running.program import Program

_SIGNS = {"context": " ", "removed": "-", "added": "+"}


def fix_lines(result: FixResult, program: Program) -> list[ReportLine]:
    outcome = prose(program.placed(result.message))
    note = [prose(result.note, "note")] if result.note else []
    if (fix := result.offered) is None:
        return spaced([[outcome], note])
    edits = []
    for kind in dict.fromkeys(step.kind for step in fix.edits):
        steps = [step for step in fix.edits if step.kind == kind]
        edits += [ReportLine(str(program.placed(step.what)), "heading") for step in steps]
        edits += [prose(step.why, indent=2) for step in steps[:1] if step.why]
    places = [str(program.place(line.number)) if line.number else "" for line in fix.diff]
    width = max(map(len, places))
    diff = [_diff_line(line, f"{at:>{width}}") for line, at in zip(fix.diff, places, strict=True)]
    return spaced([edits, diff, [outcome, ReportLine(tr("fix.unchanged"))], note])


def _diff_line(line: DiffLine, place: str) -> ReportLine:
    if line.kind == "gap":
        return ReportLine(f"  {place} ...", "context")
    text = f"{_SIGNS[line.kind]} {place} | {plain(line.text.expandtabs(4))}"
    return ReportLine(text.rstrip(), line.kind)
