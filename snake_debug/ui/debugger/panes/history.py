"""The chosen cell's history. A click on a line goes to its second."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence

from textual.events import Click

from snake_debug.messages import tr
from snake_debug.snake.game.cell_history import Visit
from snake_debug.ui.debugger.panes.view_pane import Seek, ViewPane
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, lit, wrap

_ROLES = {"eaten": "event-apple", "served": "event-apple", "hit": "event-end", "left": "quiet"}


class HistoryPane(ViewPane):
    _shown: Sequence[Visit] = ()

    def draw(self, width: int, height: int) -> list[Row]:
        view, visits = self.view, self.view.visits
        if view.chosen is None:
            return []
        rows: list[Row] = [((" " + tr("view.history", cell=view.cell(view.chosen)), "title"),)]
        position = bisect_left(visits, view.second, key=lambda visit: visit.second)
        top = page_top(position, len(visits), height - 1)
        self._shown = visits[top : top + height - 1]
        digits = len(str(view.last_second))
        for visit in self._shown:
            now = visit.second == view.second
            row: Row = (
                (f"{'>' if now else ' '}{visit.second:>{digits}} ", "quiet"),
                (str(visit.message), _ROLES.get(visit.kind, "")),
            )
            rows.append(lit(row, "cursor", width) if now else row)
        return rows if visits else rows + wrap([(tr("view.no_history"), "quiet")], width)

    def on_click(self, event: Click) -> None:
        if 0 < event.y <= len(self._shown):
            self.post_message(Seek(self._shown[event.y - 1].second))
