"""Searches for the edit that makes the program pass, and shows it. Escape cancels."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import ClassVar

from textual.binding import BindingType

from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import tr
from snake_debug.output.text.fix import fix_lines
from snake_debug.ui.kit.dialogs.menu import choose_action
from snake_debug.ui.kit.dialogs.page import Page
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.report_rows import coloured
from snake_debug.ui.kit.rows import Row


class FixDialog(Page[Snapshot]):
    """Closes with the snapshot once the user has agreed to write its edit into the file.

    Opened on a snapshot that is still being traced, it waits for `search`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [("a,A,ㅁ,space", "apply")]

    def __init__(
        self,
        investigation: Investigation,
        snapshot: Snapshot,
        found: Callable[[Snapshot], None],
        closed: Callable[[FixDialog], None],
    ) -> None:
        super().__init__(tr("investigating.fix"), _rows(snapshot))
        self._investigation = investigation
        self._snapshot = snapshot
        self._found = found
        self._on_closed = closed
        self._is_open = False
        self._job = Job(self, lambda problem: self.show([((str(problem), "bad"),)]))

    def on_mount(self) -> None:
        self._is_open = True
        self.search(self._snapshot)
        self._offer()

    def search(self, snapshot: Snapshot) -> None:
        def work(cancel: Event) -> Snapshot:
            publish = self._job.relay(cancel, self._receive)
            return self._investigation.repair(snapshot, publish, cancel)

        self._snapshot = snapshot
        if self._is_open and not (snapshot.fix or snapshot.is_tracing):
            self._job.start(work, self._receive)

    def action_apply(self) -> None:
        if self._can_apply:
            accept = partial(self.call_next, self.close, self._snapshot)
            # The harmless answer comes first, so that a stray Enter changes nothing.
            answers = {tr("dialog.cancel"): None, tr("investigating.do_apply"): accept}
            choose_action(tr("investigating.ask_apply", name=self._snapshot.program.name), answers)

    @property
    def _can_apply(self) -> bool:
        fix = self._snapshot.fix
        return bool(fix and fix.offered) and self._snapshot.program.is_whole_file

    def _offer(self) -> None:
        self.show_hints([("a", tr("investigating.apply"))] if self._can_apply else [])

    def on_unmount(self) -> None:
        self._job.cancel()
        if self.app.is_running:
            self._on_closed(self)

    def _receive(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._found(snapshot)
        self.show(_rows(snapshot))
        self._offer()


def _rows(snapshot: Snapshot) -> list[Row]:
    if snapshot.fix:
        return coloured(fix_lines(snapshot.fix, snapshot.program))
    if (progress := snapshot.fix_progress) is None:
        if snapshot.broke_off:
            return [((str(snapshot.broke_off), "bad"),)]
        return [((tr("investigating.fix_starting"), "quiet"),)]
    key = "investigating.fix_verifying" if progress.verifying else "investigating.fix_trying"
    return [((tr(key, count=progress.tried, percent=round(100 * progress.share)), "quiet"),)]
