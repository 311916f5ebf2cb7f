"""The open cases: switching among them, pasting more, and following their files."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.cases.case import Case, InputError
from snake_debug.cases.files import read_path
from snake_debug.cases.reading.reader import read_text
from snake_debug.messages import Message, msg, tr
from snake_debug.ui.document import Document
from snake_debug.ui.watch import Watch

if TYPE_CHECKING:
    from snake_debug.ui.debugger import Debugger


class Cases:
    def __init__(self, screen: Debugger, documents: Sequence[Document], index: int) -> None:
        self._screen = screen
        self.documents = list(documents)
        self.current = self.documents[index]
        self.watch = Watch()
        self._unreadable: dict[Path, Message] = {}
        self._pastes = 0
        for path in {document.case.path for document in documents}:
            if path:
                self.watch.accept(path)

    @property
    def position(self) -> str:
        count = len(self.documents)
        return f"< {self.documents.index(self.current) + 1}/{count} >" if count > 1 else ""

    @property
    def warnings(self) -> list[Message]:
        case = self.current.case
        stale = [self._unreadable[case.path]] if case.path in self._unreadable else []
        return [*stale, *case.warnings]

    def switch(self, document: Document, second: int = 0) -> None:
        if document not in self.documents:
            self.documents.append(document)
        self.current = document
        self._screen.load(second)
        self.reload()

    def cycle(self, step: int) -> None:
        index = self.documents.index(self.current) + step
        self.switch(self.documents[index % len(self.documents)])

    def choose(self, welcome: bool = False) -> None:
        from snake_debug.ui.dialogs.case_list import NEW_INPUT, case_list

        def chosen(choice: Document | str | None) -> None:
            if isinstance(choice, Document):
                self.switch(choice)
            elif choice == NEW_INPUT:
                self._open_in_editor("")

        self._screen.app.push_screen(case_list(self.documents, self.current, welcome), chosen)

    def paste(self, text: str) -> None:
        """Open every case in the text. Text that cannot be read opens in the editor."""
        try:
            cases = read_text(text, self._next_name())
        except InputError:
            self._open_in_editor(text)
            return
        self._pastes += 1
        self.documents += map(Document, cases)
        self.switch(self.documents[-len(cases)])
        self._screen.say(tr("editing.pasted", count=len(cases)), "good")

    def reload(self) -> None:
        """Read the current case's file again if it changed. Unsaved edits stay, as a copy."""
        path = self.current.case.path
        if path is None or not self.watch.changed(path):
            return
        self.watch.accept(path)
        old = [document for document in self.documents if document.case.path == path]
        for document in old:
            document.saved_here = False
        try:
            cases = read_path(path)
        except InputError as error:
            self._unreadable[path] = msg("editing.not_reloaded", problem=error.message)
            self._screen.update()
            return
        self._unreadable.pop(path, None)
        if len(cases) == len(old) == 1:
            cases = [cases[0]._replace(name=old[0].case.name)]
        fresh = [Document(case) for case in cases]
        edited = [document for document in old if document.unsaved]
        for document in edited:
            name = tr("editing.edited_copy", name=document.case.name)
            document.case = document.case._replace(name=name, path=None, whole_file=False)
        at = self.documents.index(old[0])
        others = [document for document in self.documents if document not in old]
        self.documents = [*others[:at], *fresh, *edited, *others[at:]]
        kept = self.current in edited
        if not kept:
            self.current = fresh[min(old.index(self.current), len(fresh) - 1)]
        self._screen.load(self._screen.view.second)
        self._screen.say(
            tr("editing.reloaded_kept" if kept else "editing.reloaded", name=path.name)
        )

    def _next_name(self) -> str:
        return tr("editing.pasted_name", number=self._pastes + 1)

    def _open_in_editor(self, text: str) -> None:
        document = Document(Case(self.current.puzzle, self._next_name()))
        self._pastes += 1
        document.edit(text.replace("\r\n", "\n").replace("\r", "\n"))
        self.switch(document)
        self._screen.editing.open()
