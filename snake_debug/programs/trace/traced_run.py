"""A program with its recorded steps, which is all that a view of code and variables needs."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import leaf
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.variables import Variable


class TracedRun(NamedTuple):
    """What the views of every problem share. A problem adds only `roles` and `pinned`."""

    program: Program
    steps: Steps
    roles: Mapping[str, str] = {}
    """What some variables are known to hold, by key. The most important come first."""
    pinned: Sequence[str] = ()
    """The keys of variables that are wanted inside calls too, where they are out of scope."""

    def is_same_run(self, other: TracedRun) -> bool:
        """Steps mean the same in every recording of one program on one input."""
        ours, theirs = self.steps, other.steps
        is_alike = ours.count == theirs.count and ours.reruns.text == theirs.reruns.text
        return ours is theirs or (is_alike and self.program == other.program)

    def variables(
        self, step: int, since: int | None = None, frame: int | None = None
    ) -> list[Variable]:
        """MAY RE-RUN, as `Steps.variables` does."""
        found = self.steps.variables(step, since, frame)
        in_scope = {one.key for one in found}
        for key in self.pinned:
            exists = key not in in_scope and self.steps.visibility.has(key, step)
            if exists and (pinned := self.steps.variable(key, step, since)):
                found.append(pinned)
        return found

    def by_interest(self, variables: Sequence[Variable]) -> tuple[list[Variable], list[Variable]]:
        """Those that the main loop uses, the known ones first; and the leftovers of reading."""
        names = _names_in_play(self.steps, self.program)
        ranks = {key: rank for rank, key in enumerate(self.roles)}
        active = [v for v in variables if v.key in ranks or v.changed or leaf(v.key) in names]
        active.sort(key=lambda variable: ranks.get(variable.key, len(ranks)))
        return active, [variable for variable in variables if variable not in active]

    def is_written_in_play(self, variable: Variable) -> bool:
        """Whether the main loop may change it, as it does a queue and not a table of directions."""
        return leaf(variable.key) in _names_written(self.steps)


@lru_cache(maxsize=2)
def _names_written(steps: Steps) -> set[str]:
    start = steps.span(0).stop if steps.last_tick else 0
    sites = (steps.trace.sites[site] for site in set(steps.trace.steps[start:]))
    return {leaf(key) for site in sites for key in site.writes}


@lru_cache(maxsize=2)
def _names_in_play(steps: Steps, program: Program) -> set[str]:
    start = steps.span(0).stop if steps.last_tick else 0
    lines = program.lines
    ran = (lines[line - 1] for line in steps.executed_lines(range(start, steps.count)))
    return set(re.findall(r"\w+", " ".join(ran)))
