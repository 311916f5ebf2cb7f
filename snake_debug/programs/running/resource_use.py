"""Measures the time and the peak memory of one run, as a judge would."""

from __future__ import annotations

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from snake_debug.programs.running.build import Build
from snake_debug.programs.running.process import Flag, Limits, scratch_folder
from snake_debug.programs.running.runs import Run
from snake_debug.programs.running.worker import InputMode, Worker

_METER = Path(__file__).with_name("windows_meter.py" if sys.platform == "win32" else "meter.py")


class ResourceUse(NamedTuple):
    seconds: float
    """The processor's, or the clock's if that is less: neither a busy machine nor threads add."""
    memory: int | None
    """The peak in bytes, where the system tells it."""


def measured_run(
    build: Build, text: str, input_mode: InputMode, limits: Limits, cancel: Flag | None
) -> tuple[Run, ResourceUse]:
    command: Sequence[str] = build.measured or build.once
    with scratch_folder() as folder:
        reading = folder / "snake-debug-usage.txt"
        command = (sys.executable, "-I", "-S", str(_METER), str(reading), *command)
        started = time.monotonic()
        worker = Worker(build._replace(once=tuple(command)), folder, cancel)
        run = worker.run_once(text, input_mode, limits)
        if not reading.exists():
            return run, ResourceUse(time.monotonic() - started, None)
        seconds, memory = reading.read_text(encoding="ascii").split()
    return run, ResourceUse(float(seconds), int(memory))
