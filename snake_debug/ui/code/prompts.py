"""Asks for a watch, a condition or a line's breakpoint, with the names that can be used."""

from __future__ import annotations

import re
from collections.abc import Sequence

from snake_debug.messages import UserError, msg, plain, tr
from snake_debug.programs.expressions.compiler import Expression
from snake_debug.programs.expressions.names import offered_names
from snake_debug.programs.expressions.reading import ExpressionError
from snake_debug.programs.trace.scope import root_name
from snake_debug.ui.code.asking import Asking
from snake_debug.ui.code.view import CodeView
from snake_debug.ui.kit.dialogs.prompt import Prompt
from snake_debug.ui.kit.rows import Row, fit, wrap

NOTES_WIDTH = 76
_MOST_NAME_ROWS = 3
_BREAKPOINT = re.compile(r"\s*(?:(?P<line>[0-9][0-9:]*)\s*)?(?:if\b|$)")


def name_rows(asking: Asking) -> list[Row]:
    """The program's variables, those on the screen first. Then the problem's own names."""
    in_scope = [root_name(variable.key) for variable in asking.variables() or ()]
    own = offered_names(dict.fromkeys([*in_scope, *asking.names().listed]), asking.reserved)
    rows: list[Row] = []
    for key, names in (("asking.your_names", own), ("asking.judge_names", asking.reserved)):
        if names:
            spans = [(tr(key), "quiet"), (plain(" ".join(names)), "code-name")]
            rows += wrap(spans, NOTES_WIDTH, _MOST_NAME_ROWS, indent=0)
    return rows


def example_rows(key: str) -> list[Row]:
    return wrap([(tr(key), "quiet")], NOTES_WIDTH, indent=0)


def watch_prompt(asking: Asking) -> Prompt[Expression]:
    """Closes with a new watch, or with one that is to go."""
    columns, tick = asking.table.columns, asking.tick()

    def parse(text: str) -> Expression:
        numbered = {str(number): one.watch for number, one in enumerate(columns, 1)}
        return numbered.get(text.strip()) or asking.parse(text, is_watch=True)

    listed: list[Row] = [
        (
            (f"{number} ", "key"),
            (fit(plain(f"{one.watch.text} = {one.value(tick)}"), NOTES_WIDTH - 3), ""),
        )
        for number, one in enumerate(columns, 1)
    ]
    notes = [*name_rows(asking), *example_rows("asking.watch_examples"), *listed]
    return Prompt(
        tr("asking.ask_watch_or_remove" if listed else "asking.ask_watch"), parse, "", notes
    )


def condition_prompt(asking: Asking, heading: str, notes: Sequence[Row]) -> Prompt[Expression]:
    condition = asking.questions.condition
    return Prompt(heading, asking.parse, condition.text if condition else "", notes, select=True)


def break_prompt(code: CodeView, asking: Asking) -> Prompt[tuple[int, Expression | None]]:
    """Takes `15`, `15 if cnt == 57`, or a condition alone for the lit line."""
    program, lit = code.run.program, code.run.steps.line(code.lit_step)

    def parse(text: str) -> tuple[int, Expression | None]:
        start = _BREAKPOINT.match(text)
        has_condition = start is None or start[0].endswith("if")
        typed = (start["line"] if start else None) or ""
        line = lit if has_condition and not typed else program.line_named(typed)
        if not line:
            first, last = (program.place(program.shown_lines[at]) for at in (0, -1))
            raise UserError(msg("code.line_up_to", first=first, last=last))
        skipped = start.end() if start else 0
        try:
            condition = (
                asking.compiler(text[skipped:], asking.names()).condition()
                if has_condition
                else None
            )
        except ExpressionError as error:
            error.column += skipped
            raise
        return line, condition

    listed: list[Row] = [
        ((fit(plain(f"{program.place(line)} if {condition.text}"), NOTES_WIDTH), "breakpoint"),)
        for line, condition in asking.questions.line_conditions
    ]
    notes = [*example_rows("asking.break_examples"), *name_rows(asking), *listed]
    return Prompt(tr("code.ask_break"), parse, str(program.place(lit)), notes, select=True)
