"""What a report to send holds, whichever way it is written."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from snake_debug.investigation.levels import Level
from snake_debug.output.text.lines import LineKind, ReportLine
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program

Json = dict[str, Any]


class Fold(NamedTuple):
    """Closed until the reader opens it."""

    heading: str
    lines: Sequence[ReportLine]


class Hint(NamedTuple):
    """What one level adds to those before it."""

    level: Level
    name: str = ""
    lead: Sequence[ReportLine] = ()
    """What to do next. It stands at the top of the page while this is the last hint open."""
    lines: Sequence[ReportLine] = ()
    boards: Sequence[ReportLine] = ()
    """As text, for a page that cannot draw its own."""


class Listed(NamedTuple):
    """A table's row."""

    cells: Sequence[str]
    kind: LineKind
    page: str = ""
    """The name of the file, beside this one, that the row opens."""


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
    """For Markdown: the whole finding but the edit, with its input and its boards."""
    hints: Sequence[Hint] = ()
    """The same for a page, which opens on the first. An edit is the last, and never the first."""
    outputs: str = ""
    """The right answer and the program's."""
    input: str = ""
    program: Program | None = None
    marked_lines: Sequence[int] = ()
    """Marked once the hint that names lines is open."""
    table: Sequence[Listed] = ()
    """The headings come first."""
    folds: Sequence[Fold] = ()
    playable: Callable[[float, Flag | None], Playable] | None = None
    """Takes the share of the usual detail to keep. It may run the program again."""
