"""Prints a report, wrapped to the terminal and in its colours, or saves one to send."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.cli.wrapping import wrapped
from snake_debug.messages import UserError, msg, tr
from snake_debug.output.text.lines import ReportLine

if TYPE_CHECKING:
    from snake_debug.output.page.content import Content

_COLOURS = {"accepted": "1;32", "blocked": "1;33", "rejected": "1;31"}
_COLOURS |= dict.fromkeys(("next", "heading", "fault", "slip"), "1")


def print_report(lines: Iterable[ReportLine]) -> None:
    # The classic Windows console shows escape codes as text.
    understood = sys.platform != "win32" or "WT_SESSION" in os.environ
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    colours = _COLOURS if understood and wanted and sys.stdout.isatty() else {}
    for text, kind, is_prose in lines:
        indent = len(text) - len(text.lstrip())
        rows = wrapped(text, indent) if is_prose else [text]
        for row in rows:
            print(f"\x1b[{colours[kind]}m{row}\x1b[0m" if kind in colours else row)
    sys.stdout.flush()


def add_report_options(parser: argparse.ArgumentParser) -> None:
    # It stays text, since a Path drops the slash that says that it is a folder.
    parser.add_argument("--report", metavar="FILE", help=tr("page.help_report"))
    parser.add_argument("--force", action="store_true", help=tr("page.help_force"))


def wants_pages(args: argparse.Namespace) -> bool:
    """Whether `--report` names a folder: by its last slash, or as one that is there."""
    if args.report is None:
        return False
    from snake_debug.output.page.writing import REPORT_SUFFIXES

    is_file_name = Path(args.report).suffix.lower() in REPORT_SUFFIXES
    return args.report.endswith(("/", os.sep)) or (os.path.isdir(args.report) and not is_file_name)


@contextmanager
def naming_force() -> Iterator[None]:
    from snake_debug.snake.cases.saving import AlreadyExists

    try:
        yield
    except AlreadyExists as error:
        raise UserError(msg("saving.needs_force", path=error.path)) from None


def check_report_option(args: argparse.Namespace) -> None:
    """Refuses a bad name for one file before the check starts, and not after it."""
    if args.report is None:
        return
    from snake_debug.output.page.writing import check_report_name
    from snake_debug.snake.cases.saving import check_target

    if wants_pages(args):
        raise UserError(msg("page.folder_for_several", path=args.report))
    check_report_name(Path(args.report))
    with naming_force():
        check_target(Path(args.report), replace=args.force)


def save_report(args: argparse.Namespace, content: Content) -> None:
    from snake_debug.output.page.writing import write_report

    write_report(Path(args.report), content, args.force)
    print(tr("page.saved", path=args.report), file=sys.stderr)
