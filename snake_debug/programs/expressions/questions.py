"""What a user asks of a run."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from snake_debug.programs.expressions.compiler import Expression

MOST_WATCHES = 8


class Questions(NamedTuple):
    """They name variables and lines and no run, so they outlast a save and a change of input."""

    watches: tuple[Expression, ...] = ()
    condition: Expression | None = None
    """Tested once in each tick."""
    line_conditions: tuple[tuple[int, Expression], ...] = ()
    """Each tested whenever its line has run."""

    @property
    def expressions(self) -> list[Expression]:
        tests = (self.condition, *(condition for _, condition in self.line_conditions))
        return [*self.watches, *filter(None, tests)]
