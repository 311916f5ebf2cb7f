"""The breakpoint: a condition whose hits stop playback and can filter the timeline."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from snake_debug.messages import tr
from snake_debug.ui.debugger import moves
from snake_debug.ui.debugger.shared import Feature
from snake_debug.ui.kit.positions import neighbour_in

if TYPE_CHECKING:
    from snake_debug.snake.game.conditions.condition import Condition


class Breakpoint(Feature):
    def ask(self) -> None:
        from snake_debug.ui.debugger.dialogs.condition import condition_prompt

        text = self.view.condition.text if self.view.condition else ""
        condition_prompt(text, self.view.numbering).open(self.set)

    def set(self, condition: Condition) -> None:
        """Go to the first hit from the cursor on, or else to the very first."""
        self.shared.show(replace(self.view, condition=condition))
        if hits := self.view.hits:
            self.shared.go(next((hit for hit in hits if hit >= self.view.second), hits[0]))
        else:
            self.shared.say(tr("view.no_hits"), "warning")

    def clear(self) -> None:
        self.shared.show(replace(self.view, condition=None, filtering=False))

    def toggle_filter(self) -> None:
        self.shared.show(replace(self.view, filtering=not self.view.filtering))

    def to_hit(self, step: int) -> None:
        second = neighbour_in(self.view.hits, self.view.second, step)
        self.shared.go(second)
        if second is None:
            self.shared.say(tr("view.no_later_hit" if step > 0 else "view.no_earlier_hit"))

    def to_next_row(self, step: int) -> None:
        """Move one row of the timeline: a second, or while it is filtered, a hit."""
        if self.view.filtering:
            self.to_hit(step)
        else:
            self.shared.show(moves.by_seconds(self.view, step))
