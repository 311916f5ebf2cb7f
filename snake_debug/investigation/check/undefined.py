"""Looks for undefined behaviour, in the builds with which a language can catch it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from typing import NamedTuple

from snake_debug.investigation.check.grading import Outcome
from snake_debug.investigation.check.runner import Runner
from snake_debug.investigation.check.shrinking import Shrinker
from snake_debug.messages import msg, tr
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.runs import Fault
from snake_debug.snake.cases.generating.trials import Trial, core_trials

_SHRINKING_SECONDS = 1.5
_RETRY_SECONDS = 2.0
_MOST_VARIABLES = 3
_MOST_RUNAWAYS = 3


class Undefined(NamedTuple):
    trial: Trial
    fault: Fault


@contextmanager
def checked_runner(runner: Runner, cancel: Flag) -> Iterator[Runner | None]:
    """On the most thorough checked build that works on this machine, if any does.

    A sanitizer that does not suit the system crashes before `main`, or hangs there.
    """
    sample, plain = runner.opening[0]
    for build in runner.language.checked_builds(runner.program, cancel):
        with runner.with_build(build) as checked:
            run = checked.fresh(sample)
            works = run.status == "ok" or (run.ran_away and plain.ran_away)
            if works or runner.language.read_undefined(runner.program, run):
                yield checked
                return
    yield None


def undefined_on(checked: Runner, trial: Trial) -> Fault | None:
    run = checked.fresh(trial)
    return checked.language.read_undefined(checked.program, run) if run.code else None


def behind_failure(checked: Runner, failure: Outcome, budget: Budget) -> Undefined | None:
    """Undefined behaviour on an input that the program fails. A smaller one may show it too."""
    trial, run = failure.trial, checked.fresh(failure.trial)
    if run.status != "ok":
        is_caught = checked.language.read_undefined(checked.program, run)
        return is_caught and _shrunk(checked, Outcome(trial, run), budget)
    # Another wrong answer from other garbage; a bug of the logic would give the same one.
    if run.output != failure.run.output and checked.grader.fails(trial, run):
        fault = _uninitialised(checked, Outcome(trial, run), budget)
        return Undefined(trial, fault) if fault.line else None
    return None


def find_undefined(
    checked: Runner, trials: Sequence[Trial], budget: Budget
) -> tuple[Undefined | None, int]:
    """`trials` are those that the program passes. The input that shows it is made small.

    If there is none, the number says how many of them the checked build did not run to their end.
    """
    runaways, left_out = 0, len(trials)
    with closing(checked.stream(trials)) as outcomes:
        for trial, run in outcomes:
            if checked.grader.passes(trial, run):
                left_out -= 1
                continue
            # The sanitizer can take longer over its report than a worker allows for a case.
            again = checked.fresh(trial, seconds=_RETRY_SECONDS if run.ran_away else None)
            if not again.ran_away and (found := _shrunk(checked, Outcome(trial, again), budget)):
                return found, 0
            left_out -= again.status == "ok"
            # A checked build is slow and large, so passing a limit says nothing of the program.
            runaways += run.ran_away
            if runaways >= _MOST_RUNAWAYS:
                break
    return None, left_out


def _shrunk(checked: Runner, fresh: Outcome, budget: Budget) -> Undefined | None:
    language, program, (trial, run) = checked.language, checked.program, fresh
    is_wrong = run.status == "ok" and checked.grader.fails(trial, run)
    if not ((fault := language.read_undefined(program, run)) or is_wrong):
        return None
    shrinker = Shrinker(checked, fresh, lambda _: None)
    shrinker.shrink(core_trials(checked.dialect), budget.part(0.3, _SHRINKING_SECONDS))
    if not fault:
        return Undefined(shrinker.best.trial, _uninitialised(checked, shrinker.best, budget))
    smaller = language.read_undefined(program, shrinker.best.run)
    return Undefined(shrinker.best.trial, smaller) if smaller else Undefined(trial, fault)


def _uninitialised(checked: Runner, failure: Outcome, cancel: Flag) -> Fault:
    """The checked build fills new variables with garbage. Which one made the answer wrong?"""
    language, (trial, run) = checked.language, failure
    words = tr("faults.other_answer", output=run.output.strip()[-40:], expected=trial.expected)
    suspects = language.with_one_initialised(checked.program, cancel)
    for line, name, edited in islice(suspects, _MOST_VARIABLES):
        for build in islice(language.checked_builds(edited, cancel), 1):
            with checked.with_build(build) as other:
                if other.grader.passes(trial, other.fresh(trial)):
                    return Fault(line, words, msg("faults.uninitialised", name=name))
    return Fault(None, words, msg("faults.some_uninitialised"))
