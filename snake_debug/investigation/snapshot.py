"""What an investigation knows at one moment, and the suspect line that follows from it."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.levels import DEFAULT_LEVEL, Level
from snake_debug.investigation.repair.slips import agreeing_slips
from snake_debug.messages import Message, failure_message, msg
from snake_debug.programs.judging.report import Progress
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.generating.trials import Trial
from snake_debug.snake.game.puzzle import Puzzle

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.diagnose import Known
    from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
    from snake_debug.investigation.diagnosis.result import Diagnosis
    from snake_debug.investigation.repair.result import Fix, FixProgress, FixResult
    from snake_debug.programs.trace.steps import Steps


class Suspect(NamedTuple):
    """The one line to edit: that of a verified edit or, failing that, of a step or a fault."""

    line: int
    is_proven: bool = False
    """An edit there made the program pass."""
    others: int = 0
    """How many other lines were edited with it."""
    is_missing: bool = False
    """The line is right, and the edit adds a statement beside it."""
    is_step: bool = False
    """An edit there removed the counter-example's cause, though the program still failed."""

    def step_in(self, diagnosis: Diagnosis) -> int | None:
        """Where it ran, if an edit has proved it and the fault shows on another line."""
        found = diagnosis.divergence
        if not (diagnosis.is_wrong and self.is_proven) or (found and found.line == self.line):
            return None
        return _step_of_line(
            diagnosis.steps, self.line, found.step if found else diagnosis.steps.count
        )


class Snapshot(NamedTuple):
    """All that an investigation knows at one moment.

    It is frozen, so it can be handed to another thread. The fields hold what each stage found, and
    the properties join them. Show none of it directly: `findings` gives what `reveal` allows. Once
    there is a verdict, later snapshots keep it and its counter-example. There is no suspect until
    the search for an edit has ended, so a proven one is never taken back.
    """

    program: Program
    """Once there is a report, in the form in which it was judged."""
    progress: Progress[Trial] | None = None
    """Of the check, until there is a report."""
    checked: SnakeReport | None = None
    """The check's own report. `report` has it with the slips that the trace bears out."""
    is_tracing: bool = False
    diagnosis: Diagnosis | None = None
    """Of the counter-example."""
    not_traced: Message | None = None
    """Why there is no diagnosis, where the program could not be followed."""
    has_searched: bool = False
    """Whether a search for the edit has ended."""
    fix_progress: FixProgress | None = None
    fix: FixResult | None = None
    """Also searched for unasked, to prove the suspect."""
    nearest: EditedCopy | None = None
    """Where no edit was found: the copy that came nearest, which may show the snake."""
    step: Fix | None = None
    """Where no whole edit was found: one that mends the first bug."""
    leads: tuple[int, ...] = ()
    """The lines that the counter-example's run points to. They choose among an edit's lines."""
    reveal: Level = DEFAULT_LEVEL
    """How much the user has asked to be told."""
    broke_off: Message | None = None
    """Why the search for the edit broke off, or the check that `diagnose_input` went on to."""
    seconds_left: float | None = None
    """Of the budget, if there is one, once the check and the trace are done."""

    @property
    def report(self) -> SnakeReport | None:
        """The trace may contradict a slip, so the slips wait for it."""
        if (report := self.checked) is None:
            return None
        if self.is_tracing:
            return replace(report, slips=(), alternatives=())
        ending = self.diagnosis.ending if self.diagnosis else None
        if report.fault and not report.fault.line and ending and ending.kind == "crash":
            # Where no sanitizer has told the line, the recording does.
            report = replace(report, fault=report.fault._replace(line=ending.line))
        try:
            return agreeing_slips(report, self.diagnosis, self.fix.fix if self.fix else None)
        except Exception as error:
            note = msg("check.explaining_failed", why=failure_message(error))
            return replace(report, slips=(), alternatives=(), partial_slips=()).noting(note)

    @property
    def notes(self) -> list[Message]:
        report = self.report
        own = report.notes if report else ()
        return list(filter(None, (*own, self.not_traced, self.broke_off)))

    @property
    def is_looking(self) -> bool:
        """Whether a search may yet name the suspect."""
        can_search = self.counterexample and language_of(self.program).can_trace
        return bool(can_search) and not (self.has_searched or self.is_outside_game)

    @property
    def suspect(self) -> Suspect | None:
        report, fix = self.report, self.fix.fix if self.fix else None
        if report is None or report.outside_game or self.is_tracing or self.is_looking:
            return None
        crashed = report.fault.line if report.fault else None
        if not (offered := fix or self.step):
            return Suspect(crashed) if crashed else None
        traced = (*self.leads, crashed)
        # A line that is itself wrong says more than one beside which something is missing.
        edits = [edit for edit in offered.edits if edit.kind != "debug_print"] or [*offered.edits]
        first = min(
            edits,
            key=lambda edit: (not edit.is_for_example, edit.line not in traced, edit.is_addition),
        )
        others = len({edit.line for edit in offered.edits}) - 1
        return Suspect(first.line, fix is not None, others, first.is_addition, fix is None)

    @property
    def known(self) -> Known:
        """What holds for the program on any input."""
        from snake_debug.investigation.diagnosis.diagnose import Known

        # Before the trace, every set that fits the output is still possible.
        report = self.report if self.diagnosis else self.checked
        sets = (report.slips, *report.alternatives, *report.partial_slips) if report else ()
        search = self.fix
        copy = search.fix.copy if search and search.fix else self.nearest
        recognition = self.diagnosis.recognition if self.diagnosis else None
        return Known(recognition, list(filter(None, sets)), copy)

    @property
    def is_outside_game(self) -> bool:
        """Whether the failure is known to lie elsewhere, so that no line of the game is blamed."""
        return bool(self.checked and self.checked.outside_game)

    @property
    def counterexample(self) -> Puzzle | None:
        found = self.checked.counterexample if self.checked else None
        return found.trial.puzzle if found else None


@lru_cache(maxsize=1)
def _step_of_line(steps: Steps, line: int, fault: int) -> int | None:
    """The last time that `line` ran before the step `fault`, or else the first from there on.

    For a line that never ran, the nearest one above it that did: the test that skipped it. Above
    them all, as a global array is, the first step.
    """
    if not (above := [ran for ran in steps.executed_lines() if ran <= line]):
        return 0 if steps.count else None
    lines = [max(above)]
    earlier = steps.to_lines(fault, lines, -1)
    return steps.to_lines(fault - 1, lines) if earlier is None else earlier
