"""Makes one seeded mutant, has the product explain it, and holds that against the oracle."""

import random
from contextlib import contextmanager, suppress
from typing import NamedTuple
from unittest.mock import patch

from snake_debug.cases.generating.trials import core_trials, standard_trials, trial_of
from snake_debug.diagnosis.tracer import NotTraced
from snake_debug.investigation import Investigation
from snake_debug.judge import check, testing
from snake_debug.judge.runner import Runner
from snake_debug.languages.loading import load_program
from snake_debug.repair import verifying
from snake_debug.repair.search import quick_tests
from snake_debug.running.budget import Budget
from snake_debug.running.build import CompileError
from tests.diagnosis.bugs import bugs, with_bugs
from tests.diagnosis.claims import false_claims, run_of
from tests.diagnosis.styles import FOLDER
from tests.naive import naive_answer, wandering_puzzle

_GAMES = 40
_SECONDS = 300
_CASES = 300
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
    return sorted(path for path in FOLDER.rglob(f"*{suffix}") if path.stem != "macros")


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


def score(seed, suffix=".py", count=1, with_check=True):
    """The report of `check` or, without it, of `diff` on one failing game."""
    chosen, wrong, game = mutant(seed, suffix, count)
    investigation = Investigation(wrong, [game], dialect=game.dialect, budget=_SECONDS)
    diagnosis = suspect = None
    if with_check:
        with short_checks():
            snapshot = investigation.settle(investigation.run())
        diagnosis, suspect = snapshot.diagnosis, snapshot.suspect
        game = snapshot.counterexample or game
    else:
        with suppress(NotTraced):
            diagnosis = investigation.trace(game)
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
        suspect and suspect.line, bool(suspect and suspect.is_proven),
    )  # fmt: skip


def _failing(program, games):
    try:
        with Runner(program, games[0].dialect, Budget(_SECONDS)) as runner:
            failure = runner.first_failure(list(map(trial_of, games)))
    except CompileError:
        return None
    return failure and failure.trial.puzzle
