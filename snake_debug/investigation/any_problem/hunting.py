"""Generates inputs until two programs differ, and then looks for a smaller one among new ones.

Nothing is shrunk: without the input's format, an edited input is rarely a legal one.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from hashlib import sha1

from snake_debug.investigation.any_problem.examples import MOST_BYTES, Example
from snake_debug.investigation.any_problem.judge import AnyJudge
from snake_debug.investigation.any_problem.report import Hunt
from snake_debug.messages import UserError, msg, tr
from snake_debug.programs.judging.outcomes import Outcome
from snake_debug.programs.running.process import Flag

MOST_INPUTS = 10_000
_INPUTS_AFTER_FAILURE = 3_000
_FIRST_ROUND, _LARGEST_ROUND = 8, 2_000
_ROUND_SECONDS = 1.0
_ROUND_BYTES = 32 * MOST_BYTES
_CONFIRMED_SKIPS = 3


class Hunter:
    """Compares a program with a right one, on what a generator prints.

    It works in rounds of about a second: generate, run the right program, run the program. `hunt`
    is true after each input, so it can be read when the time runs out, and `on_round` is called
    after each round. A failure counts only once fresh processes of both programs have repeated it.
    Any call raises Cancelled, or UserError for a generator that gives no input.
    """

    def __init__(
        self,
        generator: AnyJudge,
        right: AnyJudge,
        judge: AnyJudge,
        seed: int,
        on_round: Callable[[], None],
    ) -> None:
        self.hunt = Hunt()
        self._generator = generator
        self._right = right
        self._judge = judge
        self._on_round = on_round
        self._first_number = seed * MOST_INPUTS + 1
        self._round_size = _FIRST_ROUND
        self._seen: set[bytes] = set()

    def find_failure(self, stop: Flag) -> None:
        """Makes at least one round, whatever `stop` says."""
        while not self.hunt.failure and self.hunt.generated < MOST_INPUTS:
            self._make_round(MOST_INPUTS - self.hunt.generated)
            if stop.is_set():
                return

    def find_smaller(self, stop: Flag) -> None:
        last = self.hunt.generated + _INPUTS_AFTER_FAILURE
        while self.hunt.generated < last and not stop.is_set():
            self._make_round(last - self.hunt.generated)

    def note_failure(self, failure: Outcome[Example]) -> None:
        """Of a generated input, by a fresh process."""
        self.hunt = self.hunt._replace(failure=self._judge.result(failure))

    def start_again(self, text: str) -> None:
        """Drops its counts, and compares this input first."""
        self.hunt = Hunt()
        self._round_size = _FIRST_ROUND
        self._seen = {_digest(text)}
        self._compare([text])

    def _make_round(self, most: int) -> None:
        began, count = time.monotonic(), min(self._round_size, most)
        self._compare(self._generate(count))
        self._judge.thin_out()
        self._on_round()
        affordable = int(count * _ROUND_SECONDS / max(time.monotonic() - began, 1e-3))
        self._round_size = max(1, min(affordable, 4 * count, _LARGEST_ROUND))

    def _generate(self, count: int) -> list[str]:
        """Those that are new, and smaller than the failure so far. The smallest come first."""
        start, failure = self._first_number + self.hunt.generated, self.hunt.failure
        seeds = (Example("", f"{number}\n") for number in range(start, start + count))
        texts, room = [], _ROUND_BYTES
        for outcome in self._generator.stream(seeds):
            text = self._printed(outcome)
            self.hunt = self.hunt._replace(generated=self.hunt.generated + 1)
            digest = _digest(text)
            is_small = not failure or size_of(text) < size_of(failure.trial.text)
            if is_small and digest not in self._seen:
                self._seen.add(digest)
                texts.append(text)
            room -= len(text)
            if room < 0:
                break
        return sorted(texts, key=size_of)

    def _printed(self, outcome: Outcome[Example]) -> str:
        generator, name = self._generator, self._generator.program.name
        if generator.fails(*outcome):
            outcome = generator.confirmed(outcome)
        run = outcome.run
        if run.status == "flood":
            raise UserError(msg("any.generator_floods", name=name, most=MOST_BYTES >> 20))
        if run.status != "ok":
            fault = generator.result(outcome).fault
            why = fault.summary if fault else msg("any.runs_away")
            raise UserError(msg("any.generator_fails", name=name, why=why))
        if not run.output.strip():
            raise UserError(msg("any.generator_silent", name=name))
        return run.output

    def _compare(self, texts: Sequence[str]) -> None:
        """Ends at the first failure."""
        judge, solved = self._judge, self._solved(texts)
        examples = {text: with_output(outcome) for text, outcome in solved.items()}
        if examples and not judge.opening:
            judge.calibrate([next(iter(examples.values()))])
        for example, run in judge.stream(examples.values()):
            failure = None
            if judge.fails(example, run):
                sure = self._confirmed_answer(solved[example.text], example)
                if sure is None:
                    self.hunt = self.hunt._replace(skipped=self.hunt.skipped + 1)
                    continue
                failure = self._confirmed_failure(Outcome(sure, run))
            self.hunt = self.hunt._replace(compared=self.hunt.compared + 1)
            if failure:
                self.note_failure(failure)
                return

    def _confirmed_failure(self, outcome: Outcome[Example]) -> Outcome[Example] | None:
        """None if the fault was a worker's: the right program's, or the program's own."""
        if self._judge.passes(*outcome):
            return None
        fresh = self._judge.confirmed(outcome)
        return fresh if self._judge.fails(*fresh) else None

    def _solved(self, texts: Sequence[str]) -> dict[str, Outcome[Example]]:
        """The right program's run on each of the inputs on which it ends well."""
        right, name, solved = self._right, tr("any.generated"), {}
        for outcome in right.stream(Example(name, text) for text in texts):
            # The first few show whether it is only the worker that the program does not suit.
            if right.fails(*outcome) and self.hunt.skipped < _CONFIRMED_SKIPS:
                outcome = right.confirmed(outcome)
            if right.passes(*outcome):
                solved[outcome.trial.text] = outcome
            else:
                self.hunt = self.hunt._replace(skipped=self.hunt.skipped + 1)
        return solved

    def _confirmed_answer(self, solved: Outcome[Example], example: Example) -> Example | None:
        """`example` with what the right program prints in a fresh process, if it ends well."""
        if solved.run.is_decisive:
            return example
        run = self._right.fresh(example)
        if self._right.fails(example, run):
            self._right.pool.has_worker = False
        return with_output(Outcome(example, run)) if run.status == "ok" else None


def with_output(solved: Outcome[Example]) -> Example:
    """The example, expecting what the right program printed."""
    return solved.trial._replace(expected=solved.run.output)


def size_of(text: str) -> tuple[int, int]:
    """Tokens count first."""
    return len(text.split()), len(text)


def _digest(text: str) -> bytes:
    return sha1(text.encode(), usedforsecurity=False).digest()
