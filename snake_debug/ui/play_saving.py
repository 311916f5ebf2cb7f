"""Turns the live game into a file, the clipboard's text or a case for the debugger."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.cases.case import Case, located
from snake_debug.cases.saving import save
from snake_debug.game.limits import breaches
from snake_debug.game.puzzle import Puzzle
from snake_debug.messages import UserError, tr
from snake_debug.ui.clipboard import copy
from snake_debug.ui.document import Document
from snake_debug.ui.features.saving import ask_path, free_name, refuse_notes

if TYPE_CHECKING:
    from snake_debug.ui.play import PlayScreen


class PlaySaving:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen = screen
        self._safe = screen.live.puzzle()
        """The last version that exists somewhere else."""

    @property
    def at_stake(self) -> bool:
        """A test built key by key is work to keep. A game in real time is not."""
        live, setup = self._screen.live, self._screen.setup
        built = setup.turn_based and live.second > 0 and not live.classic
        return built and setup.file is None and live.puzzle() != self._safe

    def save(self) -> None:
        self._screen.pause()
        if not self.write_file():
            suggestion = free_name(Path(), "my-game", ".in")
            ask_path(self._screen.app, tr("editing.save_as"), suggestion, self._write, refuse_notes)

    def write_file(self) -> bool:
        """Bring the file of `--save` up to date, and tell whether it holds this game."""
        file = self._screen.setup.file
        if file is None or file.live is not self._screen.live:
            return False
        try:
            file.write()
        except UserError as error:
            self._screen.say(str(error), "bad")
            return False
        if file.path in file.written:
            self._kept(file.written[file.path], tr("editing.saved", path=file.path))
        return file.path in file.written

    def copy(self) -> None:
        self._screen.pause()
        verified = copy(self._screen.app, self._screen.live.puzzle().text())
        self._screen.say(tr("editing.copied" if verified else "editing.copy_sent"), "good")

    def unless_at_stake(self, leave: Callable[[], object], leaving: str) -> None:
        """Call `leave`, after asking if that would lose work. `leaving` words that choice."""
        from snake_debug.ui.dialogs.menu import Choice, Menu

        if not self.at_stake:
            leave()
            return
        choices = [
            Choice[Callable[[], object]](tr("editing.quit_save"), self.save),
            Choice[Callable[[], object]](tr("editing.quit_back"), self._screen.repaint),
            Choice(leaving, leave),
        ]
        self._screen.app.push_screen(Menu(tr("play.unsaved"), choices), _call)

    def document(self, name: str) -> Document:
        live = self._screen.live
        recording = live.recording()
        found = [] if live.classic else breaches(recording.puzzle)
        warnings = tuple(located(breach.message, name) for breach in found)
        case = Case(recording.puzzle, name, warnings=warnings)
        # Opened on the version that is safe, it counts as edited, so quitting asks about it.
        document = Document(case._replace(puzzle=self._safe) if self.at_stake else case, recording)
        document.case = case
        return document

    def _write(self, path: Path, replace: bool) -> None:
        puzzle = self._screen.live.puzzle()
        try:
            save(path, puzzle.text(), replace=replace)
        except UserError as error:
            self._screen.say(str(error), "bad")
        else:
            self._kept(puzzle, tr("editing.saved", path=path))

    def _kept(self, puzzle: Puzzle, notice: str) -> None:
        self._safe = puzzle
        self._screen.say(notice, "good")


def _call(action: Callable[[], object] | None) -> None:
    if action:
        action()
