"""A traced run's lines, variables, prints and watches, as far as a page keeps them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from snake_debug.messages import Message, plain, tr
from snake_debug.output.page.content import Json, Playable
from snake_debug.output.page.keeping import Kept, around, kept_ticks
from snake_debug.output.page.values import Numbered, StoredValues
from snake_debug.programs.expressions.answers import Answers
from snake_debug.programs.expressions.compiler import Expression
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.traced_run import TracedRun

_OUTPUT_LINES, _OUTPUT_COLUMNS = 600, 200


class Watched(NamedTuple):
    """The user's watches on one run."""

    columns: Mapping[str, Sequence[str]]
    """By each watch's text, its value in each tick."""
    steps: Steps
    """The run, cut into those ticks."""
    notes: Sequence[Message] = ()


def watched(
    answers: Answers[str] | None, wanted: Sequence[Expression] | None = None
) -> Watched | None:
    """Of all the watches that were answered, or of those among them that are `wanted`."""
    if answers is None:
        return None
    pairs = zip(answers.questions.watches, answers.columns, strict=True)
    columns = {one.text: values for one, values in pairs if wanted is None or one in wanted}
    return Watched(columns, answers.steps, answers.notes) if columns else None


def steps_data(
    run: TracedRun,
    kept: Sequence[Kept],
    focus: int,
    tick_of: Callable[[int], int],
    share: float,
    cancel: Flag | None,
) -> Playable:
    steps, stored, scopes = run.steps, StoredValues(), Numbered[tuple[int, ...]]()
    listed = []
    for step, sampled, is_whole in kept:
        if cancel and cancel.is_set():
            raise Cancelled
        active, idle = sampled.by_interest(sampled.variables(step)) if sampled else ((), ())
        scope = scopes(tuple(map(stored.number, (*active, *idle))))
        listed.append((step, tick_of(step), steps.line(step), scope, int(is_whole)))
    output = _output(run, focus, share)
    data: Json = {
        "steps": listed,
        "scopes": scopes.values,
        "values": stored.values.values,
        "rows": stored.rows.values,
        "output": output,
        "count": steps.count,
    }
    left_out = []
    if (whole := sum(one.is_whole for one in kept)) < steps.count:
        left_out.append(tr("page.some_steps", kept=whole, count=steps.count))
    if len(output) < len(steps.output):
        left_out.append(tr("page.some_output", kept=len(output), count=len(steps.output)))
    return Playable(data, left_out)


def with_watches(playable: Playable, watches: Watched | None, tick: int, share: float) -> Playable:
    """Each watch is stored as the ticks at which it changes."""
    if watches is None:
        return playable
    count = min(map(len, watches.columns.values()))
    ticks = kept_ticks(tick, count, share)
    columns = [
        (
            plain(text),
            [(at, values[at]) for at in ticks if at == ticks[0] or values[at] != values[at - 1]],
        )
        for text, values in watches.columns.items()
    ]
    data = {"first": ticks[0], "last": ticks[-1], "columns": columns}
    data["notes"] = list(map(str, watches.notes))
    left_out = list(playable.left_out)
    if len(ticks) < count:
        left_out.append(tr("page.some_watches", first=ticks[0], last=ticks[-1], end=count - 1))
    return Playable(playable.data | {"watches": data}, left_out)


def _output(run: TracedRun, focus: int, share: float) -> list[tuple[int, str]]:
    lines = run.steps.output
    at = bisect_left(lines, focus, key=lambda line: line.step or 0)
    kept = around(at, ceil(_OUTPUT_LINES * share), len(lines))
    last = run.steps.count - 1
    return [
        (min(line.step or 0, last), plain(line.text[:_OUTPUT_COLUMNS].expandtabs(4)))
        for line in lines[kept.start : kept.stop]
    ]
