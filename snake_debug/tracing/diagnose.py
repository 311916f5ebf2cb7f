"""Runs a program beside the judge and finds the first second in which they part."""

from __future__ import annotations

from snake_debug.game.puzzle import Puzzle
from snake_debug.judge.process import Flag
from snake_debug.judge.program import Program
from snake_debug.tracing.findings import Diagnosis
from snake_debug.tracing.hints import Hints
from snake_debug.tracing.recognition import Recognition


def can_trace(program: Program) -> bool:
    return program.language == "python"


def diagnose(
    program: Program,
    puzzle: Puzzle,
    *,
    hints: Hints | None = None,
    cancel: Flag | None = None,
    recognition: Recognition | None = None,
    explain: bool = True,
) -> Diagnosis:
    """Blocks while the program runs a few times; safe from any thread.

    Pass an earlier `recognition` to save finding it again for another input or an edited source.
    With `explain=False` a divergence has its true second and kind but only a rough line, which
    saves the runs that look for the line, the values and the cause.

    Raises UserError for hints that do not fit or a language that has no probe, and Cancelled.
    """
    raise NotImplementedError
