"""A script: runs the command after its first argument, and writes there what the command used.

A child's peak memory starts from its parent's, so the parent has to be a small process like this.
"""

import os
import sys
import time

if __name__ == "__main__" and sys.platform != "win32":
    import _signal  # type: ignore[import-not-found]

    started = time.monotonic()
    # The interpreter ignores these, and a child would inherit that.
    defaults = (_signal.SIGPIPE, _signal.SIGXFSZ)
    child = os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ, setsigdef=defaults)
    _, status, used = os.wait4(child, 0)
    seconds = min(used.ru_utime + used.ru_stime, time.monotonic() - started)
    with open(sys.argv[1], "w", encoding="ascii") as file:
        file.write(f"{seconds} {used.ru_maxrss * (1 if sys.platform == 'darwin' else 1024)}")
    code = os.waitstatus_to_exitcode(status)
    # As a shell reports a signal.
    os._exit(code if code >= 0 else 128 - code)
