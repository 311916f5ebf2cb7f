"""Searches for a fix, and offers only one that has passed the whole check and fresh cases."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from snake_debug.cases.generating.trials import DEFAULT_COUNT, DEFAULT_SEED, trial_of
from snake_debug.diagnosis.result import Diagnosis
from snake_debug.game.puzzle import Puzzle
from snake_debug.judge.check import DEFAULT_BUDGET
from snake_debug.judge.report import Counterexample, Report
from snake_debug.judge.runner import Runner
from snake_debug.languages import language_of
from snake_debug.messages import Message, msg
from snake_debug.repair.result import FixProgress, FixResult
from snake_debug.repair.search.best_first import Search
from snake_debug.repair.search.clues import ClueTracer, clues_from
from snake_debug.repair.search.quick_tests import QuickTests
from snake_debug.repair.search.version import Version
from snake_debug.repair.verifying import FRESH_CASES, fresh_cases, verify
from snake_debug.repair.wording import describe
from snake_debug.running.budget import Budget
from snake_debug.running.process import Cancelled, Flag
from snake_debug.running.program import Program
from snake_debug.syntax.edit import edited
from snake_debug.syntax.tree import Parse, ParseError

_PROGRESS_SECONDS = 0.1


def find_fix(
    program: Program,
    report: Report,
    *,
    diagnosis: Diagnosis | None = None,
    own_cases: Iterable[Puzzle] = (),
    seed: int = DEFAULT_SEED,
    budget: float = DEFAULT_BUDGET,
    searching: float = float("inf"),
    on_progress: Callable[[FixProgress], object] | None = None,
    cancel: Flag | None = None,
) -> FixResult:
    """Blocks for at most about `budget` seconds; safe from any thread.

    No edit is tried after `searching` seconds, but one that has been found is still verified.

    `report` is the program's check, made with these `own_cases` and this `seed`, and `diagnosis`
    that of its counter-example. Cancelling returns a result that says so. The user's file is
    never touched.
    """
    if (parse := language_of(program).parse) is None:
        return FixResult(None, 0, msg("fix.other_language"))
    if refusal := _refusal(parse, program, report):
        return FixResult(None, 0, refusal)
    job = _Job(program, report, seed, Budget(max(budget, 1e-9), cancel), searching, on_progress)
    try:
        return job.run(parse, diagnosis, list(own_cases))
    except Cancelled:
        if job.budget.is_cancelled:
            return job.nothing(msg("fix.cancelled", tried=job.tried))
        if job.is_verifying:
            return job.nothing(msg("fix.unverified", seconds=budget))
        return job.nothing(msg("fix.out_of_time", tried=job.tried, seconds=budget))


def _refusal(parse: Parse, program: Program, report: Report) -> Message | None:
    if report.counterexample is None:
        return msg("fix.no_syntax" if report.verdict == "CE" else "fix.nothing_wrong")
    try:
        return None if parse(program.text).has_game() else msg("fix.no_game")
    except ParseError:
        # It compiled, but with the user's own tools, which may be newer than our parser.
        return msg("fix.unreadable")


class _Job:
    def __init__(
        self,
        program: Program,
        report: Report,
        seed: int,
        budget: Budget,
        searching: float,
        on_progress: Callable[[FixProgress], object] | None,
    ) -> None:
        self.budget = budget
        self.tried = 0
        self.is_verifying = False
        self._search: Search | None = None
        self._program = program
        self._report = report
        self._seed = seed
        self._searching = searching
        self._on_progress = on_progress
        self._told = -_PROGRESS_SECONDS

    def run(self, parse: Parse, diagnosis: Diagnosis | None, own_cases: list[Puzzle]) -> FixResult:
        program, report, seed = self._program, self._report, self._seed
        assert report.counterexample
        failing = trial_of(report.counterexample.puzzle)
        dialect = failing.puzzle.dialect
        with Runner(program, dialect, self.budget) as runner:
            if not runner.first_failure([failing]):
                # Any edit at all would seem to mend a failure that does not show.
                if runner.grader.passes(failing, runner.fresh(failing)):
                    return self.nothing(msg("fix.unrepeatable"))
                runner.pool.has_worker = False
            tests = QuickTests(runner, failing, seed)
            clues = clues_from(parse(program.text), report, diagnosis)
            root, tracer = (
                Version(program.text, (), clues),
                ClueTracer(program, diagnosis, self.budget),
            )
            search = self._search = Search(root, parse, tests, tracer, self._count_try, self.budget)
            for attempt, chain in enumerate(search.candidates(self._has_time)):
                self._tell(verifying=True)
                cases = own_cases + fresh_cases(dialect, f"fresh {seed} {attempt}", runner.tried)
                candidate = program.with_source(edited(program.text, chain))
                outcome = verify(candidate, report, cases, seed, self.budget)
                if isinstance(outcome, Counterexample):
                    tests.learn(trial_of(outcome.puzzle))
                elif outcome:
                    fix = describe(parse, program.text, chain, outcome, clues.kinds)
                    key = "fix.verified" if outcome >= DEFAULT_COUNT else "fix.verified_slowly"
                    said = msg(key, edits=len(fix.edits), cases=fix.cases, fresh=FRESH_CASES)
                    return FixResult(fix, self.tried, said)
                self._tell(verifying=False)
        return self.nothing(msg("fix.exhausted", tried=self.tried))

    def nothing(self, reason: Message) -> FixResult:
        nearest = self._search.nearest if self._search else None
        return FixResult(None, self.tried, reason, nearest.text if nearest else None)

    def _has_time(self) -> bool:
        """Whether a better edit may be looked for, and one still be verified."""
        return self.budget.spent < 0.4 and self._seconds() < self._searching * 0.9

    def _count_try(self) -> None:
        if self.budget.is_set() or self._seconds() > self._searching:
            raise Cancelled
        self.tried += 1
        if self._seconds() - self._told >= _PROGRESS_SECONDS:
            self._tell(verifying=False)

    def _tell(self, *, verifying: bool) -> None:
        self.is_verifying = verifying
        self._told = self._seconds()
        if self._on_progress:
            self._on_progress(FixProgress(self.tried, self._told, self.budget.seconds, verifying))

    def _seconds(self) -> float:
        return self.budget.spent * self.budget.seconds
