"""The user's program as the code view shows it, and its place on the timeline."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis


class Code(NamedTuple):
    diagnosis: Diagnosis
    second: int
    picked: int | None

    @property
    def step(self) -> int:
        """The step shown: the picked one, else the wrong line or the last line of the second."""
        divergence = self.diagnosis.divergence
        if self.picked is not None:
            return self.picked
        if divergence and divergence.second == self.second:
            return divergence.step
        return self.last_step

    @property
    def last_step(self) -> int:
        """The last step of the second."""
        return self.diagnosis.steps.span(self.second)[-1]

    @property
    def changes_since(self) -> int | None:
        """The step since which variables are marked as changed: the end of the second before.
        None after a move by lines, which marks only the lit line's changes."""
        steps = self.diagnosis.steps
        if self.picked is not None or not 0 < self.second <= steps.last_tick:
            return None
        before = steps.span(self.second - 1)[-1]
        return before if before < self.step else None
