"""The questions that come before a file is written, or work is lost."""

from __future__ import annotations

from collections.abc import Callable
from os.path import expanduser
from pathlib import Path

from snake_debug.cases.case import InputError
from snake_debug.cases.files import read_path
from snake_debug.cases.saving import check_target
from snake_debug.messages import UserError, msg, tr
from snake_debug.ui.kit.dialogs.menu import Action, choose_action
from snake_debug.ui.kit.dialogs.prompt import Prompt


def ask_path(
    heading: str,
    suggestion: Path,
    then: Callable[[Path, bool], None],
    check: Callable[[Path], object],
) -> None:
    """Ask for a file name, then call `then(path, may_replace)`. `check` raises UserError."""

    def parse(text: str) -> Path:
        path = Path(expanduser(text.strip().strip('"')))
        check_target(path, replace=True)
        check(path)
        return path

    def named(path: Path) -> None:
        if not path.exists():
            then(path, False)
            return
        # The harmless answer comes first, so that a stray Enter loses nothing.
        answers = {tr("dialog.cancel"): None, tr("editing.do_replace"): lambda: then(path, True)}
        choose_action(tr("editing.replace", path=path), answers)

    Prompt(heading, parse, str(suggestion)).open(named)


def ask_case_path(suggestion: Path, then: Callable[[Path, bool], None]) -> None:
    ask_path(tr("editing.save_as"), suggestion, then, _refuse_notes)


def ask_before_leaving(question: str, save: Action, leaving: str, leave: Action) -> None:
    answers = {tr("editing.quit_save"): save, tr("editing.quit_back"): None, leaving: leave}
    choose_action(question, answers)


def _refuse_notes(path: Path) -> None:
    """Only an empty file, or one that is a bare case, may be replaced by a case."""
    if not path.exists() or path.stat().st_size == 0:
        return
    try:
        bare = read_path(path)[0].whole_file
    except InputError:
        bare = False
    if not bare:
        raise UserError(msg("editing.holds_more", path=path))
