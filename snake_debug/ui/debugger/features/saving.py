"""Saves and copies the current input, and asks before anything could be lost."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from snake_debug.messages import UserError, tr
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.shared import Feature
from snake_debug.ui.kit.files import free_name, save_case


class Saving(Feature):
    def save(self) -> None:
        from snake_debug.ui.kit.dialogs.saving import ask_case_path

        document, path = self.shared.document, self.shared.document.case.path
        if not self.shared.require_readable():
            return
        if path and document.saved_here and not self.shared.case_files.changed(path):
            self._save_as(document, path, True)
            return
        if not (path and document.case.whole_file):
            path = free_name(path.parent if path else Path(), "my-case", ".in")
        ask_case_path(path, partial(self._save_as, document))

    def save_as_test(self, program: Path | None) -> None:
        """Save the input and its answer where oj or cph looks for the tests of `program`."""
        from snake_debug.snake.cases.tool_tests import save_for_cph, save_for_oj
        from snake_debug.ui.kit.dialogs.menu import choose_action

        if program is None:
            self.save()
            return
        puzzle = self.shared.document.puzzle
        actions = {
            tr("investigating.for_oj"): lambda: self._write(lambda: save_for_oj(program, puzzle)),
            tr("investigating.for_cph"): lambda: self._write(lambda: save_for_cph(program, puzzle)),
            tr("investigating.as_file"): self.save,
        }
        uses_cph = (program.parent / ".cph").is_dir()
        choose_action(tr("investigating.save"), actions, start=1 if uses_cph else 0)

    def copy(self) -> None:
        from snake_debug.ui.kit.clipboard import copy

        if self.shared.require_readable():
            self.shared.say(copy(self.shared.host.app, self.shared.document.puzzle.text()), "good")

    def quit(self) -> None:
        self.leave(self.shared.host.app.exit)

    def leave(self, leave: Callable[[], object]) -> None:
        shared = self.shared
        unsaved = [document for document in shared.documents if document.unsaved]
        if not unsaved:
            leave()
            return
        from snake_debug.ui.kit.dialogs.saving import ask_before_leaving

        def save() -> None:
            if shared.document not in unsaved:
                shared.load(unsaved[0])
            self.save()

        question = tr("editing.unsaved", names=", ".join(each.case.name for each in unsaved))
        ask_before_leaving(question, save, tr("editing.quit_quit"), leave)

    def _save_as(self, document: Document, path: Path, replace: bool) -> None:
        def write() -> Path:
            save_case(path, document.puzzle, replace)
            document.mark_saved(document.case._replace(name=path.name, path=path, whole_file=True))
            self.shared.case_files.accept(path)
            return path

        self._write(write)

    def _write(self, write: Callable[[], Path]) -> None:
        try:
            self.shared.say(tr("editing.saved", path=write()), "good")
        except UserError as error:
            self.shared.say(str(error), "bad")
