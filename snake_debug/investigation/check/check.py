"""Judges a program: its verdict, the smallest input that breaks it, and why."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice

from snake_debug.investigation.check.blockers import run_blockers
from snake_debug.investigation.check.explaining import (
    with_cause,
    with_other_crash,
    with_slips,
    with_undefined,
)
from snake_debug.investigation.check.grading import Outcome
from snake_debug.investigation.check.measuring import limit_warnings, measure
from snake_debug.investigation.check.outside_game import (
    other_dialect,
    reading_or_printing,
    varying_answer,
)
from snake_debug.investigation.check.prints import LocatedPrints, located_prints
from snake_debug.investigation.check.report import (
    UNDEFINED,
    VERDICTS,
    Counterexample,
    Progress,
    Report,
    Stage,
)
from snake_debug.investigation.check.runner import Runner
from snake_debug.investigation.check.shrinking import Shrinker
from snake_debug.investigation.check.testing import Testing, sample_results
from snake_debug.investigation.check.undefined import (
    Undefined,
    behind_failure,
    checked_runner,
    find_undefined,
)
from snake_debug.messages import Message, UserError, failure_message, msg
from snake_debug.programs.languages.toolchain import compile_fault, confirm_toolchain
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Problem, Run
from snake_debug.snake.cases.generating.smallest import small_inputs
from snake_debug.snake.cases.generating.trials import (
    DEFAULT_SEED,
    TINY_COUNT,
    Trial,
    core_trials,
    legal_trials,
    opening_trials,
    standard_trials,
    steered_trials,
)
from snake_debug.snake.game.puzzle import Dialect, Puzzle

DEFAULT_BUDGET = 30.0

_PROGRESS_SECONDS = 0.1
# Of the budget, for the cases after the core. The rest is for what must be done before an AC.
_TESTING_SHARE = 0.45
# The core and some small games: a checked build runs each case several times slower.
_CHECKED_CASES = 200
# Only a slow program meets these, which keep its answer from taking the whole budget.
_SHRINKING_SECONDS = 6.0
_SURVEY_SECONDS = 3.0
_RETRY_SECONDS = 4.0
_CRASH_SECONDS = 1.5
# Seconds times apples: twice the most that Baekjoon allows.
_HEAVY_WORK = 2_000_000
# Kept back for ending the processes.
_CLOSING_SHARE = 0.02


class NoTimeForVerdict(UserError):
    """No case has failed, but the budget ended before all that an AC rests on was done."""


def check(
    program: Program,
    *,
    own_cases: Iterable[Puzzle] = (),
    first: Iterable[Puzzle] = (),
    dialect: Dialect = "baekjoon",
    seed: int = DEFAULT_SEED,
    budget: float = DEFAULT_BUDGET,
    on_progress: Callable[[Progress], object] | None = None,
    cancel: Flag | None = None,
) -> Report:
    """Blocks for at most `budget` seconds; safe from any thread, on which `on_progress` is called.

    `first` holds earlier failures, which are tried before the samples; `own_cases` come after the
    core. Raises Cancelled, or UserError when there is no verdict: a tool is missing or broken, the
    program may not be run, or the time ran out.
    """
    clock = Budget(budget * (1 - _CLOSING_SHARE), cancel)
    job = _Check(
        Runner(program, dialect, clock), list(first), list(own_cases), seed, clock, on_progress
    )
    try:
        job.run()
    except CompileError as error:
        fault = compile_fault(program, error.words, cancel)
        return Report("CE", 0, tuple(job.runner.language.blockers(program)), fault=fault)
    except Cancelled:
        job.report = job.report.noting(msg("check.cut_short"))
    if clock.is_cancelled:
        raise Cancelled
    return job.finished()


class _Check:
    """Fills in `report` step by step, so that it is true whenever the time runs out."""

    def __init__(
        self,
        runner: Runner,
        first: list[Puzzle],
        own: list[Puzzle],
        seed: int,
        budget: Budget,
        on_progress: Callable[[Progress], object] | None,
    ) -> None:
        earlier, usable = (
            list(legal_trials(puzzle for puzzle in puzzles if puzzle.dialect == runner.dialect))
            for puzzles in (first, own)
        )
        self.runner = runner
        self.report = Report("AC", 0)
        if unused := len(own) - len(usable):
            self.report = self.report.noting(msg("check.unused_cases", count=unused))
        self._testing = Testing(runner, earlier, usable, seed, self._tick)
        self._seed = seed
        self._budget = budget
        self._on_progress = on_progress
        self._stage: Stage = "building"
        self._told = 0.0
        self._has_passed = False
        self._prints = LocatedPrints()

    def run(self) -> None:
        runner, testing, budget = self.runner, self._testing, self._budget
        self._enter("building")
        with runner:
            if all(_is_crash_without_line(runner, run) for _, run in runner.opening):
                confirm_toolchain(runner.program, budget)
            self._enter("testing")
            failure = testing.first_failure(budget.part(_TESTING_SHARE))
            failure = failure or testing.last_failure(budget.part(0.3, _RETRY_SECONDS))
            if failure := failure or self._measure():
                self._stage = "shrinking"
                self._show(failure)
            with self._explaining():
                self.report = self.report._replace(samples=tuple(sample_results(runner)))
            if failure:
                with self._explaining():
                    self._diagnose(failure)
            else:
                self._enter("inspecting")
                try:
                    self._look_for_undefined()
                except (Cancelled, UserError):
                    raise
                except Exception as error:
                    self._note_unchecked(msg("check.checking_failed", why=failure_message(error)))
            with self._explaining():
                self._prints = located_prints(runner, budget)
            self._judge_repeats(self._prints.repeated)
            self._has_passed = True

    def finished(self) -> Report:
        """Raises NoTimeForVerdict."""
        runner, report, testing = self.runner, self.report, self._testing
        if report.verdict == "AC":
            if not self._has_passed:
                done, total = testing.core_size - len(testing.core_left), testing.core_size
                key = "check.core_cut_short" if done < total else "check.no_time"
                raise NoTimeForVerdict(msg(key, done=done, total=total))
            report = _with_gaps(report, testing)
        found = [*runner.language.blockers(runner.program), *run_blockers(runner)]
        if any(self._prints):
            found = [blocker for blocker in found if blocker.kind != "extra-output"]
            found += self._prints.extra
        if report.undefined_on and report.fault:
            found.append(Problem(UNDEFINED, report.fault.line, msg("blockers.undefined_behaviour")))
        blockers = tuple(sorted(found, key=lambda blocker: blocker.line or 0))
        return report._replace(cases=len(runner.tried), blockers=blockers)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """Around work that only adds to a verdict. If it fails, the report so far gets a note."""
        try:
            yield
        except Cancelled:
            raise
        except Exception as error:
            note = msg("check.explaining_failed", why=failure_message(error))
            if note not in self.report.notes:
                self.report = self.report.noting(note)

    def _measure(self) -> Outcome | None:
        """A failure shows here if a worker has hidden it, as it does a stack that is too small."""
        demand, failed = measure(self.runner, self._budget)
        if failure := self._testing.first_confirmed(failed, Budget(float("inf")), in_worker=False):
            self.runner.pool.has_worker = False
            return failure
        warnings = tuple(limit_warnings(demand)) if demand else ()
        self.report = self.report._replace(demand=demand, warnings=warnings)
        return None

    def _look_for_undefined(self) -> None:
        runner, budget = self.runner, self._budget
        if not runner.language.has_undefined_behaviour:
            return
        trials = islice(standard_trials(runner.dialect, self._seed), _CHECKED_CASES)
        passed = [t for t in trials if t.text in runner.tried and t not in self._testing.skipped]
        with checked_runner(runner, budget) as checked:
            if checked is None:
                self._note_unchecked(msg("check.no_checked_build"))
                return
            found, left_out = find_undefined(checked, passed, budget)
            if found:
                self._show_undefined(checked, found)
                return
            if (checks := checked.pool.build.checks) and checks.blind_spot:
                self._note_unchecked(checks.blind_spot)
            if left_out:
                note = msg("check.partly_checked", count=left_out, total=len(passed))
                self.report = self.report.noting(note)

    def _note_unchecked(self, note: Message) -> None:
        """The compiler's doubts are passed on, since no run has settled them."""
        warnings = (*self.report.warnings, *self.runner.pool.build.warnings)
        self.report = self.report._replace(warnings=warnings).noting(note)

    def _show_undefined(self, checked: Runner, found: Undefined) -> None:
        runner, budget = self.runner, self._budget
        if build := runner.language.plain_build(runner.program, budget):
            with runner.with_build(build) as plain:
                others = (t for t in core_trials(runner.dialect) if t not in self._testing.skipped)
                if failure := plain.first_failure([found.trial, *others]):
                    self._show(failure)
                    with self._explaining():
                        found = behind_failure(checked, failure, budget) or found
        self.report = self.report._replace(fault=found.fault, undefined_on=found.trial.puzzle)
        with self._explaining():
            self.report = with_undefined(self.report, checked, *found)

    def _diagnose(self, failure: Outcome) -> None:
        runner, budget = self.runner, self._budget
        if self._is_outside_game(other_dialect(runner, budget)):
            return
        if self._is_outside_game(varying_answer(runner, failure)):
            self.report = with_cause(self.report, runner, failure, budget)
            return
        shrinker = Shrinker(runner, failure, self._show)
        tiny = islice(steered_trials(runner.dialect, self._seed), TINY_COUNT)
        small = [
            *opening_trials(runner.dialect),
            *legal_trials(small_inputs(runner.dialect)),
            *tiny,
        ]
        shrinker.shrink(small, budget.part(0.4, _SHRINKING_SECONDS))
        self._enter("explaining")
        if not failure.run.ran_away:
            light = filter(_is_light, self._testing.rest_of_round())
            runner.survey(light, budget.part(0.25, _SURVEY_SECONDS))
        if not self._is_outside_game(reading_or_printing(runner, shrinker.best)):
            self.report = with_slips(
                self.report, runner, shrinker.best, self._seed, budget.part(0.8)
            )
        if shrinker.has_smaller_start():
            shrinker.shrink((), budget.part(0.3, _SHRINKING_SECONDS / 2))
        self.report = with_cause(self.report, runner, shrinker.best, budget)
        self.report = with_other_crash(self.report, runner, budget.part(0.3, _CRASH_SECONDS))

    def _judge_repeats(self, repeated: Mapping[Trial, Message]) -> None:
        """Several answers are wrong, although one of them may have passed for the answer."""
        wrong = {trial.text for trial in repeated}
        samples = (
            sample._replace(verdict="WA", printed=None) if trial.text in wrong else sample
            for sample, trial in zip(
                self.report.samples, opening_trials(self.runner.dialect), strict=False
            )
        )
        self.report = self.report._replace(samples=tuple(samples))
        if repeated and not self.report.counterexample:
            trial, note = next(iter(repeated.items()))
            self.report = self.report.noting(note)
            self._show(Outcome(trial, self.runner.fresh(trial)), has_answer=False)

    def _is_outside_game(self, why: Message | None) -> bool:
        if why:
            self.report = self.report.noting(why)._replace(outside_game=why)
        return why is not None

    def _show(self, failure: Outcome, has_answer: bool = True) -> None:
        (trial, run), runner = failure, self.runner
        printed = runner.grader.number(run) if has_answer else None
        self.report = self.report._replace(
            verdict=VERDICTS[run.status],
            counterexample=Counterexample(
                trial.puzzle, trial.expected, run.output, printed, run.debug_errors
            ),
            fault=runner.language.read_crash(runner.program, run)
            if run.status == "crash"
            else None,
        )
        self._tell()

    def _enter(self, stage: Stage) -> None:
        self._stage = stage
        self._tell()

    def _tick(self) -> None:
        if self._on_progress and time.monotonic() - self._told >= _PROGRESS_SECONDS:
            self._tell()

    def _tell(self) -> None:
        self._told = time.monotonic()
        if self._on_progress:
            example = self.report.counterexample
            verdict = self.report.verdict if example else None
            self._on_progress(Progress(self._stage, len(self.runner.tried), example, verdict))


def _is_crash_without_line(runner: Runner, run: Run) -> bool:
    return run.status == "crash" and not runner.language.read_crash(runner.program, run).line


def _is_light(trial: Trial) -> bool:
    """A snake of thousands of cells can cost a slow program all the time for naming its slip."""
    return trial.expected * len(trial.puzzle.apples) < _HEAVY_WORK


def _with_gaps(report: Report, testing: Testing) -> Report:
    """Says what an AC does not rest on."""
    if skipped := testing.skipped:
        seconds = [trial.expected for trial in skipped]
        size = min(trial.puzzle.size for trial in skipped)
        note = msg(
            "check.skipped", count=len(skipped), least=min(seconds), most=max(seconds), size=size
        )
        report = report.noting(note)._replace(skipped=tuple(trial.puzzle for trial in skipped))
    return report if testing.is_complete else report.noting(msg("check.fewer_cases"))
