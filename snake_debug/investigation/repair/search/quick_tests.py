"""Quick tests that throw out most edits, and tell how much closer the others come.

A run is allowed so many passes of loops, its fuel, and not so much time. So no edit gains by being
faster, and a busy machine finds the same edit as an idle one.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import chain as joined
from itertools import islice

from snake_debug.investigation.repair.search.edit_runner import EditRunner
from snake_debug.programs.running.runs import Run
from snake_debug.programs.syntax.edit import Chain
from snake_debug.programs.syntax.editing.schema import OUT_OF_FUEL
from snake_debug.snake.cases.generating.trials import (
    SAMPLE_COUNT,
    TINY_COUNT,
    Trial,
    distinct,
    opening_trials,
    simplicity,
    standard_trials,
    steered_trials,
)

PASSED, NO_ANSWER, RAN_AWAY = 1.0, 0.0, -1.0
"""Scores for one run."""
# A wrong answer is better than none. How near it is only tells one wrong answer from another, since
# a search that is steered by that finds no more.
_WRONG_ANSWER, _NEARNESS = 0.1, 0.0001

_TINY, _LONGER = 20, 24
_LONGEST_GAME = 40
_SCREENING = 200
_FUELS = (128, 512, 2048, 8192, 32768)
_BATCH = 16
_MOST_RUNAWAYS = 3


class QuickTests:
    """A few dozen short games, the failing one first. Each case that fools the search is added."""

    def __init__(self, edit_runner: EditRunner, start: Chain, failing: Trial, seed: int) -> None:
        """`start` holds the edits that are made already."""
        self.edit_runner = edit_runner
        self._judge, self._start, self._seed = edit_runner.judge, start, seed
        dialect = self._judge.dialect
        games = steered_trials(dialect, f"quick {seed}")
        tiny = list(islice(games, TINY_COUNT))[:_TINY]
        small = (
            trial
            for trial in joined(opening_trials(dialect), tiny, games)
            if trial.expected <= _LONGEST_GAME and trial.puzzle.size <= 10
        )
        count = len(opening_trials(dialect)) + _TINY + _LONGER
        self.trials = list(islice(distinct(joined([failing], small)), count))

    def scores(self, chain: Chain, indices: Sequence[int]) -> list[float]:
        """One for each of these tests. After a few runs that run away, the rest count as such."""
        found: list[float] = []
        most = _MOST_RUNAWAYS if len(indices) > _BATCH else 1
        while len(found) < len(indices) and found.count(RAN_AWAY) < most:
            # A batch does not stop at an endless loop, so each is as long as what went well.
            size = min(2 + 4 * len(found), _BATCH) if RAN_AWAY not in found else 1
            trials = [self.trials[index] for index in indices[len(found) : len(found) + size]]
            runs = self.edit_runner.run(chain, trials, self._fuel(trials), stop_at_wrong=False)
            found += map(self._score, trials, runs)
        return found + [RAN_AWAY] * (len(indices) - len(found))

    def screen(self, chain: Chain) -> bool:
        """Whether it passes the tests and the start of the check, which has the edge cases."""
        trials = [*self.trials, *self._screening]
        for start in range(0, len(trials), 4 * _BATCH):
            batch = trials[start : start + 4 * _BATCH]
            runs = self.edit_runner.run(chain, batch, 4 * self._fuel(batch), stop_at_wrong=True)
            for trial, run in zip(batch, runs, strict=False):
                # Whether it is too slow is for the verification to say.
                if run.status != "timeout" and self._score(trial, run) < PASSED:
                    self.learn(trial)
                    return False
        return True

    def set_aside(self, silencers: Chain) -> None:
        """Runs everything with these edits from now on, unless they take the answer away too.

        Nor if the failure goes with them, since any edit would then seem to mend it.
        """
        self.edit_runner.silencers = silencers
        scores = self.scores(self._start, range(SAMPLE_COUNT + 1)) if silencers else []
        if scores and (max(scores) <= NO_ANSWER or scores[0] == PASSED):
            self.edit_runner.silencers = ()

    def reads_past_input(self, chain: Chain) -> bool:
        """Whether a line after the input changes what it prints, and not what the program did.

        `i <= count` on the loop that reads the turns leaves a last turn that never comes. That
        passes every case, and rests on whatever a failed read leaves in the variables.
        """
        trials = [trial for trial in self.trials if _outlasts_its_turns(trial)][:_BATCH]
        longer = [trial._replace(text=trial.text + _next_line(trial)) for trial in trials]

        def is_changed(edits: Chain) -> bool:
            fuel = 4 * self._fuel(trials)
            runs = (self.edit_runner.run(edits, one, fuel, False) for one in (trials, longer))
            plain, extended = (list(map(self._judge.printed, one)) for one in runs)
            return plain != extended

        return bool(trials) and is_changed(chain) and not is_changed(self._start)

    @property
    def inputs(self) -> set[str]:
        """All that the search may have seen."""
        return {trial.text for trial in (*self.trials, *self._screening)}

    def learn(self, trial: Trial) -> None:
        if trial not in self.trials:
            self.trials.append(trial)

    @cached_property
    def _screening(self) -> list[Trial]:
        return list(standard_trials(self._judge.dialect, self._seed, _SCREENING))

    @cached_property
    def _least_fuel(self) -> int:
        """About what the program itself needs for its shortest game."""
        trials = sorted(self.trials, key=simplicity)[:2]
        for fuel in _FUELS:
            runs = self.edit_runner.run(self._start, trials, fuel, stop_at_wrong=False)
            if any(run.ran_away for run in runs):
                break
            if any(run.code != OUT_OF_FUEL for run in runs):
                return fuel
        return self.edit_runner.blind_fuel

    def _fuel(self, trials: Sequence[Trial]) -> int:
        """Enough to search the board, the snake and the input in every second."""

        def needed(trial: Trial) -> int:
            size, apples, turns, _ = trial.puzzle
            scan = size**2 + len(apples) + len(turns)
            return (trial.expected + 4) * (self._least_fuel // 2 + 3 * scan)

        # Few different amounts, since a worker has to load the text again for each.
        return 1 << (max(map(needed, trials)).bit_length() | 1)

    def _score(self, trial: Trial, run: Run) -> float:
        if run.code == OUT_OF_FUEL:
            return RAN_AWAY
        if run.ran_away:
            return PASSED if self._judge.skips(trial, run) else RAN_AWAY
        number = self._judge.printed(run)
        if number is None:
            return NO_ANSWER
        if number == trial.expected:
            return PASSED
        low, high = sorted((max(number, 0), trial.expected))
        return _WRONG_ANSWER + _NEARNESS * low / max(high, 1)


def _outlasts_its_turns(trial: Trial) -> bool:
    """So that one more would show."""
    puzzle = trial.puzzle
    if puzzle.dialect == "codetree":
        return trial.expected == sum(turn.time for turn in puzzle.turns)
    return puzzle.turns[-1].time + 1 < trial.expected


def _next_line(trial: Trial) -> str:
    puzzle = trial.puzzle
    return "R 1\n" if puzzle.dialect == "codetree" else f"{puzzle.turns[-1].time + 1} D\n"
