"""A closed terminal or a plain `kill` must leave no process, scratch folder or half a file."""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType

_DEFAULTS = (signal.SIG_DFL, signal.default_int_handler)


@contextmanager
def on_termination(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """A signal that is ignored, as under `nohup`, or that a caller handles, is left as it is."""
    is_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name, None) for name in ("SIGINT", "SIGTERM", "SIGHUP") if is_main]
    before = {
        n: signal.signal(n, handler) for n in numbers if n and signal.getsignal(n) in _DEFAULTS
    }
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


def ending_like_ctrl_c() -> AbstractContextManager[None]:
    return on_termination(signal.default_int_handler)
