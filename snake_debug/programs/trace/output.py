"""What a program printed, as lines that know the step which began them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from snake_debug.programs.trace.format import Print


class OutputLine(NamedTuple):
    text: str
    """As the program wrote it: pass it through `messages.plain` before showing it."""
    is_error: bool = False
    step: int | None = None
    """None for a run that was not traced."""


def traced_output(prints: Iterable[Print]) -> list[OutputLine]:
    lines: list[OutputLine] = []
    unfinished: dict[bool, int] = {}
    for step, text, is_error in prints:
        for piece in re.findall(r"[^\n]*\n|[^\n]+", text):
            if (at := unfinished.pop(is_error, None)) is None:
                at = len(lines)
                lines.append(OutputLine("", is_error, step))
            lines[at] = lines[at]._replace(text=lines[at].text + piece.rstrip("\r\n"))
            if not piece.endswith("\n"):
                unfinished[is_error] = at
    return lines


def untraced_output(output: str, errors: str) -> list[OutputLine]:
    """The order between the two streams is lost, and the answer comes last."""
    asides = [OutputLine(text, is_error=True) for text in errors.splitlines()]
    return [*asides, *map(OutputLine, output.splitlines())]
