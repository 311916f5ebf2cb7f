"""Searches for the edit that makes the program pass, and shows it. Escape cancels."""

from __future__ import annotations

from collections.abc import Callable
from threading import Event

from snake_debug.diagnosis.result import Diagnosis
from snake_debug.judge.report import Report
from snake_debug.messages import tr
from snake_debug.repair.find import find_fix
from snake_debug.repair.result import FixProgress, FixResult
from snake_debug.report.fix import fix_lines
from snake_debug.running.program import Program
from snake_debug.ui.dialogs.page import Page
from snake_debug.ui.jobs import Job
from snake_debug.ui.rows import Row

_ROLES = {"heading": "strong", "removed": "bad", "added": "good", "context": "quiet"}


class FixDialog(Page):
    def __init__(
        self,
        program: Program,
        report: Report,
        diagnosis: Diagnosis | None,
        known: FixResult | None,
        found: Callable[[FixResult], None],
    ) -> None:
        super().__init__(tr("checking.fix"), _rows(known) if known else _searching(None))
        self._search = None if known else (program, report, diagnosis)
        self._found = found
        self._job = Job(self, lambda problem: self.show([((str(problem), "bad"),)]))

    def on_mount(self) -> None:
        if self._search is None:
            return
        program, report, diagnosis = self._search

        def progressed(progress: FixProgress) -> None:
            self.show(_searching(progress))

        def work(cancel: Event) -> FixResult:
            relay = self._job.relay(cancel, progressed)
            return find_fix(program, report, diagnosis=diagnosis, on_progress=relay, cancel=cancel)

        def done(result: FixResult) -> None:
            self._found(result)
            self.show(_rows(result))

        self._job.start(work, done)

    def on_unmount(self) -> None:
        self._job.cancel()


def _searching(progress: FixProgress | None) -> list[Row]:
    if progress is None:
        return [((tr("checking.fix_starting"), "quiet"),)]
    key = "checking.fix_verifying" if progress.verifying else "checking.fix_trying"
    seconds, budget = round(progress.seconds), round(progress.budget)
    return [((tr(key, count=progress.tried, seconds=seconds, budget=budget), "quiet"),)]


def _rows(result: FixResult) -> list[Row]:
    return [((line.text, _ROLES.get(line.kind, "")),) for line in fix_lines(result)]
