"""What one run of a program came to, and how much it is allowed."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from snake_debug.cases.generating.trials import Trial
from snake_debug.running.process import MEGABYTE, Limits

Status = Literal["ok", "crash", "timeout", "memory", "flood"]

INPUT_FILE = "snake-input.txt"
OUTPUT_FILE = "snake-output.txt"
"""Every file that a program reads or writes becomes one of these, in its scratch folder."""

OUTPUT_LIMIT = MEGABYTE
"""In a worker. A fresh process may print more."""
FULL_OUTPUT_LIMIT = 16 * MEGABYTE
MEMORY_LIMIT = 512 * MEGABYTE
SHORT_GAME_SECONDS = 2.0
LONG_GAME_SECONDS = 5.0

_KEPT_BYTES = 2048
_OUT_OF_MEMORY = (b"MemoryError", b"std::bad_alloc", b"heap out of memory")
_CRASH_WORDS = re.compile(rb"error|exception|panic|abort|assert|line [0-9]", re.IGNORECASE)
_REMARK = re.compile(r"^snake-debug: ([a-z-]+) ?([0-9]*)\n", re.MULTILINE)


class Run(NamedTuple):
    status: Status
    output: str
    """Long output keeps its start and its end."""
    errors: str = ""
    code: int = 0
    """The exit code, or minus the signal."""
    is_fresh: bool = False
    """Made in a process of its own, with the full limits."""

    @property
    def remarks(self) -> list[tuple[str, int | None]]:
        """What the worker's side noticed, such as `reads-file`, each with the program's line."""
        return [(kind, int(line or 0) or None) for kind, line in _REMARK.findall(self.errors)]

    @property
    def complaint(self) -> str:
        """The standard error without the remarks."""
        return _REMARK.sub("", self.errors).strip()

    @property
    def ran_away(self) -> bool:
        return self.status not in ("ok", "crash")


def finished_run(status: Status | None, code: int, output: bytes, errors: bytes) -> Run:
    """A run from raw bytes. Without a `status`, the exit code decides it."""
    if status is None:
        exhausted = code and any(words in errors for words in _OUT_OF_MEMORY)
        # Printing an answer and then `exit(1)` is no fault of the logic.
        chosen = 0 < code < 128 and output.strip() and not _CRASH_WORDS.search(errors)
        status = "memory" if exhausted else "crash" if code and not chosen else "ok"
    return Run(status, _text(output, _KEPT_BYTES), _text(errors, 4 * _KEPT_BYTES), code)


def full_limits(trial: Trial) -> Limits:
    """What a fresh process gets: well over the judge's one second, for slow machines' sake."""
    short = trial.expected <= 200 and trial.puzzle.size <= 30
    return Limits(
        SHORT_GAME_SECONDS if short else LONG_GAME_SECONDS, MEMORY_LIMIT, FULL_OUTPUT_LIMIT
    )


def usual_seconds(trial: Trial) -> float:
    """Far more than a solution needs. A run that takes longer is only tried again, afresh."""
    return 0.1 + trial.expected / 10_000 + trial.puzzle.size**2 / 100_000


def _text(data: bytes, kept: int) -> str:
    if len(data) > 2 * kept:
        # Whole lines where there are any, so that no number is cut in two.
        start, end = data[:kept], data[-kept:]
        start = start.rpartition(b"\n")[0] or start
        end = end.partition(b"\n")[2] if b"\n" in end.rstrip() else end
        data = start + b"\n...\n" + end
    return data.decode("utf-8", "replace").replace("\r\n", "\n")
