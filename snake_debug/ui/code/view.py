"""What the panes of a traced program show, and their base."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import NamedTuple

from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.programs.trace.values import Index
from snake_debug.ui.kit.canvas import WheelPane


class CodeView(NamedTuple):
    """A recorded run at one step. Each screen derives it from its own cursor."""

    run: TracedRun
    step: int
    since: int | None = None
    """The step since which changes are marked. None marks only this step's own."""
    breaks: frozenset[int] = frozenset()
    marked: Collection[int] = ()
    """The lines that get a "!": the first wrong one, the suspect or the crash."""
    is_fault: bool = False
    """Whether this is the step at which the program goes wrong."""
    focus: Index = (0, 0)
    """Where a large grid is shown, unless it has changed elsewhere."""
    sought_line: int | None = None
    """The line to scroll to, in place of the lit one."""


class CodePane(WheelPane):
    def __init__(self, code: Callable[[], CodeView | None]) -> None:
        super().__init__()
        self._code = code
