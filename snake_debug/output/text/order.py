"""One second as the program ran it: its changes beside the judge's phases, and its tests."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from snake_debug.messages import keyed, tr
from snake_debug.output.text.lines import ReportLine, prose
from snake_debug.snake.game.puzzle import Dialect
from snake_debug.snake.game.scene import pad, side_by_side, text_width

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis, SecondAsRun
    from snake_debug.investigation.diagnosis.statements import Statement

_JUDGES_ORDER: dict[Dialect, tuple[str, ...]] = {
    "baekjoon": ("clock", "aim", "collide", "feed", "turn"),
    "codetree": ("clock", "aim", "feed", "collide", "turn"),
}
_PHASES = keyed("diff.phase_{}", (*_JUDGES_ORDER["baekjoon"], "head", "tail"))
_MOST_ROWS = 12

Wording = Callable[["Statement"], str]


def second_lines(diagnosis: Diagnosis, as_run: SecondAsRun, say: Wording) -> list[list[ReportLine]]:
    """Two blocks: the order, and the tests."""
    return [_order(diagnosis, as_run, say), _tests(diagnosis, as_run, say)]


def _order(diagnosis: Diagnosis, as_run: SecondAsRun, say: Wording) -> list[ReportLine]:
    events = as_run.events[:_MOST_ROWS]
    if not events:
        return []
    marks = {mark.event: f"  <- {say(mark)}" for mark in as_run.marks}
    places = _aligned([_line(diagnosis, event.at.line) for event in events])
    phases = _aligned([tr(_PHASES[event.label]) for event in events])
    own = [
        f"{place}  {phase}  {say(event)}{marks.get(event, '')}"
        for place, phase, event in zip(places, phases, events, strict=True)
    ]
    own += _more(len(as_run.events))
    judges = [tr(_PHASES[phase]) for phase in _JUDGES_ORDER[diagnosis.puzzle.dialect]]
    rows = side_by_side([tr("diff.judge"), *judges], [tr("diff.yours"), *own])
    heading = prose(tr("diff.order", second=as_run.second), "heading")
    return [heading, *(ReportLine(f"  {row}".rstrip(), "code") for row in rows)]


def _tests(diagnosis: Diagnosis, as_run: SecondAsRun, say: Wording) -> list[ReportLine]:
    tests = as_run.tests[:_MOST_ROWS]
    rows = [f"{_line(diagnosis, test.at.line)}: {say(test)}" for test in tests]
    heading = prose(tr("diff.tests", second=as_run.second), "heading")
    listed = [prose(row, indent=2) for row in (*rows, *_more(len(as_run.tests)))]
    return [heading, *listed] if tests else []


def _line(diagnosis: Diagnosis, line: int) -> str:
    return tr("output.at_line", line=diagnosis.program.line_name(line))


def _aligned(texts: list[str]) -> list[str]:
    return [pad(text, max(map(text_width, texts))) for text in texts]


def _more(count: int) -> list[str]:
    return [tr("diff.more", count=count - _MOST_ROWS)] if count > _MOST_ROWS else []
