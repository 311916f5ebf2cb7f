"""Chooses what a page keeps of a long run: the end of every tick first, and then lines."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.scope import root_name
from snake_debug.programs.trace.traced_run import TracedRun

_TICKS, _TICKS_WITH_VALUES = 12_000, 2_000
_STEPS, _STEPS_ELSEWHERE = 10_000, 200
_CELLS, _DRAWN_CELLS = 6_000_000, 120_000_000
"""The most steps times cells: of all grids, and of the drawn one. A page's time grows with that."""
_LEAST_STEPS = 40
_LEAD_OF_TICKS = 16


class Kept(NamedTuple):
    """A step of the page."""

    step: int
    run: TracedRun | None
    """One that has this step's values at hand. None where only its line is kept."""
    is_whole: bool
    """Whether that has all the variables, and not only those that are drawn."""


def around(focus: int, most: int, count: int) -> range:
    """At most `most` of 0 to count - 1, mostly those that lead up to `focus`."""
    start = max(min(focus - most * 3 // 4, count - most), 0)
    return range(start, min(start + most, count))


def kept_ticks(focus: int, count: int, share: float, most: int = _TICKS) -> range:
    """They are cut only once the other details are down to a small share."""
    kept = int(min(count, most, _TICKS) * min(_LEAD_OF_TICKS * share, 1))
    return around(focus, max(kept, _LEAST_STEPS), count)


def kept_steps(
    run: TracedRun, focus: int, others: Collection[int], share: float, cancel: Flag | None
) -> list[Kept]:
    """In order. Lines are kept around `focus`, and a few around each of `others`.

    It runs the program up to four times. The variables that are drawn are the run's `pinned`.
    """
    steps = run.steps
    steps.load(focus, cancel)
    sizes = {one.key: sum(map(len, one.rows or ())) for one in run.variables(focus)}
    affordable = _CELLS // max(sum(sizes.values()), 1)

    def most(limit: int) -> int:
        return max(int(min(limit, affordable) * share), _LEAST_STEPS)

    lines = set(around(focus, most(_STEPS), steps.count))
    for step in others:
        lines.update(around(step, most(_STEPS_ELSEWHERE), steps.count))
    tick, count = steps.tick(focus), steps.last_tick + 1
    drawn_cells = max(sum(sizes.get(key, 0) for key in run.pinned), 1)
    ticks = kept_ticks(tick, count, share, _DRAWN_CELLS // drawn_cells)
    near = around(tick, min(most(_TICKS_WITH_VALUES), len(ticks)), count)
    ends = {steps.span(one)[-1] for one in ticks} - lines
    near_ends = ends.intersection(steps.span(one)[-1] for one in near)
    kept = [
        *_sampled(run, sorted(lines), True, cancel),
        *_sampled(run, sorted(near_ends), True, cancel),
        *_sampled(run, sorted(ends - near_ends), False, cancel),
    ]
    return sorted(kept, key=lambda one: one.step)


def _sampled(
    run: TracedRun, steps: Sequence[int], is_whole: bool, cancel: Flag | None
) -> list[Kept]:
    if not (steps and (is_whole or run.pinned)):
        return [Kept(step, None, False) for step in steps]
    names = () if is_whole else set(map(root_name, run.pinned))
    sampled = run._replace(steps=run.steps.sampled(steps, names, cancel))
    return [
        Kept(step, sampled, is_whole) if sampled.steps.is_loaded(step) else Kept(step, None, False)
        for step in steps
    ]
