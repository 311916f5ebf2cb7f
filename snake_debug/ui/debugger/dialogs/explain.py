"""The slips that print the user's wrong number, narrowed by what it prints on further inputs."""

from __future__ import annotations

from threading import Event

from textual.events import Key as KeyPress

from snake_debug.investigation.check.naming.explain import Candidate, Explanation, explain
from snake_debug.investigation.check.naming.search import Clue, Slips, parse_printed
from snake_debug.messages import tr
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.slips.notes import slip_titles
from snake_debug.ui.debugger.dialogs.slip_list import DETAIL_HEIGHT, slip_details
from snake_debug.ui.kit.clipboard import copy
from snake_debug.ui.kit.dialogs.menu import Choice, Label, Menu
from snake_debug.ui.kit.dialogs.prompt import Prompt
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.rows import Row, fit, input_rows

_TITLE_WIDTH = 61
# The values of the two entries that are no slips. No slip has such an id.
_ASK: Slips = ("?",)
_COPY: Slips = ("!",)


def printed_number(text: str) -> tuple[int | None]:
    """In a tuple, since None means "prints nothing" here and "no answer" to a dialog."""
    return (parse_printed(text),)


class ExplainDialog(Menu[Slips]):
    def __init__(self, clue: Clue, answer: int | None) -> None:
        key = "explain.verdict_nothing" if clue.printed is None else "explain.verdict"
        super().__init__(tr(key, answer=answer, got=clue.printed), [], detail_height=DETAIL_HEIGHT)
        self._clues = [clue]
        self._report = Explanation((), None, (), complete=False)
        self._job = Job(self, lambda problem: self.show_intro([((str(problem), "bad"),)]))

    def on_mount(self) -> None:
        self.call_later(self._search)

    def on_unmount(self) -> None:
        self._job.cancel()

    def on_key(self, event: KeyPress) -> None:
        if event.key.isascii() and event.key.isdigit():
            event.stop()
            self._ask(event.key)

    def choose(self, value: Slips) -> None:
        question = self._report.question
        if value == _ASK:
            self._ask("")
        elif value == _COPY and question:
            self.show_intro([((copy(self.app, question.puzzle.text()), "good"),)])
        else:
            self.close(value)

    def _search(self) -> None:
        clues = list(self._clues)

        def work(cancel: Event) -> None:
            show = self._job.relay(cancel, self._show)
            for report in explain(clues, cancel=cancel):
                show(report)

        self.show_entries([])
        self._show(Explanation((), None, (), complete=False))
        self._job.start(work, lambda _: None)

    def _ask(self, typed: str) -> None:
        question = self._report.question
        if question is None:
            return

        def answered(printed: tuple[int | None]) -> None:
            self._clues.append(Clue(question.puzzle, printed[0]))
            self._search()

        notes = input_rows(question.puzzle.text())
        Prompt(tr("comparing.ask_next"), printed_number, typed, notes).open(answered)

    def _show(self, report: Explanation) -> None:
        self._report = report
        entries: list[Choice[Slips] | Label] = []
        if question := report.question:
            detail = [
                ((tr("explain.question", answer=question.answer), ""),),
                *input_rows(question.puzzle.text(), DETAIL_HEIGHT - 1),
            ]
            entries += [
                Choice(((tr("comparing.narrow"), "key"),), _ASK, detail),
                Choice(((tr("comparing.copy_question"), "key"),), _COPY, detail),
                Label(((" " * (_TITLE_WIDTH + 2) + tr("comparing.would_print"), "quiet"),)),
            ]
        for index, candidate in enumerate(report.candidates):
            printed = question.prints[index] if question else ""
            entries.append(
                self._choice(candidate, tr("explain.nothing") if printed is None else str(printed))
            )
        self.show_intro(self._status(report))
        self.show_entries(entries, keep_place=True)

    def _status(self, report: Explanation) -> list[Row]:
        count = len(report.candidates)
        if not report.complete:
            status: Row = ((tr("comparing.searching", count=count), "quiet"),)
        elif count:
            status = ((tr("comparing.fitting", count=count, runs=len(self._clues)), ""),)
        else:
            status = ((tr("comparing.none"), "warning"),)
        rows = [status]
        if breaches(self._clues[0].puzzle):
            rows.append(((tr("explain.outside_limits"), "warning"),))
        return rows

    def _choice(self, candidate: Candidate, printed: str) -> Choice[Slips]:
        slips, dialect = candidate.slips, self._clues[0].puzzle.dialect
        row: Row = ((fit(slip_titles(slips, dialect), _TITLE_WIDTH), "rival"),)
        alternatives: list[Row] = [
            ((tr("explain.alternative", slips=slip_titles(other, dialect)), "warning"),)
            for other in candidate.alternatives[:1]
        ]
        detail = [*alternatives, *slip_details(slips, dialect)]
        return Choice((*row, (f"  {printed}", "strong")), slips, detail)
