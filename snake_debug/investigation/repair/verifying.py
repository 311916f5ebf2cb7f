"""Verifies an edit: the whole check, with cases added that the search never saw."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice

from snake_debug.investigation.check.check import check
from snake_debug.investigation.check.report import SnakeReport
from snake_debug.programs.judging.check import DEFAULT_BUDGET, NoTimeForVerdict
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.judging.report import UNDEFINED, Progress
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Cancelled
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.generating.trials import Trial, distinct, steered_trials
from snake_debug.snake.game.puzzle import Dialect, Puzzle

FRESH_CASES = 1000

# A slow program is judged on fewer cases, here as in any check, but never on fewer than these.
_LEAST_CASES = FRESH_CASES + 600
# Twice what a check has, so that a busy machine gets as far as an idle one does there.
_MOST_SECONDS = 2 * DEFAULT_BUDGET


class _Refuted(BaseException):
    """Ends a check at its first failure, which is not worth shrinking and explaining.

    It is no Exception, since a check may turn those into notes.
    """

    def __init__(self, example: Result[Trial]) -> None:
        self.example = example


class FreshCases:
    """Games that the search has not seen, and other ones for each edit that is verified."""

    def __init__(self, dialect: Dialect, seed: int) -> None:
        self._games = distinct(steered_trials(dialect, f"fresh {seed}"))
        self._ahead: list[Trial] = []

    def prepare(self) -> None:
        """Makes the next ones, which is best done while a compiler is waited for."""
        self._ahead += islice(self._games, FRESH_CASES - len(self._ahead))

    def take(self, seen: Collection[str]) -> list[Puzzle]:
        games, self._ahead = chain(self._ahead, self._games), []
        return list(islice((game.puzzle for game in games if game.text not in seen), FRESH_CASES))


def verify(
    edited: Program, before: SnakeReport, cases: Sequence[Puzzle], seed: int, budget: Budget
) -> int | Result[Trial] | SnakeReport:
    """How many cases pass, the one that fails, or a report with a blocker. Raises Cancelled.

    A blocker that the program had before does not count, unless it is undefined behaviour.
    """

    def stop_at_failure(progress: Progress[Trial]) -> None:
        if progress.counterexample:
            raise _Refuted(progress.counterexample)

    failing = before.failing_input
    assert failing
    language = language_of(edited)
    with ThreadPoolExecutor(2) as beside:
        # Both go into the cache, from which the check takes them.
        plain = beside.submit(language.build, edited, budget)
        beside.submit(next, language.checked_builds(edited, budget), None)
    try:
        # Before the check, which would go on to ask whose fault an error is. It is the edit's.
        plain.result()
    except CompileError:
        return SnakeReport("CE", 0)
    try:
        report = check(
            edited,
            own_cases=cases,
            first=[failing],
            dialect=failing.dialect,
            seed=seed,
            budget=budget.part(1, _MOST_SECONDS).seconds,
            on_progress=stop_at_failure,
            cancel=budget,
        )
    except _Refuted as refuted:
        return refuted.example
    except NoTimeForVerdict:
        raise Cancelled from None
    known = {blocker.kind for blocker in before.blockers} - {UNDEFINED}
    if report.verdict != "AC" or any(blocker.kind not in known for blocker in report.blockers):
        return report
    if report.cases < _LEAST_CASES:
        raise Cancelled
    return report.cases
