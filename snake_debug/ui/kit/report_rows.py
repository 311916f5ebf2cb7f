"""A report's lines in colour."""

from __future__ import annotations

from collections.abc import Iterable

from snake_debug.output.text.lines import LineKind, ReportLine
from snake_debug.ui.kit.rows import Row

_ROLES: dict[LineKind, str] = {
    "next": "key",
    "heading": "strong",
    "fault": "bad",
    "slip": "rival",
    "blocker": "warning",
    "note": "quiet",
    "code": "code-name",
    "context": "quiet",
    "removed": "bad",
    "added": "good",
}


def coloured(lines: Iterable[ReportLine]) -> list[Row]:
    return [((line.text, _ROLES.get(line.kind, "")),) for line in lines]
