"""Makes one seeded mutant, has the product explain it, and holds that against the oracle."""

import random
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from snake_debug.investigation.check import check, testing
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.diagnosis.diagnose import Known, diagnose
from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
from snake_debug.investigation.diagnosis.tracer import NotTraced
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair import verifying
from snake_debug.investigation.repair.search import quick_tests
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.build import CompileError
from snake_debug.snake.cases.generating.trials import Trial, core_trials, standard_trials, trial_of
from tests.support.bugs import bugs, with_bugs
from tests.support.claims.brace_oracle import KITS, reads_what_is_unset
from tests.support.claims.claims import Case, false_among, suspect_verdict
from tests.support.claims.run import Run
from tests.support.naive import naive_answer, wandering_puzzle
from tests.support.paths import SOLUTIONS

_GAMES = 40
_SECONDS = 300
_CASES = 300
_INDEPENDENT_GAMES = 5_000
_LONG_GAME = 1_000
RESULTS = ("true second", "at latest", "silent", "crash before the game", "undefined", "false")


class Score(NamedTuple):
    seed: int
    style: str
    bugs: list
    input: str
    result: str
    """One of `RESULTS`."""
    second: int | None = None
    true_second: int | None = None
    verdicts: tuple = ()
    suspect: int | None = None
    is_proven: bool = False
    edit: str | None = None
    """The whole fix: `right`, or `wrong` if it fails a game of the independent generator."""
    mended: tuple = ()
    """The lines of the verified edit's text that the mutant does not have, with their numbers."""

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


def judged(diagnosis, copy=None, suspect=None):
    """Which of `RESULTS` it is, the verdict on each statement, and the true second."""
    case, found = Case(diagnosis, copy), diagnosis.divergence
    seen = case.run.plain
    # No two builds need agree on what such a run does.
    verdicts = [] if seen.is_undefined else case.verdicts()
    run = case.run
    if false_among(verdicts) and run.has_braces:
        seen.is_undefined = reads_what_is_unset(KITS[run.suffix], run.source, run.game)
        verdicts = [] if seen.is_undefined else verdicts
    if suspect and suspect.is_proven:
        verdicts.append(suspect_verdict(diagnosis.program, suspect.line))
    if false_among(verdicts):
        result = "false"
    elif found and not seen.is_undefined:
        result = "at latest" if found.at_latest else "true second"
    else:
        result = _without_second(seen)
    return result, tuple(verdicts), seen.wrong_second()


def _without_second(seen):
    if seen.is_undefined:
        return "undefined"
    has_played = seen.aims or seen.moment or not seen.has_crashed
    return "silent" if has_played else "crash before the game"


def last_snapshot(program, game, with_check=True, fixing=False):
    """The last snapshot of `check` or, without it, of `diff` on this game."""
    investigation = Investigation(program, [game], dialect=game.dialect, budget=_SECONDS)
    with short_checks():
        if not with_check:
            return investigation.diagnose_input(game)
        if fixing:
            return investigation.repair(investigation.run())
        return investigation.prove_suspect(investigation.run())


def score(seed, suffix=".py", count=1, with_check=True, fixing=False):
    """`fixing` searches for as long as `--fix` does, and tries the edit on independent games."""
    chosen, wrong, game = mutant(seed, suffix, count)
    try:
        snapshot = last_snapshot(wrong, game, with_check, fixing)
    except NotTraced:
        snapshot = Snapshot(wrong)
    diagnosis, suspect, edit = snapshot.diagnosis, snapshot.suspect, None
    fix = snapshot.fix and snapshot.fix.fix
    if fix and fixing:
        is_right = passes_independent_games(wrong.with_source(fix.source), game.dialect)
        edit = "right" if is_right else "wrong"
    game = diagnosis.puzzle if diagnosis else snapshot.counterexample or game
    if diagnosis:
        result, verdicts, true = judged(diagnosis, fix and fix.copy, suspect)
    else:
        seen = Run(wrong.name, wrong.text, game).plain
        result, verdicts, true = _without_second(seen), (), seen.wrong_second()
        if suspect and suspect.is_proven:
            verdicts = (suspect_verdict(wrong, suspect.line),)
            result = "false" if false_among(verdicts) else result
    found, own = diagnosis and diagnosis.divergence, wrong.text.splitlines()
    mended = enumerate(fix.source.splitlines() if fix else (), 1)
    return Score(
        seed, wrong.name, chosen, game.inline(), result, found and found.second, true, verdicts,
        suspect and suspect.line, bool(suspect and suspect.is_proven), edit,
        tuple((number, line) for number, line in mended if line not in own),
    )  # fmt: skip


def score_beside_original(seed, suffix=".py", count=1):
    """Without a check or a search: the diagnosis alone, and then with the right program as its
    mended copy. The result is the second's, unless the first says something false."""
    chosen, wrong, game = mutant(seed, suffix, count)
    right = load_program(next(path for path in styles(suffix) if path.name == wrong.name))
    copy = EditedCopy(right.text, range(1, len(right.lines) + 1))
    try:
        alone = diagnose(wrong, game)
        beside = diagnose(wrong, game, known=Known(alone.recognition, copy=copy))
    except NotTraced:
        seen = Run(wrong.name, wrong.text, game).plain
        return Score(seed, wrong.name, chosen, game.inline(), _without_second(seen))
    found, (result, verdicts, true) = beside.divergence, judged(beside, copy)
    plain = found and found._replace(comparison=None)
    if result != "false" and alone.divergence not in (None, plain):
        first = judged(alone)
        if first[0] == "false":
            found, (result, verdicts, true) = alone.divergence, first
    second = found and found.second
    return Score(seed, wrong.name, chosen, game.inline(), result, second, true, verdicts)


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
