"""What the app and a page say under the code, while a step of the diagnosis is lit."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from snake_debug.messages import tr
from snake_debug.output.text.divergence import sentence
from snake_debug.snake.game.puzzle import Numbering

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis

Part = tuple[str, Literal["place", "difference", "plain", "values"]]


def second_remark(diagnosis: Diagnosis, numbering: Numbering) -> list[Part]:
    wrong = diagnosis.wrong_second
    assert wrong
    when = tr("code.by_second" if wrong.at_latest else "code.at_second", second=wrong.second)
    return [(when, "place"), (sentence(diagnosis, wrong, numbering), "difference")]


def remarks(diagnosis: Diagnosis, numbering: Numbering) -> dict[int, list[Part]]:
    """By step. Where several statements are about one step, the most telling is kept."""
    found, said = diagnosis.divergence, dict[int, list[Part]]()
    if found is None:
        return said

    def place(line: int) -> Part:
        return tr("editing.at_line", line=diagnosis.program.line_name(line)), "place"

    for held in found.values:
        if held.since:
            link = tr("code.link_here", name=held.text, value=held.value)
            said[held.since.step] = [place(held.since.line), (link, "plain")]
    for mark in (mark for as_run in found.seconds for mark in as_run.marks):
        text = ": ".join(sentence(diagnosis, one, numbering) for one in (mark.event, mark))
        said[mark.event.at.step] = [place(mark.event.at.line), (f"{text}.", "plain")]
    if other := found.comparison:
        text = f"{tr('diff.compared')} {sentence(diagnosis, other, numbering)}"
        said[other.at.step] = [place(other.at.line), (text, "plain")]
    values = ", ".join(f"{held.text}={held.value}" for held in found.values)
    said[found.step] = [
        *second_remark(diagnosis, numbering),
        place(found.line),
        (f"{sentence(diagnosis, found.shown, numbering)}.", "plain"),
    ]
    if values:
        said[found.step].append((f"({values})", "values"))
    return said
