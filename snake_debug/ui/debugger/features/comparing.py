"""Chooses the slips whose game is shown beside the judge's."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from snake_debug.messages import tr
from snake_debug.snake.cases.case import Case
from snake_debug.ui.debugger import moves
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.shared import Feature, SharedState


class Comparing(Feature):
    def __init__(self, shared: SharedState, language: Callable[[], str | None]) -> None:
        super().__init__(shared)
        self._language = language
        """That of the open program, in which the advice is given."""

    def open(self, slips: tuple[str, ...]) -> None:
        self.shared.show(moves.to_divergence(replace(self.view, chosen_slips=slips)))

    def close(self) -> None:
        self.shared.show(moves.to_second(replace(self.view, chosen_slips=()), None))

    def open_smallest(self) -> None:
        """Switch to the smallest input that exposes the open slips."""
        from snake_debug.snake.cases.generating.smallest import smallest_input

        shared = self.shared
        puzzle = smallest_input(self.view.chosen_slips, self.view.recording.puzzle.dialect)
        if puzzle is None:
            shared.say(tr("comparing.no_smallest"), "warning")
            return
        known = (document for document in shared.documents if document.puzzle == puzzle)
        shared.load(next(known, Document(Case(puzzle, tr("comparing.smallest_name")))))
        shared.show(moves.to_divergence(self.view))

    def choose(self) -> None:
        from snake_debug.ui.debugger.dialogs.slip_list import slip_list

        slip_list(self.view.recording, self._language()).open(self.open)

    def explain(self) -> None:
        from snake_debug.investigation.check.naming.search import Clue
        from snake_debug.ui.debugger.dialogs.explain import ExplainDialog, printed_number
        from snake_debug.ui.kit.dialogs.prompt import Prompt

        recording = self.view.recording

        def asked(got: tuple[int | None]) -> None:
            if got == (recording.answer,):
                self.shared.say(tr("comparing.already_right", got=recording.answer), "good")
            else:
                ExplainDialog(Clue(recording.puzzle, got[0]), recording.answer).open(self.open)

        Prompt(tr("comparing.ask_got", answer=recording.answer), printed_number).open(asked)
