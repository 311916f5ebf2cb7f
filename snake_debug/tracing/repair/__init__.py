"""Finds the small edit that makes a wrong Python program pass."""

from snake_debug.tracing.repair.finding import find_fix
from snake_debug.tracing.repair.result import DiffLine, Fix, FixProgress, FixResult, Step
from snake_debug.tracing.repair.text import FixLine, fix_lines, fix_text

__all__ = [
    "DiffLine",
    "Fix",
    "FixLine",
    "FixProgress",
    "FixResult",
    "Step",
    "find_fix",
    "fix_lines",
    "fix_text",
]
