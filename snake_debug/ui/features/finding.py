"""The breakpoint: a condition whose hits stop playback and can filter the timeline."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snake_debug.game.recording import Recording
from snake_debug.messages import plain, tr
from snake_debug.ui.rows import Run
from snake_debug.ui.view import Hits

if TYPE_CHECKING:
    from snake_debug.game.conditions.condition import Condition
    from snake_debug.ui.debugger import Debugger


class Finding:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._condition: Condition | None = None

    @property
    def banner(self) -> list[Run]:
        hits = self._screen.view.hits
        if hits is None:
            return []
        count = tr("finding.hits", count=len(hits.seconds))
        return [(f"# {count}", "breakpoint"), (plain(hits.condition), "")]

    def hits_in(self, recording: Recording) -> Hits | None:
        if self._condition is None:
            return None
        before = self._screen.view.hits
        seconds = list(self._condition.seconds(recording))
        return Hits(self._condition.text, seconds, bool(before and before.filtering))

    def ask(self) -> None:
        from snake_debug.ui.dialogs.condition import condition_prompt

        text = self._condition.text if self._condition else ""
        prompt = condition_prompt(text, self._screen.view.origin)
        self._screen.app.push_screen(prompt, lambda typed: self.set(typed) if typed else None)

    def set(self, condition: Condition) -> None:
        """Go to the first hit from the cursor on, or else to the very first."""
        screen = self._screen
        self._condition = condition
        screen.update(hits=(hits := self.hits_in(screen.view.recording)))
        if hits and hits.seconds:
            later = (second for second in hits.seconds if second >= screen.view.second)
            screen.stepping.go(next(later, hits.seconds[0]))
        else:
            screen.say(tr("view.no_hits"), "warning")

    def clear(self) -> None:
        self._condition = None
        self._screen.update(hits=None)

    def toggle_filter(self) -> None:
        if hits := self._screen.view.hits:
            self._screen.update(hits=hits._replace(filtering=not hits.filtering))
