"""Hands the snake to the player at the cursor's second, and takes the played game back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snake_debug.messages import tr
from snake_debug.snake.cases.case import Case, located
from snake_debug.snake.game.limits import breaches
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.shared import Feature

if TYPE_CHECKING:
    from snake_debug.ui.play.game import PlayedGame
    from snake_debug.ui.play.setup import PlaySetup


class TakingOver(Feature):
    _setup: PlaySetup | None = None
    _games = 0

    def adopt(self, setup: PlaySetup) -> None:
        """The debugger was opened on a game that was played with this `setup`."""
        self._setup = setup
        self._games = 1

    def start(self) -> None:
        from snake_debug.snake.game.live import LiveGame
        from snake_debug.ui.play.screen import PlayScreen
        from snake_debug.ui.play.setup import PlaySetup

        live = LiveGame.taken_over(self.view.recording, self.view.second)
        taken_at = live.second, live.puzzle()

        def take_back(game: PlayedGame) -> None:
            """A game that has changed becomes a new case, and the original stays open."""
            if (game.live.second, game.live.puzzle()) != taken_at:
                self._games += 1
                self.shared.load(played_document(game, self._games), game.live.second)

        self._setup = self._setup or PlaySetup()
        self.shared.host.app.push_screen(PlayScreen(live, self._setup, take_back, taken_over=True))


def played_document(game: PlayedGame, number: int) -> Document:
    recording = game.live.recording()
    name = tr("play.name", number=number)
    found = [] if game.live.classic else breaches(recording.puzzle)
    warnings = tuple(located(breach.message, name) for breach in found)
    case = Case(recording.puzzle, name, warnings=warnings)
    # A document that is made from the saved version counts as edited, so quitting asks about it.
    document = Document(case._replace(puzzle=game.safe) if game.at_stake else case, recording)
    document.case = case
    document.speed = game.setup.speed_of(game.live) if game.live.classic else None
    return document
