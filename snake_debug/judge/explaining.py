"""Says why a program fails: its slips, the cause of its crash, or what its failures share."""

from __future__ import annotations

from functools import partial

from snake_debug.cases.generating.trials import Trial, simplicity
from snake_debug.judge.crash_causes import crash_cause
from snake_debug.judge.grading import Outcome
from snake_debug.judge.naming.name import LEAST_CASES, name_slips
from snake_debug.judge.naming.traits import failure_patterns
from snake_debug.judge.report import Report
from snake_debug.judge.runner import Runner
from snake_debug.judge.undefined import behind_failure, checked_runner, undefined_on
from snake_debug.messages import Message, msg
from snake_debug.running.budget import Budget
from snake_debug.running.runs import Fault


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
    if naming.fits and naming.is_whole:
        return report._replace(slips=naming.fits[0], alternatives=naming.fits[1:])
    if naming.fits:
        report = report.noting(msg("check.partly_named", slips=" + ".join(naming.fits[0])))
    elif failure.run.status == "ok":
        unnamed = msg("check.no_slip_fits" if naming.is_settled else "check.unnamed_in_time")
        report = report.noting(unnamed, *failure_patterns(runner))
    other = _other_crash(runner) if failure.run.status == "ok" else None
    return report.noting(other) if other else report


def with_cause(report: Report, runner: Runner, failure: Outcome, budget: Budget) -> Report:
    """Undefined behaviour on this input, where no slip explains it, or else why it crashes."""
    language, trial = runner.language, failure.trial

    def plain(other: Trial) -> Fault | None:
        run = runner.fresh(other)
        return None if run.status == "ok" else language.read_crash(runner.program, run)

    if not report.slips:
        with checked_runner(runner, budget) as checked:
            if checked and (found := behind_failure(checked, failure, budget)):
                return with_undefined(report, checked, *found)
    if fault := report.fault:
        cause = crash_cause(trial, fault, language.kinds_of_crash(fault.words), plain)
        return report._replace(fault=fault._replace(explanation=cause))
    return report


def with_undefined(report: Report, checked: Runner, trial: Trial, fault: Fault) -> Report:
    kinds = checked.language.kinds_of_crash(fault.words)
    cause = fault.explanation or crash_cause(trial, fault, kinds, partial(undefined_on, checked))
    return report._replace(fault=fault._replace(explanation=cause), undefined_on=trial.puzzle)


def _other_crash(runner: Runner) -> Message | None:
    """A wrong answer came first, but a crash that was seen has a line and an input too."""
    crashed = [trial for trial, run in runner.results() if run.status == "crash"]
    if (
        not crashed
        or (run := runner.fresh(trial := min(crashed, key=simplicity))).status != "crash"
    ):
        return None
    line, words, _ = runner.language.read_crash(runner.program, run)
    key = "check.also_crashes_at" if line else "check.also_crashes"
    return msg(key, line=line, words=words.splitlines()[-1], input=trial.puzzle.inline())
