"""A Snake program's run beside the judge's game, with the place to which each hint leads."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import TYPE_CHECKING

from snake_debug.investigation.findings import Findings
from snake_debug.investigation.levels import Level
from snake_debug.investigation.withholding import told_diagnosis
from snake_debug.messages import tr
from snake_debug.output.page.boards import boards_data
from snake_debug.output.page.content import Json, Playable
from snake_debug.output.page.keeping import Kept, around, kept_steps
from snake_debug.output.page.steps import Watched, steps_data, with_watches
from snake_debug.output.text.divergence import sentence
from snake_debug.output.text.remarks import remarks
from snake_debug.programs.running.process import Flag
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.state import State

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis

_APPLES_BY_LINE = 1_200_000
"""The most steps times apples. It cuts only a board with more apples than the judge gives."""


def run_data(
    told: Findings, watched: Watched | None, share: float, cancel: Flag | None
) -> Playable:
    diagnosis = told.diagnosis
    assert diagnosis
    if watched and not diagnosis.aligned:
        # As in the app, the watches' passes stand in for the seconds that are not known.
        diagnosis = diagnosis._replace(steps=watched.steps)
    steps, judge, numbering = diagnosis.steps, record(diagnosis.puzzle), diagnosis.numbering
    is_tied = steps.last_tick > 0 or diagnosis.aligned
    wrong, shown = diagnosis.wrong_second, _shown_step(diagnosis, told.level)

    # A stop is a second, and the step to light. Below `line`, a lit line would pass for a hint.
    stops: dict[int, tuple[int, int | None]] = {Level.INPUT: (0, None)}
    if wrong:
        stops[Level.SECOND] = wrong.second, None
    suspect = told.suspect.step_in(diagnosis) if told.suspect else None
    if (step := shown if suspect is None else suspect) is not None:
        stops[Level.LINE] = diagnosis.second_of(step) if is_tied else 0, step
    second = wrong.second if wrong else stops[max(stops)][0]
    focus = steps.span(second)[-1] if shown is None else shown

    said = {
        step: " ".join(text for text, _ in parts)
        for step, parts in remarks(diagnosis, numbering).items()
    }
    others = {0, *said} if suspect is None else {0, suspect, *said}
    kept = kept_steps(diagnosis.traced, focus, others, share, cancel)
    run = steps_data(diagnosis.traced, kept, focus, diagnosis.second_of, share, cancel)
    labels = [tr("view.judge"), diagnosis.program.name]
    boards = boards_data(
        judge,
        diagnosis.replay,
        labels,
        second,
        numbering,
        share,
        cancel,
        differs_from=wrong.second if wrong else None,
        until=steps.last_tick,
        by_line=_states_by_line(diagnosis, kept, focus, share),
    )
    # It shows from the hint of the second on, when a crash's own words are still folded away.
    if alone := told_diagnosis(diagnosis, Level.SECOND).wrong_second:
        boards.data["differences"][alone.second] = sentence(diagnosis, alone, numbering)
    own: Json = {"isTied": is_tied, "remarks": said, "shown": shown, "ended": _ended(diagnosis)}
    if not is_tied:
        own["untied"] = tr("page.untied")
    data = boards.data | {"stops": stops, "rivalLevel": Level.SECOND, "run": run.data | own}
    playable = Playable(data, [*run.left_out, *boards.left_out])
    return with_watches(playable, watched, second, share)


def _shown_step(diagnosis: Diagnosis, level: Level) -> int | None:
    """Where the fault shows; failing that, where the run crashed or was stopped."""
    if diagnosis.divergence:
        return diagnosis.divergence.step
    is_cut_off = diagnosis.is_wrong and diagnosis.ending.kind != "finished"
    return diagnosis.steps.count - 1 if is_cut_off and level >= Level.LINE else None


def _states_by_line(
    diagnosis: Diagnosis, kept: Sequence[Kept], focus: int, share: float
) -> dict[int, State]:
    """At any other step the page shows the end of the second, under a title that names no line."""
    whole = [(step, run) for step, run, is_whole in kept if run and is_whole]
    most = int(_APPLES_BY_LINE / max(len(diagnosis.puzzle.apples), 1) * share)
    near = around(bisect_left(whole, focus, key=lambda one: one[0]), most, len(whole))
    found = (
        (step, diagnosis._replace(steps=run.steps).state_after(step))
        for step, run in whole[near.start : near.stop]
    )
    return {step: state for step, state in found if state}


def _ended(diagnosis: Diagnosis) -> str:
    """For the seconds after the run's last step."""
    trace = diagnosis.steps.trace
    has_ended = trace.complete and trace.ending.kind in ("finished", "crash")
    return tr("page.ended" if has_ended else "page.recording_ended")
