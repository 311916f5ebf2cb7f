"""Saves a page for each learner into a folder, with the mentor's table as its index."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from snake_debug.investigation.study.checking import Checked
from snake_debug.investigation.study.finding import Skipped
from snake_debug.messages import UserError, msg
from snake_debug.output.page.study import INDEX, index_content, learner_content, page_names
from snake_debug.output.page.writing import write_report
from snake_debug.output.text.study_table import StudyRow
from snake_debug.programs.running.process import Flag
from snake_debug.snake.cases.saving import check_target, write_error


class PageFolder:
    """Making one writes nothing, and raises now what writing would raise after the long check.

    Each page is written as its result comes in, so only one trace is in memory at a time. With
    `replace` it writes over the pages of these programs, and it never removes another file.
    """

    def __init__(self, path: Path, names: Iterable[str], replace: bool) -> None:
        self.index = path / INDEX
        self._path, self._replace = path, replace
        self._pages = page_names(names)
        if os.path.isdir(path):
            for name in (INDEX, *self._pages.values()):
                check_target(path / name, replace=replace)
        elif os.path.lexists(path):
            raise UserError(msg("page.not_a_folder", path=path))
        else:
            check_target(path)

    def add(self, checked: Checked, cancel: Flag | None = None) -> None:
        self._make()
        page = self._path / self._pages[checked.name]
        write_report(page, learner_content(checked), self._replace, cancel)

    def finish(self, rows: Sequence[StudyRow], skipped: Sequence[Skipped]) -> None:
        self._make()
        write_report(self.index, index_content(rows, self._pages, skipped), self._replace)

    def _make(self) -> None:
        try:
            self._path.mkdir(exist_ok=True)
        except OSError as error:
            raise write_error(self._path, error) from None
