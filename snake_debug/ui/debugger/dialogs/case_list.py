"""Every open case with its answer and the program's. With no input given, also the welcome."""

from __future__ import annotations

from collections.abc import Sequence
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.investigation.study.finding import programs_here
from snake_debug.messages import plain, tr
from snake_debug.programs.languages.loading import whereabouts
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.samples import samples
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.kit.dialogs.menu import Choice, Label, Menu
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.rows import Row, Span, fit

if TYPE_CHECKING:
    from snake_debug.investigation.pipeline import Investigation
    from snake_debug.programs.judging.outcomes import Result
    from snake_debug.snake.cases.generating.trials import Trial

_NAME_WIDTH, _SIZE_WIDTH, _COLUMN = 24, 9, 11

_PROGRAMS_OFFERED = 6

_Answer = Document | Program | str
_Entry = Choice[_Answer] | Label


class CaseList(Menu[_Answer]):
    """Its answer is a case, a program to check, or the text with which a new case starts."""

    def __init__(
        self,
        documents: Sequence[Document],
        current: Document,
        investigation: Investigation | None,
        welcome: bool,
    ) -> None:
        self._answers = {d: None if d.broken else answer(d.puzzle) for d in documents}
        self._programs = programs_here()[:_PROGRAMS_OFFERED] if welcome else []
        self._investigation = investigation
        self._runs: dict[Puzzle, Result[Trial]] = {}
        self._shows_stated = any(map(self._is_misstated, documents))
        intro: list[Row] = [
            ((tr("editing.welcome"), ""),),
            (
                (tr("editing.welcome_program"), "quiet"),
                (" " + tr("editing.welcome_command"), "strong"),
            ),
        ]
        entries = self._entries()
        values = [getattr(entry, "value", None) for entry in entries]
        super().__init__(
            "snake-debug" if welcome else tr("editing.cases"),
            entries,
            intro=intro if welcome else (),
            # A stray Enter must not run anything.
            start=values.index(current),
            detail_height=2 if welcome else 4,
        )
        self._job = Job(self, lambda problem: self.show_intro([((str(problem), "bad"),)]))

    def on_mount(self) -> None:
        if (investigation := self._investigation) is None:
            return
        from snake_debug.investigation.check.case_runs import case_runs

        puzzles = list(
            dict.fromkeys(document.puzzle for document in self._answers if not document.broken)
        )

        def work(cancel: Event) -> None:
            show = self._job.relay(cancel, self._show_runs)
            runs = {}
            for run in case_runs(investigation.program, puzzles, investigation.dialect, cancel):
                runs[run.trial.puzzle] = run
                show(runs.copy())

        self._job.start(work, lambda _: None)

    def on_unmount(self) -> None:
        self._job.cancel()

    def _show_runs(self, runs: dict[Puzzle, Result[Trial]]) -> None:
        self._runs = runs
        self.show_entries(self._entries(), keep_place=True)

    def _entries(self) -> list[_Entry]:
        about = {sample.case.puzzle: sample.about for sample in samples()}
        columns = [tr("editing.column_answer")]
        if self._shows_stated:
            columns.append(tr("editing.column_stated"))
        if self._investigation:
            columns.append(tr("editing.column_yours"))
        heading = " " * (_NAME_WIDTH + _SIZE_WIDTH) + "".join(fit(one, _COLUMN) for one in columns)
        entries: list[_Entry] = [Choice(*program_choice(program)) for program in self._programs]
        if entries:
            entries = [Label(((tr("study.programs_here"), "quiet"),)), *entries, Label(())]
        entries += [
            Choice(
                ((tr("editing.new_input"), "key"),), "", [((tr("editing.paste_anywhere"), ""),)]
            ),
            Label(((heading, "quiet"),)),
        ]
        for document in self._answers:
            case = document.case
            detail: list[Row] = [((str(warning), "warning"),) for warning in case.warnings]
            if document.broken:
                detail.append(((str(document.broken.error), "bad"),))
            if case.puzzle in about:
                detail.append(((str(about[case.puzzle]), ""),))
            entries.append(Choice(self._row(document), document, detail))
        return entries

    def _is_misstated(self, document: Document) -> bool:
        return document.case.stated not in (None, self._answers[document])

    def _row(self, document: Document) -> Row:
        case, size = document.case, document.puzzle.size
        if document.broken:
            name = fit(plain(case.name), _NAME_WIDTH + _SIZE_WIDTH)
            return (name, ""), (fit("?", _COLUMN), "bad"), (tr("editing.broken"), "bad")
        columns: list[Span] = [(str(self._answers[document]), "good")]
        if self._shows_stated:
            columns.append((str(case.stated) if self._is_misstated(document) else "", "bad"))
        if self._investigation:
            columns.append(_printed(self._runs.get(case.puzzle)))
        warnings = tr("editing.warning_count", count=len(case.warnings)) if case.warnings else ""
        return (
            (fit(document.label, _NAME_WIDTH), ""),
            (fit(f" {size}x{size}", _SIZE_WIDTH), "quiet"),
            *((fit(text, _COLUMN), role) for text, role in columns),
            (warnings, "warning"),
        )


def program_choice(program: Program) -> tuple[Row, Program, list[Row]]:
    row = ((plain(program.name), "strong"), (f"  {whereabouts(program)}", "quiet"))
    return row, program, [((tr("study.runs_it"), ""),)]


def _printed(found: Result[Trial] | None) -> Span:
    if found is None:
        return "", ""
    number = "-" if found.printed is None else str(found.printed)
    if found.verdict in (None, "AC"):
        return number, "good" if found.verdict else "quiet"
    return f"{number} {found.verdict}", "bad"
