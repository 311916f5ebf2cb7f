"""Writes the text that means a given variable, for a click on it or a name typed beside it."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

from snake_debug.programs.expressions.compiler import Expression
from snake_debug.programs.expressions.evaluating import meanings_in_ticks
from snake_debug.programs.expressions.names import GLOBAL, OWN
from snake_debug.programs.trace.format import short_name
from snake_debug.programs.trace.scope import root_name
from snake_debug.programs.trace.steps import Steps


def key_text(key: str, reserved: Collection[str]) -> str:
    text = re.sub(r"@[0-9]+", "", short_name(key))
    return f"{OWN}.{text}" if root_name(key) in reserved else text


def functions_at(expression: Expression, steps: Steps, step: int) -> dict[str, str]:
    """Whose variable each name is at this step.

    None outside the main loop: the `d` that `main` has read is seldom the one that is meant.
    """
    first = steps.span(1)
    functions = {
        steps.trace.sites[at].function for at in set(steps.trace.steps[first.start : first.stop])
    }
    if not (0 < steps.tick(step) < steps.last_tick or steps.site(step).function in functions):
        return {}
    found = (steps.visibility.meaning(*used, step) for used in expression.names)
    return {variable.name: variable.function for variable in found if variable}


def with_functions(expression: Expression, functions: Mapping[str, str], steps: Steps) -> str:
    """Its text, with `bfs.d` for a `d` of `bfs` that would by itself be taken for another."""
    taken = meanings_in_ticks(expression, steps)
    others = {
        used.name: functions[used.name] or GLOBAL
        for used, variable in taken.items()
        if used.function is None and functions.get(used.name) not in (None, variable.function)
    }

    def respelt(word: re.Match[str]) -> str:
        name = word["name"]
        return f"{others[name]}.{name}" if name in others else word[0]

    names = rf"""'[^']*'|"[^"]*"|(?:\.|->)\s*[\w$]+|(?:{OWN}\.)?(?P<name>[\w$]+)"""
    return re.sub(names, respelt, expression.text)
