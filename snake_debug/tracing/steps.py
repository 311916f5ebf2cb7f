"""The line-level view of one run: `Diagnosis.steps`.

A step is one statement. It shows the variables as that statement left them, so the lit line is
the one that made the marked changes. A call adds a step on the `def` line, and one more on the
caller's line when it comes back.

Only `load`, `variables`, `last_change` and `last_cell_change` may run the program again.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from snake_debug.game.puzzle import Cell
from snake_debug.judge.process import Flag
from snake_debug.tracing.trace import Print
from snake_debug.tracing.values import Index, Variable


class Call(NamedTuple):
    function: str
    """Empty for the top level."""
    line: int


class Steps:
    count: int
    """Steps are 0 to count - 1. It is 0 after a syntax error."""
    last_second: int
    """0 when nothing is aligned: every step then belongs to second 0."""

    def line(self, step: int) -> int:
        raise NotImplementedError

    def depth(self, step: int) -> int:
        """0 at the top level."""
        raise NotImplementedError

    def stack(self, step: int) -> list[Call]:
        """From the top level to the running function."""
        raise NotImplementedError

    def second(self, step: int) -> int:
        raise NotImplementedError

    def span(self, second: int) -> range:
        """The steps of a second, never empty unless `count` is 0. Later seconds give the last."""
        raise NotImplementedError

    def executed_lines(self, steps: range | None = None) -> set[int]:
        raise NotImplementedError

    def into(self, step: int, direction: int = 1) -> int | None:
        """The next (1) or previous (-1) step; None at the run's end, as for the next two."""
        raise NotImplementedError

    def over(self, step: int, direction: int = 1) -> int | None:
        raise NotImplementedError

    def out(self, step: int, direction: int = 1) -> int | None:
        raise NotImplementedError

    def to_lines(self, step: int, lines: Collection[int], direction: int = 1) -> int | None:
        """The nearest step on one of these breakpoint lines."""
        raise NotImplementedError

    def prints(self, second: int) -> list[Print]:
        raise NotImplementedError

    def prints_until(self, step: int) -> list[Print]:
        raise NotImplementedError

    def is_loaded(self, step: int) -> bool:
        """Whether `variables(step)` answers without running the program."""
        raise NotImplementedError

    def load(self, step: int, cancel: Flag | None = None) -> None:
        """MAY RE-RUN. Fetch the variables of this step's second and its neighbours."""
        raise NotImplementedError

    def variables(self, step: int, since: int | None = None) -> list[Variable]:
        """MAY RE-RUN unless `is_loaded`. Locals, then globals; changes since the step before."""
        raise NotImplementedError

    def last_change(
        self, step: int, key: str, index: Index | None = None, cancel: Flag | None = None
    ) -> int | None:
        """MAY RE-RUN. The last step before `step` that changed a variable, or its `[i][j]`."""
        raise NotImplementedError

    def last_cell_change(self, step: int, cell: Cell, cancel: Flag | None = None) -> int | None:
        """MAY RE-RUN. The last step before `step` that put or took snake or apple on a cell."""
        raise NotImplementedError
