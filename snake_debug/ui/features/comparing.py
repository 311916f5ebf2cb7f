"""Chooses the game beside the judge's: a slipped one, or else the user's program's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snake_debug.cases.case import Case
from snake_debug.game.comparison import first_difference
from snake_debug.game.engine import record
from snake_debug.game.recording import Recording
from snake_debug.messages import UserError, tr
from snake_debug.ui.document import Document
from snake_debug.ui.rows import Run
from snake_debug.ui.view import Rival

if TYPE_CHECKING:
    from snake_debug.ui.debugger import Debugger


def can_slip(judge: Recording) -> bool:
    """Slips change a judge's finished game, not a console game or one still being played."""
    return judge.end is not None and judge.rules.food_seed is None


def slipped_rival(judge: Recording, slips: tuple[str, ...]) -> Rival | None:
    """None if the slips do not belong to this game's rules."""
    if not (slips and can_slip(judge)):
        return None
    from snake_debug.game.slips.catalogue import slipped_rules
    from snake_debug.game.slips.notes import slip_note

    dialect = judge.puzzle.dialect
    try:
        slipped = record(judge.puzzle, slipped_rules(slips, dialect))
    except UserError:
        return None
    reasons = tuple(slip_note(name, dialect).does for name in slips)
    return Rival(slipped, " + ".join(slips), first_difference(judge, slipped), reasons, slips)


class Comparing:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self.chosen: tuple[str, ...] = ()
        """The slips that the user asked for. They stay open across cases and edits."""

    @property
    def possible(self) -> bool:
        return can_slip(self._screen.view.recording)

    @property
    def banner(self) -> list[Run]:
        rival = self._screen.view.rival
        if not (rival and self.chosen):
            return []
        printed, second = rival.replay.answer, rival.parts_at
        outcome = (
            tr("slipping.never_ends") if printed is None else tr("slipping.prints", answer=printed)
        )
        where = tr("compare.none") if second is None else tr("slipping.parts_at", second=second)
        return [(f"{rival.label}:", "rival"), (f"{outcome} {where}", "")]

    def refresh(self) -> None:
        screen = self._screen
        judge = screen.view.recording
        rival = (
            slipped_rival(judge, self.chosen)
            or screen.following.rival
            or slipped_rival(judge, screen.checking.slips)
        )
        screen.show_rival(rival)

    def open(self, slips: tuple[str, ...] | None) -> None:
        if slips:
            self.chosen = slips
            self.refresh()
            self.to_parting()

    def close(self) -> None:
        self.chosen = ()
        self.refresh()

    def to_parting(self) -> None:
        rival = self._screen.view.rival
        self._screen.stepping.go(rival.parts_at if rival else None)

    def open_smallest(self) -> None:
        """Switch to the smallest input that exposes the open slips."""
        from snake_debug.cases.generating.smallest import smallest_input

        screen = self._screen
        puzzle = smallest_input(self.chosen, screen.view.recording.puzzle.dialect)
        if puzzle is None:
            screen.say(tr("slipping.no_smallest"), "warning")
            return
        known = (document for document in screen.cases.documents if document.puzzle == puzzle)
        screen.cases.switch(next(known, Document(Case(puzzle, tr("slipping.smallest_name")))))
        self.to_parting()

    def choose(self) -> None:
        from snake_debug.ui.dialogs.slip_list import slip_list

        self._screen.app.push_screen(slip_list(self._screen.view.recording), self.open)

    def explain(self) -> None:
        from snake_debug.judge.naming.search import Clue
        from snake_debug.ui.dialogs.explain import ExplainDialog
        from snake_debug.ui.dialogs.prompt import Prompt, printed_number

        screen, recording = self._screen, self._screen.view.recording

        def asked(got: tuple[int | None] | None) -> None:
            if got == (recording.answer,):
                screen.say(tr("slipping.already_right", got=recording.answer), "good")
            elif got:
                dialog = ExplainDialog(Clue(recording.puzzle, got[0]), recording.answer)
                screen.app.push_screen(dialog, self.open)

        question = tr("slipping.ask_got", answer=recording.answer)
        screen.app.push_screen(Prompt(question, printed_number), asked)
