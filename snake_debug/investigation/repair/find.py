"""Searches for a fix, and offers only one that has passed the whole check and fresh cases."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
from snake_debug.investigation.diagnosis.result import Diagnosis
from snake_debug.investigation.repair.obstacles import missing_part
from snake_debug.investigation.repair.partial import PartialComparer
from snake_debug.investigation.repair.result import Fix, FixProgress, FixResult
from snake_debug.investigation.repair.search.best_first import Search
from snake_debug.investigation.repair.search.clues import Clues, ClueTracer, clues_from
from snake_debug.investigation.repair.search.edit_runner import open_edit_runner
from snake_debug.investigation.repair.search.quick_tests import QuickTests
from snake_debug.investigation.repair.search.version import Version
from snake_debug.investigation.repair.verifying import FRESH_CASES, fresh_cases, verify
from snake_debug.investigation.repair.wording import describe
from snake_debug.messages import Message, msg
from snake_debug.programs.judging.check import DEFAULT_BUDGET
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.judging.undefined import checked_judge, undefined_on
from snake_debug.programs.languages import language_of
from snake_debug.programs.languages.edit_support import EditSupport
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.syntax.edit import Chain, edited
from snake_debug.programs.syntax.grammar import ParseError
from snake_debug.snake.cases.generating.trials import DEFAULT_COUNT, DEFAULT_SEED, Trial, trial_of
from snake_debug.snake.game.puzzle import Puzzle

_PROGRESS_SECONDS = 0.1
# Of the budget. The rest is for verifying what was found.
_SEARCHING_SHARE = 0.7
_PARTIAL_TRIES = 3
_OTHER_INPUT = ("check.ignores_input", "check.suits_codetree", "check.suits_baekjoon")


class _OutOfTime(Exception):
    """The time for trying edits is over."""


class _Mended(NamedTuple):
    chain: Chain
    cases: int


def find_fix(
    program: Program,
    report: SnakeReport,
    *,
    diagnosis: Diagnosis | None = None,
    own_cases: Iterable[Puzzle] = (),
    seed: int = DEFAULT_SEED,
    budget: float = DEFAULT_BUDGET,
    searching: float | None = None,
    on_progress: Callable[[FixProgress], object] | None = None,
    cancel: Flag | None = None,
) -> FixResult:
    """Blocks for at most about `budget` seconds; safe from any thread.

    With `searching`, edits are tried for only so many seconds, and only a whole fix is offered.

    `report` is the program's check, made with these `own_cases` and this `seed`, and `diagnosis`
    that of its counter-example. Cancelling returns a result that says so. The user's file is
    never touched.
    """
    if (support := language_of(program).edit_support(program)) is None:
        return FixResult(None, 0, msg("fix.other_language"))
    if refusal := _refusal(support, program, report, diagnosis):
        return FixResult(None, 0, refusal)
    clock = Budget(max(budget, 1e-9), cancel)
    job = _Job(program, support, list(own_cases), seed, clock, searching, on_progress)
    try:
        return job.run(report, diagnosis)
    except Cancelled:
        if clock.is_cancelled:
            return job.nothing(msg("fix.cancelled", tried=job.tried))
        if job.is_verifying:
            return job.nothing(msg("fix.unverified", seconds=budget))
        return job.nothing(msg("fix.out_of_time", tried=job.tried, seconds=budget))


def _refusal(
    support: EditSupport, program: Program, report: SnakeReport, diagnosis: Diagnosis | None
) -> Message | None:
    if report.failing_input is None:
        return msg("fix.no_syntax" if report.verdict == "CE" else "fix.nothing_wrong")
    if report.outside_game and report.outside_game.key in _OTHER_INPUT:
        return msg("fix.other_input")
    # A run that was still right when it was cut off is slow, and an edit could only hurry it.
    if report.verdict == "TLE" and diagnosis and not diagnosis.is_wrong:
        return msg("fix.only_slow")
    try:
        return missing_part(support.parse(program.text))
    except ParseError:
        # It compiled, but with the user's own tools, which may know more than our parser.
        return msg("fix.unreadable")


class _Job:
    def __init__(
        self,
        program: Program,
        support: EditSupport,
        own_cases: list[Puzzle],
        seed: int,
        budget: Budget,
        searching: float | None,
        on_progress: Callable[[FixProgress], object] | None,
    ) -> None:
        self.tried = 0
        self.is_verifying = False
        self._program, self._support, self._own_cases, self._seed = (
            program,
            support,
            own_cases,
            seed,
        )
        self._budget, self._searching, self._on_progress = budget, searching, on_progress
        self._deadline = _SEARCHING_SHARE * budget.seconds
        self._search: Search | None = None
        self._logic: Chain = ()
        """Edits after which every answer is right, and only undefined behaviour is left."""
        self._told = -_PROGRESS_SECONDS

    def run(self, report: SnakeReport, diagnosis: Diagnosis | None) -> FixResult:
        program, puzzle = self._program, report.failing_input
        assert puzzle
        failing = trial_of(puzzle)
        clues = clues_from(self._support.parse(program.text), report, diagnosis)
        tracer = ClueTracer(program, diagnosis, self._budget)
        with SnakeJudge(program, puzzle.dialect, self._budget) as judge:
            if not (report.undefined_on or judge.first_failure([failing])):
                # Any edit at all would seem to mend a failure that does not show.
                if judge.passes(failing, judge.fresh(failing)):
                    return self.nothing(msg("fix.unrepeatable"))
                judge.pool.has_worker = False
            try:
                mended, ending = self._mend(judge, report, clues, tracer), "fix.exhausted"
            except _OutOfTime:
                mended, ending = None, "fix.out_of_time"
            if mended:
                fix = self._described(*mended)
                key = "fix.verified" if fix.cases >= DEFAULT_COUNT else "fix.verified_slowly"
                said = msg(key, edits=len(fix.edits), cases=fix.cases, fresh=FRESH_CASES)
                return FixResult(fix, self.tried, said)
            if self._search and self._search.is_unrepeatable:
                return self.nothing(msg("fix.unrepeatable"))
            nothing = self.nothing(msg(ending, tried=self.tried, seconds=self._seconds()))
            with suppress(Cancelled):
                if self._searching is None:
                    return self._partial(judge, failing, clues, tracer) or nothing
        return (
            self.nothing(msg("fix.cancelled", tried=self.tried))
            if self._budget.is_cancelled
            else nothing
        )

    def nothing(self, reason: Message) -> FixResult:
        nearest = self._search.nearest if self._search else None
        copy = self._unverified(nearest.chain) if nearest else None
        return FixResult(None, self.tried, reason, copy)

    def _mend(
        self, judge: SnakeJudge, report: SnakeReport, clues: Clues, tracer: ClueTracer
    ) -> _Mended | None:
        """Searches from the edits made so far, on the input that `report` fails."""
        program, seed, made, puzzle = self._program, self._seed, self._logic, report.failing_input
        assert puzzle
        text = edited(program.text, made)
        # A checked build is slow, and a failure on a sample shows without it.
        is_subtle = all(sample.verdict == "AC" for sample in report.samples)
        is_checked = is_subtle and report.undefined_on is not None
        with open_edit_runner(judge, self._support, is_checked, self._budget) as edit_runner:
            tests = QuickTests(edit_runner, text, trial_of(puzzle), seed)
            search = Search(Version(text, (), clues), tests, tracer, self._count_try, self._budget)
            self._search = self._search or search
            for attempt, chain in enumerate(search.candidates(self._has_time)):
                candidate = program.with_source(edited(text, chain))
                is_hack = tests.reads_past_input(candidate.text)
                if is_hack or not tracer.plays_rightly(candidate.text, puzzle):
                    continue
                self._tell(verifying=True)
                fresh = fresh_cases(puzzle.dialect, f"fresh {seed} {attempt}", tests.inputs)
                outcome = verify(candidate, report, self._own_cases + fresh, seed, self._budget)
                if isinstance(outcome, int):
                    return _Mended(made + chain, outcome)
                self._tell(verifying=False)
                if isinstance(outcome, Result):
                    tests.learn(outcome.trial)
                elif outcome.undefined_on and is_checked:
                    tests.learn(outcome.undefined_on)
                elif outcome.undefined_on and self._had_it(judge, outcome.undefined_on.puzzle):
                    self._logic = chain
                    more = clues_from(self._support.parse(candidate.text), outcome, None)
                    return self._mend(judge, outcome, more, tracer)
        return None

    def _had_it(self, judge: SnakeJudge, puzzle: Puzzle) -> bool:
        """Whether the program did something undefined on this input before it was edited."""
        with checked_judge(judge, self._budget) as checked:
            return bool(checked and undefined_on(checked, trial_of(puzzle)))

    def _partial(
        self, judge: SnakeJudge, failing: Trial, clues: Clues, tracer: ClueTracer
    ) -> FixResult | None:
        chains = [self._logic] if self._logic else self._search.harmless() if self._search else []
        comparer = None
        for chain in chains[:_PARTIAL_TRIES]:
            text = edited(self._program.text, chain)
            # The right number may come out of a game that is still wrong.
            if not tracer.add_to(Clues(), text, failing.puzzle).first_wrong_second:
                self._tell(verifying=True)
                comparer = comparer or PartialComparer(judge, failing, self._seed, self._budget)
                if found := comparer.compare(self._program.with_source(text)):
                    said = msg("fix.partial", gained=found.gained)
                    partial = self._described(chain, found.kept + found.gained)
                    return FixResult(None, self.tried, said, self._unverified(chain), partial)
        return None

    def _described(self, chain: Chain, cases: int) -> Fix:
        return describe(self._support.parse, self._program.text, chain, cases)

    def _unverified(self, chain: Chain) -> EditedCopy:
        return self._described(chain, 0).copy._replace(is_verified=False)

    def _has_time(self) -> bool:
        """Whether a simpler edit may be looked for, and one still be verified."""
        return self._budget.spent < _SEARCHING_SHARE

    def _count_try(self, is_rival: bool) -> None:
        if not self.tried and self._searching is not None:
            # The first build does not count, so that a slow compiler costs no edits.
            self._deadline = min(self._deadline, self._seconds() + self._searching)
        if self._seconds() > self._deadline and not is_rival:
            raise _OutOfTime
        self.tried += 1
        if self._seconds() - self._told >= _PROGRESS_SECONDS:
            self._tell(verifying=False)

    def _tell(self, *, verifying: bool) -> None:
        self.is_verifying = verifying
        self._told = self._seconds()
        if self._on_progress:
            self._on_progress(FixProgress(self.tried, self._told, self._budget.seconds, verifying))

    def _seconds(self) -> float:
        return self._budget.spent * self._budget.seconds
