"""The watches, and the condition whose hits stop playback and can filter the timeline."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from snake_debug.messages import tr
from snake_debug.ui.code.asking import Asking
from snake_debug.ui.debugger import moves
from snake_debug.ui.debugger.shared import SharedState

if TYPE_CHECKING:
    from snake_debug.investigation.pipeline import Investigation
    from snake_debug.programs.expressions.compiler import Expression, ExpressionCompiler
    from snake_debug.programs.expressions.names import ProgramNames
    from snake_debug.ui.code.asking import TextAnswerer
    from snake_debug.ui.code.view import CodeView

_NO_HIT = {0: "view.no_hits", 1: "view.no_later_hit", -1: "view.no_earlier_hit"}


class SnakeAsking(Asking):
    """A condition on the judge's game alone needs no program, and is answered at once."""

    def __init__(self, shared: SharedState, program: Callable[[], Investigation | None]) -> None:
        super().__init__(shared)
        self.shared = shared
        self._program = program

    @property
    def reserved(self) -> Sequence[str]:
        from snake_debug.snake.game.conditions.condition import SnakeCompiler

        return SnakeCompiler.reserved

    def recorded(self) -> CodeView | None:
        return self.shared.view.code_view

    def names(self) -> ProgramNames:
        from snake_debug.programs.expressions.names import guessed_names

        investigation = self._program()
        if self.recorded() is None and investigation and investigation.can_trace:
            return guessed_names(investigation.program)
        return super().names()

    def compiler(self, text: str, names: ProgramNames) -> ExpressionCompiler:
        from snake_debug.snake.game.conditions.condition import SnakeCompiler

        return SnakeCompiler(text, names, self.shared.view.numbering)

    def answerer(self) -> TextAnswerer:
        from snake_debug.investigation.diagnosis.asking import answer

        view = self.shared.view
        assert view.diagnosis
        return partial(answer, view.diagnosis, view.recording)

    def suggested_keys(self) -> Iterable[str]:
        code = self.recorded()
        roles = code.run.roles if code else {}
        return [key for key, role in roles.items() if role in ("clock", "direction")]

    def needs_run(self, condition: Expression) -> bool:
        return bool(condition.names)

    def publish(self) -> None:
        condition = self.questions.condition
        view = self.shared.view
        filtering = view.filtering and condition is not None
        changed = replace(view, condition=condition, watches=self.table, filtering=filtering)
        self.shared.show(changed, keep_notice=True)

    def hits(self) -> Sequence[int]:
        return self.shared.view.hits

    def tick(self) -> int:
        return self.shared.view.second

    def show_hit(self, tick: int, step: int | None) -> None:
        view = moves.to_second(self.shared.view, tick)
        if step is not None and view.code and view.code.step != step:
            view = replace(view, picked_step=step)
        self.shared.show(view)

    def say_no_hit(self, direction: int) -> None:
        self.shared.go(None)
        self.shared.say(tr(_NO_HIT[direction]), "key" if direction else "warning")

    def ask_condition(self) -> None:
        from snake_debug.ui.debugger.dialogs.condition import snake_condition_prompt

        has_program = self._program() is not None
        snake_condition_prompt(self, self.shared.view.numbering, has_program).open(
            self.set_condition
        )

    def clear(self) -> None:
        self.shared.notice = None
        self.set_condition(None)

    def toggle_filter(self) -> None:
        view = self.shared.view
        self.shared.show(replace(view, filtering=not view.filtering))

    def to_next_row(self, step: int) -> None:
        """Move one row of the timeline: a second, or while it is filtered, a hit."""
        if self.shared.view.filtering:
            self.to_hit(step)
        else:
            self.shared.show(moves.by_seconds(self.shared.view, step))
