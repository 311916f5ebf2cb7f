"""The user's program as the code view shows it, and its place on the timeline."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from snake_debug.diagnosis.result import Diagnosis


class Code(NamedTuple):
    diagnosis: Diagnosis
    picked: int | None = None
    """The step reached by moving in lines. None after moving in seconds."""

    def step_at(self, second: int) -> int:
        """The step shown: the picked one, else the wrong line or the last line of the second."""
        divergence = self.diagnosis.divergence
        if self.picked is not None:
            return self.picked
        if divergence and divergence.second == second:
            return divergence.step
        return self.diagnosis.steps.span(second)[-1]

    def second_of(self, step: int) -> int:
        """A program that just stops is wrong in the second after its last, at its last lines."""
        divergence, steps = self.diagnosis.divergence, self.diagnosis.steps
        if divergence and divergence.second > steps.last_second and step >= divergence.step:
            return divergence.second
        if divergence and step == divergence.step:
            return divergence.second
        return steps.second(step)

    def changes_since(self, second: int) -> int | None:
        """A whole second marks all that changed in it; a single line (None) only its own."""
        steps = self.diagnosis.steps
        if self.picked is not None or not 0 < second <= steps.last_second:
            return None
        before = steps.span(second - 1)[-1]
        return before if before < self.step_at(second) else None
