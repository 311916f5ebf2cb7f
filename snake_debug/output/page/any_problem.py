"""The report of another problem's program, whose board is one of its own variables."""

from __future__ import annotations

from functools import partial

from snake_debug.investigation.any_problem.following import Followed
from snake_debug.investigation.any_problem.report import AnyReport
from snake_debug.investigation.levels import DEFAULT_LEVEL, Level
from snake_debug.messages import plain, tr
from snake_debug.output.page.content import Content, Playable
from snake_debug.output.page.hints import Telling, hints_of
from snake_debug.output.page.keeping import kept_steps
from snake_debug.output.page.steps import Watched, steps_data, with_watches
from snake_debug.output.text.any_problem import (
    any_blocks,
    any_lines,
    any_next_step,
    outcome,
    sample_lines,
)
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import short_name


def any_content(
    report: AnyReport,
    followed: Followed | None,
    level: Level = DEFAULT_LEVEL,
    focus: int | None = None,
    watched: Watched | None = None,
) -> Content:
    """The page opens on the step `focus`, by default where the app does."""

    def tell(at: Level) -> Telling:
        told = report.told(at)
        return Telling(any_next_step(told), [sample_lines(told), *any_blocks(told, False)])

    told = report.told(level)
    title, *text = any_lines(told)
    line = told.fault.line if told.fault else None
    shown = followed.recorded.result if followed else report.failing_result
    return Content(
        title,
        text,
        hints_of(tell, level, is_puzzling=report.failing_result is not None),
        str(outcome(shown)) if shown else "",
        shown.trial.text if shown else "",
        report.program if report.program.text else None,
        [line] if line else [],
        playable=partial(_playable, followed, level, focus, watched) if followed else None,
    )


def _playable(
    followed: Followed,
    level: Level,
    focus: int | None,
    watched: Watched | None,
    share: float,
    cancel: Flag | None,
) -> Playable:
    run, steps, said = followed.run, followed.run.steps, followed.crash_message
    if focus is None or focus == followed.crash_step:
        focus = followed.opening_step(Level.INPUT)
    crash = followed.told_crash_step(level)
    stops = {Level.INPUT: focus} | ({} if crash is None else {Level.LINE: crash})
    centre = focus if crash is None else crash
    kept = kept_steps(run, centre, stops.values(), share, cancel)
    lines = steps_data(run, kept, centre, steps.tick, share, cancel)
    # A stop may lie apart from the ticks that are kept. The line buttons lead on from it.
    ends = [steps.tick(one.step) for one in kept]
    position = [plain(short_name(key)) for key in followed.position]
    legend = [("changed", "\xa0", tr("view.legend_changed"))]
    if position:
        legend.append(("position", "\xa0", f"({', '.join(position)})"))
    remarks = {crash: str(said)} if crash is not None and said else {}
    data = {
        "first": ends[0],
        "last": ends[-1],
        "stops": {int(at): (steps.tick(step), step) for at, step in stops.items()},
        "grids": [plain(short_name(key)) for key in followed.grids],
        "position": position or None,
        "legend": legend if followed.grids else [],
        "words": {
            "unit": tr("any.tick"),
            "position": tr("any.position", tick="{tick}", last=steps.last_tick),
        },
        "run": lines.data | {"isTied": True, "remarks": remarks},
    }
    left_out = [*lines.left_out, *map(str, followed.notes)]
    if (count := len(set(ends))) <= steps.last_tick:
        left_out.append(tr("page.some_ticks", kept=count, count=steps.last_tick + 1))
    return with_watches(Playable(data, left_out), watched, steps.tick(centre), share)
