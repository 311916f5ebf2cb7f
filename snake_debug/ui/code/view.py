"""What the panes of a traced program show, and their base."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import NamedTuple

from snake_debug.messages import tr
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
    conditional: Collection[int] = ()
    """Those of `breaks` that have a condition."""
    frame: int | None = None
    """The step at which a chosen caller waits. Its line is lit, and its variables are shown."""

    @property
    def lit_step(self) -> int:
        return self.step if self.frame is None else self.frame


def frame_sentence(code: CodeView) -> str:
    """While a caller is chosen."""
    program, steps = code.run[:2]
    line, up = steps.line(code.lit_step), steps.depth(code.step) - steps.depth(code.lit_step)
    return tr("frames.waiting", line=program.line_name(line), count=up)


class CodePane(WheelPane):
    def __init__(self, code: Callable[[], CodeView | None]) -> None:
        super().__init__()
        self._code = code
