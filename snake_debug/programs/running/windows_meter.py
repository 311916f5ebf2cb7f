"""A script that does on Windows what meter.py does elsewhere."""

import os
import subprocess
import sys
import time

_POLL_SECONDS = 0.005

if __name__ == "__main__" and sys.platform == "win32":
    sys.path.append(os.path.abspath(os.path.join(__file__, "..", "..", "..", "..")))
    from snake_debug.programs.running.job_object import CREATE_SUSPENDED, JobObject
    from snake_debug.programs.running.tools import command_line

    started = time.perf_counter()
    child = subprocess.Popen(
        command_line(sys.argv[2:]), stdin=0, stdout=1, stderr=2, creationflags=CREATE_SUSPENDED
    )
    job = JobObject(child.pid)
    # A launcher's child does the work, and has to be seen while it lives.
    while child.poll() is None:
        job.peak_memory()
        time.sleep(_POLL_SECONDS)
    if job.is_assigned:
        with open(sys.argv[1], "w", encoding="ascii") as file:
            file.write(f"{min(job.seconds(), time.perf_counter() - started)} {job.peak_memory()}")
    # The code of a crash fits only a signed int.
    os._exit(child.returncode - (child.returncode >> 31 << 32))
