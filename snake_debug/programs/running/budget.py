"""The time that a check may take."""

from __future__ import annotations

import time

from snake_debug.programs.running.process import Flag


class Budget:
    """A `cancel` flag that is also set once the time is up.

    Work that is given one raises Cancelled in both cases. `is_cancelled` tells them apart: it is
    true only if the flag that the budget was made from is set. `part` makes a budget for one stage,
    which ends with its whole.
    """

    def __init__(self, seconds: float, cancel: Flag | None = None) -> None:
        self.seconds = seconds
        self.cancel = cancel
        self._started = time.monotonic()

    @property
    def spent(self) -> float:
        """The share of the time that has passed."""
        return (time.monotonic() - self._started) / self.seconds

    @property
    def is_cancelled(self) -> bool:
        return bool(self.cancel and self.cancel.is_set())

    def is_set(self) -> bool:
        return self.spent >= 1 or self.is_cancelled

    def end(self) -> None:
        self.seconds = 1e-9

    def part(self, share: float, most: float = float("inf")) -> Budget:
        """A budget for one stage: this share of the time that is left, up to `most` seconds."""
        return Budget(min(max(1 - self.spent, 1e-9) * self.seconds * share, most), self)
