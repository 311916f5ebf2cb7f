"""Runs the app, so that however it ends, no work is lost and no process is left."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from snake_debug.cli.signals import on_termination
from snake_debug.cli.streams import Unfailing, discard
from snake_debug.messages import plain, tr

if TYPE_CHECKING:
    from snake_debug.ui.app import SnakeApp
    from snake_debug.ui.kit.screen import KeyedScreen

_SIGNALLED = 128
_SIGHUP = 1


def launch(first: KeyedScreen, finish: Callable[[], object] = lambda: None) -> int:
    """The exit code. `finish` runs once the screen is gone, still safe from signals."""
    from snake_debug.ui.app import SnakeApp
    from snake_debug.ui.kit.jobs import stop_all_jobs

    received: list[int] = []

    def reason_to_end() -> int | None:
        if received:
            return _SIGNALLED + received[0]
        # Once the terminal has closed, `isatty` is false, even where no SIGHUP arrives.
        return None if os.isatty(0) else _SIGNALLED + _SIGHUP

    app = SnakeApp(first, reason_to_end)
    with on_termination(lambda number, _: received.append(number)):
        try:
            with _outliving_the_terminal():
                app.run()
        except Exception:
            app.note_crash()
        finally:
            stop_all_jobs()
        _report(app)
        finish()
    if signalled := reason_to_end():
        return signalled
    return 1 if app.crash else 0


def _report(app: SnakeApp) -> None:
    if app.crash:
        app.error_console.print(app.crash, soft_wrap=True)
        print(tr("ending.crashed"), file=sys.stderr)
    for rescued in app.rescued:
        print(rescued.message, file=sys.stderr)
        if rescued.path is None:
            print(plain(rescued.work.text, multiline=True), file=sys.stderr)


@contextmanager
def _outliving_the_terminal() -> Iterator[None]:
    """Drops writes to a terminal that has closed.

    A failed write would kill Textual's writing thread, and the app would wait for it for ever.
    """
    on_terminal = [descriptor for descriptor in (1, 2) if os.isatty(descriptor)]
    stream = sys.__stderr__
    sys.__stderr__ = Unfailing(stream)  # type: ignore[misc, assignment]
    try:
        yield
    finally:
        sys.__stderr__ = stream  # type: ignore[misc]
        for descriptor in on_terminal:
            if not os.isatty(descriptor):
                discard(descriptor)
