"""Moves of the cursor: each takes a View and gives the next. A move in time pauses playback."""

from __future__ import annotations

from dataclasses import replace

from snake_debug.investigation.levels import Level
from snake_debug.snake.game.cell_history import laid_second
from snake_debug.snake.game.phases import Cursor, step_phase
from snake_debug.snake.game.puzzle import FROM_ONE, FROM_ZERO, Cell
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.positions import clamp, neighbour_in


def to_cursor(view: View, cursor: Cursor) -> View:
    """The lit line follows, unless the program's lines could not be tied to seconds."""
    is_untied = view.diagnosis and not view.diagnosis.aligned
    picked = (view.picked_step or 0) if is_untied else None
    if passes := view.passes:
        picked = passes.span(cursor.second)[-1]
    return replace(view, cursor=cursor, picked_step=picked, sought_line=None, playing=0)


def to_second(view: View, second: int | None) -> View:
    """As near to `second` as the games go. None stays in the present one."""
    second = view.second if second is None else second
    return to_cursor(view, Cursor(clamp(second, 0, view.last_second)))


def by_seconds(view: View, step: int) -> View:
    # From inside a second, the first step forwards finishes that second.
    if step == 1 and view.cursor.phase is not None:
        return to_second(view, view.second)
    return to_second(view, view.second + step)


def by_phase(view: View, step: int) -> View:
    return to_cursor(view, step_phase(view.recording, view.cursor, step, view.last_second))


def to_event(view: View, step: int) -> View:
    """The last second counts as an event too, and so does the one at which the games diverge."""
    extra = [view.last_second]
    if view.rival:
        extra.append(view.diverges_at or 0)
    lists = (view.recording.event_seconds, sorted(extra))
    found = (neighbour_in(seconds, view.second, step) for seconds in lists)
    nearest = min if step > 0 else max
    return to_second(view, nearest((at for at in found if at is not None), default=None))


def to_divergence(view: View) -> View:
    return to_second(view, view.diverges_at)


def to_step(view: View, step: int) -> View:
    """To a step of the user's program, or the last recorded, and to its second if it has one."""
    second = view.second
    if code := view.code:
        step = min(step, code.diagnosis.steps.count - 1)
        if code.diagnosis.aligned:
            second = code.diagnosis.second_of(step)
        elif passes := view.passes:
            second = passes.tick(step)
    return replace(to_second(view, second), picked_step=step)


def to_fault(view: View) -> View:
    """The first wrong line; failing that, the line on which the run crashed or was stopped."""
    diagnosis = view.diagnosis
    if diagnosis and diagnosis.wrong_second:
        return to_second(view, diagnosis.wrong_second.second)
    if diagnosis and view.code and view.level >= Level.LINE and diagnosis.ending.kind != "finished":
        return to_step(view, diagnosis.steps.count - 1)
    return view


def to_first_wrong(view: View) -> View:
    """To a counter-example's fault, or until that is known, to where its games differ or end."""
    if view.level == Level.INPUT:
        # A smallest failure often goes wrong in its last second.
        return to_second(view, 0)
    return to_fault(to_second(view, view.diverges_at or view.recording.last_second))


def to_cause(view: View) -> View:
    """One link back from the first wrong step. After the last, which is the suspect, the first."""
    links = view.links
    if not links:
        return view
    at = links.index(view.picked_step) + 1 if view.picked_step in links else 0
    view, step = replace(view, wants_code=True), links[at % len(links)]
    return to_suspect(view) if step == view.suspect_step else to_step(view, step)


def to_suspect(view: View) -> View:
    """To the line that an edit has proved or, without one, to the fault."""
    if view.suspect is None or (step := view.suspect_step) is None:
        return to_fault(view)
    return replace(to_step(view, step), sought_line=view.suspect.line)


def with_code(view: View, wanted: bool) -> View:
    """The code view has no phases."""
    return replace(view, wants_code=wanted, cursor=Cursor(view.second))


def to_cell(view: View, cell: Cell | None = None) -> View:
    """Open the history of `cell`, or else of the head's."""
    row, col = cell or view.recording.head(view.second)
    size = view.recording.size
    return replace(view, entry=None, chosen=(clamp(row, 1, size), clamp(col, 1, size)))


def without_cell(view: View) -> View:
    return replace(view, chosen=None)


def by_cells(view: View, rows: int, cols: int) -> View:
    return to_cell(view, view.chosen and (view.chosen[0] + rows, view.chosen[1] + cols))


def to_visit(view: View, step: int) -> View:
    return to_second(view, neighbour_in([visit.second for visit in view.visits], view.second, step))


def to_entry(view: View, entry: int | None = None) -> View:
    """Open the snake list."""
    return replace(view, chosen=None, entry=view.telling_entry if entry is None else max(entry, 0))


def by_entries(view: View, step: int) -> View:
    return to_entry(view, (view.listed or 0) + step)


def without_entry(view: View) -> View:
    return replace(view, entry=None)


def with_other_numbering(view: View) -> View:
    """Between the judge's and the program's, or where those are the same, counting from 0."""
    own = view.program_numbering
    other = FROM_ZERO if own in (None, FROM_ONE) else own
    return replace(view, chosen_numbering=other if view.numbering == FROM_ONE else FROM_ONE)


def to_laid(view: View) -> View:
    """From a body collision, to the second in which that cell was laid."""
    return to_cell(to_second(view, laid_second(view.recording)), view.recording[-1].hit)
