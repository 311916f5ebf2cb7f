"""The state that the debugger's features share, and their base class."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from textual.screen import Screen

from snake_debug.messages import tr
from snake_debug.snake.game.phases import Cursor
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.moves import to_second
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.files import FileWatcher
from snake_debug.ui.kit.session import ScreenSession


class SharedState(ScreenSession):
    """The debugger's session: the open cases, and the View of the current one.

    Features change it and observe it, and import nothing of one another. The view is replaced
    only through `show`, which keeps its cursor inside the games. `load` is for a change of the
    input: it drops the program's run on the old one, and then calls `on_load`.
    """

    def __init__(self, documents: Sequence[Document], index: int, host: Screen[None]) -> None:
        super().__init__(host)
        self.documents = list(documents)
        self.document = self.documents[index]
        self.case_files = FileWatcher(document.case.path for document in documents)
        self.view = View(self.document.recording)
        self.on_load: list[Callable[[], object]] = []
        """Called when a case is shown afresh."""

    def show(self, view: View, keep_notice: bool = False) -> None:
        # The other game may have become shorter.
        self.view = view if view.second <= view.last_second else to_second(view, None)
        if not keep_notice:
            self.notice = None
        self.changed()

    def go(self, second: int | None) -> None:
        self.show(to_second(self.view, second))

    def load(self, document: Document, second: int = 0) -> None:
        """Show a case afresh, after a switch or an edit."""
        if document not in self.documents:
            self.documents.append(document)
        self.document = document
        recording, chosen = document.recording, self.view.chosen
        if chosen and max(chosen) > recording.size:
            chosen = None
        view = replace(
            self.view, recording=recording, cursor=Cursor(0), diagnosis=None, untraced_output=()
        )
        self.show(to_second(replace(view, chosen=chosen), second))
        for observer in self.on_load:
            observer()

    def require_readable(self) -> bool:
        """Whether the current input can be read. If not, asks the user to mend it first."""
        if self.document.error:
            self.say(tr("editing.fix_first"), "warning")
        return self.document.error is None


class Feature:
    def __init__(self, shared: SharedState) -> None:
        self.shared = shared

    @property
    def view(self) -> View:
        return self.shared.view
