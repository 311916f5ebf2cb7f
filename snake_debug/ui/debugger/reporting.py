"""Tells what the investigation has found: the report, or why a key has nothing to show."""

from __future__ import annotations

from snake_debug.messages import Message, msg, tr
from snake_debug.ui.debugger.features.investigating import Investigating


class Reporting:
    def __init__(self, investigating: Investigating) -> None:
        self._found = investigating
        self._shared = investigating.shared

    def show_report(self) -> None:
        from snake_debug.ui.debugger.dialogs.report import input_page, report_page
        from snake_debug.ui.kit.dialogs.page import show_problem

        found, view = self._found, self._shared.view
        program = found.snapshot.program
        # After a save, the old program's run is in view until the new one is traced.
        run = view.code.diagnosis if view.code and view.code.diagnosis.program == program else None
        if found.problem:
            show_problem(program.name, found.problem)
        elif run and run.is_wrong and not found.shows_failure:
            input_page(found.snapshot, run, view.numbering).open()
        else:
            report_page(found.snapshot, view.numbering).open()

    def say_why_no_fix(self) -> None:
        if not self._found.investigation.can_trace:
            self._shared.say(tr("fix.other_language"), "warning")
        else:
            self._shared.say(str(self._why_nothing_wrong("investigating.no_counterexample")))

    def say_why_no_code(self) -> None:
        found, view = self._found, self._shared.view
        if view.chosen_slips:
            why = msg("investigating.comparing")
        elif not found.investigation.can_trace:
            why = msg("divergence.not_traced")
        elif found.told.has_more_hints and (view.goes_wrong or found.snapshot.is_outside_game):
            why = msg("levels.withheld")
        elif view.code:
            why = msg("investigating.right_here")
        elif found.is_tracing:
            why = msg("check_command.tracing")
        else:
            outside = found.report.outside_game if found.report else None
            why = outside or found.why_untraced or self._why_nothing_wrong("investigating.no_run")
        self._shared.say(str(why), "warning")

    def _why_nothing_wrong(self, otherwise: str) -> Message:
        report = self._found.report
        if report is None:
            return self._found.problem or msg("investigating.still_checking")
        return msg("investigating.must_compile" if report.verdict == "CE" else otherwise)
