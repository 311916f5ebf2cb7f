"""Searches for a fix, and offers only one that has passed the whole check and fresh cases."""

from __future__ import annotations

import time
from collections.abc import Callable
from itertools import islice

from snake_debug.judge.process import Cancelled, Flag
from snake_debug.judge.program import Program
from snake_debug.judge.report import Report
from snake_debug.judge.runner import Runner
from snake_debug.judge.trials import (
    DEFAULT_SEED,
    distinct,
    standard_trials,
    steered_trials,
    trial_of,
)
from snake_debug.messages import msg
from snake_debug.tracing.findings import Diagnosis
from snake_debug.tracing.repair.probes import Probes
from snake_debug.tracing.repair.ranking import clues_from
from snake_debug.tracing.repair.result import FixProgress, FixResult
from snake_debug.tracing.repair.search import Search, edited
from snake_debug.tracing.repair.source import Source
from snake_debug.tracing.repair.wording import describe

DEFAULT_BUDGET = 30.0
FRESH_CASES = 1000

_PROGRESS_SECONDS = 0.1


def find_fix(
    program: Program,
    report: Report,
    *,
    diagnosis: Diagnosis | None = None,
    budget: float = DEFAULT_BUDGET,
    on_progress: Callable[[FixProgress], None] | None = None,
    cancel: Flag | None = None,
    seed: int = DEFAULT_SEED,
) -> FixResult:
    """Blocks for at most about `budget` seconds; safe from any thread.

    `report` is the program's check, and `diagnosis` that of its counter-example. Cancelling
    returns a result that says so. The user's file is never touched.
    """
    if program.language != "python":
        return FixResult(None, 0, msg("fix.python_only"))
    try:
        Source(program.text)
    except (SyntaxError, ValueError, RecursionError):
        return FixResult(None, 0, msg("fix.no_syntax"))
    if report.counterexample is None:
        reason = "fix.no_syntax" if report.verdict == "CE" else "fix.nothing_wrong"
        return FixResult(None, 0, msg(reason))
    watch = _Watch(budget, cancel, on_progress)
    failing = trial_of(report.counterexample.puzzle)
    try:
        with Runner(program, failing.puzzle.dialect, watch) as runner:
            probes = Probes(runner, failing, seed)
            probes.calibrate()
            search = Search(program.text, probes, clues_from(report, diagnosis), watch.count_try)
            for attempt, chain in enumerate(search.candidates()):
                watch.tell(verifying=True)
                text = edited(program.text, chain)
                if cases := _verify(runner, probes, text, seed, attempt):
                    fix = describe(program.text, chain, cases)
                    said = msg("fix.verified", edits=len(fix.edits), cases=cases, fresh=FRESH_CASES)
                    return FixResult(fix, watch.tried, said)
    except Cancelled:
        if cancel and cancel.is_set():
            return FixResult(None, watch.tried, msg("fix.cancelled", tried=watch.tried))
        return FixResult(
            None, watch.tried, msg("fix.out_of_time", tried=watch.tried, seconds=budget)
        )
    return FixResult(None, watch.tried, msg("fix.exhausted", tried=watch.tried))


def _verify(runner: Runner, probes: Probes, text: str, seed: int, attempt: int) -> int:
    """How many distinct cases the text passes, or 0 if it fails one."""
    whole = list(standard_trials(runner.dialect, seed))
    if not probes.passes(text, whole):
        return 0
    games = distinct(steered_trials(runner.dialect, f"fresh {seed} {attempt}"))
    fresh = list(islice((trial for trial in games if trial.text not in runner.tried), FRESH_CASES))
    return len(whole) + len(fresh) if probes.passes(text, fresh) else 0


class _Watch:
    """Counts the edits, reports progress, and is the flag that ends the search."""

    def __init__(
        self, budget: float, cancel: Flag | None, on_progress: Callable[[FixProgress], None] | None
    ) -> None:
        self.tried = 0
        self._budget = budget
        self._cancel = cancel
        self._on_progress = on_progress
        self._started = time.monotonic()
        self._told = -_PROGRESS_SECONDS

    def is_set(self) -> bool:
        return self._seconds() > self._budget or bool(self._cancel and self._cancel.is_set())

    def count_try(self) -> None:
        if self.is_set():
            raise Cancelled
        self.tried += 1
        if self._seconds() - self._told >= _PROGRESS_SECONDS:
            self.tell(verifying=False)

    def tell(self, *, verifying: bool) -> None:
        self._told = self._seconds()
        if self._on_progress:
            self._on_progress(FixProgress(self.tried, self._told, self._budget, verifying))

    def _seconds(self) -> float:
        return time.monotonic() - self._started
