"""The table of a folder's programs, which fills in as they are checked. Enter opens a row."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event

from textual.app import ComposeResult
from textual.events import Click, MouseScrollDown, MouseScrollUp

from snake_debug.investigation.snapshot import Snapshot
from snake_debug.investigation.study.checking import Shelved, Study, shelved
from snake_debug.investigation.study.finding import FolderSearch, FoundProgram, Skipped
from snake_debug.messages import UserError, plain, tr
from snake_debug.output.page.study import StudySection, study_content, study_section
from snake_debug.output.text.check import activity
from snake_debug.output.text.study_table import (
    headings,
    marks_explained,
    shortened,
    skipped_lines,
    totals,
)
from snake_debug.programs.languages.loading import reload_program
from snake_debug.snake.cases.samples import starting_cases
from snake_debug.snake.game.scene import text_width
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.screen import Debugger
from snake_debug.ui.kit.canvas import TextPane
from snake_debug.ui.kit.dialogs.menu import choose_action
from snake_debug.ui.kit.dialogs.page import Page
from snake_debug.ui.kit.keys import Key
from snake_debug.ui.kit.positions import clamp, page_top
from snake_debug.ui.kit.report_rows import coloured
from snake_debug.ui.kit.reports import ask_for_pages, report_actions
from snake_debug.ui.kit.rows import Row, Span, fit, lit, wrap
from snake_debug.ui.kit.screen import KeyedScreen
from snake_debug.ui.kit.session import ScreenSession

_ROLES = {"accepted": "good", "blocked": "warning", "rejected": "bad", "note": "quiet"}
_VERDICT_WIDTH, _LINE_WIDTH, _INPUT_WIDTH = 9, 6, 26
_WIDE = 110
_PAGE = 10


class StudyScreen(KeyedScreen):
    """A row for each program that `search` found, checked one at a time in the background.

    With `asks_first`, no program runs until the user presses Enter. A program that turns out to
    solve another problem moves to `skipped`. A row opens in the debugger, and is checked again
    on the way back if its file has changed.
    """

    DEFAULT_CSS = """
    StudyScreen > #title { height: 1; }
    StudyScreen > #table { height: 1fr; }
    StudyScreen > #detail { height: 4; }
    """

    def __init__(self, search: FolderSearch, study: Study, asks_first: bool) -> None:
        super().__init__()
        self.candidates = list(search.candidates)
        self.skipped = list(search.skipped)
        self.sections: dict[str, StudySection] = {}
        """By the candidate's name, as the next is."""
        self._shelf: dict[str, Shelved] = {}
        self.has_begun = not asks_first
        self._study = study
        self._cursor = self._top = 0
        self._busy: tuple[str, str] | None = None
        """The name of the program that is being checked, and its stage."""
        self._session = ScreenSession(self)
        self._session.on_change.append(self._redraw)
        self._job = self._session.job()
        self._saving = self._session.job()
        self._panes = {
            "title": TextPane(self._title, "bar"),
            "table": TextPane(self._table, "base"),
            "detail": TextPane(self._detail, "bar"),
        }

        def moving(step: int) -> Callable[[], None]:
            return lambda: self._move_to(self._cursor + step)

        self.bind_keys(
            [
                Key("enter", "study.key_run", self._begin, "study.bar_run").when(
                    lambda: not self.has_begun
                ),
                Key("enter", "study.key_open", self._open, "study.bar_open").when(
                    lambda: self.candidates
                ),
                Key("up", "study.key_up", moving(-1), "study.bar_move"),
                Key("down", "study.key_down", moving(1), "study.bar_move"),
                Key("pageup", "study.key_page_up", moving(-_PAGE)),
                Key("pagedown", "study.key_page_down", moving(_PAGE)),
                Key("s", "study.key_skipped", self._list_skipped, "study.bar_skipped").when(
                    lambda: self.skipped
                ),
                Key("x", "keys.export", self._share, "keys.bar_export").when(lambda: self.sections),
            ]
        )

    def compose(self) -> ComposeResult:
        for name, pane in self._panes.items():
            pane.id = name
            yield pane
        yield self.key_bar

    def on_mount(self) -> None:
        self._check_next()

    def on_unmount(self) -> None:
        self._session.close()

    def on_click(self, event: Click) -> None:
        # The title and the headings stand above the first row.
        at = self._top + event.screen_y - 2
        if not (event.widget is self._panes["table"] and self._top <= at < len(self.candidates)):
            return
        if at == self._cursor and self.has_begun:
            self._open()
        else:
            self._move_to(at)

    def on_mouse_scroll_down(self, event: MouseScrollDown) -> None:
        self._move_to(self._cursor + 1)

    def on_mouse_scroll_up(self, event: MouseScrollUp) -> None:
        self._move_to(self._cursor - 1)

    def _begin(self) -> None:
        self.has_begun = True
        self._check_next()

    def _check_next(self) -> None:
        waiting = (one for one in self.candidates if one.name not in self.sections)
        candidate = next(waiting, None) if self.has_begun else None
        self._busy = (candidate.name, "") if candidate else None
        if candidate:
            self._job.start(partial(self._check, candidate), partial(self._checked, candidate))
        self._redraw()

    def _check(
        self, candidate: FoundProgram, cancel: Event
    ) -> tuple[StudySection, Shelved] | Skipped:
        """On the job's thread."""

        def progressed(snapshot: Snapshot) -> None:
            if self._busy and self._busy[0] == candidate.name:
                self._busy = candidate.name, activity(snapshot)
                self._redraw()

        result = self._study.check(candidate, self._job.relay(cancel, progressed), cancel)
        return result if isinstance(result, Skipped) else (study_section(result), shelved(result))

    def _checked(
        self, candidate: FoundProgram, result: tuple[StudySection, Shelved] | Skipped
    ) -> None:
        if isinstance(result, Skipped):
            if self.candidates.index(candidate) < self._cursor:
                self._cursor -= 1
            self.candidates.remove(candidate)
            self.skipped.insert(0, result)
            self._move_to(self._cursor)
        else:
            self.sections[candidate.name], self._shelf[candidate.name] = result
        self._check_next()

    def _open(self) -> None:
        """The table's checks wait meanwhile, so that the debugger has the machine."""
        study = self._study
        self._job.cancel()
        self._reread_row()
        candidate = self.candidates[self._cursor]
        program = candidate.program
        section = self.sections.get(candidate.name)
        dialect = section.row.dialect if section else study.dialect
        cases = study.cases or starting_cases(program, dialect)
        debugger = Debugger(list(map(Document, cases)), is_from_table=True)
        debugger.features.programs.settings = dialect, study.budget
        debugger.features.programs.level = study.reveal
        debugger.on_start.append(lambda: debugger.features.programs.begin(program))

        def returned(_: None) -> None:
            self._reread_row()
            self._check_next()

        self.app.push_screen(debugger, returned)

    def _reread_row(self) -> None:
        """If the program at the cursor has been edited, drop its result: it is checked again."""
        candidate = self.candidates[self._cursor]
        with suppress(UserError):
            if (program := reload_program(candidate.program)) != candidate.program:
                self.candidates[self._cursor] = candidate._replace(program=program)
                self.sections.pop(candidate.name, None)

    def _list_skipped(self) -> None:
        heading, *lines = skipped_lines(self.skipped, len(self.skipped))
        Page[None](heading.text.rstrip(":"), coloured(lines)).open()

    def _share(self) -> None:
        names = [one.name for one in self.candidates if one.name in self.sections]
        content = study_content([self.sections[name] for name in names], self.skipped)
        results = [(self.sections[name].row, self._shelf[name]) for name in names]
        pages = partial(ask_for_pages, results, list(self.skipped), self._session, self._saving)
        others = report_actions(content, self._session, self._saving)
        choose_action(tr("sharing.choose"), {tr("sharing.pages"): pages, **others})

    def _move_to(self, index: int) -> None:
        self._cursor = clamp(index, 0, len(self.candidates) - 1)
        self._session.notice = None
        self._redraw()

    def _redraw(self) -> None:
        for pane in (*self._panes.values(), self.key_bar):
            pane.redraw()

    def _title(self, width: int, height: int) -> list[Row]:
        count = len(self.candidates)
        rows = [section.row for section in self.sections.values()]
        text = totals(rows) if len(rows) == count else tr("study.found", count=count).rstrip(":")
        progress = f"  {len(rows)}/{count}" if self._busy else ""
        return [((" snake-debug ", "title"), (f" {text}", "strong"), (progress, "key"))]

    def _table(self, width: int, height: int) -> list[Row]:
        names = [headings()[0], *(plain(one.name) for one in self.candidates)]
        name_width = min(max(map(text_width, names)), width * 2 // 5)
        input_width = _INPUT_WIDTH if width >= _WIDE else 0
        widths = [name_width + 2, _VERDICT_WIDTH, _LINE_WIDTH, input_width]
        widths.append(width - 2 - sum(widths))

        def row(cells: list[str], roles: tuple[str, ...]) -> Row:
            cells[0] = shortened(cells[0], name_width)
            return tuple(
                (fit(text, size - 1) + " " if size else "", role)
                for text, size, role in zip(cells, widths, roles, strict=True)
            )

        margin: Span = ("  ", "")
        rows = [(margin, *row(headings(), ("quiet",) * len(widths)))]
        self._top = top = page_top(self._cursor, len(self.candidates), max(height - 1, 1))
        for index, candidate in enumerate(self.candidates[top : top + height - 1], top):
            drawn = row(*self._cells(candidate.name))
            if index == self._cursor:
                rows.append(lit((("> ", "key"), *drawn), "cursor", width))
            else:
                rows.append((margin, *drawn))
        return rows

    def _cells(self, name: str) -> tuple[list[str], tuple[str, ...]]:
        """The texts of a program's row, and their roles."""
        if section := self.sections.get(name):
            return section.row.cells(), ("", _ROLES[section.row.kind], "", "code-name", "")
        if self._busy and self._busy[0] == name:
            return [plain(name), "...", "", "", self._busy[1]], ("", "key", "", "", "key")
        state = tr("study.waiting") if self.has_begun else ""
        return [plain(name), "", "", "", state], ("", "key", "", "", "quiet")

    def _detail(self, width: int, height: int) -> list[Row]:
        if notice := self._session.notice:
            return wrap([notice], width, height)
        if not self.has_begun:
            return wrap([(tr("study.enter_runs"), "warning")], width, height)
        if not self.candidates:
            return []
        name = self.candidates[self._cursor].name
        if name not in self.sections:
            return wrap([(plain(name), "strong")], width, height)
        found = self.sections[name].row
        given = tr("investigating.input", lines=found.input) if found.input else ""
        return [
            *wrap([(plain(name), "strong"), (found.finding, "")], width, height - 2),
            *wrap([(given, "code-name")], width, 1),
            *wrap([(marks_explained([found]), "quiet")], width, 1),
        ]
