"""Evaluates expressions over a recorded run, all from one more recording."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from snake_debug.programs.expressions.arithmetic import Arithmetic
from snake_debug.programs.expressions.compiler import Expression, Moments
from snake_debug.programs.expressions.names import UsedName
from snake_debug.programs.expressions.readings import Readings
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.trace.scope import VariableName
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.values import Value

MOST_MOMENTS = 500_000
"""Of all the expressions together. A value at a later one is unknown."""

Meanings = Mapping[UsedName, VariableName]


class Asked(NamedTuple):
    expression: Expression
    line: int | None = None
    """It is asked at each step of this line, and otherwise once in each tick."""


class Series(NamedTuple):
    """An expression's values, with the step after which each was taken."""

    steps: Sequence[int | None]
    """None in a tick in which its variables do not exist."""
    values: Iterable[Value]
    """To be read once, so that no more is kept of each than its reader wants."""


def evaluate(
    asked: Sequence[Asked],
    steps: Steps,
    tick_count: int,
    arithmetic: Arithmetic,
    problem: Any = None,
    cancel: Flag | None = None,
) -> list[Series]:
    """May run the program again. `tick_count` may go past the run's end. Raises Cancelled."""
    spans = list(map(steps.span, range(steps.last_tick + 1 if steps.count else 0)))
    plans = [_plan(one, steps, spans, tick_count, cancel) for one in asked]
    wanted = sorted({at for meanings, ats in plans if meanings for at in ats if at is not None})
    variables = {variable for meanings, _ in plans for variable in meanings.values()}
    readings = Readings(steps, variables, wanted[:MOST_MOMENTS], cancel)
    found = []
    for (expression, line), (meanings, ats) in zip(asked, plans, strict=True):
        ticks = range(tick_count) if line is None else [steps.tick(at or 0) for at in ats]
        columns = {
            used: partial(readings.column, meanings.get(used), ats) for used in expression.names
        }
        found.append(Series(ats, expression.values(Moments(ticks, columns, arithmetic, problem))))
    return found


def meanings_in_ticks(expression: Expression, steps: Steps) -> Meanings:
    """Which variable each name is, for the whole run. A column that mixed two would mislead.

    They are those at the end of a pass of the main loop, or else at the latest line that has all.
    """
    if not (expression.names and steps.count):
        return {}
    usual = steps.span(1)[-1]
    return _meanings(expression, steps, [usual]) or _meanings(
        expression, steps, steps.last_step_of_each_site
    )


def _meanings(expression: Expression, steps: Steps, candidates: Iterable[int]) -> Meanings:
    visibility = steps.visibility
    for step in candidates:
        found = {used: visibility.meaning(*used, step) for used in expression.names}
        if all(found.values()):
            return {used: variable for used, variable in found.items() if variable}
    return {}


def _plan(
    asked: Asked, steps: Steps, spans: Iterable[range], tick_count: int, cancel: Flag | None
) -> tuple[Meanings, Sequence[int | None]]:
    expression, line = asked
    if line is None:
        meanings = meanings_in_ticks(expression, steps)
    else:
        on_line = steps.on_lines([line])
        lasts = (at for at in steps.last_step_of_each_site if steps.line(at) == line)
        meanings = _meanings(expression, steps, lasts)
        spans = (range(at, at + 1) for at in on_line)
    ats: list[int | None] = []
    variables = set(meanings.values())
    for span in spans if meanings or not expression.names else ():
        if cancel and cancel.is_set():
            raise Cancelled
        ats.append(steps.visibility.last_step_with(variables, span))
    if line is None:
        return meanings, (ats + [None] * tick_count)[:tick_count]
    return meanings, [at for at in ats if at is not None]
