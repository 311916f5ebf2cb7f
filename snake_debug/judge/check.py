"""Judges a program: its verdict, the smallest input that breaks it, and why."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from snake_debug.cases.generating.smallest import small_inputs
from snake_debug.cases.generating.trials import (
    DEFAULT_SEED,
    SAMPLE_COUNT,
    TINY_COUNT,
    Trial,
    legal_trials,
    opening_trials,
    steered_trials,
)
from snake_debug.game.puzzle import DIALECTS, Dialect, Puzzle
from snake_debug.judge.blockers import located_prints, run_blockers
from snake_debug.judge.crash_causes import checked_fault, crash_cause
from snake_debug.judge.grading import Outcome
from snake_debug.judge.naming.name import LEAST_CASES, name_slips
from snake_debug.judge.naming.traits import failure_patterns
from snake_debug.judge.report import (
    Counterexample,
    Progress,
    Report,
    Stage,
    Verdict,
)
from snake_debug.judge.runner import Runner
from snake_debug.judge.shrinking import Shrinker
from snake_debug.judge.testing import Testing
from snake_debug.languages.protocol import Blocker
from snake_debug.messages import Message, UserError, msg
from snake_debug.running.budget import Budget
from snake_debug.running.build import CompileError
from snake_debug.running.process import Cancelled, Flag
from snake_debug.running.program import Program
from snake_debug.running.runs import Fault, Status

DEFAULT_BUDGET = 30.0

_VERDICTS: dict[Status, Verdict] = {
    "ok": "WA",
    "crash": "RE",
    "timeout": "TLE",
    "memory": "MLE",
    "flood": "OLE",
}
_PROGRESS_SECONDS = 0.1
# Only a slow program meets these, which keep its answer from taking the whole budget.
_SHRINKING_SECONDS = 6.0
_SURVEY_SECONDS = 3.0
_RETRY_SECONDS = 4.0
# Kept back for ending the processes.
_CLOSING_SHARE = 0.02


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

    `first` holds earlier failures, which are tried before the samples, and `own_cases` come after
    those. Raises Cancelled, or UserError when a tool is missing or nothing could be judged in time.
    """
    clock = Budget(budget * (1 - _CLOSING_SHARE), cancel)
    job = _Check(Runner(program, dialect, clock), seed, clock, on_progress)
    try:
        job.run(list(first), list(own_cases))
    except CompileError as error:
        language = job.runner.language
        fault = language.read_compile_error(program, error.words)
        return Report("CE", 0, tuple(language.blockers(program)), fault=fault)
    except Cancelled:
        job.note(msg("check.cut_short"))
    if clock.is_cancelled:
        raise Cancelled
    if not job.has_verdict:
        raise UserError(msg("check.no_time"))
    return job.finished()


