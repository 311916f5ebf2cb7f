"""Tells whether a program printed more than Snake's answer, which is one number."""

from __future__ import annotations

from collections.abc import Sequence

from snake_debug.programs.trace.output import OutputLine


def has_debug_prints(lines: Sequence[OutputLine]) -> bool:
    """Whether there is more to them than one number on standard output."""
    said = [line for line in lines if line.text.strip()]
    return len(said) > 1 or any(line.is_error or not line.text.strip().isdigit() for line in said)
