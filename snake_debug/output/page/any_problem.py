"""The report of another problem's program, whose board is one of its own variables."""

from __future__ import annotations

from functools import partial

from snake_debug.investigation.any_problem.following import Followed
from snake_debug.investigation.any_problem.result import Findings
from snake_debug.messages import plain, tr
from snake_debug.output.page.content import Content, Playable
from snake_debug.output.page.steps import steps_data
from snake_debug.output.text.any_problem import findings_lines
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import short_name


def any_content(findings: Findings, followed: Followed | None, focus: int | None = None) -> Content:
    """The page opens on the step `focus`, by default where the app does."""
    title, *text = findings_lines(findings)
    program, line = findings.program, findings.fault and findings.fault.line
    shown = followed.recorded.tried if followed else findings.failure
    return Content(
        title,
        text,
        findings_lines(findings, with_input=False)[1:],
        shown.example.text if shown else "",
        program if program.text else None,
        line,
        [line] if line else [],
        playable=partial(_playable, followed, focus) if followed else None,
    )


def _playable(followed: Followed, focus: int | None, share: float, cancel: Flag | None) -> Playable:
    steps, crash, fault = followed.run.steps, followed.crash_step, followed.recorded.tried.fault
    focus = followed.opening_step if focus is None else focus
    remarks = {crash: str(fault.summary)} if crash is not None and fault else {}
    run = steps_data(followed.run, focus, remarks, steps.tick, share, cancel)
    position = [plain(short_name(key)) for key in followed.position]
    legend = [("changed", "\xa0", tr("view.legend_changed"))]
    legend += [("position", "\xa0", f"({', '.join(position)})")] * bool(position)
    ticks = [tick for _, tick, _, _ in run.data["steps"]]
    data = {
        "first": ticks[0],
        "last": ticks[-1],
        "tick": steps.tick(focus),
        "grid": followed.grid and plain(short_name(followed.grid)),
        "position": position or None,
        "legend": legend if followed.grid else [],
        "words": {
            "unit": tr("any.tick"),
            "position": tr("any.position", tick="{tick}", last=steps.last_tick),
        },
        "run": run.data | {"isTied": True},
    }
    return Playable(data, [*run.left_out, *map(str, followed.notes)])
