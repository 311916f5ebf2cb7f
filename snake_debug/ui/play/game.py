"""The game being played: its clock, its notice, and whether it is safe in a file."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from textual.timer import Timer

from snake_debug.messages import UserError, tr
from snake_debug.snake.game.live import LiveGame
from snake_debug.snake.game.puzzle import Direction, Puzzle
from snake_debug.ui.kit.files import save_case
from snake_debug.ui.kit.positions import neighbour_in
from snake_debug.ui.kit.rows import Span
from snake_debug.ui.play.setup import SPEEDS, PlaySetup

_COUNTDOWN_SECONDS = 3

PlayStatus = Literal["over", "turn_based", "ready", "running", "paused"]


class PlayedGame:
    """A live game with a clock, which is all that the play screen draws.

    It moves on each key when turn-based, and otherwise on a timer from `set_interval`. Whatever
    alters the screen calls `changed`. A file that cannot be written becomes a notice, and no
    method raises UserError.
    """

    def __init__(
        self,
        live: LiveGame,
        setup: PlaySetup,
        set_interval: Callable[[float, Callable[[], None]], Timer],
        changed: Callable[[], None],
    ) -> None:
        self.live = live
        self.setup = setup
        self.countdown = 0
        self.notice: Span | None = None
        self.safe = live.puzzle()
        """The input as it was last saved, or as it began."""
        self._set_interval = set_interval
        self._changed = changed
        self._timer: Timer | None = None

    @property
    def status(self) -> PlayStatus:
        if self.live.over:
            return "over"
        if self.setup.turn_based:
            return "turn_based"
        if self.countdown:
            return "ready"
        return "running" if self._timer else "paused"

    @property
    def speed(self) -> float:
        return self.setup.speed_of(self.live) * self.live.pace

    @property
    def unsaved(self) -> bool:
        live = self.live
        has_input = live.second > 0 and not live.classic
        return has_input and self.setup.file is None and live.puzzle() != self.safe

    @property
    def at_stake(self) -> bool:
        """A test built key by key is worth a question. A game in real time is not."""
        return self.setup.turn_based and self.unsaved

    def say(self, text: str, role: str) -> None:
        """Add a notice to the sentence until the next move."""
        self.notice = (text, role)
        self._changed()

    def steer(self, direction: Direction) -> None:
        if self.setup.turn_based and self.live.must_go_east and direction != "E":
            self.say(tr("play.first_move"), "warning")
            return
        accepted = self.live.press(direction)
        if not self.setup.turn_based:
            if accepted and self.status != "running":
                self._run()
        elif accepted:
            self.move()
        else:
            self.say(tr("play.no_reversal"), "warning")

    def move(self) -> None:
        if self.setup.file:
            # Not before a move, or a mere look at a take-over would cut the saved game short.
            self.setup.file.follow(self.live, fresh=False)
        speed = self.speed
        self.live.step()
        self.notice = None
        if self.live.over:
            self._stop()
            self.write_file()
        elif self._timer and self.speed != speed:
            self._run()
        self._changed()

    def take_back(self) -> None:
        self.live.take_back()
        self.notice = None
        self.pause()

    def pause(self) -> None:
        self._stop()
        self._changed()

    def toggle_pause(self) -> None:
        if self.status == "running":
            self.pause()
        else:
            self._run()

    def switch_mode(self) -> None:
        self.setup.turn_based = not self.setup.turn_based
        self.live.drop_keys()
        self.notice = None
        self.pause()

    def change_speed(self, step: int) -> None:
        speed = self.setup.speed_of(self.live)
        self.setup.speed = neighbour_in(SPEEDS, speed, step) or speed
        if self.status == "running":
            self._run()
        else:
            self._changed()

    def deal(self) -> None:
        assert self.setup.deal is not None
        self.write_file()
        self.live = self.setup.deal()
        self.notice = None
        if self.setup.file:
            self.setup.file.follow(self.live, fresh=True)
        self.count_down()

    def count_down(self) -> None:
        def tick() -> None:
            self.countdown -= 1
            if self.countdown:
                self._changed()
            else:
                self._run()

        if not self.setup.turn_based:
            self.countdown = _COUNTDOWN_SECONDS
            self._timer = self._set_interval(1, tick)
        self._changed()

    def write_file(self) -> bool:
        """Bring the file of `--save` up to date, and tell whether it holds this game."""
        file = self.setup.file
        if file is None or file.live is not self.live:
            return False
        try:
            file.write()
        except UserError as error:
            self.say(str(error), "bad")
            return False
        if file.path in file.written:
            self._kept(file.written[file.path], file.path)
        return file.path in file.written

    def save_as(self, path: Path, replace: bool) -> None:
        puzzle = self.live.puzzle()
        try:
            save_case(path, puzzle, replace)
        except UserError as error:
            self.say(str(error), "bad")
        else:
            self._kept(puzzle, path)

    def _kept(self, puzzle: Puzzle, path: Path) -> None:
        self.safe = puzzle
        self.say(tr("editing.saved", path=path), "good")

    def _run(self) -> None:
        self._stop()
        self.notice = None
        # Textual counts each tick from the timer's start, so the time spent drawing never adds up.
        self._timer = self._set_interval(1 / self.speed, self.move)
        self._changed()

    def _stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
        self.countdown = 0
