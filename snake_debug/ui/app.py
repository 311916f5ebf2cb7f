"""The application: its themes, and the screen that it starts on."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, cast

from rich.console import RenderableType
from textual.app import App
from textual.binding import Binding, BindingType
from textual.events import Paste
from textual.screen import ModalScreen, Screen

from snake_debug.messages import tr
from snake_debug.ui.debugger.features.taking_over import played_document
from snake_debug.ui.debugger.screen import Debugger
from snake_debug.ui.kit.screen import KeyedScreen
from snake_debug.ui.kit.theme import DARK, LIGHT
from snake_debug.ui.kit.tight_update import tighten

if TYPE_CHECKING:
    from snake_debug.ui.play.game import PlayedGame


class SnakeApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "snake-debug"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q", "request_quit", priority=True),
        Binding("ctrl+c", "request_quit"),
    ]

    def __init__(self, first: KeyedScreen) -> None:
        super().__init__()
        self._first = first
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = DARK.name

    def get_default_screen(self) -> Screen[None]:
        return self._first

    async def action_request_quit(self) -> None:
        await self._close_dialogs()
        cast(KeyedScreen, self.screen).request_quit()

    async def on_paste(self, event: Paste) -> None:
        screens = [screen for screen in self.screen_stack if isinstance(screen, KeyedScreen)]
        if isinstance(screens[-1], Debugger) and event.text.strip():
            await self._close_dialogs()
            screens[-1].features.cases.paste(event.text)

    async def _close_dialogs(self) -> None:
        while isinstance(self.screen, ModalScreen):
            await self.pop_screen()

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        super()._display(screen, cast("RenderableType | None", tighten(renderable)))


def debugger_for(game: PlayedGame) -> Debugger:
    """Opens at the end of the game, whose speed, mode and file carry on in a take-over."""
    debugger = Debugger([played_document(game, 1)])
    debugger.features.taking_over.adopt(game.setup)
    debugger.shared.go(game.live.second)
    debugger.shared.say(tr("play.in_the_debugger"))
    return debugger
