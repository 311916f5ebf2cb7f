"""The result of a search in words, the same for the command line and the app."""

from __future__ import annotations

from typing import Literal, NamedTuple

from snake_debug.messages import plain, tr
from snake_debug.repair.result import DiffLine, FixResult

_SIGNS = {"context": " ", "removed": "-", "added": "+"}


class FixLine(NamedTuple):
    kind: Literal["edit", "why", "context", "removed", "added", "gap", "outcome", "blank"]
    """The four in the middle are rows of the diff, which must not be wrapped as prose."""
    text: str
    """Free of control characters. It holds the user's code, so it is never markup."""


def fix_lines(result: FixResult) -> list[FixLine]:
    """The edits with their reasons, the diff and what was verified, in the current language."""
    outcome = FixLine("outcome", str(result.message))
    if result.fix is None:
        return [outcome]
    lines = []
    for why in dict.fromkeys(step.why.key for step in result.fix.edits):
        steps = [step for step in result.fix.edits if step.why.key == why]
        lines += [FixLine("edit", str(step.what)) for step in steps]
        lines.append(FixLine("why", f"  {steps[0].why}"))
    blank = FixLine("blank", "")
    unchanged = FixLine("outcome", tr("fix.unchanged"))
    return [*lines, blank, *_diff_lines(result.fix.diff), blank, outcome, unchanged]


def fix_text(result: FixResult) -> str:
    """`fix_lines` without colour, and without a final line end."""
    return "\n".join(line.text for line in fix_lines(result))


def _diff_lines(diff: tuple[DiffLine, ...]) -> list[FixLine]:
    width = max(len(str(line.number or "")) for line in diff)

    def row(line: DiffLine) -> str:
        if line.kind == "gap":
            return f"  {'':{width}} ..."
        return (
            f"{_SIGNS[line.kind]} {line.number or '':>{width}} | {plain(line.text.expandtabs(4))}"
        )

    return [FixLine(line.kind, row(line).rstrip()) for line in diff]
