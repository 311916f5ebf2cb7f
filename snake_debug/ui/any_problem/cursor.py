"""Lines, watches and conditions on this screen's cursor."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from snake_debug.messages import tr
from snake_debug.programs.expressions.compiler import ExpressionCompiler
from snake_debug.programs.expressions.names import ProgramNames
from snake_debug.programs.trace.output import OutputLine
from snake_debug.programs.trace.variables import Variable
from snake_debug.ui.any_problem.state import AnyState
from snake_debug.ui.code.asking import Asking
from snake_debug.ui.code.stepping import Stepping
from snake_debug.ui.code.view import CodeView

if TYPE_CHECKING:
    from snake_debug.ui.code.asking import TextAnswerer

_NO_HIT = {0: "asking.never_holds", 1: "asking.no_later_hit", -1: "asking.no_earlier_hit"}


class TickAsking(Asking):
    def __init__(self, state: AnyState) -> None:
        super().__init__(state)
        self._state = state

    def recorded(self) -> CodeView | None:
        return self._state.lines.recorded()

    def compiler(self, text: str, names: ProgramNames) -> ExpressionCompiler:
        return ExpressionCompiler(text, names)

    def answerer(self) -> TextAnswerer:
        assert self._state.followed
        return self._state.followed.answer

    def publish(self) -> None:
        self._state.filtering &= self.questions.condition is not None
        super().publish()

    def hits(self) -> Sequence[int]:
        return self.table.hits(self.questions.condition) or ()

    def tick(self) -> int:
        return self._state.tick

    def show_hit(self, tick: int, step: int | None) -> None:
        if step is None:
            self._state.show_tick(tick)
        else:
            self._state.show_step(step, is_whole_tick=True)

    def say_no_hit(self, direction: int) -> None:
        self._state.say(tr(_NO_HIT[direction]), "key" if direction else "warning")


class TickStepping(Stepping):
    """Moves by lines, on the same cursor as the ticks."""

    def __init__(self, state: AnyState) -> None:
        super().__init__(state, state.asking)
        self._state = state

    def recorded(self) -> CodeView | None:
        state = self._state
        if state.followed is None:
            return None
        run, tick, crash = state.followed.run, state.tick, state.crash_step
        since = run.steps.span(tick - 1)[-1] if state.is_whole_tick and tick else None
        marked = [] if crash is None else [run.steps.line(crash)]
        return CodeView(run, state.step, since, state.breaks, marked, state.step == crash)

    def cursor_step(self) -> int:
        return self._state.step

    def output(self) -> Sequence[OutputLine]:
        return self._state.output

    def place_of(self, line: OutputLine) -> str:
        followed = self._state.followed
        assert followed
        program, steps = followed.run[:2]
        step = min(line.step or 0, steps.count - 1)
        call, name = followed.call_of(step), program.line_name(steps.line(step))
        if call is not None:
            return tr("any.at_call", tick=call, line=name)
        return tr("any.at_tick", tick=steps.tick(step), line=name)

    def show_step(self, step: int) -> None:
        self._state.show_step(step)

    def show_breaks(self, breaks: frozenset[int]) -> None:
        self._state.breaks = breaks
        self._state.changed()

    def listed_variables(self) -> list[Variable] | None:
        """All but the grids, which have a pane of their own."""
        if self.variables is None:
            return None
        drawn = {grid.key for grid in self._state.grids}
        return [one for one in self.variables if one.key not in drawn]
