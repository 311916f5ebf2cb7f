"""A report is a list of these lines, to which a terminal or a dialog adds only colour and width."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from snake_debug.messages import plain, tr

_INPUT_LINES = 60

LineKind = Literal[
    "accepted", "blocked", "rejected",  # the verdict; `blocked` is right logic with a blocker
    "next", "heading", "fault", "slip", "blocker", "note", "plain",
    "code", "context", "removed", "added",  # the user's code or values; the last three in a diff
]  # fmt: skip


class ReportLine(NamedTuple):
    text: str
    """Free of control characters. It may hold the user's code, so it is never markup."""
    kind: LineKind = "plain"
    is_prose: bool = False
    """Whether it may be wrapped, under its own indentation."""

    @property
    def is_sentence(self) -> bool:
        """Whether it reads as well in a font whose letters differ in width."""
        return self.kind != "code" and (self.is_prose or self.text[:1] not in " +-")


def prose(text: object, kind: LineKind = "plain", indent: int = 0) -> ReportLine:
    return ReportLine(" " * indent + str(text), kind, is_prose=True)


def spaced(blocks: Iterable[Iterable[ReportLine]]) -> list[ReportLine]:
    """With an empty line between each two blocks that are not empty."""
    filled = filter(None, map(list, blocks))
    return [line for block in filled for line in (ReportLine(""), *block)][1:]


def input_lines(text: str) -> list[ReportLine]:
    """Under a heading. Of a long one, only the start."""
    lines = text.splitlines()
    shown = [ReportLine(f"  {plain(line[:200])}", "code") for line in lines[:_INPUT_LINES]]
    more = len(lines) - len(shown)
    rest = [prose(tr("page.more_lines", count=more), "note")] if more else []
    return [prose(tr("page.input"), "heading"), *shown, *rest] if lines else []
