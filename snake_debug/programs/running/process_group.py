"""A POSIX process group: a process and its descendants, which end when this process does."""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache

assert sys.platform != "win32"

# Each line lists the living groups. The pipe closes however this process ends, also by SIGKILL.
_WATCHER = """
exec 3<&0
{ while read -r line; do groups=$line; done <&3; kill -s KILL -- $groups; } &
"""

_living: set[int] = set()
_telling = threading.Lock()


class ProcessGroup:
    def __init__(self, pid: int) -> None:
        """Takes a process that leads a session of its own."""
        self._pid = pid
        _living.add(pid)
        _tell_watcher()
        if sys.platform == "linux":
            with suppress(ImportError, OSError, ValueError):
                import resource

                resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))

    def close(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, 9)
        _living.discard(self._pid)
        _tell_watcher()


def _tell_watcher() -> None:
    with _telling, suppress(OSError):
        os.write(_watcher_pipe(), b" ".join(b"-%d" % pid for pid in tuple(_living)) + b"\n")


@cache
def _watcher_pipe() -> int:
    reading, writing = os.pipe()
    try:
        subprocess.call(
            ["/bin/sh", "-c", _WATCHER],
            stdin=reading,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd="/",
            start_new_session=True,
        )
    except OSError:
        os.close(writing)
        raise
    finally:
        os.close(reading)
    return writing
