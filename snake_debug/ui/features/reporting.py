"""What the user can ask for once the check is done: the report, the edit, a saved test."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.game.puzzle import Puzzle
from snake_debug.messages import UserError, tr

if TYPE_CHECKING:
    from snake_debug.judge.report import Report
    from snake_debug.repair.result import FixResult
    from snake_debug.ui.debugger import Debugger


class Reporting:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._fix: tuple[Report, FixResult] | None = None

    @property
    def can_fix(self) -> bool:
        checking = self._screen.checking
        return checking.can_trace and checking.counterexample is not None

    def show_findings(self) -> None:
        from snake_debug.ui.dialogs.findings import findings_page

        screen, checking = self._screen, self._screen.checking
        if checking.program and checking.report:
            diagnosis = screen.following.diagnosis if checking.shows_counterexample else None
            page = findings_page(checking.program, checking.report, diagnosis, screen.view.origin)
            screen.app.push_screen(page)

    def show_fix(self) -> None:
        from snake_debug.ui.dialogs.fix import FixDialog

        screen, checking = self._screen, self._screen.checking
        program, report = checking.program, checking.report
        if not (program and report):
            return
        known = self._fix[1] if self._fix and self._fix[0] is report else None
        diagnosis = screen.following.diagnosis if checking.shows_counterexample else None

        def found(result: FixResult) -> None:
            self._fix = report, result

        screen.app.push_screen(FixDialog(program, report, diagnosis, known, found))

    def save(self) -> None:
        from snake_debug.cases.saving import save_for_cph, save_for_oj
        from snake_debug.ui.dialogs.menu import Choice, Menu

        screen, program = self._screen, self._screen.checking.program
        if not (program and (source := program.path)):
            return

        def write(saver: Callable[[Path, Puzzle], Path]) -> None:
            try:
                path = saver(source, screen.cases.current.puzzle)
            except UserError as error:
                screen.say(str(error), "bad")
            else:
                screen.say(tr("editing.saved", path=path), "good")

        choices: list[Choice[Callable[[], None]]] = [
            Choice(tr("checking.for_oj"), lambda: write(save_for_oj)),
            Choice(tr("checking.for_cph"), lambda: write(save_for_cph)),
            Choice(tr("checking.as_file"), screen.saving.save),
        ]
        uses_cph = (source.parent / ".cph").is_dir()
        menu = Menu(tr("checking.save"), choices, start=int(uses_cph))
        screen.app.push_screen(menu, lambda action: action and action())
