"""What a check of another problem's program found."""

from __future__ import annotations

from itertools import zip_longest
from typing import NamedTuple

from snake_debug.investigation.any_problem.examples import Example
from snake_debug.investigation.check.report import VERDICTS, Verdict
from snake_debug.messages import Message
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Fault, Run


class WrongToken(NamedTuple):
    """The first token that differs. None is the end of that output."""

    number: int
    expected: str | None
    printed: str | None


class Tried(NamedTuple):
    example: Example
    run: Run
    fault: Fault | None = None

    @property
    def mismatch(self) -> WrongToken | None:
        if self.example.expected is None:
            return None
        pairs = enumerate(zip_longest(self.example.expected.split(), self.run.output.split()), 1)
        return next((WrongToken(at, *pair) for at, pair in pairs if pair[0] != pair[1]), None)

    @property
    def verdict(self) -> Verdict | None:
        """None where it ended normally, and nothing says what it should print."""
        if self.run.status != "ok" or self.mismatch:
            return VERDICTS[self.run.status]
        return None if self.example.expected is None else "AC"

    @property
    def fails(self) -> bool:
        return self.verdict not in ("AC", None)


class Hunt(NamedTuple):
    generated: int = 0
    compared: int = 0
    """Distinct inputs on which both programs ran."""
    skipped: int = 0
    """Distinct inputs on which the right program failed."""
    failure: Tried | None = None
    """The smallest."""


class Findings(NamedTuple):
    program: Program
    given: tuple[Tried, ...] = ()
    skipped: tuple[Example, ...] = ()
    """Given inputs on which the right program failed."""
    hunt: Hunt | None = None
    compile_error: Fault | None = None
    notes: tuple[Message, ...] = ()

    @property
    def tried(self) -> list[Tried]:
        return [*self.given, *([self.hunt.failure] if self.hunt and self.hunt.failure else [])]

    @property
    def failure(self) -> Tried | None:
        """That with the smallest input."""
        failures = (one for one in self.tried if one.fails)
        return min(failures, key=lambda one: size_of(one.example.text), default=None)

    @property
    def compared(self) -> int:
        judged = sum(one.verdict is not None for one in self.given)
        return judged + (self.hunt.compared if self.hunt else 0)

    @property
    def skipped_count(self) -> int:
        return len(self.skipped) + (self.hunt.skipped if self.hunt else 0)

    @property
    def verdict(self) -> Verdict | None:
        """None if nothing could be compared."""
        if self.compile_error:
            return "CE"
        return self.failure.verdict if self.failure else "AC" if self.compared else None

    @property
    def fault(self) -> Fault | None:
        return self.compile_error or (self.failure.fault if self.failure else None)


def size_of(text: str) -> tuple[int, int]:
    """Tokens count first."""
    return len(text.split()), len(text)
