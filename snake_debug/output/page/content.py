"""What a report to send holds, whichever way it is written."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from snake_debug.output.text.lines import LineKind, ReportLine
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program

Json = dict[str, Any]


class Fold(NamedTuple):
    """Closed until the reader opens it."""

    heading: str
    lines: Sequence[ReportLine]


class Listed(NamedTuple):
    """A table's row."""

    cells: Sequence[str]
    kind: LineKind


class Playable(NamedTuple):
    """What the page can step through."""

    data: Json
    """docs/reports.md describes it."""
    left_out: Sequence[str] = ()
    """A sentence for each kind of detail that the data lacks."""


class Content(NamedTuple):
    """One report, which `as_html` and `as_markdown` each write in their own form.

    Every string in it is plain text, and the writers escape it. It is quick to make, because the
    costly part, the data for stepping, is computed only when the page calls `playable`.
    """

    title: ReportLine
    text: Sequence[ReportLine] = ()
    """The whole finding, with its input and its boards: for Markdown, or a page with no script."""
    findings: Sequence[ReportLine] = ()
    """The same for the page, which shows the input and the boards itself."""
    input: str = ""
    program: Program | None = None
    lit_line: int | None = None
    marked_lines: Sequence[int] = ()
    table: Sequence[Listed] = ()
    """The headings come first."""
    folds: Sequence[Fold] = ()
    playable: Callable[[float, Flag | None], Playable] | None = None
    """Takes the share of the usual detail to keep. It may run the program again."""
