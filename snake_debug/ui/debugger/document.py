"""One open case, with its edits and their undo history."""

from __future__ import annotations

from snake_debug.messages import msg, plain, tr
from snake_debug.snake.cases.case import AnyCase, BrokenCase, Case, InputError
from snake_debug.snake.cases.reading.reader import read_text
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.snake.game.recording import Recording

_NO_GAME = Puzzle(1, (), ())


class Document:
    """An input as the user edits it. The text may be anything, and `puzzle` is always a game.

    Text that cannot be read sets `error` and raises nothing; `puzzle` and `recording` stay at
    the last version that could be read. A case that has never been readable is `broken`, and its
    puzzle is a placeholder. A document writes no file.
    """

    def __init__(self, case: AnyCase, played: Recording | None = None) -> None:
        """`played` is a live game, which its input alone may not reproduce."""
        self.broken = broken = case if isinstance(case, BrokenCase) else None
        """The unreadable case as its file has it. None once some version has been read."""
        self.case = case if isinstance(case, Case) else Case(_NO_GAME, case.name, case.path)
        """The last version that could be read."""
        self.error: InputError | None = None
        self.speed: int | None = None
        """The moves a second at which a console game began."""
        self.saved_here = False
        """The user has agreed to write `case.path`, and it has not changed since."""
        self._recording = played
        self._saved = self.case.puzzle
        self._named = played.puzzle if played else self.case.puzzle
        """The version that `case.name` stands for."""
        self._text: str | None = None
        self._is_read = True
        """Whether `case` stands for `text`. Not so after an error, or a crash in the reader."""
        self._undo: list[str] = []
        self._redo: list[str] = []
        if broken:
            self._read(broken.text)
            self._saved = self.puzzle

    @property
    def puzzle(self) -> Puzzle:
        return self.case.puzzle

    @property
    def label(self) -> str:
        """Its name on the screen, with a star while it is unsaved."""
        name = plain(self.case.name)
        return f"{name}*" if self.unsaved else name

    @property
    def title(self) -> str:
        """Its name in an export. An edited case says so, as the reader may have the original."""
        if self.puzzle == self._named:
            return self.case.name
        return tr("editing.edited_copy", name=self.case.name)

    @property
    def recording(self) -> Recording:
        if self._recording is None:
            self._recording = record(self.puzzle)
        return self._recording

    @property
    def text(self) -> str:
        return self.puzzle.text() if self._text is None else self._text

    @property
    def unsaved(self) -> bool:
        if self.broken:
            return self.text not in (self.broken.text, "")
        return self.puzzle != self._saved or (not self._is_read and bool(self.text.strip()))

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def edit(self, text: str) -> None:
        if text != self.text:
            self._undo.append(self.text)
            self._redo.clear()
            self._read(text)

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def mark_saved(self, case: Case) -> None:
        self.case = case
        self.saved_here = True
        self._saved = self._named = case.puzzle

    def detach(self) -> None:
        """Its file now holds something else, so these edits become a case of their own."""
        name = tr("editing.edited_copy", name=self.case.name)
        self.case = self.case._replace(name=name, path=None, whole_file=False)
        self._named = self.puzzle

    def _travel(self, source: list[str], other: list[str]) -> None:
        if source:
            other.append(self.text)
            self._read(source.pop())

    def _read(self, text: str) -> None:
        self._text = text
        self._is_read = False
        try:
            first, *others = read_text(text, self.case.name)
            if others:
                raise InputError(msg("editing.one_case"), self.case.name, others[0].line)
        except InputError as error:
            self.error = error
            return
        self.error = self.broken = None
        self._is_read = True
        if first.puzzle != self.puzzle:
            self._recording = None
        self.case = self.case._replace(
            puzzle=first.puzzle, stated=first.stated, warnings=first.warnings
        )
