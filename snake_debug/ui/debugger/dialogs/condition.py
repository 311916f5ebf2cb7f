"""Asks for a breakpoint's condition, with the names and examples in view."""

from __future__ import annotations

from snake_debug.messages import tr
from snake_debug.programs.expressions.compiler import Expression
from snake_debug.snake.game.conditions.condition import EXAMPLES, name_notes
from snake_debug.snake.game.narration import numbering_text
from snake_debug.snake.game.puzzle import Numbering
from snake_debug.ui.code.asking import Asking
from snake_debug.ui.code.prompts import condition_prompt, example_rows, name_rows
from snake_debug.ui.kit.dialogs.prompt import Prompt
from snake_debug.ui.kit.rows import BLANK, Row, fit

_NOTE_WIDTH = 28


def snake_condition_prompt(
    asking: Asking, numbering: Numbering, has_program: bool
) -> Prompt[Expression]:
    heading = tr("breakpoint.ask", cells=numbering_text(numbering))
    if has_program:
        notes = [*name_rows(asking), *example_rows("asking.snake_examples")]
        return condition_prompt(asking, heading, notes)
    names: list[Row] = [
        ((f"{name:10}", "code-name"), (fit(str(note), _NOTE_WIDTH), "quiet"))
        for name, note in name_notes()
    ]
    examples: list[Row] = [((fit(example, _NOTE_WIDTH + 10), ""),) for example in EXAMPLES]
    return condition_prompt(asking, heading, [*_two_columns(examples), BLANK, *_two_columns(names)])


def _two_columns(rows: list[Row]) -> list[Row]:
    return [sum(rows[at : at + 2], ()) for at in range(0, len(rows), 2)]
