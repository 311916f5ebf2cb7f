"""A closed terminal or a plain `kill` must leave no process, scratch folder or half a file."""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType

# Windows has no SIGHUP.
_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_DEFAULTS = (signal.SIG_DFL, signal.default_int_handler)


@contextmanager
def on_termination(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Inside, `handler` gets SIGINT, SIGTERM and SIGHUP.

    A signal that is ignored, as under `nohup`, or that a caller handles, is left as it is.
    """
    before = {}
    # Only the main thread may set a handler.
    if threading.current_thread() is threading.main_thread():
        for number in _SIGNALS:
            if signal.getsignal(number) in _DEFAULTS:
                before[number] = signal.signal(number, handler)
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


def ending_like_ctrl_c() -> AbstractContextManager[None]:
    return on_termination(signal.default_int_handler)
