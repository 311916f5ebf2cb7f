"""The questions that come before a file is written, or work is lost."""

from __future__ import annotations

from collections.abc import Callable
from os.path import exists, expanduser
from pathlib import Path

from snake_debug.messages import tr
from snake_debug.snake.cases.saving import check_target
from snake_debug.ui.kit.dialogs.menu import Action, choose_action
from snake_debug.ui.kit.dialogs.prompt import Prompt
from snake_debug.ui.kit.files import refuse_notes


def typed_path(text: str) -> Path:
    return Path(expanduser(text.strip().strip('"')))


def ask_path(
    heading: str,
    suggestion: Path,
    then: Callable[[Path, bool], None],
    check: Callable[[Path], object],
) -> None:
    """Ask for a file name, then call `then(path, may_replace)`. `check` raises UserError."""

    def parse(text: str) -> Path:
        path = typed_path(text)
        check_target(path, replace=True)
        check(path)
        return path

    def named(path: Path) -> None:
        if not exists(path):
            then(path, False)
            return
        # The harmless answer comes first, so that a stray Enter loses nothing.
        answers = {tr("dialog.cancel"): None, tr("editing.do_replace"): lambda: then(path, True)}
        choose_action(tr("editing.replace", path=path), answers)

    Prompt(heading, parse, str(suggestion)).open(named)


def ask_case_path(suggestion: Path, then: Callable[[Path, bool], None]) -> None:
    ask_path(tr("editing.save_as"), suggestion, then, refuse_notes)


def ask_before_leaving(question: str, save: Action, leaving: str, leave: Action) -> None:
    answers = {tr("editing.quit_save"): save, tr("editing.quit_back"): None, leaving: leave}
    choose_action(question, answers)
