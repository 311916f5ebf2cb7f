"""Saves or copies a report, for any screen that has one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.messages import tr
from snake_debug.ui.kit.files import free_name
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.session import ScreenSession

if TYPE_CHECKING:
    from snake_debug.investigation.study.checking import Shelved
    from snake_debug.investigation.study.finding import Skipped
    from snake_debug.output.page.content import Content
    from snake_debug.output.text.study_table import StudyRow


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


def ask_for_pages(
    results: Sequence[tuple[StudyRow, Shelved]],
    skipped: Sequence[Skipped],
    session: ScreenSession,
    job: Job,
) -> None:
    """Saves a page for each program. It refuses a folder that has one of them already."""
    from snake_debug.output.page.folder import PageFolder
    from snake_debug.ui.kit.dialogs.prompt import Prompt
    from snake_debug.ui.kit.dialogs.saving import typed_path

    rows = [row for row, _ in results]

    def parse(text: str) -> PageFolder:
        return PageFolder(typed_path(text), (row.name for row in rows), replace=False)

    def write(pages: PageFolder) -> None:
        def work(cancel: Event) -> None:
            show = job.relay(
                cancel, lambda name: session.say(tr("study.writing_page", name=name), "quiet")
            )
            for row, result in results:
                show(row.name)
                pages.add(result.restored(cancel), cancel)
            pages.finish(rows, skipped)

        job.start(work, lambda _: session.say(tr("page.saved_pages", path=pages.index), "good"))

    Prompt(tr("study.pages_in"), parse, str(free_name(Path(), "pages", ""))).open(write)


def copy_report(content: Content, session: ScreenSession) -> None:
    from snake_debug.output.page.markdown import as_markdown
    from snake_debug.ui.kit.clipboard import copy

    session.say(copy(session.host.app, as_markdown(content, with_folds=False)), "good")
