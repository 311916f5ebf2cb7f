"""The judge and its check, on a problem of the test's own: print the input's length."""

from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_debug.programs.judging.check import Check, NoTimeForVerdict
from snake_debug.programs.judging.judge import Judge
from snake_debug.programs.judging.outcomes import Outcome, spread
from snake_debug.programs.judging.report import Report
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.process import Limits
from snake_debug.programs.running.runs import Request
from tests.support.groups import written


class Word(NamedTuple):
    text: str
    expected: int


WORDS = [Word("x" * length + "\n", length) for length in range(1, 51)]
START = "import os\nin_worker = 'SNAKE_DEBUG_SERVE' in os.environ\nn = len(input())\n"


class LengthJudge(Judge):
    def request(self, trial, seconds=None):
        return Request(trial.text, "-", 5, Limits())

    def passes(self, trial, run):
        return run.status == "ok" and run.output.split() == [str(trial.expected)]

    def _prepare(self):
        self.calibrate(WORDS[:1])


class LengthCheck(Check):
    def _find_failure(self):
        hinted = (outcome for outcome in self.judge.stream(WORDS) if self.judge.fails(*outcome))
        confirmed = map(self.judge.confirmed, hinted)
        return next((outcome for outcome in confirmed if self.judge.fails(*outcome)), None)

    def _case_count(self):
        return len(self.judge.outcomes)

    def _explain(self, failure):
        pass

    def _trials_to_inspect(self):
        return WORDS


@pytest.fixture
def checking(tmp_path, monkeypatch):
    monkeypatch.setattr("snake_debug.programs.judging.check._CONFIRMING_SECONDS", 100)

    def checking(ending, kind=LengthCheck):
        budget = Budget(300)
        program = load_program(written(tmp_path, "a.py", START + ending))
        return kind(LengthJudge(program, budget), Report("AC"), budget, None)

    return checking


def test_a_pass_rests_on_fresh_processes_from_the_smallest_input_to_the_largest(checking):
    check = checking("print(n)")
    report = check.run()
    fresh = sorted(trial.expected for trial, run in check.judge.history() if run.is_decisive)
    assert (report.accepted, report.cases, check.judge.pool.has_worker) == (True, 50, True)
    assert (len(fresh), fresh[0], fresh[-1]) == (8, 1, 50)


def test_a_worker_that_hides_a_failure_is_dropped(checking):
    check = checking("print(n if in_worker or n < 30 else 0)")
    report = check.run()
    assert (report.verdict, check.judge.pool.has_worker) == ("WA", False)
    assert report.counterexample.run.is_decisive and report.counterexample.trial.expected >= 30


def test_an_exit_code_that_the_worker_hides_is_a_blocker(checking):
    check = checking("print(n)\nexit(0 if in_worker else 4)")
    report = check.run()
    assert [(kind, line) for kind, line, _ in report.blockers] == [("exit-code", 5)]
    assert (report.verdict, check.judge.pool.has_worker) == ("AC", False)


def test_a_failure_that_only_the_worker_has_is_none(checking):
    check = checking("print(0 if in_worker and n == 49 else n)")
    assert check.run().accepted and not check.judge.pool.has_worker


def test_a_rare_exit_code_is_repeated_in_a_fresh_process(checking):
    check = checking("print(n)\nexit(n == 2)")
    assert [blocker.kind for blocker in check.run().blockers] == ["exit-code"]
    assert check.judge.outcomes[WORDS[1].text].run.is_decisive


def test_a_failure_outlasts_the_budget_and_a_pass_does_not(checking):
    class Hurried(LengthCheck):
        def _finish(self):
            self.budget.end()
            self.judge.fresh(WORDS[0])

    report = checking("print(0)", Hurried).run()
    assert (report.verdict, report.notes[-1].key) == ("WA", "check.cut_short")
    with pytest.raises(NoTimeForVerdict):
        checking("print(n)", Hurried).run()


def test_a_trial_with_no_expected_answer_has_no_verdict(tmp_path):
    class Lenient(LengthJudge):
        def passes(self, trial, run):
            return run.status == "ok"

    unknown = Word("x\n", None)
    with Lenient(load_program(written(tmp_path, "a.py", "print(1)"))) as judge:
        assert judge.result(Outcome(unknown, judge.fresh(unknown))).verdict is None


@given(st.integers(0, 300), st.integers(2, 40))
def test_spread_takes_distinct_items_from_end_to_end(size, count):
    items = list(range(size))
    taken = spread(items, count)
    assert taken == sorted(set(taken)) and len(taken) == min(size, count)
    assert (taken[:1], taken[-1:]) == (items[:1], items[-1:])
