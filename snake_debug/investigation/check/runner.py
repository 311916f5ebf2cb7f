"""Runs one program on the judge's cases, and keeps what each came to."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from snake_debug.investigation.check.calibration import calibrate
from snake_debug.investigation.check.grading import Outcome
from snake_debug.investigation.check.limits import request
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.build import Build
from snake_debug.programs.running.pool import LARGEST_BATCH, open_pool
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Run
from snake_debug.snake.cases.generating.trials import Trial, opening_trials
from snake_debug.snake.game.puzzle import Dialect

_MOST_RUNAWAYS = 3


class Runner:
    """Use it in a `with` block, from one thread. Any call raises Cancelled once `cancel` is set.

    Entering builds and calibrates the program, and may raise CompileError. `source` runs another
    text in its place, and `seconds` replaces the generous allowance of processor time.
    """

    def __init__(
        self, program: Program, dialect: Dialect = "baekjoon", cancel: Flag | None = None
    ) -> None:
        self.program = program
        self.language = language_of(program)
        self.dialect = dialect
        self.tried: set[str] = set()
        self.outcomes: dict[str, Outcome] = {}
        """The latest run of the unedited program on each input."""
        self._cancel = cancel

    def __enter__(self) -> Runner:
        with ExitStack() as exits:
            build = self.language.build(self.program, self._cancel)
            self.pool = exits.enter_context(open_pool(build, self._cancel))
            trials = opening_trials(self.dialect)
            self.grader, self.opening = calibrate(self.pool, self.program, trials)
            self._keep(trials, [run for _, run in self.opening], None)
            self._exits = exits.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    @contextmanager
    def with_build(self, build: Build) -> Iterator[Runner]:
        """A runner for another build of the program, which is fed and graded in the same way."""
        other = Runner(self.program, self.dialect, self._cancel)
        with open_pool(build, self._cancel) as other.pool:
            other.pool.input_mode, other.grader = self.pool.input_mode, self.grader
            yield other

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
            batch = trials[len(runs) : len(runs) + LARGEST_BATCH]
            made = self._run_some(batch, source, seconds, stop_at_wrong)
            for trial, run in zip(batch, made, strict=False):
                runs.append(run if source else self._learn(trial, run))
                if stop_at_wrong and self.grader.fails(trial, run):
                    return runs
        return runs

    def first_failure(self, trials: Sequence[Trial]) -> Outcome | None:
        """Not confirmed: see `fresh`."""
        outcomes = map(Outcome, trials, self.run(trials, stop_at_wrong=True))
        return next((outcome for outcome in outcomes if self.grader.fails(*outcome)), None)

    def stream(self, trials: Iterable[Trial]) -> Generator[Outcome, None, None]:
        """Every trial's run in order, made on all cores a little ahead of the reader."""
        for trial, run in self.pool.stream(trials, self._run_some):
            yield Outcome(trial, self._learn(trial, run))

    def survey(self, trials: Iterable[Trial], stop: Flag) -> None:
        """Add the untried ones to `outcomes`, until `stop` or until a few have run away."""
        runaways = 0
        untried = (trial for trial in trials if trial.text not in self.outcomes)
        for trial, run in self.stream(t for t in untried if not self.grader.is_too_long(t)):
            runaways += run.ran_away and not self.grader.skips(trial, run)
            if runaways >= _MOST_RUNAWAYS or stop.is_set():
                return

    def fresh(
        self, trial: Trial, *, source: str | None = None, seconds: float | None = None
    ) -> Run:
        """The run that decides: a process of its own, by default with the full limits."""
        run = self.pool.fresh(request(trial, self.pool, seconds), source)
        self._keep([trial], [run], source)
        return run if source else self._learn(trial, run)

    def results(self) -> list[Outcome]:
        """A copy of `outcomes`, to which runs in flight may still add."""
        return list(self.outcomes.values())

    def suspects(self) -> list[Outcome]:
        return [outcome for outcome in self.results() if self.grader.fails(*outcome)]

    def _run_some(
        self,
        trials: Sequence[Trial],
        source: str | None = None,
        seconds: float | None = None,
        stop_at_wrong: bool = False,
    ) -> list[Run]:
        requests = [request(trial, self.pool, seconds) for trial in trials]
        runs = self.pool.run_some(requests, source, stop_at_wrong)
        self._keep(trials, runs, source)
        return runs

    def _keep(self, trials: Sequence[Trial], runs: Sequence[Run], source: str | None) -> None:
        for trial, run in zip(trials, runs, strict=False):
            self.tried.add(trial.text)
            if source is None:
                self.outcomes[trial.text] = Outcome(trial, run)

    def _learn(self, trial: Trial, run: Run) -> Run:
        """On the caller's thread and in its order, so that a check does not depend on the cores."""
        self.grader = self.grader.after(trial, run)
        return run
