"""All variables. From one, a key leads to its last change, its writes or its watch."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from textual.binding import Binding, BindingType

from snake_debug.investigation.diagnosis.result import ROLE_ORDER
from snake_debug.messages import keyed, tr
from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.programs.trace.values import Index
from snake_debug.programs.trace.variables import Variable
from snake_debug.ui.code.variable_rows import (
    change_mark,
    grid_lines,
    value_lines,
)
from snake_debug.ui.kit.dialogs.menu import Choice, Menu
from snake_debug.ui.kit.keys import letter_keys
from snake_debug.ui.kit.rows import Row, fit

_WIDTH = 74
_DETAIL_HEIGHT = 8
_ROLE_NAMES = keyed("code.role_{}", ROLE_ORDER)

Wish = Literal["last_change", "writes", "watch", "grid"]


class VariableList(Menu[tuple[Variable, Wish]]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "wish('writes')", priority=True),
        *(Binding(key, "wish('watch')") for key in letter_keys("w")),
        *(Binding(key, "wish('grid')") for key in letter_keys("g")),
    ]

    def show_hints(self, first: Iterable[tuple[str, str]]) -> None:
        self._hints = [("enter", tr("keys.bar_change")), ("right", tr("writes.hint"))]
        self._hints.append(("w", tr("asking.bar_watch")))
        if any(isinstance(entry, Choice) and entry.value[0].rows for entry in self.entries):
            self._hints.append(("g", tr("grid.hint")))
        self._hints.append(("esc", tr("dialog.close")))
        super().show_hints(first)

    def action_wish(self, wish: Wish) -> None:
        if (chosen := self.highlighted) and (wish != "grid" or chosen[0].rows):
            self.close((chosen[0], wish))


def variable_list(variables: Sequence[Variable], run: TracedRun, focus: Index) -> VariableList:
    active, idle = run.by_interest(variables)
    variables = [*active, *idle]
    choices: list[Choice[tuple[Variable, Wish]]] = []
    for variable in variables:
        role = run.roles.get(variable.key)
        row: Row = (
            change_mark(variable),
            (fit(variable.name, 18), "code-name"),
            (fit(f" {tr(_ROLE_NAMES[role])}" if role in _ROLE_NAMES else "", 11), "rival"),
            (fit(variable.text, _WIDTH - 31), "changed" if variable.changed else ""),
        )
        lines = (
            grid_lines(variable, focus, _WIDTH, _DETAIL_HEIGHT - 2)
            if variable.is_board
            else value_lines(variable, _WIDTH, _DETAIL_HEIGHT)
        )
        choices.append(Choice(row, (variable, "last_change"), [row for row, _ in lines]))
    start = next((at for at, variable in enumerate(variables) if variable.changed), None)
    return VariableList(
        tr("code.choose_variable"), choices, start=start, detail_height=_DETAIL_HEIGHT
    )
