"""Saves or copies a report, for any screen that has one."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import App

from snake_debug.messages import tr
from snake_debug.ui.kit.files import free_name
from snake_debug.ui.kit.jobs import Job

if TYPE_CHECKING:
    from snake_debug.output.page.content import Content

Say = Callable[[str, str], object]
"""Shows a notice in a role."""


def report_actions(
    content: Content, app: App[None], job: Job, say: Say
) -> dict[str, Callable[[], object]]:
    """By their lines in a menu."""
    from snake_debug.output.page.writing import check_report_name, write_report
    from snake_debug.ui.kit.dialogs.saving import ask_path

    def write(path: Path, replace: bool) -> None:
        job.start(
            lambda cancel: write_report(path, content, replace, cancel),
            lambda _: say(tr("editing.saved", path=path), "good"),
        )
        say(tr("sharing.writing"), "quiet")

    def ask(suffix: str) -> None:
        suggestion = free_name(Path(), "report", suffix)
        ask_path(tr("sharing.report_as"), suggestion, write, check_report_name)

    return {
        tr("sharing.table_html" if content.table else "sharing.html"): lambda: ask(".html"),
        tr("sharing.md"): lambda: ask(".md"),
        tr("sharing.copy"): lambda: copy_report(content, app, say),
    }


def copy_report(content: Content, app: App[None], say: Say) -> None:
    from snake_debug.output.page.markdown import as_markdown
    from snake_debug.ui.kit.clipboard import copy

    say(copy(app, as_markdown(content, with_folds=False)), "good")
