"""Drives the app without a terminal, and reads its screen as text."""

import asyncio
import os
import time
from contextlib import asynccontextmanager
from pathlib import Path

from textual.events import Key

from snake_debug.snake.cases.case import Case
from snake_debug.snake.cases.files import read_path
from snake_debug.ui.app import SnakeApp
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.screen import Debugger
from tests.support.monkey import key_event
from tests.support.paths import ROOT

GOLDEN = ROOT / "tests" / "ui" / "golden"
PATIENCE = float(os.environ.get("TEST_PATIENCE", 120))


class User:
    def __init__(self, pilot, debugger):
        self.pilot = pilot
        self.app = pilot.app
        self.debugger = debugger
        if isinstance(debugger, Debugger):
            self.shared, self.features = debugger.shared, debugger.features

    @property
    def view(self):
        return self.shared.view

    @property
    def text(self):
        strips = self.app.screen._compositor.render_strips()
        return "".join(strip.text.rstrip() + "\n" for strip in strips)

    @property
    def prose(self):
        """The screen with its line breaks undone, to look for a sentence in."""
        return " ".join(self.text.split())

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self._handled()

    def send(self, key):
        """Unlike `press`, it does not wait for the work that the key starts."""
        self.app.post_message(Key(key, None))

    async def type(self, text):
        await self.pilot.press(*text)
        await self._handled()

    async def burst(self, *events):
        """Keys by name, or other events, that all arrive before the first is handled."""
        for event in events:
            self.app.post_message(key_event(event) if isinstance(event, str) else event)
        await self.pilot.pause()
        await self._handled()

    async def _handled(self):
        await self.wait_until(lambda: self.app.input_queue.is_idle or not self.app.is_running)

    def place_of(self, text):
        lines = self.text.splitlines()
        y = next(y for y, line in enumerate(lines) if text in line)
        return lines[y].index(text), y

    async def click(self, text, offset=0, button=1):
        """Click where `text` first stands on the screen."""
        x, y = self.place_of(text)
        await self.pilot.click(offset=(x + offset, y), button=button)
        await self.pilot.pause()

    async def poll(self, holds):
        """Asks less often the longer it waits, since `holds` may draw the whole screen."""
        started = time.monotonic()
        while not holds():
            waited = time.monotonic() - started
            assert waited < PATIENCE, self.text
            await asyncio.sleep(min(0.02 + waited / 4, 0.2))

    async def wait_until(self, holds):
        await self.poll(holds)
        await self.pilot.pause()

    async def wait_for(self, text):
        await self.wait_until(lambda: text in self.prose)

    def matches_golden(self, name):
        """UPDATE_GOLDEN=1 rewrites the file, whose diff is then the thing to review."""
        path = GOLDEN / f"{name}.txt"
        if os.environ.get("UPDATE_GOLDEN"):
            path.write_text(self.text, encoding="utf-8", newline="\n")
        assert self.text == path.read_text(encoding="utf-8")


def write(path, text):
    """With a later time stamp, however coarse the file system's clock."""
    stamp = path.stat().st_mtime + 5 if path.exists() else None
    path.write_text(text, encoding="utf-8")
    if stamp:
        os.utime(path, (stamp, stamp))
    return path


@asynccontextmanager
async def opened(*sources, size=(80, 24)):
    """Each source is a path or a puzzle."""
    cases = [
        case
        for source in sources
        for case in (read_path(source) if isinstance(source, Path) else [Case(source, "case.in")])
    ]
    async with showing(Debugger([Document(case) for case in cases]), size) as user:
        yield user


@asynccontextmanager
async def showing(screen, size=(80, 24)):
    async with SnakeApp(screen).run_test(size=size) as pilot:
        await pilot.pause()
        yield User(pilot, screen)
