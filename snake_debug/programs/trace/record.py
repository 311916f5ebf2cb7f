"""Runs a program's traced build, in a scratch folder and under limits."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from snake_debug.programs.running.build import Build
from snake_debug.programs.running.process import Flag, Limits, scratch_folder
from snake_debug.programs.running.runs import Fault, Run, exit_status
from snake_debug.programs.running.worker import InputMode, Worker
from snake_debug.programs.trace.format import RETURN, Ending, Print, Trace, read_trace
from snake_debug.programs.trace.values import Index

MAX_STEPS = 12_000_000
# The host stops itself. The guard outside is for a program stuck inside one statement.
_GUARD_MARGIN = 2.0
# Twice a plain run's, since a recorder keeps about as much for each call as the stack does.
_MEMORY = 2 * Limits().memory
# A recording stops at so many changes of variables, and each moment that is asked for earns more.
_CHANGES, _CHANGES_PER_MOMENT = 1_000_000, 8


class Untraceable(Exception):
    """The program builds, but its instrumented copy cannot be made or built."""


class TraceLimits(NamedTuple):
    steps: int
    seconds: float
    marks: int = 0
    """How many passes of loops may be marked; 0 marks none."""
    grace: float = 0.0
    """How long the program may run on, unrecorded, once any of these is used up."""

    def timed_out(self, trace: Trace) -> bool:
        """Whether it was the seconds that ended this recording, and not the steps or the marks."""
        has_marks_left = not self.marks or len(trace.marks) < self.marks
        was_stopped = trace.ending.kind in ("timeout", "halted")
        return was_stopped and len(trace.steps) < self.steps and has_marks_left


class Watch(NamedTuple):
    """What to read of the variables: at each mark, in `window`, and after each of `moments`."""

    keys: Collection[str] = ()
    cells: Mapping[str, Sequence[Index]] = {}
    """Cells of grids, for when the whole grid would cost too much. See `cells_key`."""
    window: range = range(0)
    """If no key or cell is named, every variable is read here."""
    most_runs: int = MAX_STEPS
    """A statement that has run this often inside the window is read no more."""
    operands: int = 0
    """For how many runs of each statement inside the window its operands and outcomes are noted."""
    unmarked: Collection[int] = ()
    """The loops whose passes are of no interest."""
    names: Collection[str] = ()
    """Narrows "every variable" to those with these root names, in any function or none.

    The root name is `shark` for `main:shark.size`, and `d` for `dfs:d@12`. Empty means all."""
    moments: Sequence[int] = ()
    """Rising steps, after each of which the variables are read as after a step of the window."""


class Tracer(NamedTuple):
    """Records runs of one program's traced build.

    Each `record` starts a fresh process in a scratch folder of its own and blocks until it ends, so
    threads may share a tracer. A crash, a limit or a syntax error is the trace's `ending` and no
    exception. It raises Cancelled once `cancel` is set.
    """

    build: Build
    read_crash: Callable[[Run], Fault]
    input_mode: InputMode = InputMode(as_file=True)

    def record(
        self, text: str, allowed: TraceLimits, watch: Watch, cancel: Flag | None = None
    ) -> Trace:
        """Every step and print of a run on this input, and what `watch` asks for."""
        request = allowed._asdict() | watch._asdict()
        request |= {
            "keys": list(watch.keys),
            "cells": dict(watch.cells),
            "window": [watch.window.start, watch.window.stop],
            "unmarked": list(watch.unmarked),
            "names": list(watch.names),
            "moments": list(watch.moments),
            "changes": _CHANGES + _CHANGES_PER_MOMENT * len(watch.moments),
        }
        limits = Limits(allowed.seconds + allowed.grace + _GUARD_MARGIN, _MEMORY)
        with scratch_folder() as folder:
            (folder / "request.json").write_text(json.dumps(request), encoding="utf-8")
            run = Worker(self.build, folder, cancel).run_once(text, self.input_mode, limits)
            trace = read_trace(folder)
        program = self.build.program
        if program and program.called_function and list(trace.steps[-1:]) == [RETURN]:
            # That came back to our caller, which is no line. What it prints is the `return`'s.
            last = len(trace.steps) - 2
            prints = [piece._replace(step=min(piece.step, last)) for piece in trace.prints]
            trace = trace._replace(steps=trace.steps[:-1], prints=prints)
        if run.output:
            # Written past the host's streams, so its step is unknown.
            direct = Print(max(0, len(trace.steps) - 1), run.output)
            trace = trace._replace(prints=[*trace.prints, direct])
        return trace._replace(ending=self._ending(run, trace))

    def _ending(self, run: Run, trace: Trace) -> Ending:
        """By the rule that the check applies to a run, so that the two agree."""
        status = run.status
        if not run.ran_away:
            status = exit_status(run.code, trace.output, run.errors, self.build.out_of_memory)
        if status == "ok":
            return trace.ending
        if status != "crash":
            return Ending("memory" if status == "memory" else "timeout")
        line, words, _ = self.read_crash(run)
        return Ending("syntax" if "no-compile" in dict(run.remarks) else "crash", line, words[:300])
