"""Saves and copies the current input, and asks before anything could be lost."""

from __future__ import annotations

from collections.abc import Callable
from os.path import expanduser
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.cases.case import InputError
from snake_debug.cases.files import read_path
from snake_debug.messages import UserError, msg, tr

if TYPE_CHECKING:
    from textual.app import App

    from snake_debug.ui.debugger import Debugger


def ask_path(
    app: App[None],
    heading: str,
    suggestion: Path,
    then: Callable[[Path, bool], None],
    check: Callable[[Path], object] = lambda _path: None,
    note: str = "",
) -> None:
    """Ask for a file name, then call `then(path, may_replace)`. `check` raises UserError."""
    from snake_debug.cases.saving import check_target
    from snake_debug.ui.dialogs.menu import confirm
    from snake_debug.ui.dialogs.prompt import Prompt

    def parse(text: str) -> Path:
        path = Path(expanduser(text.strip().strip('"')))
        check_target(path, replace=True)
        check(path)
        return path

    def named(path: Path | None) -> None:
        if path and path.exists():
            question = confirm(
                tr("editing.replace", path=path), tr("editing.do_replace"), tr("dialog.cancel")
            )
            app.push_screen(question, lambda yes: then(path, True) if yes else None)
        elif path:
            then(path, False)

    notes = [((note, "quiet"),)] if note else []
    app.push_screen(Prompt(heading, parse, str(suggestion), notes), named)


def free_name(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


class Saving:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen

    def save(self) -> None:
        cases = self._screen.cases
        document, path = cases.current, cases.current.case.path
        if self._has_error():
            return
        if path and document.saved_here and not cases.watch.changed(path):
            self._write(path, True)
            return
        if not (path and document.case.whole_file):
            path = free_name(path.parent if path else Path(), "my-case", ".in")
        ask_path(self._screen.app, tr("editing.save_as"), path, self._write, refuse_notes)

    def copy(self) -> None:
        if not self._has_error():
            from snake_debug.ui.clipboard import copy

            verified = copy(self._screen.app, self._screen.cases.current.puzzle.text())
            self._screen.say(tr("editing.copied" if verified else "editing.copy_sent"), "good")

    def quit(self) -> None:
        from snake_debug.ui.dialogs.menu import Choice, Menu

        screen = self._screen
        unsaved = [document for document in screen.cases.documents if document.unsaved]
        if not unsaved:
            screen.app.exit()
            return

        def answered(choice: str | None) -> None:
            if choice == "quit":
                screen.app.exit()
            elif choice == "save":
                if screen.cases.current not in unsaved:
                    screen.cases.switch(unsaved[0])
                self.save()

        names = ", ".join(document.case.name for document in unsaved)
        choices = [Choice(tr(f"editing.quit_{name}"), name) for name in ("save", "back", "quit")]
        screen.app.push_screen(Menu(tr("editing.unsaved", names=names), choices), answered)

    def _has_error(self) -> bool:
        if self._screen.cases.current.error:
            self._screen.say(tr("editing.fix_first"), "warning")
        return self._screen.cases.current.error is not None

    def _write(self, path: Path, replace: bool) -> None:
        from snake_debug.cases.saving import save

        cases = self._screen.cases
        document = cases.current
        try:
            save(path, document.puzzle.text(), replace=replace)
        except UserError as error:
            self._screen.say(str(error), "bad")
            return
        document.mark_saved(document.case._replace(name=path.name, path=path, whole_file=True))
        cases.watch.accept(path)
        self._screen.say(tr("editing.saved", path=path), "good")


def refuse_notes(path: Path) -> None:
    """Only an empty file, or one that is a bare case, may be replaced by a case."""
    if not path.exists() or path.stat().st_size == 0:
        return
    try:
        bare = read_path(path)[0].whole_file
    except InputError:
        bare = False
    if not bare:
        raise UserError(msg("editing.holds_more", path=path))
