"""Every variable in full. Choosing one goes to the line that last changed it."""

from __future__ import annotations

from collections.abc import Sequence

from snake_debug.investigation.diagnosis.result import ROLE_ORDER
from snake_debug.messages import keyed, tr
from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.programs.trace.values import Index, Variable
from snake_debug.ui.code.variable_rows import (
    change_mark,
    grid_lines,
    value_lines,
)
from snake_debug.ui.kit.dialogs.menu import Choice, Menu
from snake_debug.ui.kit.rows import Row, fit

_WIDTH = 74
_DETAIL_HEIGHT = 8
_ROLE_NAMES = keyed("code.role_{}", ROLE_ORDER)


def variable_list(variables: Sequence[Variable], run: TracedRun, focus: Index) -> Menu[Variable]:
    active, idle = run.by_interest(variables)
    variables = [*active, *idle]
    choices = []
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
            if variable.rows
            else value_lines(variable, _WIDTH, _DETAIL_HEIGHT)
        )
        choices.append(Choice(row, variable, [row for row, _ in lines]))
    start = next((at for at, variable in enumerate(variables) if variable.changed), None)
    return Menu(tr("code.choose_variable"), choices, start=start, detail_height=_DETAIL_HEIGHT)
