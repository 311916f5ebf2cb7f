"""Gets the terminal ready for the app."""

from __future__ import annotations

import gc
import os
import sys

from snake_debug.messages import UserError, msg

_STD_INPUT_HANDLE = -10


def prepare_terminal() -> None:
    """Call after any piped input has been read, and before Textual is imported."""
    # The kitty keyboard mode loses text that a Korean IME composes.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    if sys.platform == "win32" and os.environ["TEXTUAL_DISABLE_KITTY_KEY"] == "1":
        os.environ.setdefault("TEXTUAL_DRIVER", "snake_debug.ui.kit.windows_driver:PlainKeysDriver")
    if not (sys.stdout and sys.stdout.isatty()):
        raise UserError(msg("debug.needs_terminal"))
    try:
        if not os.isatty(0):
            _reattach_keyboard()
    except OSError:
        raise UserError(msg("debug.needs_terminal")) from None
    # Until the first paint: imports make much for the collector to walk, and no garbage.
    gc.disable()


def _reattach_keyboard() -> None:
    """Textual reads descriptor 0 itself, so replacing `sys.stdin` would not do."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        os.dup2(os.open("CONIN$", os.O_RDWR), 0)
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(0))
        ctypes.windll.kernel32.SetStdHandle(_STD_INPUT_HANDLE, handle)
    else:
        # By its own name, because macOS cannot poll /dev/tty.
        keyboard = os.open(os.ttyname(sys.stdout.fileno()), os.O_RDWR | os.O_NOCTTY)
        os.dup2(keyboard, 0)
        os.close(keyboard)
