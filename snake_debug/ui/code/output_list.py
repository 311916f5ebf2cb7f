"""All that a program printed. Choosing a line goes to the step that printed it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from snake_debug.messages import plain, tr
from snake_debug.programs.trace.output import OutputLine
from snake_debug.ui.kit.dialogs.menu import Choice, Menu
from snake_debug.ui.kit.dialogs.page import Page
from snake_debug.ui.kit.rows import Row, Span, fit

_LISTED_LINES = 1_000
_PLACE_WIDTH, _TEXT_WIDTH = 22, 500


def output_list(
    lines: Sequence[OutputLine], step: int, place: Callable[[OutputLine], str]
) -> Menu[int]:
    """Opens at the last line printed by `step`. Of very many lines it lists those around that."""
    latest = max(sum((line.step or 0) <= step for line in lines) - 1, 0)
    first = max(min(latest - _LISTED_LINES // 2, len(lines) - _LISTED_LINES), 0)
    shown = lines[first : first + _LISTED_LINES]
    entries = [
        Choice(((fit(place(line), _PLACE_WIDTH), "quiet"), _text(line)), line.step or 0)
        for line in shown
    ]
    left_out = len(lines) - len(shown)
    intro: list[Row] = [((tr("output.left_out", count=left_out), "quiet"),)] if left_out else []
    return Menu(tr("output.choose"), entries, intro=intro, start=latest - first)


def output_page(lines: Sequence[OutputLine]) -> Page[None]:
    """For a program that was not traced."""
    return Page(tr("output.title"), [(_text(line),) for line in lines[-_LISTED_LINES:]])


def _text(line: OutputLine) -> Span:
    return plain(line.text[:_TEXT_WIDTH].expandtabs(4)), "warning" if line.is_error else ""
