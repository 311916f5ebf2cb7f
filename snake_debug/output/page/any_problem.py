"""The report of another problem's program, whose board is one of its own variables."""

from __future__ import annotations

from functools import partial

from snake_debug.investigation.any_problem.following import Followed
from snake_debug.investigation.any_problem.report import AnyReport
from snake_debug.messages import plain, tr
from snake_debug.output.page.content import Content, Playable
from snake_debug.output.page.steps import steps_data
from snake_debug.output.text.any_problem import any_lines
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import short_name


def any_content(report: AnyReport, followed: Followed | None, focus: int | None = None) -> Content:
    """The page opens on the step `focus`, by default where the app does."""
    title, *text = any_lines(report)
    program = report.program
    line = report.fault.line if report.fault else None
    shown = followed.recorded.result if followed else report.failing_result
    return Content(
        title,
        text,
        any_lines(report, with_input=False)[1:],
        shown.trial.text if shown else "",
        program if program.text else None,
        line,
        [line] if line else [],
        playable=partial(_playable, followed, focus) if followed else None,
    )


def _playable(followed: Followed, focus: int | None, share: float, cancel: Flag | None) -> Playable:
    steps, crash = followed.run.steps, followed.crash_step
    said = followed.crash_message
    focus = followed.opening_step if focus is None else focus
    remarks = {crash: str(said)} if crash is not None and said else {}
    run = steps_data(followed.run, focus, remarks, steps.tick, share, cancel)
    position = [plain(short_name(key)) for key in followed.position]
    legend = [("changed", "\xa0", tr("view.legend_changed"))]
    if position:
        legend.append(("position", "\xa0", f"({', '.join(position)})"))
    ticks = [tick for _, tick, _, _ in run.data["steps"]]
    data = {
        "first": ticks[0],
        "last": ticks[-1],
        "tick": steps.tick(focus),
        "grid": plain(short_name(followed.grids[0])) if followed.grids else None,
        "position": position or None,
        "legend": legend if followed.grids else [],
        "words": {
            "unit": tr("any.tick"),
            "position": tr("any.position", tick="{tick}", last=steps.last_tick),
        },
        "run": run.data | {"isTied": True},
    }
    return Playable(data, [*run.left_out, *map(str, followed.notes)])
