"""Saves a report, in the form that its file's name asks for."""

from __future__ import annotations

from pathlib import Path

from snake_debug.messages import UserError, msg
from snake_debug.output.page.content import Content
from snake_debug.programs.running.process import Flag
from snake_debug.snake.cases.saving import save

REPORT_SUFFIXES = (".html", ".htm", ".md")


def is_markdown(path: str | Path) -> bool:
    return Path(path).suffix.lower() == ".md"


def check_report_name(path: Path) -> None:
    if path.suffix.lower() not in REPORT_SUFFIXES:
        raise UserError(msg("page.unknown_format", path=path))


def write_report(path: Path, content: Content, replace: bool, cancel: Flag | None = None) -> None:
    """May run the program again, for its variables. Raises UserError and Cancelled."""
    from snake_debug.output.page.html import as_html
    from snake_debug.output.page.markdown import as_markdown

    text = as_markdown(content) if is_markdown(path) else as_html(content, cancel)
    save(path, text, replace=replace)
