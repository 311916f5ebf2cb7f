"""What lasts from one live game to the next: the speed, the mode and the file of `--save`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from snake_debug.snake.cases.saving import save
from snake_debug.snake.game.live import LiveGame
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.ui.kit.files import FileWatcher, free_name

SPEEDS = (1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 30, 60)
"""Moves a second."""
JUDGE_SPEED = 6
CLASSIC_SPEED = 10


class GameFile:
    """Follows the game being played. A new game gets the next free name, so that none is lost."""

    def __init__(self, path: Path, replace: bool) -> None:
        self.path = self._first_path = path
        self.written: dict[Path, Puzzle] = {}
        self._replace = replace
        self._files = FileWatcher([path])
        self.live: LiveGame | None = None

    def follow(self, live: LiveGame, fresh: bool) -> None:
        """A game that is not `fresh` is another ending for the last one, if on the same board."""
        same = not fresh and self.live is not None and self.live.board == live.board
        if self.path in self.written and not same:
            self._move_on()
        self.live = live

    def write(self) -> None:
        """Does nothing before the first move. Raises UserError."""
        if self.live is None or self.live.second == 0:
            return
        if (puzzle := self.live.puzzle()) != self.written.get(self.path):
            if self.path in self.written and self._files.changed(self.path):
                # Someone has edited the file since the last write, so it is left alone.
                self._move_on()
            save(self.path, puzzle.text(), replace=self._replace or self.path in self.written)
            self.written[self.path] = puzzle
            self._files.accept(self.path)

    def _move_on(self) -> None:
        first = self._first_path
        self.path = free_name(first.parent, first.stem, first.suffix)
        self._replace = False


@dataclass
class PlaySetup:
    speed: int | None = None
    """None is the usual one for the kind of game."""
    turn_based: bool = False
    deal: Callable[[], LiveGame] | None = None
    """Makes the next new game."""
    file: GameFile | None = None

    def speed_of(self, live: LiveGame) -> int:
        if self.speed:
            return self.speed
        return CLASSIC_SPEED if live.classic else JUDGE_SPEED
