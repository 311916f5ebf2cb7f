"""Failures that lie outside a program's game: in how it reads, prints, or repeats itself.

Each function gives the sentence for what it saw, or None. No line of the game is blamed then.
"""

from __future__ import annotations

import re

from snake_debug.investigation.check.grading import Outcome
from snake_debug.investigation.check.limits import request
from snake_debug.investigation.check.naming.name import LEAST_CASES
from snake_debug.investigation.check.runner import Runner
from snake_debug.messages import Message, msg
from snake_debug.programs.running.process import Flag
from snake_debug.snake.cases.generating.trials import SAMPLE_COUNT
from snake_debug.snake.game.puzzle import DIALECTS

_REPEATS = 3
_FIRST_SECONDS = 2
_DECIMAL = re.compile(r"(?<![0-9.])([0-9]{1,18})\.0+\s*\Z")


def other_dialect(runner: Runner, cancel: Flag) -> Message | None:
    """A solution for the other judge fails every sample, and passes that judge's."""
    samples = runner.opening[:SAMPLE_COUNT]
    if any(run.ran_away or runner.grader.passes(trial, run) for trial, run in samples):
        return None
    [other] = set(DIALECTS) - {runner.dialect}
    with Runner(runner.program, other, cancel) as second:
        if not all(second.grader.passes(*outcome) for outcome in second.opening[:SAMPLE_COUNT]):
            return None
    return msg("check.suits_codetree" if other == "codetree" else "check.suits_baekjoon")


def varying_answer(runner: Runner, failure: Outcome) -> Message | None:
    trial, first = failure
    if (answer := runner.grader.number(first)) is None:
        return None
    # The worker's runs cost nothing, so they say whether fresh ones are worth making.
    quick = runner.run([trial] * _REPEATS) if runner.pool.has_worker else []
    found = None
    if not quick or any(runner.grader.number(run) != answer for run in quick):
        again = (runner.grader.number(runner.fresh(trial)) for _ in range(_REPEATS))
        found = next((other for other in again if other not in (answer, None)), None)
    runner.outcomes[trial.text] = failure
    return None if found is None else msg("check.varies", first=answer, second=found)


def reading_or_printing(runner: Runner, failure: Outcome) -> Message | None:
    """Judges by all the runs so far."""
    trial, run = failure
    decimal = run.status == "ok" and _DECIMAL.search(run.output)
    if decimal and int(decimal[1]) == trial.expected and runner.grader.number(run) is None:
        return msg("check.decimal", printed=decimal[0].strip(), expected=trial.expected)
    runs = [other for _, other in runner.results()]
    if len(runs) < LEAST_CASES or any(other.status != run.status for other in runs):
        return None
    if run.status == "crash":
        faults = (runner.language.read_crash(runner.program, other) for other in runs)
        kinds = (runner.language.kinds_of_crash(fault.words) for fault in faults)
        if all("reading" in kind and "end_of_input" not in kind for kind in kinds):
            return msg("check.unreadable")
    answer = runner.grader.number(run)
    # A snake that dies at once also prints one number, and some languages read nothing quietly.
    is_played = answer is not None and answer > _FIRST_SECONDS
    if is_played and all(runner.grader.number(other) == answer for other in runs):
        starved = runner.pool.fresh(request(trial._replace(text=""), runner.pool))
        if runner.grader.number(starved) == answer:
            return msg("check.ignores_input", answer=answer)
    return None
