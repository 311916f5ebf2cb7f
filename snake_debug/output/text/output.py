"""The program's own debug prints, with the second and the line of each where it was traced."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from snake_debug.messages import plain, tr
from snake_debug.output.text.debug_prints import has_debug_prints
from snake_debug.output.text.lines import ReportLine, prose
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.trace.output import OutputLine, untraced_output
from snake_debug.snake.cases.generating.trials import Trial
from snake_debug.snake.game.scene import pad, text_width

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis

_SHOWN_LINES = 12
_SHOWN_COLUMNS = 200


def example_output(
    example: Result[Trial], diagnosis: Diagnosis | None, with_lines: bool = True
) -> list[ReportLine]:
    # After undefined behaviour, the traced run may end otherwise than the one that was judged.
    is_alike = diagnosis and (diagnosis.ending.kind == "finished") == (example.run.status == "ok")
    if diagnosis and diagnosis.steps.count and is_alike:
        return diagnosis_output(diagnosis, with_lines)
    lines = untraced_output(example.run.output, example.run.debug_errors)
    return _block(lines, len(lines), lambda _: "")


def diagnosis_output(diagnosis: Diagnosis, with_lines: bool = True) -> list[ReportLine]:
    """Of a long output, the part that ends with the first wrong second."""
    steps, found = diagnosis.steps, diagnosis.wrong_second
    last = steps.span(found.second).stop if found and steps.count else steps.count
    stop = bisect_right(steps.output, last - 1, key=lambda line: line.step or 0)
    if not found and diagnosis.ending.kind not in ("finished", "crash"):
        # It has no end to show, and a flood's later lines are not tied to their statements.
        stop = 0
    place = partial(place_of if with_lines else _second_of, diagnosis)
    return _block(steps.output, max(stop, _SHOWN_LINES), place)


def place_of(diagnosis: Diagnosis, line: OutputLine) -> str:
    steps = diagnosis.steps
    if line.step is None or not steps.count:
        return ""
    step = min(line.step, steps.count - 1)
    key = "output.at_second" if steps.last_tick else "output.at_line"
    return tr(key, second=steps.tick(step), line=diagnosis.program.line_name(steps.line(step)))


def _second_of(diagnosis: Diagnosis, line: OutputLine) -> str:
    steps = diagnosis.steps
    if line.step is None or not steps.last_tick:
        return ""
    return tr("output.in_second", second=steps.tick(line.step))


def _block(
    lines: Sequence[OutputLine], stop: int, place: Callable[[OutputLine], str]
) -> list[ReportLine]:
    if not has_debug_prints(lines):
        return []
    shown = lines[max(stop - _SHOWN_LINES, 0) : stop]
    key = "output.heading" if len(shown) == len(lines) else "output.heading_part"
    places = list(map(place, shown))
    width = max(map(text_width, places))
    margins = [f"  {pad(place, width)} | " if width else "  " for place in places]
    return [
        prose(tr(key, shown=len(shown), count=len(lines)), "heading"),
        *(
            ReportLine(margin + plain(line.text[:_SHOWN_COLUMNS].expandtabs(4)), "code")
            for margin, line in zip(margins, shown, strict=True)
        ),
    ]
