"""A deep stack for Python 3.10 on Windows, where each call takes some of only 2 MB."""

from __future__ import annotations

import ctypes
import sys

assert sys.platform == "win32"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_STACK_BYTES = 64 * 1024 * 1024


def call_on_deep_stack(function: Callable[[], object]) -> None:
    """On a fiber and not in a thread, because only the main thread can be interrupted."""
    pointer, size = ctypes.c_void_p, ctypes.c_size_t
    kernel = ctypes.WinDLL("kernel32")
    kernel.ConvertThreadToFiber.restype = kernel.CreateFiberEx.restype = pointer
    home = pointer(kernel.ConvertThreadToFiber(None))
    raised = []

    def run(_: object) -> None:
        try:
            function()
        except BaseException as error:
            raised.append(error)
        # A fiber that returns ends its thread.
        kernel.SwitchToFiber(home)

    start = ctypes.WINFUNCTYPE(None, pointer)(run)
    fiber = pointer(kernel.CreateFiberEx(size(0), size(_STACK_BYTES), 0, start, None))
    if not (home and fiber):
        function()
        return
    kernel.SwitchToFiber(fiber)
    if raised:
        raise raised[0]
