"""The catalogue of slips, with what each prints on this input."""

from __future__ import annotations

from collections.abc import Sequence

from snake_debug.messages import tr
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.puzzle import Dialect
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.slips.catalogue import SLIPS, slipped_rules
from snake_debug.snake.game.slips.notes import slip_note, slip_titles
from snake_debug.ui.kit.dialogs.menu import Choice, Menu
from snake_debug.ui.kit.rows import Row, fit

DETAIL_HEIGHT = 6
_IDIOM_ROWS = 2
# In a game of more seconds than this, playing every slip would delay the list.
_LONGEST_PREVIEW = 50_000


def slip_details(names: Sequence[str], dialect: Dialect, language: str | None = None) -> list[Row]:
    """What the program does, the rule and what to look for. Several slips each get only the
    first of those three."""
    notes = [slip_note(name, dialect, language) for name in names]
    if len(notes) > 1:
        return [((f"{note.title}: ", "rival"), (str(note.does), "")) for note in notes]
    return [
        ((str(notes[0].does), "rival"),),
        ((f"{tr('comparing.rule')} ", "key"), (str(notes[0].rule), "")),
        ((f"{tr('comparing.look')} ", "key"), (str(notes[0].look), "")),
    ]


def slip_list(judge: Recording, language: str | None) -> Menu[tuple[str, ...]]:
    dialect = judge.puzzle.dialect
    choices = []
    for name in (slip.id for slip in SLIPS.values() if dialect in slip.dialects):
        outcome = ("", "")
        if judge.last_second <= _LONGEST_PREVIEW:
            printed = answer(judge.puzzle, slipped_rules([name], dialect))
            text = tr("story.endless") if printed is None else tr("comparing.gives", answer=printed)
            outcome = (text, "quiet" if printed == judge.answer else "bad")
        row = ((fit(slip_titles([name], dialect), 56), ""), outcome)
        detail = slip_details([name], dialect, language)
        choices.append(Choice[tuple[str, ...]](row, (name,), detail))
    heading = tr("comparing.choose", answer=judge.answer)
    return Menu(heading, choices, detail_height=DETAIL_HEIGHT + (_IDIOM_ROWS if language else 0))
