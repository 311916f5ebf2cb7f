"""Where the cursor goes when a traced run arrives."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from snake_debug.ui.debugger import moves
from snake_debug.ui.debugger.view import View

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis


class Jumps:
    """Takes the cursor to the first wrong second and on to the suspect, which is found later.

    Once the user has looked at something of their own choosing, it leaves the cursor alone.
    """

    def __init__(self) -> None:
        self.is_wanted = False
        """Whether the next run to arrive takes the cursor, wherever it is."""
        self._put_at: tuple[object, ...] = ()

    def to_suspect(self, view: View) -> View:
        view = moves.to_suspect(view)
        self._put_at = _place(view)
        return view

    def with_run(self, before: View, diagnosis: Diagnosis) -> View:
        # Steps mean the same in every trace of one program on one input.
        is_same = before.diagnosis and before.diagnosis.program == diagnosis.program
        jumps = self.is_wanted or (is_same and _place(before) == self._put_at)
        picked = before.picked_step if is_same and not jumps else None
        view = replace(before, diagnosis=diagnosis, picked_step=None, untraced_output=())
        if diagnosis.aligned:
            view = replace(view, program_numbering=diagnosis.numbering)
        view = moves.to_second(view, None) if picked is None else moves.to_step(view, picked)
        view = replace(view, playing=before.playing)
        if jumps:
            return self.to_suspect(view)
        if is_same and view.second == before.second:
            return replace(view, cursor=before.cursor, sought_line=before.sought_line)
        return view


def _place(view: View) -> tuple[object, ...]:
    """What changes once the user looks at something of their own choosing."""
    opened = view.chosen, view.entry, view.chosen_slips, view.wants_code
    return view.recording, view.cursor, view.picked_step, view.playing, opened
