"""Asks for a breakpoint's condition, with the names and examples in view."""

from __future__ import annotations

from snake_debug.messages import tr
from snake_debug.snake.game.conditions.condition import (
    EXAMPLES,
    Condition,
    name_notes,
    parse_condition,
)
from snake_debug.snake.game.narration import numbering_text
from snake_debug.snake.game.puzzle import Numbering
from snake_debug.ui.kit.dialogs.prompt import Prompt
from snake_debug.ui.kit.rows import BLANK, Row, fit

_NOTE_WIDTH = 28


def condition_prompt(text: str, numbering: Numbering) -> Prompt[Condition]:
    names: list[Row] = [
        ((f"{name:10}", "code-name"), (fit(str(note), _NOTE_WIDTH), "quiet"))
        for name, note in name_notes()
    ]
    examples: list[Row] = [((fit(example, _NOTE_WIDTH + 10), ""),) for example in EXAMPLES]
    notes = [*_two_columns(examples), BLANK, *_two_columns(names)]
    heading = tr("breakpoint.ask", cells=numbering_text(numbering))
    return Prompt(
        heading, lambda typed: parse_condition(typed, numbering), text, notes, select=True
    )


def _two_columns(rows: list[Row]) -> list[Row]:
    return [sum(rows[at : at + 2], ()) for at in range(0, len(rows), 2)]
