"""The application: its themes, its language, and the screen that it starts on."""

from __future__ import annotations

from typing import Any, ClassVar, cast

from rich.console import RenderableType
from textual.app import App
from textual.binding import Binding, BindingType
from textual.events import Paste
from textual.screen import ModalScreen, Screen

from snake_debug.messages import language, set_language
from snake_debug.ui.debugger import Debugger
from snake_debug.ui.keys import KeyedScreen
from snake_debug.ui.theme import DARK, LIGHT
from snake_debug.ui.tight_update import tighten


class SnakeApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "snake-debug"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q", "request_quit", priority=True),
        Binding("ctrl+c", "request_quit"),
    ]

    def __init__(self, first: KeyedScreen[Any]) -> None:
        super().__init__()
        self._first = first
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = DARK.name

    def get_default_screen(self) -> Screen[Any]:
        return self._first

    def switch_language(self) -> None:
        set_language("en" if language() == "ko" else "ko")
        self._redraw()

    def switch_theme(self) -> None:
        self.theme = (LIGHT if self.current_theme.dark else DARK).name
        self._redraw()

    async def action_request_quit(self) -> None:
        await self._close_dialogs()
        cast("KeyedScreen[Any]", self.screen).request_quit()

    async def on_paste(self, event: Paste) -> None:
        screens = [screen for screen in self.screen_stack if isinstance(screen, KeyedScreen)]
        if isinstance(screens[-1], Debugger) and event.text.strip():
            await self._close_dialogs()
            screens[-1].cases.paste(event.text)

    async def _close_dialogs(self) -> None:
        while isinstance(self.screen, ModalScreen):
            await self.pop_screen()

    def _redraw(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, KeyedScreen):
                screen.redraw()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        super()._display(screen, cast("RenderableType | None", tighten(renderable)))
