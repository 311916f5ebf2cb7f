"""Says why a program fails: its slips, the cause of its crash, or what its failures share."""

from __future__ import annotations

from functools import partial

from snake_debug.investigation.check.crash_causes import crash_cause
from snake_debug.investigation.check.grading import Outcome
from snake_debug.investigation.check.naming.name import LEAST_CASES, name_slips
from snake_debug.investigation.check.naming.traits import failure_patterns
from snake_debug.investigation.check.report import Crash, Report
from snake_debug.investigation.check.runner import Runner
from snake_debug.investigation.check.shrinking import Shrinker
from snake_debug.investigation.check.undefined import behind_failure, checked_runner, undefined_on
from snake_debug.messages import msg
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.runs import Fault
from snake_debug.snake.cases.generating.trials import Trial, simplicity

_MOST_PARTIAL_FITS = 2


def with_slips(
    report: Report, runner: Runner, failure: Outcome, seed: int, budget: Budget
) -> Report:
    outputs = [run for _, run in runner.results() if run.status == "ok"]
    answers = set(map(runner.grader.number, outputs))
    if len(outputs) >= LEAST_CASES and len(answers) == 1:
        if answers != {None}:
            return report.noting(msg("check.same_output"))
        if not any(word.isdigit() for run in outputs for word in run.output.splitlines()):
            return report.noting(msg("check.no_output"))
    naming = name_slips(runner, failure, seed, budget)
    # The runs that end may be too few or too alike to tell the slips apart.
    fits = naming.fits if naming.is_whole or len(naming.fits) <= _MOST_PARTIAL_FITS else ()
    if failure.run.status == "ok":
        report = report._replace(clues=tuple(failure_patterns(runner)))
    elif fits and not naming.is_whole:
        return report.noting(msg("check.partly_named"))._replace(partial_slips=fits)
    if not fits:
        return report.noting(*report.clues)
    return report._replace(slips=fits[0], alternatives=fits[1:])


def with_other_crash(report: Report, runner: Runner, budget: Budget) -> Report:
    """Another failure came first, but a crash that was seen has a line and a small input too."""
    crashed = [trial for trial, run in runner.results() if run.status == "crash"]
    if report.fault or not crashed:
        return report
    trial = min(crashed, key=simplicity)
    if (run := runner.fresh(trial)).status != "crash":
        return report
    shrinker = Shrinker(runner, Outcome(trial, run), lambda _: None)
    shrinker.shrink((), budget)
    trial, run = shrinker.best
    fault = _explained(runner.language.read_crash(runner.program, run), runner, trial)
    return report._replace(other_crash=Crash(trial.puzzle, fault))


def with_cause(report: Report, runner: Runner, failure: Outcome, budget: Budget) -> Report:
    """Undefined behaviour on this input, where no slip explains it, or else why it crashes."""
    if not report.slips:
        with checked_runner(runner, budget) as checked:
            if checked and (found := behind_failure(checked, failure, budget)):
                return with_undefined(report, checked, *found)
    if fault := report.fault:
        return report._replace(fault=_explained(fault, runner, failure.trial))
    return report


def with_undefined(report: Report, checked: Runner, trial: Trial, fault: Fault) -> Report:
    kinds = checked.language.kinds_of_crash(fault.words)
    cause = fault.explanation or crash_cause(trial, fault, kinds, partial(undefined_on, checked))
    return report._replace(fault=fault._replace(explanation=cause), undefined_on=trial.puzzle)


def _explained(fault: Fault, runner: Runner, trial: Trial) -> Fault:
    language = runner.language

    def plain(other: Trial) -> Fault | None:
        run = runner.fresh(other)
        return None if run.status == "ok" else language.read_crash(runner.program, run)

    cause = crash_cause(trial, fault, language.kinds_of_crash(fault.words), plain)
    return fault._replace(explanation=cause)
