"""The application: its themes, its first screen, the order of its input, and how it ends."""

from __future__ import annotations

import gc
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar, cast

from rich.console import RenderableType
from rich.text import Text
from textual.app import App
from textual.binding import Binding, BindingType
from textual.events import Event, Paste
from textual.reactive import Reactive
from textual.screen import ModalScreen, Screen
from textual.theme import Theme

from snake_debug.messages import plain, tr
from snake_debug.ui.code.screen import CodeScreen
from snake_debug.ui.debugger.features.taking_over import played_document
from snake_debug.ui.debugger.screen import Debugger
from snake_debug.ui.kit.input_queue import InputQueue, is_from_user
from snake_debug.ui.kit.rescue import Rescued, Unsaved, rescue
from snake_debug.ui.kit.screen import KeyedScreen
from snake_debug.ui.kit.theme import DARK, LIGHT
from snake_debug.ui.kit.tight_update import tighten

if TYPE_CHECKING:
    from snake_debug.ui.play.game import PlayedGame

_ENDING_POLL_SECONDS = 0.2


class SnakeApp(App[None], inherit_bindings=False):
    """Runs the screen `first`, and loses none of the user's work however it ends.

    Keys, clicks and pastes reach the screens one at a time, through `input_queue`. On a crash, or
    when `reason_to_end` gives an exit code, unsaved work is written to files before anything is
    shut down. The app prints nothing about that: its caller reports `crash` and `rescued`.
    """

    ENABLE_COMMAND_PALETTE = False
    TITLE = "snake-debug"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q", "request_quit", priority=True),
        Binding("ctrl+c", "request_quit"),
    ]
    # As the default, since setting a theme has every style parsed a second time.
    theme: Reactive[str] = Reactive(DARK.name, init=False)

    def __init__(
        self, first: KeyedScreen, reason_to_end: Callable[[], int | None] | None = None
    ) -> None:
        """`reason_to_end` is polled. It gives an exit code once the app has to end unasked."""
        super().__init__()
        self.input_queue = InputQueue(self, super().on_event)
        self.crash: RenderableType | None = None
        self.rescued: list[Rescued] = []
        self._first = first
        self._reason_to_end = reason_to_end
        self._is_ending = False

    @property
    def available_themes(self) -> dict[str, Theme]:
        return {DARK.name: DARK, LIGHT.name: LIGHT}

    def get_default_screen(self) -> Screen[None]:
        return self._first

    def on_mount(self) -> None:
        if self._reason_to_end:
            self.set_interval(_ENDING_POLL_SECONDS, self._end_if_told)
        self.call_after_refresh(_resume_collecting)

    def on_unmount(self) -> None:
        self.input_queue.close()

    async def on_event(self, event: Event) -> None:
        if is_from_user(event):
            await self.input_queue.put(event)
        else:
            await super().on_event(event)

    def exit(
        self, result: None = None, return_code: int = 0, message: RenderableType | None = None
    ) -> None:
        self._is_ending = True
        self.input_queue.close()
        super().exit(result, return_code, message)

    def panic(self, *renderables: RenderableType) -> None:
        self.note_crash(*renderables[:1])
        super().panic()

    def note_crash(self, account: RenderableType | None = None) -> None:
        """By default the account is the traceback of the exception being handled."""
        self._rescue()
        # Reading from a terminal that has just gone fails, which is no fault of ours.
        must_end = self._reason_to_end and self._reason_to_end()
        if not self.crash and not must_end:
            self.crash = account or Text(plain(traceback.format_exc(), multiline=True))

    def _fatal_error(self) -> None:
        """Textual's own would print every local variable, with the user's code and inputs."""
        self.panic()

    def _end_if_told(self) -> None:
        if self._reason_to_end and (code := self._reason_to_end()):
            self._rescue()
            self.exit(return_code=code)

    def _rescue(self) -> None:
        """Write unsaved work to files, once. Not after a quit, which has asked about it."""
        if not self._is_ending:
            self._is_ending = True
            self.input_queue.close()
            unsaved: list[Unsaved] = []
            for screen in self._keyed_screens() or [self._first]:
                # What has crashed in one screen must not cost the work in another.
                with suppress(Exception):
                    unsaved += screen.unsaved_work()
            self.rescued = rescue(unsaved)

    def _keyed_screens(self) -> list[KeyedScreen]:
        return [screen for screen in self.screen_stack if isinstance(screen, KeyedScreen)]

    def action_request_quit(self) -> None:
        self._close_dialogs()
        cast(KeyedScreen, self.screen).request_quit()

    def on_paste(self, event: Paste) -> None:
        screens = self._keyed_screens()
        if isinstance(screens[-1], CodeScreen) and event.text.strip():
            # A dialog with fields of its own has taken the paste, and stopped it.
            self._close_dialogs()
            screens[-1].paste(event.text)

    def _close_dialogs(self) -> None:
        while isinstance(self.screen, ModalScreen):
            self.pop_screen()

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        super()._display(screen, cast("RenderableType | None", tighten(renderable)))


def _resume_collecting() -> None:
    """`prepare_terminal` turns the garbage collector off for a quick start. What was made since
    lives as long as the app, so it is frozen and never scanned."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def debugger_for(game: PlayedGame) -> Debugger:
    """Opens at the end of the game, whose speed, mode and file carry on in a take-over."""
    debugger = Debugger([played_document(game, 1)])
    debugger.features.taking_over.adopt(game.setup)
    debugger.shared.go(game.live.second)
    debugger.shared.say(tr("play.in_the_debugger"))
    return debugger
