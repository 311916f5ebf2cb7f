"""Runs one program on many inputs, as fast as the program allows."""

from __future__ import annotations

import os
import re
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from snake_debug.cases.generating.trials import SAMPLE_COUNT, Trial, opening_trials
from snake_debug.game.puzzle import Dialect
from snake_debug.judge.answers import AnswerReader, is_noisy
from snake_debug.judge.toolchains import CompileError, build
from snake_debug.running.process import Flag, Limits, scratch_folder
from snake_debug.running.program import Program
from snake_debug.running.runs import INPUT_FILE, OUTPUT_LIMIT, Run, full_limits, usual_seconds
from snake_debug.running.worker import InputMode, Worker

_MOST_LANES = 4
_CHUNK_SECONDS = 0.1
_LARGEST_CHUNK = 256
_MOST_RUNAWAYS = 3
_MOST_DEATHS = 3
_CHATTY_ERRORS = 8000


class Outcome(NamedTuple):
    trial: Trial
    run: Run


class Runner:
    """Use it in a `with` block, from one thread. Any call raises Cancelled once `cancel` is set.

    Entering builds the program, which may raise CompileError, and learns how it wants its input
    and where it prints its answer. `source` runs another text in place of a Python program's,
    and `seconds` replaces a worker's generous allowance of processor time for each run.
    """

    def __init__(
        self, program: Program, dialect: Dialect = "baekjoon", cancel: Flag | None = None
    ) -> None:
        self.program = program
        self.dialect = dialect
        self.input_mode = InputMode()
        self.reader = AnswerReader()
        self.is_noisy = False
        """Whether the program prints more than its answer."""
        self.opening: list[Outcome] = []
        """The runs that these were learnt from."""
        self.tried: set[str] = set()
        self.outcomes: dict[str, Outcome] = {}
        """The latest run of the unedited program on each input."""
        self._cancel = cancel
        self._closing = threading.Event()
        self._patience = 1.0
        self._too_long = float("inf")
        self._needless_deaths = 0
        self._lanes: list[Worker] = []
        self._idle: list[Worker] = []
        self._exits = ExitStack()

    def __enter__(self) -> Runner:
        with self._exits:
            self.build = build(self.program, self._cancel)
            self.has_worker = self.build.worker is not None
            self._folder = self._exits.enter_context(scratch_folder())
            self._threads = ThreadPoolExecutor(_lane_count())
            self._exits.callback(self._close)
            self._learn()
            self._exits = self._exits.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    def is_set(self) -> bool:
        """The lanes' `cancel` flag."""
        return self._closing.is_set() or bool(self._cancel and self._cancel.is_set())

    def run(
        self,
        trials: Sequence[Trial],
        *,
        source: str | None = None,
        seconds: float | None = None,
        stop_at_wrong: bool = False,
    ) -> list[Run]:
        """One run for each trial, or with `stop_at_wrong` up to and including the first to fail."""
        runs: list[Run] = []
        while len(runs) < len(trials):
            chunk = trials[len(runs) : len(runs) + _LARGEST_CHUNK]
            made = self._run_some(chunk, source, seconds, stop_at_wrong)
            for trial, run in zip(chunk, made, strict=False):
                runs.append(run)
                if stop_at_wrong and not (self.passes(trial, run) or self.skips(trial, run)):
                    return runs
        return runs

    def first_failure(
        self, trials: Sequence[Trial], *, source: str | None = None, seconds: float | None = None
    ) -> Outcome | None:
        """Not confirmed: see `fresh`."""
        runs = self.run(trials, source=source, seconds=seconds, stop_at_wrong=True)
        last = Outcome(trials[len(runs) - 1], runs[-1]) if runs else None
        return None if last is None or self.passes(*last) or self.skips(*last) else last

    def stream(self, trials: Iterable[Trial]) -> Iterator[Outcome]:
        """Every trial's run in order, made on all cores a little ahead of the reader."""
        waiting, size = iter(trials), 1
        running: deque[tuple[list[Trial], Future[tuple[list[Run], float]]]] = deque()
        try:
            while True:
                while len(running) <= _lane_count() and (chunk := list(islice(waiting, size))):
                    running.append((chunk, self._threads.submit(self._run_timed, chunk)))
                if not running:
                    return
                chunk, future = running.popleft()
                runs, seconds = future.result()
                affordable = int(len(runs) * _CHUNK_SECONDS / max(seconds, 1e-6))
                size = max(1, min(affordable, 4 * size, _LARGEST_CHUNK))
                yield from map(Outcome, chunk, runs)
                if rest := chunk[len(runs) :]:
                    running.appendleft((rest, self._threads.submit(self._run_timed, rest)))
        finally:
            for _, future in running:
                future.cancel()

    def survey(self, trials: Iterable[Trial], stop: Flag) -> None:
        """Add the untried ones to `outcomes`, until `stop` or until a few have run away."""
        runaways = 0
        wanted = (t for t in trials if t.text not in self.outcomes and not self.is_too_long(t))
        for trial, run in self.stream(wanted):
            runaways += run.ran_away and not self.skips(trial, run)
            if runaways >= _MOST_RUNAWAYS or stop.is_set():
                return

    def fresh(
        self, trial: Trial, *, source: str | None = None, limits: Limits | None = None
    ) -> Run:
        """The run that decides: a process of its own, with the full limits."""
        with self._lane() as lane:
            run = lane.in_process(trial, self.input_mode, limits or full_limits(trial), source)
        run = run._replace(is_fresh=limits in (None, full_limits(trial)))
        self._remember([trial], [run], source)
        return run

    def confirmed(self, trial: Trial, run: Run) -> Run:
        return run if run.is_fresh else self.fresh(trial)

    def results(self) -> list[Outcome]:
        """A copy of `outcomes`, to which runs in flight may still add."""
        return list(self.outcomes.values())

    def suspects(self) -> list[Outcome]:
        return [
            found for found in self.results() if not (self.passes(*found) or self.skips(*found))
        ]

    def number(self, run: Run) -> int | None:
        """The answer that the run gave."""
        return self.reader.number(run.output) if run.status == "ok" else None

    def passes(self, trial: Trial, run: Run) -> bool:
        return run.status == "ok" and self.reader.accepts(run.output, trial.expected)

    def skips(self, trial: Trial, run: Run) -> bool:
        """Whether debug prints of so long a game may well pass a limit without being endless."""
        if not run.ran_away:
            return False
        per_second = 8 * trial.puzzle.size**2 + 30 * len(trial.puzzle.apples) + 500
        plausible = 4 * (trial.expected + 1) * per_second
        on_standard_error = len(run.errors) > _CHATTY_ERRORS
        if not ((self.is_noisy or on_standard_error) and plausible > OUTPUT_LIMIT):
            return False
        self._too_long = min(self._too_long, output_volume(trial))
        return True

    def is_too_long(self, trial: Trial) -> bool:
        """Whether debug prints have already passed a limit in a shorter game."""
        return output_volume(trial) >= self._too_long

    def distrust(self, run: Run) -> None:
        """Take note that a fresh process did not repeat this run of the worker's."""
        if run.status == "timeout" and self._patience < 50:
            self._patience *= 4
        elif run.status != "memory":
            self.has_worker = False

    def _learn(self) -> None:
        trials = opening_trials(self.dialect)
        runs = self._try_out(trials[:SAMPLE_COUNT])
        remarks = {kind for run in runs for kind, _ in run.remarks}
        if "no-compile" in remarks or _is_script_syntax_error(self.program, runs[0].errors):
            raise CompileError(runs[0].complaint)
        if self.build.file_uses or "reads-file" in remarks:
            runs = self._prefer(self.input_mode._replace(as_file=True), runs, _needs_file)
        if "\\r" in self.program.text:
            input_mode = self.input_mode._replace(windows_line_ends=True)
            runs = self._prefer(input_mode, runs, self._goes_better)
        self.is_noisy = any(run.status == "ok" and is_noisy(run.output) for run in runs)
        while self.is_noisy and len(runs) < len(trials) and not runs[-1].ran_away:
            runs += self._run_some(trials[len(runs) :], None, None, False)
        self.opening = list(map(Outcome, trials, runs))
        self.outcomes = {outcome.trial.text: outcome for outcome in self.opening}
        self.reader = AnswerReader(
            [(run.output, trial.expected) for trial, run in self.opening if run.status == "ok"]
        )

    def _try_out(self, trials: Sequence[Trial]) -> list[Run]:
        """Runs in the worker, unless a fresh process shows that the program does not suit it."""
        runs: list[Run] = []
        for trial in trials:
            [run] = self.run([trial])
            silent = run.status == "crash" or (run.status == "ok" and not run.output.strip())
            if self.has_worker and silent and not runs:
                fresh = self.fresh(trial)
                if (fresh.status, fresh.output.strip()) != (run.status, run.output.strip()):
                    self.has_worker = False
                run = fresh
            runs.append(run)
            if run.ran_away:
                break
        return runs

    def _prefer(
        self, input_mode: InputMode, runs: list[Run], better: Callable[[list[Run], list[Run]], bool]
    ) -> list[Run]:
        before = self.input_mode, self.has_worker
        self.input_mode, self.has_worker = input_mode, self.build.worker is not None
        others = self._try_out(opening_trials(self.dialect)[:SAMPLE_COUNT])
        if better(runs, others):
            return others
        self.input_mode, self.has_worker = before
        return runs

    def _goes_better(self, old: list[Run], new: list[Run]) -> bool:
        def hits(runs: list[Run]) -> int:
            pairs = zip(opening_trials(self.dialect), runs, strict=False)
            return sum((r.status == "ok") + (str(t.expected) in r.output.split()) for t, r in pairs)

        return hits(new) > hits(old)

    def _run_timed(self, trials: Sequence[Trial]) -> tuple[list[Run], float]:
        started = time.monotonic()
        return self._run_some(trials, None, None, False), time.monotonic() - started

    def _run_some(
        self, trials: Sequence[Trial], source: str | None, seconds: float | None, stop: bool
    ) -> list[Run]:
        """The runs of the first trials, at least one."""

        def allowance(trial: Trial) -> float:
            return seconds or usual_seconds(trial) * self._patience

        made: list[Run | None] = [None]
        if self.has_worker:
            with self._lane() as lane:
                made = lane.in_worker(trials, self.input_mode, allowance, stop, source)
            self._remember(trials, made, source)
        trial = trials[len(made) - 1]
        limits = full_limits(trial)
        if seconds:
            limits = limits._replace(seconds=seconds + 0.2 + self.build.worker_seconds)
        runs = [run or self.fresh(trial, source=source, limits=limits) for run in made]
        if self.has_worker and made[-1] is None and runs[-1].status == "ok":
            self._needless_deaths += 1
            self.has_worker = self._needless_deaths < _MOST_DEATHS
        return runs

    def _remember(
        self, trials: Sequence[Trial], runs: Sequence[Run | None], source: str | None
    ) -> None:
        for trial, run in zip(trials, runs, strict=False):
            self.tried.add(trial.text)
            if run and source is None:
                self.outcomes[trial.text] = Outcome(trial, run)

    @contextmanager
    def _lane(self) -> Iterator[Worker]:
        try:
            lane = self._idle.pop()
        except IndexError:
            lane = Worker(self.build, Path(tempfile.mkdtemp(dir=self._folder)), self)
            self._lanes.append(lane)
        yield lane
        self._idle.append(lane)

    def _close(self) -> None:
        self._closing.set()
        for lane in self._lanes:
            lane.interrupt()
        self._threads.shutdown(cancel_futures=True)
        for lane in self._lanes:
            lane.close()


def output_volume(trial: Trial) -> int:
    """In proportion to what a program prints that shows its board in every second."""
    return trial.expected * trial.puzzle.size**2


def _needs_file(without: list[Run], given: list[Run]) -> bool:
    def gist(runs: list[Run]) -> list[tuple[str, str]]:
        # A program may print how long it took.
        return [(run.status, re.sub(r"[0-9]*\.[0-9][0-9e-]*", "", run.output)) for run in runs]

    missed = without[0].status == "crash" and INPUT_FILE in without[0].complaint
    return missed or gist(without) != gist(given)


def _is_script_syntax_error(program: Program, errors: str) -> bool:
    """Node's parser speaks before any of the program's frames exist."""
    if program.language != "javascript" or not re.search("^SyntaxError: ", errors, re.MULTILINE):
        return False
    return not re.search(r"^\s+at .*main\.m?js:", errors, re.MULTILINE)


def _lane_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_LANES)
