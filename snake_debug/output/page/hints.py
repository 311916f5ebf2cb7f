"""Cuts a report into the hints that a page unfolds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snake_debug.investigation.findings import Findings
from snake_debug.investigation.levels import Level
from snake_debug.messages import msg, tr
from snake_debug.output.page.content import Hint
from snake_debug.output.text.fix import fix_lines
from snake_debug.output.text.lines import ReportLine, spaced
from snake_debug.output.text.next_step import lead, level_name

Block = Sequence[ReportLine]


class Telling(NamedTuple):
    """A report as it reads at one level."""

    lead: Block
    blocks: Sequence[Block]
    with_boards: Sequence[Block] = ()
    """The blocks again, as the terminal has them."""


def hints_of(tell: Callable[[Level], Telling], top: Level, is_puzzling: bool) -> list[Hint]:
    """Each holds what its level's report has, and those before it lack. One with no news is none.

    Unless the finding `is_puzzling`, as a compile error is not, the first hint tells all of it.
    """
    top = min(top, Level.LINE)
    hints: list[Hint] = []
    seen: list[Block] = []
    last_step: Block = ()
    for level in [one for one in Level if one <= top] if is_puzzling else [top]:
        step, blocks, with_boards = tell(level)
        new = [block for block in blocks if block and block not in seen]
        boards = [block for block in with_boards if block not in (*seen, *blocks)]
        lines, is_new_step = spaced(new), not hints or step != last_step
        if new or is_new_step:
            # Opening a hint has to change what the top of the page says.
            head, rest = (step, lines) if is_new_step else (lines[:1], lines[1:])
            hints.append(Hint(level, level_name(level), head, rest, spaced(boards)))
        last_step = step
        seen += [*new, *boards]
    return hints


def edit_hints(told: Findings) -> list[Hint]:
    """One, if the edit was asked for."""
    if told.fix is None:
        return []
    lines = fix_lines(told.fix, told.program)
    if not told.fix.offered:
        return [Hint(Level.EDIT, tr("page.no_edit"), [], lines)]
    first, *others = told.fix.offered.edits
    step = msg("next.edits", count=len(others) + 1) if others else first.what
    return [Hint(Level.EDIT, level_name(Level.EDIT), [lead(step, told.program)], lines)]
