"""Generates inputs until two programs differ, and then looks for a smaller one among new ones.

Nothing is shrunk: without the input's format, an edited input is rarely a legal one.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha1

from snake_debug.investigation.any_problem.examples import MOST_BYTES, Example
from snake_debug.investigation.any_problem.result import Hunt, Tried, size_of
from snake_debug.investigation.any_problem.running import Started
from snake_debug.messages import UserError, msg, tr
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.process import Cancelled
from snake_debug.programs.running.runs import Run

MOST_INPUTS = 10_000
_INPUTS_AFTER_FAILURE = 3_000
_SECONDS_AFTER_FAILURE = 4.0
_FIRST_ROUND, _LARGEST_ROUND = 8, 2_000
_ROUND_SECONDS = 1.0
_ROUND_BYTES = 32 * MOST_BYTES
_CONFIRMED_SKIPS = 3


class Hunter:
    def __init__(self, generator: Started, right: Started, program: Started, seed: int) -> None:
        self.hunt = Hunt()
        self._generator, self._right, self._program = generator, right, program
        self._first_number = seed * MOST_INPUTS + 1
        self._seen: set[bytes] = set()

    def run(self, budget: Budget, publish: Callable[[Hunt], object]) -> Hunt:
        """The three must have been started under `budget`. Raises UserError and Cancelled."""
        last, count, until = MOST_INPUTS, _FIRST_ROUND, budget
        with suppress(Cancelled):
            while self.hunt.generated < last and not until.is_set():
                began, had_failure = time.monotonic(), self.hunt.failure
                self._compare(self._generate(min(count, last - self.hunt.generated)))
                publish(self.hunt)
                affordable = int(count * _ROUND_SECONDS / max(time.monotonic() - began, 1e-3))
                count = max(1, min(affordable, 4 * count, _LARGEST_ROUND))
                if self.hunt.failure and not had_failure:
                    last = self.hunt.generated + _INPUTS_AFTER_FAILURE
                    until = budget.part(1, _SECONDS_AFTER_FAILURE)
        if budget.is_cancelled:
            raise Cancelled
        return self.hunt

    def _generate(self, count: int) -> list[str]:
        """Those that are new, and smaller than the failure so far. The smallest come first."""
        start, failure = self._first_number + self.hunt.generated, self.hunt.failure
        texts, room = [], _ROUND_BYTES
        for seed, run in self._generator.quickly(f"{n}\n" for n in range(start, start + count)):
            text = self._printed(
                run if run.status == "ok" else self._generator.confirmed(seed, run)
            )
            self.hunt = self.hunt._replace(generated=self.hunt.generated + 1)
            digest = sha1(text.encode(), usedforsecurity=False).digest()
            is_small = not failure or size_of(text) < size_of(failure.example.text)
            if is_small and digest not in self._seen:
                self._seen.add(digest)
                texts.append(text)
            if (room := room - len(text)) < 0:
                break
        return sorted(texts, key=size_of)

    def _printed(self, run: Run) -> str:
        name = self._generator.program.name
        if run.status == "flood":
            raise UserError(msg("any.generator_floods", name=name, most=MOST_BYTES >> 20))
        if run.status != "ok":
            fault = self._generator.fault(run)
            why = fault.summary if fault else msg("any.runs_away")
            raise UserError(msg("any.generator_fails", name=name, why=why))
        if not run.output.strip():
            raise UserError(msg("any.generator_silent", name=name))
        return run.output

    def _compare(self, texts: list[str]) -> None:
        expected: dict[str, Run] = {}
        for text, run in self._right.quickly(texts):
            if run.status != "ok" and self.hunt.skipped < _CONFIRMED_SKIPS:
                run = self._right.confirmed(text, run)
            if run.status == "ok":
                expected[text] = run
            else:
                self.hunt = self.hunt._replace(skipped=self.hunt.skipped + 1)
        for text, run in self._program.quickly(expected):
            right = expected[text]
            if run.status != "ok" or run.output.split() != right.output.split():
                right, run = self._right.confirmed(text, right), self._program.confirmed(text, run)
            if right.status != "ok":
                self.hunt = self.hunt._replace(skipped=self.hunt.skipped + 1)
                continue
            self.hunt = self.hunt._replace(compared=self.hunt.compared + 1)
            if run.status != "ok" or run.output.split() != right.output.split():
                example = Example(tr("any.generated"), text, right.output)
                self.hunt = self.hunt._replace(
                    failure=Tried(example, run, self._program.fault(run))
                )
                return
