"""Finds the subscripts outside their containers, for a host that sends expressions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from snake_debug.programs.trace.operands import EvaluatedOperands, Outside, Subscript


class EvaluatedOutside(Mapping[int, tuple[Outside, ...]]):
    """From a step that has operands to its subscripts that are out of range, evaluated on demand.

    `depth_changes` has 1 for the site of an entry, -1 for that of a return, and otherwise 0. Steps
    from `stop` on have no recorded values.
    """

    def __init__(
        self,
        subscripts: Sequence[Sequence[Any]],
        operands: EvaluatedOperands,
        steps: Sequence[int],
        depth_changes: Sequence[int],
        outcomes: Iterable[tuple[int, int, bool]],
        inexact: Collection[str],
        stop: int,
    ) -> None:
        self._subscripts, self._operands, self._steps = subscripts, operands, steps
        self._depth_changes, self._all_outcomes = depth_changes, outcomes
        self._inexact, self._stop = inexact, min(stop, len(steps))

    @cached_property
    def _outcomes(self) -> dict[int, dict[int, bool]]:
        found: dict[int, dict[int, bool]] = defaultdict(dict)
        for step, condition, value in self._all_outcomes:
            found[step][condition] = value
        return found

    def __iter__(self) -> Iterator[int]:
        return iter(self._operands)

    def __len__(self) -> int:
        return len(self._operands)

    def __getitem__(self, step: int) -> tuple[Outside, ...]:
        if step not in self._operands:
            raise KeyError(step)
        rows = self._subscripts[self._steps[step]]
        found = (self._outside(Subscript(*row), step) for row in rows)
        return tuple(dict.fromkeys(filter(None, found)))

    def _outside(self, subscript: Subscript, step: int) -> Outside | None:
        moment = step if subscript.is_late else step - 1
        found = self._operands.outside(subscript, moment, self._inexact)
        if not (found and (subscript.guards or subscript.follows_call or subscript.is_late)):
            return found
        returns, has_ended = self._returns(step)
        outcomes = {
            condition: value
            for at in (step, *returns)
            for condition, value in self._outcomes.get(at, {}).items()
        }
        if not subscript.is_reached(outcomes):
            return None
        if subscript.follows_call or subscript.is_late:
            # A call may have changed the index or the container, or never have come back.
            later = (self._operands.outside(subscript, at, self._inexact) for at in returns)
            if not has_ended or any(other != found for other in later):
                return None
        return found

    def _returns(self, step: int) -> tuple[list[int], bool]:
        """The steps that come back to this one's statement, and whether all its calls did."""
        found: list[int] = []
        depth = 0
        for at in range(step + 1, self._stop):
            change = self._depth_changes[self._steps[at]]
            if not depth and change <= 0:
                return found, True
            depth += change
            if not depth:
                found.append(at)
        is_calling = (
            self._stop < len(self._steps) and self._depth_changes[self._steps[self._stop]] > 0
        )
        return found, not (depth or is_calling)
