"""One seeded session of keys, clicks, pastes and resizes, in a fresh app at one of PLACES."""

import asyncio
import os
import sys
import tempfile
import threading
import time
import traceback
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from unittest.mock import patch

import psutil
from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key
from textual.screen import Screen

from snake_debug import messages
from snake_debug.messages import UserError, language, msg, set_language
from snake_debug.snake.cases import saving
from snake_debug.ui.app import SnakeApp
from snake_debug.ui.kit import jobs
from snake_debug.ui.kit.dialogs.base import Dialog
from tests.support.monkey_places import CASE, NOTES, PLACES, PROGRAM, first_screen, screen_name

SESSION_EVENTS = 500
# Painting is most of the cost. One session in so many paints every frame; the rest, after a burst.
FULLY_PAINTED = 7
PATIENCE = float(os.environ.get("TEST_PATIENCE", 120))
KEYS = [
    *["enter", "escape"] * 8,
    *["left", "right", "up", "down"] * 6,
    *["space", "tab", "backspace"] * 2,
    *("home", "end", "pageup", "pagedown", "delete", "shift+tab", "shift+left", "f1", "f2", "f9"),
    *(f"ctrl+{letter}" for letter in "acqsuvxyz"),
    *"abcdefghijklmnopqrstuvwxyzDL0123456789!@#^*-+=[]{}<>,./?:'ㅂㄷ뱀",
]
PASTES = [
    *(CASE, NOTES, CASE.replace("\n", "\r"), CASE[:9], "100\n0\n1\n99 D\n", "2\n0\n0\n", "", " \n"),
    *("[/x] board[i][j] \x1b[2J\x00", "사과 🍎\t뱀", "9" * 300, "length >= 2", "one.in", "a.gif"),
    *("d == 1", "board[x][y]", "sum(room)", "22 if time > 1", "my.snake"),
    *(PROGRAM, f"```python\n{PROGRAM}```\n{NOTES}", f"{CASE}\n4\n0\n1\n0 D\n", "a.html", "a.md"),
]
SIZES = [(80, 24), (80, 24), (100, 30), (160, 45), (60, 20), (40, 12), (20, 6), (200, 4), (1, 1)]
KINDS = {"key": 72, "click": 10, "double click": 5, "wheel": 4, "drag": 2, "paste": 4, "resize": 3}

_paint = Screen._compositor_refresh


@dataclass
class Tally:
    sent: Counter = field(default_factory=Counter)
    reached: Counter = field(default_factory=Counter)
    failures: list = field(default_factory=list)


def key_event(name):
    if len(name) == 1:
        return events.Key(_character_to_key(name), name)
    return events.Key(name, {"space": " ", "enter": "\r", "tab": "\t"}.get(name))


def mouse_event(kind, x, y, button=1):
    return kind(None, x, y, 0, 0, button, False, False, False)


def click_events(x, y, button=1):
    return [mouse_event(kind, x, y, button) for kind in (events.MouseDown, events.MouseUp)]


def _events(kind, random, size):
    # The key bar, on the last row, is where a click does most.
    x = random.randrange(size.width)
    y = size.height - 1 if random.random() < 0.15 else random.randrange(size.height)
    if kind == "key":
        return [key_event(random.choice(KEYS))]
    if kind == "click":
        return click_events(x, y, random.choice((1, 1, 3)))
    if kind == "double click":
        return click_events(x, y) + click_events(x, y)
    if kind == "wheel":
        return [mouse_event(random.choice((events.MouseScrollUp, events.MouseScrollDown)), x, y, 0)]
    if kind == "drag":
        to = random.randrange(size.width), random.randrange(size.height)
        moved = [mouse_event(each, *to) for each in (events.MouseMove, events.MouseUp)]
        return [mouse_event(events.MouseDown, x, y), *moved]
    if kind == "paste":
        return [events.Paste(random.choice(PASTES))]
    size = Size(*random.choice(SIZES))
    return [events.Resize(size, size)]


class _Lasting(SnakeApp):
    """Stays open when it is told to quit, until the last burst."""

    may_quit = False

    def exit(self, *arguments, **named):
        if self.may_quit:
            super().exit(*arguments, **named)


async def _until(app, holds):
    deadline = time.monotonic() + PATIENCE
    while app.return_code is None and not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"the app hangs on {app.screen}")
        await asyncio.sleep(0.001)


