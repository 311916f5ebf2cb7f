"""Hands the app its keys, clicks and pastes one at a time.

Textual picks an event's widget when the event arrives, and handles it later. Of keys that arrive
together, all would go to the dialog that the first one closes, or miss the one that it opens.
"""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from textual.app import App
from textual.events import Event, InputEvent, MouseDown, MouseEvent, Paste
from textual.screen import Screen
from textual.widget import Widget

# A dialog opens within some tens of turns. The limit keeps a stuck widget from blocking all input.
_MOST_LOOP_TURNS = 1000


def is_from_user(event: Event) -> bool:
    return isinstance(event, InputEvent | Paste) and not event.is_forwarded


class InputQueue:
    """Passes events to `handle` in order, each once the screens have dealt with the one before.

    A mouse event is dropped if the screen that it was aimed at has gone. After `close`, all are.
    """

    def __init__(self, app: App[None], handle: Callable[[Event], Awaitable[None]]) -> None:
        self._app = app
        self._handle = handle
        self._waiting: deque[tuple[Event, Screen[object]]] = deque()
        self._draining: asyncio.Task[None] | None = None
        self._last_press: tuple[MouseDown, Screen[object]] | None = None
        self._is_closed = False

    @property
    def is_idle(self) -> bool:
        return self._draining is None

    async def put(self, event: Event) -> None:
        if self._is_closed:
            return
        self._waiting.append((event, self._app.screen))
        if self.is_idle:
            if self._screens_are_settled():
                await self._handle_next()
            self._draining = asyncio.create_task(self._drain())

    def close(self) -> None:
        self._is_closed = True
        self._waiting.clear()
        if self._draining:
            self._draining.cancel()

    async def _drain(self) -> None:
        while True:
            for _ in range(_MOST_LOOP_TURNS):
                await asyncio.sleep(0)
                if not self._app.message_queue_size and self._screens_are_settled():
                    break
            if not self._waiting:
                self._draining = None
                return
            await self._take_turn()

    async def _take_turn(self) -> None:
        """Handle the next event in the app's own task, where Textual catches what it raises."""
        done = asyncio.Event()

        async def turn() -> None:
            if self._waiting and not self._app.message_queue_size:
                await self._handle_next()
            done.set()

        self._app.call_later(turn)
        await done.wait()

    def _screens_are_settled(self) -> bool:
        nodes: list[Widget] = [*self._app.screen_stack]
        for node in nodes:
            if node.message_queue_size or not node.is_mounted:
                return False
            nodes += node.children
        return True

    async def _handle_next(self) -> None:
        event, aimed_at = self._waiting.popleft()
        if not (isinstance(event, MouseEvent) and self._misses(event, aimed_at)):
            await self._handle(event)

    def _misses(self, event: MouseEvent, aimed_at: Screen[object]) -> bool:
        """Whether its screen has gone, as when the first half of a double click closes it."""
        screen = self._app.screen
        if self._last_press:
            press, pressed_on = self._last_press
            is_soon = event.time - press.time <= self._app.CLICK_CHAIN_TIME_THRESHOLD
            if is_soon and event.screen_offset == press.screen_offset:
                aimed_at = pressed_on
        if isinstance(event, MouseDown) and aimed_at is screen:
            self._last_press = event, screen
        return aimed_at is not screen
