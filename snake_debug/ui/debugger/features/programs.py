"""Chooses the program to investigate: from the command line, a list or a paste."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from snake_debug.investigation.levels import DEFAULT_LEVEL
from snake_debug.messages import tr
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.files import cases_in_program
from snake_debug.snake.game.puzzle import Dialect
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.shared import Feature, SharedState

if TYPE_CHECKING:
    from snake_debug.investigation.pipeline import Investigation


class Programs(Feature):
    def __init__(self, shared: SharedState, begin: Callable[[Investigation, bool], None]) -> None:
        super().__init__(shared)
        self.settings: tuple[Dialect | None, float | None] = None, None
        """The dialect and the budget that the command line asked for."""
        self.level = DEFAULT_LEVEL
        """The level of hint at which each program starts."""
        self._begin = begin

    def begin(self, program: Program, has_input: bool = False) -> None:
        from snake_debug.investigation.pipeline import Investigation

        shared = self.shared
        dialect, budget = self.settings
        shown = next(one for one in (shared.document, *shared.documents) if not one.broken)
        dialect = dialect or shown.puzzle.dialect
        self._begin(
            Investigation(program, dialect=dialect, budget=budget, reveal=self.level), has_input
        )

    def open(self, program: Program) -> None:
        """Investigate it, and open the cases that are kept beside it."""
        shared = self.shared
        known = {document.puzzle for document in shared.documents}
        own, _ = cases_in_program(program.path) if program.path else ([], [])
        shared.documents += (Document(case) for case in own if case.puzzle not in known)
        self.begin(program)

    def offer(self, programs: Sequence[Program]) -> None:
        """Code that came along with some cases is not run unasked."""
        from snake_debug.ui.debugger.dialogs.case_list import program_choice
        from snake_debug.ui.kit.dialogs.menu import Choice, Menu

        choices = [Choice(*program_choice(program)) for program in programs]
        Menu(tr("study.which"), choices, detail_height=1).open(self.open)