async def _send(app, burst):
    for event in burst:
        app.post_message(event)
    taken = []
    app.call_later(taken.append, True)
    await _until(app, lambda: taken and app.input_queue.is_idle)


async def _drive(place, seed, count, tally):
    random = Random(seed)
    start, route = PLACES[place]
    set_language(random.choice(("en", "ko")))
    app = _Lasting(first_screen(start, seed))
    asyncio.get_running_loop().set_exception_handler(lambda _, why: tally.failures.append(str(why)))
    size = Size(*SIZES[0])
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        if start == "program":
            features = app.screen.features
            await _until(app, lambda: features.lines.variables and not jobs.any_job_runs())
        if start == "another problem":
            await _until(app, lambda: app.screen.state.variables and not jobs.any_job_runs())
        for name in route.split():
            if name == "wait":
                await _until(app, lambda: not jobs.any_job_runs())
            await _send(app, [] if name == "wait" else [key_event(name)])
        while count and app.return_code is None:
            if name := screen_name(app.screen):
                tally.reached[name] += 1
            kinds = random.choices([*KINDS], [*KINDS.values()], k=min(count, random.randint(2, 18)))
            count -= len(kinds)
            tally.sent.update(kinds)
            burst = []
            for kind in kinds:
                burst += _events(kind, random, size)
                size = getattr(burst[-1], "size", size)
            if Path("snake.py").exists() and random.random() < 0.02:
                source = random.choice((PROGRAM, PROGRAM + "print(1)\n", "while True\n"))
                Path("snake.py").write_text(source, encoding="utf-8")
            app.may_quit = not count
            await _send(app, burst)
            if app.return_code is None:
                _paint(app.screen)


@contextmanager
def _scratch_folder():
    """Typed file names could lead anywhere, so a save outside the folder is refused."""
    before, check_target = Path.cwd(), saving.check_target
    with tempfile.TemporaryDirectory(prefix="monkey-", ignore_cleanup_errors=True) as name:

        def confined(path, **named):
            if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(name)):
                raise UserError(msg("saving.denied", path=path))
            check_target(path, **named)

        os.chdir(name)
        try:
            with (
                patch("snake_debug.ui.kit.dialogs.saving.check_target", confined),
                patch.object(saving, "check_target", confined),
            ):
                yield
        finally:
            os.chdir(before)


@contextmanager
def _watching(seed, tally):
    open_dialog, own_fault = Dialog.open, messages._own_fault

    def counted(dialog, *arguments):
        frames = (frame.f_code for frame, _ in traceback.walk_stack(sys._getframe(1)))
        opener = next(code for code in frames if code.co_name != "choose_action")
        tally.reached[f"{Path(opener.co_filename).stem}.{opener.co_name}"] += 1
        open_dialog(dialog, *arguments)

    def noted(error):
        tally.failures.append("".join(traceback.format_exception(error)))
        return own_fault(error)

    def in_thread(raised):
        tally.failures.append("".join(traceback.format_exception(raised.exc_value)))

    with ExitStack() as stack:
        stack.enter_context(patch.object(Dialog, "open", counted))
        stack.enter_context(patch.object(messages, "_own_fault", noted))
        stack.enter_context(patch.object(threading, "excepthook", in_thread))
        if seed % FULLY_PAINTED:
            stack.enter_context(patch("textual.screen.UPDATE_PERIOD", 1 / 8))
            stack.enter_context(patch.object(Screen, "_compositor_refresh", lambda _: None))
        stack.callback(set_language, language())
        yield


def session(seed, count=SESSION_EVENTS):
    """The seed also picks the place, so a run of seeds visits each in turn."""
    tally, place = Tally(), [*PLACES][seed % len(PLACES)]
    earlier = set(psutil.Process().children(recursive=True))
    with _scratch_folder(), _watching(seed, tally):
        try:
            asyncio.run(_drive(place, seed, count, tally))
        except Exception:
            tally.failures.append(traceback.format_exc())
        finally:
            jobs.stop_all_jobs()
    for process in set(psutil.Process().children(recursive=True)) - earlier:
        with suppress(psutil.Error):
            tally.failures.append(f"process left: {process.cmdline()}")
    if not tally.reached[place]:
        tally.failures.append("the place was not reached")
    tally.failures = [f"seed {seed} ({place}): {failure}" for failure in tally.failures]
    return tally
