"""Makes one seeded mutant, has the product explain it, and holds that against the oracle."""

import random
from contextlib import contextmanager, suppress
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from snake_debug.investigation.check import check, testing
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.diagnosis.tracer import NotTraced
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair import verifying
from snake_debug.investigation.repair.search import quick_tests
from snake_debug.programs.judging.check import DEFAULT_BUDGET
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.build import CompileError
from snake_debug.snake.cases.generating.trials import Trial, core_trials, standard_trials, trial_of
from tests.support.bugs import bugs, with_bugs
from tests.support.claims.claims import false_claims, run_of
from tests.support.naive import naive_answer, wandering_puzzle
from tests.support.paths import SOLUTIONS

_GAMES = 40
_SECONDS = 300
_CASES = 300
_INDEPENDENT_GAMES = 5_000
_LONG_GAME = 1_000


class Score(NamedTuple):
    seed: int
    style: str
    bugs: list
    input: str
    result: str
    """`head only` is a later second, which the report gives for the head alone."""
    second: int | None
    true_second: int | None
    false: list
    suspect: int | None
    is_proven: bool
    edit: str | None = None
    """The whole fix: `right`, or `wrong` if it fails a game of the independent generator."""
    edited_lines: tuple = ()

    def is_at_bug(self, line):
        """A statement that was deleted goes back below the line before its place."""
        [bug] = self.bugs
        return line == bug.line or (bug.text.strip() in (";", "pass") and line == bug.line - 1)


@contextmanager
def short_checks():
    """The check and an edit's verification, on the first 300 cases less those of 1,000 seconds."""

    def short(cases):
        return [trial for trial in cases if trial.expected < _LONG_GAME]

    def core(dialect):
        return short(core_trials(dialect))

    def standard(dialect, seed, total=_CASES):
        return short(standard_trials(dialect, seed, min(total, _CASES)))

    with (
        patch.multiple(testing, standard_trials=standard, core_trials=core),
        patch.multiple(quick_tests, standard_trials=standard),
        patch.multiple(verifying, FRESH_CASES=100, _LEAST_CASES=_CASES),
        patch.multiple(check, measure=lambda *_: (None, [])),
    ):
        yield


def styles(suffix):
    # The oracle cannot put a probe into a condition that a macro hides.
    return sorted(path for path in SOLUTIONS.rglob(f"*{suffix}") if path.stem != "macros")


def mutant(seed, suffix, count):
    """A style with so many bugs: those, the program, and a game that it gets wrong."""
    chance = random.Random(seed)
    right = load_program(chance.choice(styles(suffix)))
    dialect = "codetree" if "codetree" in right.name else "baekjoon"
    games = sorted((wandering_puzzle(chance, dialect) for _ in range(_GAMES)), key=naive_answer)
    while True:
        chosen = chance.sample(bugs(right.text), count)
        wrong = right.with_source(with_bugs(right.text, chosen))
        if len({bug.line for bug in chosen}) == count and (game := _failing(wrong, games)):
            return chosen, wrong, game


def score(seed, suffix=".py", count=1, with_check=True, fixing=False):
    """The report of `check` or, without it, of `diff` on one failing game.

    `fixing` searches for as long as `--fix` does, and tries the edit on independent games.
    """
    chosen, wrong, game = mutant(seed, suffix, count)
    investigation = Investigation(wrong, [game], dialect=game.dialect, budget=_SECONDS)
    diagnosis = suspect = fix = edit = None
    if with_check:
        with short_checks():
            snapshot = investigation.run()
            if fixing:
                snapshot = investigation.repair(snapshot, seconds=DEFAULT_BUDGET)
            else:
                snapshot = investigation.prove_suspect(snapshot)
        if (fix := snapshot.fix and snapshot.fix.fix) and fixing:
            edit = (
                "right"
                if passes_independent_games(wrong.with_source(fix.source), game.dialect)
                else "wrong"
            )
        diagnosis, suspect = snapshot.diagnosis, snapshot.suspect
        game = snapshot.counterexample or game
    else:
        with suppress(NotTraced), short_checks():
            diagnosis = investigation.diagnose_input(game)
    if found := diagnosis and diagnosis.divergence:
        false, seen = false_claims(diagnosis)
    else:
        false, seen = [], run_of(wrong, game)
    second, true = found and found.second, seen.wrong_second()
    if seen.is_undefined:
        result = "undefined"
    elif false:
        result = "false"
    elif found:
        result = "head only" if second > true else "true"
    else:
        has_played = seen.aims or seen.moment or not seen.has_crashed
        result = "silent" if has_played else "crash before the game"
    return Score(
        seed, wrong.name, chosen, game.inline(), result, second, true, false,
        suspect and suspect.line, bool(suspect and suspect.is_proven), edit,
        tuple(one.line for one in fix.edits) if fix else (),
    )  # fmt: skip


def passes_independent_games(program, dialect):
    """5,000 games that share no code with the product's generator, nor their answers."""
    with SnakeJudge(program, dialect, Budget(_SECONDS)) as runner:
        outcomes = runner.stream(_independent_trials(dialect))
        suspects = (trial for trial, run in outcomes if runner.fails(trial, run))
        return not any(runner.fails(trial, runner.fresh(trial)) for trial in suspects)


@cache
def _independent_trials(dialect):
    chance = random.Random(f"independent {dialect}")
    games = (wandering_puzzle(chance, dialect) for _ in range(_INDEPENDENT_GAMES))
    return [Trial(game, game.text(), naive_answer(game)) for game in games]


def _failing(program, games):
    try:
        with SnakeJudge(program, games[0].dialect, Budget(_SECONDS)) as runner:
            failure = runner.first_failure(list(map(trial_of, games)))
    except CompileError:
        return None
    return failure and failure.trial.puzzle
