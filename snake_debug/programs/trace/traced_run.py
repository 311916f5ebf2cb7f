"""A program with its recorded steps, which is all that a view of code and variables needs."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import leaf
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.values import Variable


class TracedRun(NamedTuple):
    """What the views of every problem share. A problem adds only `roles` and `pinned`."""

    program: Program
    steps: Steps
    roles: Mapping[str, str] = {}
    """What some variables are known to hold, by key. The most important come first."""
    pinned: Sequence[str] = ()
    """The keys of variables that are wanted inside calls too, where they are out of scope."""

    def variables(self, step: int, since: int | None = None) -> list[Variable]:
        """MAY RE-RUN, as `Steps.variables` does."""
        found = self.steps.variables(step, since)
        in_scope = {one.key for one in found}
        for key in self.pinned:
            if key not in in_scope and (pinned := self.steps.variable(key, step, since)):
                found.append(pinned)
        return found

    def by_interest(self, variables: Sequence[Variable]) -> tuple[list[Variable], list[Variable]]:
        """Those that the main loop uses, the known ones first; and the leftovers of reading."""
        names = _names_in_play(self.steps, self.program)
        ranks = {key: rank for rank, key in enumerate(self.roles)}
        active = [v for v in variables if v.key in ranks or v.changed or leaf(v.key) in names]
        active.sort(key=lambda variable: ranks.get(variable.key, len(ranks)))
        return active, [variable for variable in variables if variable not in active]


@lru_cache(maxsize=2)
def _names_in_play(steps: Steps, program: Program) -> set[str]:
    start = steps.span(0).stop if steps.last_tick else 0
    lines = program.lines
    ran = (lines[line - 1] for line in steps.executed_lines(range(start, steps.count)))
    return set(re.findall(r"\w+", " ".join(ran)))
