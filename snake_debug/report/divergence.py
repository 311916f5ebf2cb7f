"""A diagnosis as text, laid out like a compiler's error, and as JSON."""

from __future__ import annotations

from typing import Any

from snake_debug.diagnosis.recognition.hints import hints_text
from snake_debug.diagnosis.result import Diagnosis, Divergence
from snake_debug.game.comparison import state_at
from snake_debug.game.engine import record
from snake_debug.game.scene import (
    board_lines,
    column_rulers,
    roles,
    side_by_side,
    text_width,
    window,
)
from snake_debug.messages import plain, tr

_BOARD_SPAN = 14
_CONTEXT_LINES = 2


def divergence_lines(diagnosis: Diagnosis) -> list[str]:
    """The second, the source line, its values, both boards and the cause. Safe to print.

    Empty when there is no divergence.
    """
    if not (found := diagnosis.divergence):
        return []
    lines = [f"{tr('diff.wrong', second=found.second)} {found.message}"]
    lines += excerpt(diagnosis, found.line, str(found.why))
    margin = " " * _gutter(diagnosis)
    lines += [f"{margin} = {name} = {value}" for name, value in found.values]
    lines += ["", *_boards(diagnosis, found)]
    if cause := found.cause:
        lines += ["", f"{tr('diff.cause', second=cause.second)} {cause.message}"]
        lines += excerpt(diagnosis, cause.line, context=0)
    return lines


def excerpt(
    diagnosis: Diagnosis, line: int, remark: str = "", context: int = _CONTEXT_LINES
) -> list[str]:
    """An underlined source line, after the lines that lead up to it."""
    source, gutter = diagnosis.program.lines, _gutter(diagnosis)
    line = min(line, len(source))
    numbers = [
        n for n in range(max(1, line - context), line + 1) if n == line or source[n - 1].strip()
    ]
    texts = [plain(source[number - 1].expandtabs(4).rstrip()) for number in numbers]
    shared = min(len(text) - len(text.lstrip()) for text in texts)
    marked = texts[-1][shared:]
    underline = " " * (len(marked) - len(marked.lstrip())) + "^" * text_width(marked.strip())
    return [
        f"{'':{gutter}}--> {plain(diagnosis.program.name)}:{line}",
        *(f"{n:{gutter}} | {text[shared:]}" for n, text in zip(numbers, texts, strict=True)),
        f"{'':{gutter}} | {underline} {remark}".rstrip(),
    ]


def diagnosis_json(diagnosis: Diagnosis) -> dict[str, Any]:
    return {
        "aligned": diagnosis.aligned,
        "expected": diagnosis.expected,
        "output": diagnosis.output,
        "divergence": divergence_json(diagnosis.divergence),
        "ending": diagnosis.ending.kind,
        "recognised": hints_text(diagnosis.recognition) or None,
    }


def divergence_json(divergence: Divergence | None) -> dict[str, Any] | None:
    return divergence and {"second": divergence.second, "line": divergence.line}


def _gutter(diagnosis: Diagnosis) -> int:
    return len(str(len(diagnosis.program.lines))) + 1


def _boards(diagnosis: Diagnosis, divergence: Divergence) -> list[str]:
    assert diagnosis.replay
    ours = record(diagnosis.puzzle)[divergence.second]
    theirs = state_at(diagnosis.replay, divergence.second)
    size, states = diagnosis.puzzle.size, (ours, theirs)
    boards = [board_lines(size, state, _BOARD_SPAN, ours.head) for state in states]
    # A cell above the board adds a row to it, which the other board needs too to stay level.
    rows, cols = (window(size, at, _BOARD_SPAN) for at in ours.head)
    overhangs = [0 in rows and any(row == 0 for row, _ in roles(state)) for state in states]
    for board, has_row in zip(boards, overhangs, strict=True):
        if any(overhangs) and not has_row:
            board.insert(len(column_rulers(size, cols)), "")
    left, right = [tr("diff.judge"), *boards[0]], [tr("diff.yours"), *boards[1]]
    return [f"  {line}".rstrip() for line in side_by_side(left, right)]