class _Check:
    """Fills in `report` step by step, so that it is true whenever the time runs out."""

    def __init__(
        self,
        runner: Runner,
        seed: int,
        budget: Budget,
        on_progress: Callable[[Progress], object] | None,
    ) -> None:
        self.runner = runner
        self.report = Report("AC", 0)
        self._seed = seed
        self._budget = budget
        self._on_progress = on_progress
        self._stage: Stage = "building"
        self._told = 0.0
        self._has_passed = False
        self._prints: list[Blocker] = []

    def run(self, first: list[Puzzle], own: list[Puzzle]) -> None:
        runner, budget = self.runner, self._budget
        earlier, usable = (
            list(legal_trials(puzzle for puzzle in puzzles if puzzle.dialect == runner.dialect))
            for puzzles in (first, own)
        )
        if unused := len(own) - len(usable):
            self.note(msg("check.unused_cases", count=unused))
        self._enter("building")
        with runner:
            self._enter("testing")
            testing = Testing(runner, earlier, usable, self._seed, self._tick)
            failure = testing.first_failure(budget.part(0.55))
            failure = failure or testing.last_failure(budget.part(0.3, _RETRY_SECONDS))
            if failure:
                self._diagnose(failure, testing)
            else:
                self._has_passed = testing.is_complete
                self._note_gaps(testing)
            if any(blocker.kind == "extra-output" for blocker in run_blockers(runner)):
                self._enter("explaining")
                self._prints = located_prints(runner, budget)

    @property
    def has_verdict(self) -> bool:
        """False if the time ran out in the samples, or with a failure still to be confirmed."""
        enough = len(self.runner.outcomes) >= SAMPLE_COUNT
        return (
            self.report.verdict != "AC"
            or self._has_passed
            or (enough and not self.runner.suspects())
        )

    def note(self, message: Message) -> None:
        self.report = self.report._replace(notes=(*self.report.notes, message))

    def finished(self) -> Report:
        found = [*self.runner.language.blockers(self.runner.program), *run_blockers(self.runner)]
        if self._prints:
            found = [blocker for blocker in found if blocker.kind != "extra-output"] + self._prints
        blockers = tuple(sorted(found, key=lambda blocker: blocker.line or 0))
        return self.report._replace(cases=len(self.runner.tried), blockers=blockers)

    def _diagnose(self, failure: Outcome, testing: Testing) -> None:
        runner, budget = self.runner, self._budget
        self._stage = "shrinking"
        self._show(failure)
        if self._suits_other_dialect():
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
            runner.survey(testing.rest_of_round(), budget.part(0.25, _SURVEY_SECONDS))
        self._name(shrinker.best)
        if shrinker.has_smaller_start():
            shrinker.shrink((), budget.part(0.3, _SHRINKING_SECONDS / 2))
        self._explain(shrinker.best.trial)

    def _name(self, failure: Outcome) -> None:
        runner = self.runner
        answers = [runner.grader.number(run) for _, run in runner.results() if run.status == "ok"]
        if len(answers) >= LEAST_CASES and len(set(answers)) == 1:
            self.note(msg("check.no_output" if answers[0] is None else "check.same_output"))
            return
        naming = name_slips(runner, failure, self._seed, self._budget.part(0.8))
        if naming.fits and naming.is_whole:
            self.report = self.report._replace(slips=naming.fits[0], alternatives=naming.fits[1:])
        elif naming.fits:
            self.note(msg("check.partly_named", slips=" + ".join(naming.fits[0])))
        elif failure.run.status == "ok":
            self.note(msg("check.no_slip_fits" if naming.is_settled else "check.unnamed_in_time"))
            for pattern in failure_patterns(runner):
                self.note(pattern)

    def _explain(self, trial: Trial) -> None:
        runner, language = self.runner, self.runner.language

        def plain(other: Trial) -> Fault | None:
            run = runner.fresh(other)
            return None if run.status == "ok" else language.read_crash(runner.program, run)

        checked = partial(checked_fault, runner, cancel=self._budget)
        undefined = None if self.report.slips else checked(trial)
        if fault := undefined or self.report.fault:
            self.report = self.report._replace(fault=fault)
            kinds = language.kinds_of_crash(fault.words)
            cause = crash_cause(trial, fault, kinds, checked if undefined else plain)
            self.report = self.report._replace(fault=fault._replace(explanation=cause))

    def _suits_other_dialect(self) -> bool:
        """A solution for the other judge fails every sample, and there is no more to say of it."""
        runner = self.runner
        samples = runner.opening[:SAMPLE_COUNT]
        if any(run.ran_away or runner.grader.passes(trial, run) for trial, run in samples):
            return False
        [other] = set(DIALECTS) - {runner.dialect}
        with Runner(runner.program, other, self._budget) as second:
            fits = all(second.grader.passes(*outcome) for outcome in second.opening[:SAMPLE_COUNT])
        if fits:
            self.note(
                msg("check.suits_codetree" if other == "codetree" else "check.suits_baekjoon")
            )
        return fits

    def _note_gaps(self, testing: Testing) -> None:
        if skipped := testing.skipped:
            seconds = [trial.expected for trial in skipped]
            self.report = self.report._replace(skipped=tuple(trial.puzzle for trial in skipped))
            size = min(trial.puzzle.size for trial in skipped)
            self.note(
                msg(
                    "check.skipped",
                    count=len(skipped),
                    least=min(seconds),
                    most=max(seconds),
                    size=size,
                )
            )
        if not testing.is_complete:
            self.note(msg("check.fewer_cases"))

    def _show(self, failure: Outcome) -> None:
        trial, run = failure
        runner = self.runner
        self.report = self.report._replace(
            verdict=_VERDICTS[run.status],
            counterexample=Counterexample(
                trial.puzzle, trial.expected, run.output, runner.grader.number(run)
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
