"""Windows's clipboard, through its API.

`clip.exe` copies a byte order mark along with the text, and without one it guesses the encoding.
"""

from __future__ import annotations

import ctypes
import sys
from contextlib import ExitStack
from ctypes import wintypes
from typing import Any

assert sys.platform == "win32"

_UNICODE_TEXT = 13
_MOVEABLE = 2
_MESSAGE_ONLY = wintypes.HWND(-3)
"""The parent of a window that has no place on any screen."""

_user = ctypes.WinDLL("user32", use_last_error=True)
_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
# Handles are as wide as pointers, and ctypes would take them for 32-bit numbers.
for _function in (
    _user.CreateWindowExW,
    _user.SetClipboardData,
    _kernel.GlobalAlloc,
    _kernel.GlobalLock,
):
    _function.restype = wintypes.HANDLE


def set_clipboard(text: str) -> None:
    """Raises OSError, as when another program is using the clipboard."""
    data = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le", "replace")
    with ExitStack() as undo:
        # Only a window can own the clipboard.
        window = _handle(
            _user.CreateWindowExW(0, "STATIC", None, 0, 0, 0, 0, 0, _MESSAGE_ONLY, None, None, None)
        )
        undo.callback(_user.DestroyWindow, window)
        _checked(_user.OpenClipboard(window))
        undo.callback(_user.CloseClipboard)
        _checked(_user.EmptyClipboard())
        memory = _handle(_kernel.GlobalAlloc(_MOVEABLE, ctypes.c_size_t(len(data))))
        with ExitStack() as unless_taken:
            unless_taken.callback(_kernel.GlobalFree, memory)
            ctypes.memmove(_handle(_kernel.GlobalLock(memory)), data, len(data))
            _kernel.GlobalUnlock(memory)
            _checked(_user.SetClipboardData(_UNICODE_TEXT, memory))
            unless_taken.pop_all()


def _handle(result: int | None) -> wintypes.HANDLE:
    return wintypes.HANDLE(_checked(result))


def _checked(result: Any) -> Any:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
