"""The edits with their reasons, the diff, and what was verified."""

from __future__ import annotations

from snake_debug.messages import plain, tr
from snake_debug.repair.result import DiffLine, FixResult
from snake_debug.report.lines import ReportLine, prose, spaced

_SIGNS = {"context": " ", "removed": "-", "added": "+"}


def fix_lines(result: FixResult) -> list[ReportLine]:
    outcome = prose(result.message)
    if (fix := result.offered) is None:
        return [outcome]
    edits = []
    for kind in dict.fromkeys(step.kind for step in fix.edits):
        steps = [step for step in fix.edits if step.kind == kind]
        edits += [ReportLine(str(step.what), "heading") for step in steps]
        edits += [prose(step.why, indent=2) for step in steps[:1] if step.why]
    width = max(len(str(line.number or "")) for line in fix.diff)
    diff = [_diff_line(line, width) for line in fix.diff]
    return spaced([edits, diff, [outcome, ReportLine(tr("fix.unchanged"))]])


def _diff_line(line: DiffLine, width: int) -> ReportLine:
    if line.kind == "gap":
        return ReportLine(f"  {'':{width}} ...", "context")
    text = f"{_SIGNS[line.kind]} {line.number or '':>{width}} | {plain(line.text.expandtabs(4))}"
    return ReportLine(text.rstrip(), line.kind)
