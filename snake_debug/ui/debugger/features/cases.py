"""The open cases: switching among them, pasting more, and following their files."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.messages import Message, msg, tr
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.case import Case, InputError
from snake_debug.snake.cases.files import find_in_path
from snake_debug.snake.cases.reading.reader import find_cases
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.shared import Feature, SharedState

if TYPE_CHECKING:
    from snake_debug.investigation.pipeline import Investigation


class Cases(Feature):
    def __init__(
        self,
        shared: SharedState,
        open_editor: Callable[[], None],
        program: Callable[[], Investigation | None],
        open_program: Callable[[Program], None],
        offer_programs: Callable[[Sequence[Program]], None],
    ) -> None:
        super().__init__(shared)
        self._program = program
        self._open_editor = open_editor
        self._open_program = open_program
        self._offer_programs = offer_programs
        self._unreadable: dict[Path, Message] = {}
        self._pastes = 0

    @property
    def others(self) -> str:
        others = len(self.shared.documents) - 1
        return tr("view.other_cases", count=others) if others else ""

    @property
    def warnings(self) -> list[Message]:
        case = self.shared.document.case
        stale = [self._unreadable[case.path]] if case.path in self._unreadable else []
        others = (one for one in self.shared.documents if one is not self.shared.document)
        return [*stale, *case.warnings, *(one.broken.error.message for one in others if one.broken)]

    def cycle(self, step: int) -> None:
        documents = self.shared.documents
        self._switch(documents[(documents.index(self.shared.document) + step) % len(documents)])

    def choose(self, welcome: bool = False) -> None:
        from snake_debug.ui.debugger.dialogs.case_list import CaseList

        def chosen(choice: Document | Program | str) -> None:
            if isinstance(choice, Program):
                self._open_program(choice)
            elif isinstance(choice, Document):
                self._switch(choice)
            else:
                self._edit_new(choice)

        CaseList(self.shared.documents, self.shared.document, self._program(), welcome).open(chosen)

    def paste(self, text: str) -> None:
        """Open every case in the text, and check its code. Other text opens in the editor."""
        from snake_debug.programs.languages.loading import pasted_programs

        programs = pasted_programs(text, tr("study.pasted"))
        try:
            cases = find_cases(text, self._next_name(), amid_code=bool(programs))
        except InputError:
            cases = []
        if documents := list(map(Document, cases)):
            self._pastes += 1
            self.shared.documents += documents
            self.shared.load(next(document for document in documents if not document.broken))
            self.shared.say(tr("editing.pasted", count=len(cases)), "good")
        if len(programs) > 1 or (programs and programs[0].excerpt):
            self._offer_programs(programs)
        elif programs:
            self._open_program(programs[0])
        elif not cases:
            self._edit_new(text)

    def reload(self) -> None:
        """Read the current case's file again if it changed. Unsaved edits stay, as a copy."""
        shared, current = self.shared, self.shared.document
        path = current.case.path
        if path is None or not shared.case_files.changed(path):
            return
        shared.case_files.accept(path)
        old = [document for document in shared.documents if document.case.path == path]
        for document in old:
            document.saved_here = False
        try:
            cases = find_in_path(path)
        except InputError as error:
            self._unreadable[path] = msg("editing.not_reloaded", problem=error.message)
            shared.show(self.view)
            return
        self._unreadable.pop(path, None)
        if len(cases) == len(old) == 1:
            cases = [cases[0]._replace(name=old[0].case.name)]
        fresh = [Document(case) for case in cases]
        edited = [document for document in old if document.unsaved]
        for document in edited:
            document.detach()
        at = shared.documents.index(old[0])
        others = [document for document in shared.documents if document not in old]
        shared.documents = [*others[:at], *fresh, *edited, *others[at:]]
        kept = current in edited
        shown = current if kept else fresh[min(old.index(current), len(fresh) - 1)]
        shared.load(shown, self.view.second)
        shared.say(tr("editing.reloaded_kept" if kept else "editing.reloaded", name=path.name))

    def _switch(self, document: Document) -> None:
        self.shared.load(document)
        self.reload()
        if self.shared.document.broken and not self.view.editing:
            self._open_editor()

    def _next_name(self) -> str:
        return tr("editing.pasted_name", number=self._pastes + 1)

    def _edit_new(self, text: str) -> None:
        document = Document(Case(self.shared.document.puzzle, self._next_name()))
        self._pastes += 1
        document.edit(text.replace("\r\n", "\n").replace("\r", "\n"))
        self.shared.load(document)
        self._open_editor()
