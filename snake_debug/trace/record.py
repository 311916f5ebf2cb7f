"""Runs the probe on a program, in a scratch folder and under limits."""

from __future__ import annotations

import json
from array import array
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from snake_debug.game.puzzle import Puzzle
from snake_debug.running.process import Flag, Limits, python_command, run_process, scratch_folder
from snake_debug.running.program import Program
from snake_debug.trace.format import Ending, Print, Trace, parse_trace
from snake_debug.trace.values import Index

_LAUNCHER = Path(__file__).parents[1] / "languages" / "python" / "host" / "launch.py"
_MAX_STEPS = 12_000_000
# The probe stops itself. The guard outside is for a program stuck inside one statement.
_GUARD_MARGIN = 2.0


class TraceLimits(NamedTuple):
    steps: int
    seconds: float
    marks: int = 0
    """How many passes of loops may be marked; 0 marks none."""
    grace: float = 0.0
    """How long the program may run on, unrecorded, once any of these is used up."""


class Watch(NamedTuple):
    """What to read of the variables: at each mark of a loop, and after each step of `window`."""

    keys: Collection[str] = ()
    cells: Mapping[str, Sequence[Index]] = MappingProxyType({})
    """Cells of grids, for when the whole grid would cost too much. See `cells_key`."""
    window: range = range(0)
    """If no key or cell is named, every variable is read here."""
    most_runs: int = _MAX_STEPS
    """A statement that has run this often inside the window is read no more."""
    operands: int = 0
    """For how many runs of each statement inside the window its operands are noted."""
    unmarked: Collection[int] = ()
    """The loops whose passes are of no interest."""


def whole_game(puzzle: Puzzle, seconds: int) -> TraceLimits:
    """Enough for a program that scans or prints the whole board in each second of a game."""
    steps = min(300_000 + (seconds + 10) * (1_000 + 4 * puzzle.size**2), _MAX_STEPS)
    marks = 10_000 + 4 * (seconds + len(puzzle.turns))
    return TraceLimits(
        steps, 3 + steps / 1_000_000 + seconds / 10_000, marks, grace=1 + seconds / 2_500
    )


def record_window(
    program: Program, puzzle: Puzzle, watch: Watch, cancel: Flag | None = None
) -> Trace:
    """Runs the program only to the end of the window."""
    stop = watch.window.stop
    return record_run(program, puzzle, TraceLimits(stop + 1, 20 + stop / 500_000), watch, cancel)


def record_run(
    program: Program, puzzle: Puzzle, allowed: TraceLimits, watch: Watch, cancel: Flag | None = None
) -> Trace:
    """Every step and print of one run, and what `watch` asks for."""
    request = {
        "source": program.text,
        "keys": list(watch.keys),
        "cells": dict(watch.cells),
        "window": [watch.window.start, watch.window.stop],
        "patience": watch.most_runs,
        "operands": watch.operands,
        "unmarked": list(watch.unmarked),
        **allowed._asdict(),
    }
    text = puzzle.text().encode("ascii")
    with scratch_folder() as folder:
        (folder / "request.json").write_text(json.dumps(request), encoding="utf-8")
        (folder / "input.txt").write_bytes(text)
        finished = run_process(
            [*python_command(), str(_LAUNCHER)],
            folder,
            text,
            Limits(seconds=allowed.seconds + allowed.grace + _GUARD_MARGIN),
            cancel,
            # Lets the interpreter cache the probe's own bytecode.
            {"PYTHONDONTWRITEBYTECODE": ""},
        )
        if (folder / "report.json").exists():
            report = json.loads((folder / "report.json").read_text(encoding="utf-8"))
            trace = parse_trace(report, array("I", (folder / "steps.bin").read_bytes()))
        else:
            words = finished.stderr.decode("utf-8", "replace").strip().rpartition("\n")[2]
            ending = Ending("crash", None, words[:300] or f"exit {finished.code}")
            trace = Trace((), (), (), {}, {}, (), ending, complete=False)
    if finished.excess:
        trace = trace._replace(
            ending=Ending("memory" if finished.excess == "memory" else "timeout")
        )
    if finished.stdout:
        # Written past the probe's streams, so its step is unknown.
        direct = Print(max(0, len(trace.steps) - 1), finished.stdout.decode("utf-8", "replace"))
        trace = trace._replace(prints=[*trace.prints, direct])
    return trace
