"""The state that the debugger's features share. They change it and observe it, and that is all
that they know of one another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from textual.screen import Screen

from snake_debug.messages import Message, tr
from snake_debug.snake.game.phases import Cursor
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.moves import to_second
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.files import FileWatcher
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.rows import Span


class SharedState:
    def __init__(self, documents: Sequence[Document], index: int, host: Screen[None]) -> None:
        self.host = host
        """Only for what Textual gives any screen: its app, its timers and its focus."""
        self.documents = list(documents)
        self.document = self.documents[index]
        self.case_files = FileWatcher(document.case.path for document in documents)
        self.view = View(self.document.recording)
        self.notice: Span | None = None
        self.jobs: list[Job] = []
        self.on_change: list[Callable[[], object]] = []
        self.on_load: list[Callable[[], object]] = []
        """Called when a case is shown afresh."""

    def changed(self) -> None:
        for observer in self.on_change:
            observer()

    def show(self, view: View, keep_notice: bool = False) -> None:
        # The other game may have become shorter.
        self.view = view if view.second <= view.last_second else to_second(view, None)
        self.notice = self.notice if keep_notice else None
        self.changed()

    def go(self, second: int | None) -> None:
        self.show(to_second(self.view, second))

    def say(self, text: str, role: str = "key") -> None:
        """Put a notice in the sentence's place until the next action."""
        self.notice = (text, role)
        self.changed()

    def load(self, document: Document, second: int = 0) -> None:
        """Show a case afresh, after a switch or an edit."""
        if document not in self.documents:
            self.documents.append(document)
        self.document = document
        recording, chosen = document.recording, self.view.chosen
        chosen = chosen if chosen and max(chosen) <= recording.size else None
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

    def job(self, failed: Callable[[Message], object] | None = None) -> Job:
        """Background work that ends with the screen. By default a failure becomes a notice."""
        self.jobs.append(Job(self.host, failed or (lambda problem: self.say(str(problem), "bad"))))
        return self.jobs[-1]


class Feature:
    def __init__(self, shared: SharedState) -> None:
        self.shared = shared

    @property
    def view(self) -> View:
        return self.shared.view
