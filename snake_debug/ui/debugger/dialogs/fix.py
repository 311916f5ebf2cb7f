"""Searches for the edit that makes the program pass, and shows it. Escape cancels."""

from __future__ import annotations

from collections.abc import Callable
from threading import Event

from snake_debug.investigation import Investigation, Snapshot
from snake_debug.messages import tr
from snake_debug.report.fix import fix_lines
from snake_debug.ui.debugger.dialogs.report import coloured
from snake_debug.ui.kit.dialogs.page import Page
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.rows import Row


class FixDialog(Page):
    def __init__(
        self, investigation: Investigation, snapshot: Snapshot, found: Callable[[Snapshot], None]
    ) -> None:
        super().__init__(tr("investigating.fix"), _rows(snapshot))
        self._investigation, self._snapshot, self._found = investigation, snapshot, found
        self._job = Job(self, lambda problem: self.show([((str(problem), "bad"),)]))

    def on_mount(self) -> None:
        def work(cancel: Event) -> Snapshot:
            publish = self._job.relay(cancel, self._receive)
            return self._investigation.repair(self._snapshot, publish, cancel)

        if self._snapshot.fix is None:
            self._job.start(work, self._receive)

    def on_unmount(self) -> None:
        self._job.cancel()

    def _receive(self, snapshot: Snapshot) -> None:
        self._found(snapshot)
        self.show(_rows(snapshot))


def _rows(snapshot: Snapshot) -> list[Row]:
    if snapshot.fix:
        return coloured(fix_lines(snapshot.fix))
    if (progress := snapshot.fix_progress) is None:
        return [((tr("investigating.fix_starting"), "quiet"),)]
    key = "investigating.fix_verifying" if progress.verifying else "investigating.fix_trying"
    seconds, budget = round(progress.seconds), round(progress.budget)
    return [((tr(key, count=progress.tried, seconds=seconds, budget=budget), "quiet"),)]
