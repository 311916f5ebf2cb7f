"""Writes an accepted edit into the program's file. The file's watcher then checks it again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snake_debug.messages import UserError, tr
from snake_debug.ui.debugger.shared import Feature, SharedState

if TYPE_CHECKING:
    from snake_debug.investigation.repair.applying import AppliedEdit
    from snake_debug.investigation.snapshot import Snapshot


class Applying(Feature):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self.applied: list[AppliedEdit] = []
        """Those that can still be taken back, the latest last."""

    def apply(self, snapshot: Snapshot) -> None:
        from snake_debug.investigation.repair.applying import apply_edit

        assert snapshot.fix and snapshot.fix.offered
        try:
            self.applied.append(apply_edit(snapshot.program, snapshot.fix.offered.source))
        except UserError as error:
            self.shared.say(str(error), "warning")
        else:
            self.shared.say(tr("investigating.applied", name=snapshot.program.name))

    def undo(self) -> None:
        try:
            self.applied[-1].undo()
        except UserError as error:
            self.shared.say(str(error), "warning")
        else:
            self.shared.say(tr("investigating.unapplied", name=self.applied.pop().path.name))
