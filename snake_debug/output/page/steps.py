"""A traced run's lines, variables and prints, for the steps near those that matter."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Hashable, Mapping, Sequence
from math import ceil
from typing import Generic, TypeVar

from snake_debug.messages import plain, tr
from snake_debug.output.page.content import Json, Playable
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.trace.traced_run import TracedRun

H = TypeVar("H", bound=Hashable)

_STEPS = 4_000
_STEPS_ELSEWHERE = 200
_CELLS = 6_000_000
"""The most steps times cells of their grids. The time to make a page grows with that."""
_LEAST_STEPS = 40
_OUTPUT_LINES, _OUTPUT_COLUMNS = 600, 200


class Numbered(Generic[H]):
    """Stores each distinct value once. Calling it gives the value's index in `values`."""

    def __init__(self) -> None:
        self._numbers: dict[H, int] = {}

    def __call__(self, value: H) -> int:
        return self._numbers.setdefault(value, len(self._numbers))

    @property
    def values(self) -> list[H]:
        return list(self._numbers)


def steps_data(
    run: TracedRun,
    focus: int,
    remarks: Mapping[int, str],
    tick_of: Callable[[int], int],
    share: float,
    cancel: Flag | None,
) -> Playable:
    """The page opens on `focus`. `remarks` are sentences on single steps, which are kept too."""
    steps = run.steps
    kept = _kept_steps(run, focus, list(remarks), share, cancel)
    rows = Numbered[tuple[str, ...]]()
    values = Numbered[Hashable]()
    scopes = Numbered[tuple[int, ...]]()
    listed = []
    for step in kept:
        if cancel and cancel.is_set():
            raise Cancelled
        steps.load(step, cancel)
        active, idle = run.by_interest(run.variables(step))
        scope = []
        for variable in (*active, *idle):
            shown = tuple(map(rows, variable.rows)) if variable.rows else variable.text
            scope.append(values((variable.name, shown)))
        listed.append((step, tick_of(step), steps.line(step), scopes(tuple(scope))))
    output = _output(run, focus, share)
    data: Json = {
        "steps": listed,
        "focus": kept.index(focus),
        "remarks": dict(remarks),
        "scopes": scopes.values,
        "values": values.values,
        "rows": rows.values,
        "output": output,
    }
    left_out = []
    if len(kept) < steps.count:
        left_out.append(tr("page.some_steps", kept=len(kept), count=steps.count))
    if len(output) < len(steps.output):
        left_out.append(tr("page.some_output", kept=len(output), count=len(steps.output)))
    return Playable(data, left_out)


def around(focus: int, most: int, count: int) -> range:
    """At most `most` of 0 to count - 1, mostly those that lead up to `focus`."""
    start = max(min(focus - most * 3 // 4, count - most), 0)
    return range(start, min(start + most, count))


def _kept_steps(
    run: TracedRun, focus: int, others: Sequence[int], share: float, cancel: Flag | None
) -> list[int]:
    steps = run.steps
    steps.load(focus, cancel)
    cells = sum(len(row) for one in steps.variables(focus) for row in one.rows or ())
    most = max(int(min(_STEPS, _CELLS // max(cells, 1)) * share), _LEAST_STEPS)
    kept = set(around(focus, most, steps.count))
    for step in others:
        kept.update(around(step, min(most, _STEPS_ELSEWHERE), steps.count))
    return sorted(kept)


def _output(run: TracedRun, focus: int, share: float) -> list[tuple[int, str]]:
    lines = run.steps.output
    at = bisect_left(lines, focus, key=lambda line: line.step or 0)
    kept = around(at, ceil(_OUTPUT_LINES * share), len(lines))
    last = run.steps.count - 1
    return [
        (min(line.step or 0, last), plain(line.text[:_OUTPUT_COLUMNS].expandtabs(4)))
        for line in lines[kept.start : kept.stop]
    ]
