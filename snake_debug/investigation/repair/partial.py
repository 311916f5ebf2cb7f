"""Where no edit mends the whole program: one that removes its counter-example and does no harm."""

from __future__ import annotations

from typing import NamedTuple

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.generating.trials import Trial, standard_trials

_CASES = 600
_MOST_RUNAWAYS = 3
_LONG_GAME = 300


class Comparison(NamedTuple):
    kept: int
    """How many cases passed before, all of which still do."""
    gained: int


def passing(judge: SnakeJudge, trials: list[Trial]) -> set[str]:
    """The inputs that pass, as far as it gets before a few have run away."""
    found, runaways = set(), 0
    for trial, run in judge.stream(trials):
        found |= {trial.text} if judge.passes(trial, run) else set()
        if (runaways := runaways + run.ran_away) >= _MOST_RUNAWAYS:
            break
    return found


class PartialComparer:
    def __init__(self, judge: SnakeJudge, failing: Trial, seed: int, cancel: Flag) -> None:
        cases = standard_trials(judge.dialect, seed, _CASES)
        self._trials = [trial for trial in cases if trial.expected < _LONG_GAME]
        self._passed = passing(judge, self._trials)
        self._failing, self._cancel = failing, cancel

    def compare(self, edited: Program) -> Comparison | None:
        """By a real build. None if it keeps the counter-example, or fails a case that passed."""
        failing = self._failing
        # Those that passed come first, so that none is lost to the others' endless runs.
        trials = sorted(self._trials, key=lambda trial: trial.text not in self._passed)
        try:
            with SnakeJudge(edited, failing.puzzle.dialect, self._cancel) as judge:
                if not judge.passes(failing, judge.fresh(failing)):
                    return None
                passed = passing(judge, trials)
        except CompileError:
            return None
        is_harmless = self._passed <= passed
        return Comparison(len(self._passed), len(passed - self._passed)) if is_harmless else None
