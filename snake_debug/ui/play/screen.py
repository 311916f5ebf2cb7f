"""The live game's screen: its keys, and the same board as the debugger's."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal

from snake_debug.messages import tr
from snake_debug.snake.game.live import LiveGame
from snake_debug.ui.kit.board import BoardPane, Scene
from snake_debug.ui.kit.board_sizes import board_size
from snake_debug.ui.kit.canvas import Canvas, TextPane
from snake_debug.ui.kit.clipboard import copy
from snake_debug.ui.kit.files import free_name
from snake_debug.ui.kit.keys import Key, grouped
from snake_debug.ui.kit.legend import legend
from snake_debug.ui.kit.rescue import Unsaved
from snake_debug.ui.kit.rows import Row, wrap
from snake_debug.ui.kit.screen import KeyedScreen
from snake_debug.ui.play import captions
from snake_debug.ui.play.game import PlayedGame
from snake_debug.ui.play.setup import PlaySetup

_SENTENCE_ROWS = 2
_SCOREBOARD_WIDTH = 28
_NARROWEST_BOARD = 36


class PlayScreen(KeyedScreen):
    """Plays `live`, and pauses whenever a dialog or another window takes the keyboard.

    Enter calls `debug` with the game so far, and opens the screen that it returns. A game that
    was `taken_over` has its debugger underneath: there `debug` returns None, and this closes.
    """

    DEFAULT_CSS = """
    PlayScreen { overflow: hidden; }
    PlayScreen > #title, PlayScreen > #legend { height: 1; }
    PlayScreen > Horizontal { align-horizontal: center; }
    PlayScreen > Horizontal > * { height: 100%; }
    """

    def __init__(
        self,
        live: LiveGame,
        setup: PlaySetup,
        debug: Callable[[PlayedGame], KeyedScreen | None],
        taken_over: bool = False,
    ) -> None:
        super().__init__()
        self.game = game = PlayedGame(live, setup, self.set_interval, self._repaint)
        self._debug = debug
        self._taken_over = taken_over
        self._zoomed_out = False
        self._scale = 1
        self.bind_keys(grouped("play.group", self._keys()))
        self._panes: dict[str, Canvas] = {
            "title": TextPane(lambda width, _: [captions.title(game, width)], "bar"),
            "board": BoardPane(self._scene),
            "scoreboard": TextPane(lambda *size: captions.scoreboard(game, *size), "base"),
            "legend": TextPane(self._legend, "base"),
            "sentence": TextPane(lambda *size: wrap(captions.sentence(game), *size), "bar"),
            "keys": self.key_bar,
        }
        for name, pane in self._panes.items():
            pane.id = name
        self._panes["sentence"].styles.height = _SENTENCE_ROWS

    def _keys(self) -> list[Key]:
        """Of several on one key, the first that applies wins."""
        game = self.game

        def is_alive() -> bool:
            return not game.live.over

        def in_real_time() -> bool:
            return not (game.setup.turn_based or game.live.over)

        def has_input() -> bool:
            return not game.live.classic

        steer, speed = "play.bar_steer", "play.bar_speed"
        return [
            Key("up", "play.key_up", lambda: game.steer("N"), steer).when(is_alive),
            Key("down", "play.key_down", lambda: game.steer("S"), steer).when(is_alive),
            Key("left", "play.key_left", lambda: game.steer("W"), steer).when(is_alive),
            Key("right", "play.key_right", lambda: game.steer("E"), steer).when(is_alive),
            Key("space", "play.key_pause", game.toggle_pause, "play.bar_pause").when(in_real_time),
            Key("space", "play.key_straight", game.move).when(is_alive),
            Key("enter escape", "play.key_debug", self._to_debugger, "play.bar_debug"),
            Key("backspace", "play.key_take_back", game.take_back, "play.bar_take_back"),
            Key("n", "play.key_new", self._deal, "play.bar_new", 2).when(lambda: game.setup.deal),
            Key("s ctrl+s", "play.key_save", self._save, "keys.bar_save", 1).when(has_input),
            Key("y", "keys.copy", self._copy).when(has_input),
            Key("t", "play.key_mode", game.switch_mode, "play.bar_mode", 3),
            Key("-", "play.key_slower", lambda: game.change_speed(-1), speed, 4).when(in_real_time),
            Key("+ =", "play.key_faster", lambda: game.change_speed(1), speed, 4).when(
                in_real_time
            ),
            Key("z", "keys.zoom", self._switch_zoom),
        ]

    def compose(self) -> ComposeResult:
        self._place()
        title, board, scoreboard, *below = self._panes.values()
        yield from (title, Horizontal(board, scoreboard), *below)

    def on_mount(self) -> None:
        self.watch(self.app, "app_focus", self._pause_unless_focused, init=False)
        if not self._taken_over:
            self.game.count_down()

    def on_resize(self) -> None:
        self._place()

    def on_screen_suspend(self) -> None:
        self.game.pause()

    def request_quit(self) -> None:
        underneath = self.app.screen_stack[-2] if self._taken_over else None
        if isinstance(underneath, KeyedScreen):
            # The debugger asks instead, since its cases may be unsaved too.
            self._to_debugger()
            underneath.call_later(underneath.request_quit)
        else:
            self._unless_at_stake(tr("editing.quit_quit"), self.app.exit)

    def unsaved_work(self) -> list[Unsaved]:
        game = self.game
        return [Unsaved(tr("ending.game"), game.live.puzzle().text())] if game.unsaved else []

    def restyle(self) -> None:
        self.game.notice = None
        super().restyle()

    def _pause_unless_focused(self, has_focus: bool) -> None:
        """A player who switches windows should not come back to a dead snake."""
        if not has_focus:
            self.game.pause()

    def _to_debugger(self) -> None:
        self.game.pause()
        self.game.write_file()
        if debugger := self._debug(self.game):
            self.app.push_screen(debugger)
        else:
            self.dismiss()

    def _deal(self) -> None:
        self._unless_at_stake(tr("play.discard"), self.game.deal)

    def _unless_at_stake(self, leaving: str, leave: Callable[[], object]) -> None:
        from snake_debug.ui.kit.dialogs.saving import ask_before_leaving

        self.game.pause()
        if self.game.at_stake:
            ask_before_leaving(tr("play.unsaved"), self._save, leaving, leave)
        else:
            leave()

    def _save(self) -> None:
        from snake_debug.ui.kit.dialogs.saving import ask_case_path

        self.game.pause()
        if not self.game.write_file():
            ask_case_path(free_name(Path(), "my-game", ".in"), self.game.save_as)

    def _copy(self) -> None:
        self.game.pause()
        self.game.say(copy(self.app, self.game.live.puzzle().text()), "good")

    def _switch_zoom(self) -> None:
        self._zoomed_out = not self._zoomed_out
        self._repaint()

    def _repaint(self) -> None:
        for pane in self._panes.values():
            pane.redraw()

    def _place(self) -> None:
        """The board gets only the width that it fills, so that the score stands beside it."""
        width, height = self.app.size
        side = min(_SCOREBOARD_WIDTH, width // 3)
        # Without the title, the legend and the key bar.
        self._scale = self._scene().placement(width - side, height - _SENTENCE_ROWS - 3).scale
        drawn, _ = board_size(self.game.live.board.size, max(self._scale, 1))
        self._panes["board"].styles.width = min(max(drawn + 3, _NARROWEST_BOARD), width - side)
        self._panes["scoreboard"].styles.width = side

    def _legend(self, width: int, height: int) -> list[Row]:
        return [legend(self._scene(), self._scale, (), width)]

    def _scene(self) -> Scene:
        live = self.game.live
        # At speed, the mark on the freed cell is only a flicker behind the tail.
        state = live.state if self.game.setup.turn_based else live.state._replace(freed=None)
        return Scene(live.board.size, state, zoomed_out=self._zoomed_out)
