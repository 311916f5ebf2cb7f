"""Saves or copies a report, for any screen that has one."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.messages import tr
from snake_debug.ui.kit.files import free_name
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.session import ScreenSession

if TYPE_CHECKING:
    from snake_debug.output.page.content import Content


def report_actions(
    content: Content, session: ScreenSession, job: Job
) -> dict[str, Callable[[], object]]:
    """The ways to share `content`, by their lines in a menu. `job` writes the file."""
    from snake_debug.output.page.writing import check_report_name, write_report
    from snake_debug.ui.kit.dialogs.saving import ask_path

    def write(path: Path, replace: bool) -> None:
        job.start(
            lambda cancel: write_report(path, content, replace, cancel),
            lambda _: session.say(tr("editing.saved", path=path), "good"),
        )
        session.say(tr("sharing.writing"), "quiet")

    def ask(suffix: str) -> None:
        suggestion = free_name(Path(), "report", suffix)
        ask_path(tr("sharing.report_as"), suggestion, write, check_report_name)

    return {
        tr("sharing.table_html" if content.table else "sharing.html"): lambda: ask(".html"),
        tr("sharing.md"): lambda: ask(".md"),
        tr("sharing.copy"): lambda: copy_report(content, session),
    }


def copy_report(content: Content, session: ScreenSession) -> None:
    from snake_debug.output.page.markdown import as_markdown
    from snake_debug.ui.kit.clipboard import copy

    session.say(copy(session.host.app, as_markdown(content, with_folds=False)), "good")
