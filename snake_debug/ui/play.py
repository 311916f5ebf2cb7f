"""The live game's screen: the clock, the keys and the debugger's own board."""

from __future__ import annotations

from typing import Literal

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.timer import Timer

from snake_debug.game.live import LiveGame
from snake_debug.game.puzzle import START, Direction
from snake_debug.messages import tr
from snake_debug.ui import play_captions
from snake_debug.ui.canvas import Canvas
from snake_debug.ui.debugger import Debugger
from snake_debug.ui.features.stepping import neighbour_in
from snake_debug.ui.keys import KeyedScreen
from snake_debug.ui.panes.board import Board, Scene
from snake_debug.ui.panes.board_rows import detailed
from snake_debug.ui.panes.key_bar import KeyBar
from snake_debug.ui.panes.text_pane import TextPane
from snake_debug.ui.play_keys import PLAY_KEYS
from snake_debug.ui.play_saving import PlaySaving
from snake_debug.ui.play_setup import SPEEDS, PlaySetup
from snake_debug.ui.rows import Row, Run, wrap

COUNTDOWN_SECONDS = 3
_SENTENCE_ROWS = 2
_SCOREBOARD_WIDTH = 28
_NARROWEST_BOARD = 36

Status = Literal["over", "turn_based", "ready", "running", "paused"]


class PlayScreen(KeyedScreen[None]):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    PlayScreen { overflow: hidden; }
    PlayScreen > #title { height: 1; }
    PlayScreen > Horizontal { align-horizontal: center; }
    PlayScreen > Horizontal > * { height: 100%; }
    """

    live: LiveGame
    setup: PlaySetup
    saving: PlaySaving

    def __init__(self, live: LiveGame, setup: PlaySetup, debugger: Debugger | None = None) -> None:
        """`debugger` is the screen underneath, from which the game was taken over."""
        super().__init__(PLAY_KEYS)
        self.live = live
        self.setup = setup
        self.saving = PlaySaving(self)
        self.countdown = 0
        self._debugger = debugger
        self._taken_at = live.second, live.puzzle()
        self._timer: Timer | None = None
        self._notice: Run | None = None
        self._zoomed_out = False
        self._panes: dict[str, Canvas] = {
            "title": TextPane(lambda width, _: [play_captions.title(self, width)], "bar"),
            "board": Board(self._scene),
            "scoreboard": TextPane(lambda *size: play_captions.scoreboard(self, *size), "base"),
            "sentence": TextPane(self._sentence, "bar"),
            "keys": KeyBar(),
        }
        for name, pane in self._panes.items():
            pane.id = name
        self._panes["sentence"].styles.height = _SENTENCE_ROWS

    @property
    def status(self) -> Status:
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

    def compose(self) -> ComposeResult:
        self._place()
        title, board, scoreboard, sentence, keys = self._panes.values()
        yield from (title, Horizontal(board, scoreboard), sentence, keys)

    def on_mount(self) -> None:
        # A player who switches windows should not come back to a dead snake.
        self.watch(self.app, "app_focus", lambda focus: None if focus else self.pause(), init=False)
        if self._debugger is None:
            self._count_down()

    def on_resize(self) -> None:
        self._place()

    def on_screen_suspend(self) -> None:
        self.pause()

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
        self._notice = None
        if self.live.over:
            self._stop()
            self.saving.write_file()
        elif self._timer and self.speed != speed:
            self._run()
        self.repaint()

    def take_back(self) -> None:
        self.live.take_back()
        self._notice = None
        self.pause()

    def pause(self) -> None:
        self._stop()
        self.repaint()

    def toggle_pause(self) -> None:
        (self.pause if self.status == "running" else self._run)()

    def switch_mode(self) -> None:
        self.setup.turn_based = not self.setup.turn_based
        self.live.drop_keys()
        self._notice = None
        self.pause()

    def switch_zoom(self) -> None:
        self._zoomed_out = not self._zoomed_out
        self.repaint()

    def change_speed(self, step: int) -> None:
        speed = self.setup.speed_of(self.live)
        self.setup.speed = neighbour_in(SPEEDS, speed, step) or speed
        (self._run if self.status == "running" else self.repaint)()

    def new_game(self) -> None:
        self.pause()
        self.saving.unless_at_stake(self._deal, tr("play.discard"))

    def debug(self) -> None:
        """Show the game so far in the debugger."""
        self._stop()
        self.saving.write_file()
        if self._debugger is None:
            debugger = Debugger([self.saving.document(tr("play.name", number=1))])
            debugger.taking_over.adopt(self.setup)
            debugger.seek(self.live.second)
            debugger.say(tr("play.in_the_debugger"))
            self.app.push_screen(debugger)
            return
        self.dismiss()
        if (self.live.second, self.live.puzzle()) != self._taken_at:
            self._debugger.taking_over.show(self.saving.document, self.live.second)

    def request_quit(self) -> None:
        self.pause()
        if self._debugger:
            # It knows what else is unsaved.
            self.debug()
            self._debugger.call_later(self._debugger.request_quit)
        else:
            self.saving.unless_at_stake(self.app.exit, tr("editing.quit_quit"))

    def say(self, text: str, role: str) -> None:
        """Add a notice to the sentence until the next move."""
        self._notice = (text, role)
        self.repaint()

    def repaint(self) -> None:
        for pane in self._panes.values():
            pane.redraw()

    def redraw(self) -> None:
        self._notice = None
        super().redraw()

    def _place(self) -> None:
        """The board gets only the width that it fills, so that the score stands beside it."""
        width, height = self.app.size
        side = min(_SCOREBOARD_WIDTH, width // 3)
        # Without the title, the key bar, and the board's own title and margin.
        room = width - side - 1, height - _SENTENCE_ROWS - 3
        drawn = detailed({}, self.live.board.size, START, *room, origin=1, raw=False).width
        self._panes["board"].styles.width = min(max(drawn + 3, _NARROWEST_BOARD), width - side)
        self._panes["scoreboard"].styles.width = side

    def _deal(self) -> None:
        assert self.setup.deal is not None
        self.saving.write_file()
        self.live, self._notice = self.setup.deal(), None
        if self.setup.file:
            self.setup.file.follow(self.live, fresh=True)
        self._count_down()

    def _count_down(self) -> None:
        def tick() -> None:
            self.countdown -= 1
            (self.repaint if self.countdown else self._run)()

        if not self.setup.turn_based:
            self.countdown, self._timer = COUNTDOWN_SECONDS, self.set_interval(1, tick)
        self.repaint()

    def _run(self) -> None:
        self._stop()
        self._notice = None
        # Textual counts each tick from the timer's start, so the time spent drawing never adds up.
        self._timer = self.set_interval(1 / self.speed, self.move)
        self.repaint()

    def _stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer, self.countdown = None, 0

    def _sentence(self, width: int, height: int) -> list[Row]:
        notice = [self._notice] if self._notice else []
        if notice and not self.live.over:
            return wrap(notice, width, _SENTENCE_ROWS)
        return wrap([*play_captions.sentence(self), *notice], width, _SENTENCE_ROWS)

    def _scene(self) -> Scene:
        state = self.live.state
        if not self.setup.turn_based:
            # At speed, the mark on the freed cell is only a flicker behind the tail.
            state = state._replace(freed=None)
        return Scene(self.live.board.size, state, zoomed_out=self._zoomed_out)
