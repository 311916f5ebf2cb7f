"""The calls under way, with their arguments. Choosing one shows its line and its variables."""

from __future__ import annotations

from collections.abc import Sequence

from snake_debug.messages import plain, tr
from snake_debug.programs.trace.arguments import Arguments
from snake_debug.programs.trace.steps import Call
from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.ui.kit.dialogs.menu import Choice, Label, Menu
from snake_debug.ui.kit.rows import Row, fit

_OUTERMOST, _INNERMOST = 100, 400
_WIDTH, _LINE_WIDTH = 74, 14


def listed_calls(calls: Sequence[Call]) -> Sequence[Call]:
    """Of a very deep recursion, both ends."""
    if len(calls) <= _OUTERMOST + _INNERMOST:
        return calls
    return [*calls[:_OUTERMOST], *calls[-_INNERMOST:]]


def stack_list(run: TracedRun, calls: Sequence[Call], arguments: Arguments, lit: int) -> Menu[int]:
    """The running call comes first. Closes with the step of the chosen one."""
    program, listed = run.program, listed_calls(calls)
    digits = len(str(len(calls)))
    entries: list[Choice[int] | Label] = []
    start = 0
    for at, call in reversed(list(enumerate(listed))):
        name = arguments.call_text(call.entry) if call.function else tr("frames.top_level")
        row: Row = (
            (f"{run.steps.level(call.step):>{digits}} ", "quiet"),
            (fit(name, _WIDTH - _LINE_WIDTH - digits - 1), "code-name"),
            (f" {tr('frames.line', line=program.line_name(call.line))}", "quiet"),
        )
        start = len(entries) if call.step == lit else start
        source: Row = ((fit(plain(program.line(call.line).strip()), _WIDTH), ""),)
        entries.append(Choice(row, call.step, [source]))
        if at == _OUTERMOST and len(listed) < len(calls):
            left_out = tr("frames.left_out", count=len(calls) - len(listed))
            entries.append(Label(((left_out, "quiet"),)))
    return Menu(tr("frames.title"), entries, start=start, detail_height=1)
