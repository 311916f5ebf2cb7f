"""Hands the snake to the player at the cursor's second, and takes the played game back."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from snake_debug.messages import tr
from snake_debug.ui.document import Document

if TYPE_CHECKING:
    from snake_debug.ui.debugger import Debugger
    from snake_debug.ui.play_setup import PlaySetup


class TakingOver:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._setup: PlaySetup | None = None
        self._games = 0

    def start(self) -> None:
        from snake_debug.game.live import LiveGame
        from snake_debug.ui.play import PlayScreen
        from snake_debug.ui.play_setup import PlaySetup

        screen = self._screen
        self._setup = self._setup or PlaySetup()
        live = LiveGame.taken_over(screen.view.recording, screen.view.second)
        screen.app.push_screen(PlayScreen(live, self._setup, screen))

    def adopt(self, setup: PlaySetup) -> None:
        """The debugger was opened on a played game, whose speed, mode and file carry on."""
        self._setup, self._games = setup, 1

    def show(self, document: Callable[[str], Document], second: int) -> None:
        """Add a played game, which `document` makes from its name. The original stays open."""
        self._games += 1
        self._screen.cases.switch(document(tr("play.name", number=self._games)), second)
