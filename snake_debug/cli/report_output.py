"""Prints a report's lines, wrapped to the terminal and in its colours."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable

from snake_debug.cli.wrapping import wrapped
from snake_debug.report.lines import ReportLine

_COLOURS = {"accepted": "1;32", "blocked": "1;33", "rejected": "1;31"}
_COLOURS |= dict.fromkeys(("heading", "fault", "slip"), "1")


def print_report(lines: Iterable[ReportLine]) -> None:
    # The classic Windows console shows escape codes as text.
    understood = sys.platform != "win32" or "WT_SESSION" in os.environ
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    colours = _COLOURS if understood and wanted and sys.stdout.isatty() else {}
    for text, kind, is_prose in lines:
        for row in wrapped(text, len(text) - len(text.lstrip())) if is_prose else [text]:
            print(f"\x1b[{colours[kind]}m{row}\x1b[0m" if kind in colours else row)
    sys.stdout.flush()
