"""What a check found, for any problem."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Generic, Literal

from typing_extensions import NamedTuple, Self

from snake_debug.messages import Message
from snake_debug.programs.judging.outcomes import Result, T, Verdict
from snake_debug.programs.running.runs import Fault, Objection

Stage = Literal["building", "testing", "inspecting", "shrinking", "explaining"]

UNDEFINED = "undefined-behaviour"
"""The kind of the blocker for undefined behaviour."""


class Progress(NamedTuple, Generic[T]):
    stage: Stage
    cases: int
    counterexample: Result[T] | None = None
    """The smallest so far that a fresh process has confirmed."""


@dataclass(frozen=True)
class Report(Generic[T]):
    """The judge's findings on one program.

    `verdict` is about the logic alone. A program whose logic is right can still have `blockers`,
    such as reading `input.txt`, so ask `accepted` whether a real judge would take it. A problem
    adds its own findings in a subclass.
    """

    verdict: Verdict | None
    """None if no output could be compared with a right one."""
    cases: int = 0
    """The distinct inputs that the verdict rests on."""
    blockers: tuple[Objection, ...] = ()
    warnings: tuple[Objection, ...] = ()
    samples: tuple[Result[T], ...] = ()
    """On the inputs that the user knows: the problem's samples, or the ones that they gave."""
    counterexample: Result[T] | None = None
    """The smallest failure. A fresh process has confirmed it."""
    fault: Fault | None = None
    """The compile error, the undefined behaviour, or else the counter-example's crash."""
    undefined_on: T | None = None
    """Where `fault` is undefined behaviour, the input that showed it."""
    skipped: tuple[T, ...] = ()
    """Inputs on which the program could not be judged. A note says why."""
    notes: tuple[Message, ...] = ()

    @property
    def accepted(self) -> bool:
        """Whether a judge would take the program as it is."""
        return self.verdict == "AC" and not self.blockers

    @property
    def failing_trial(self) -> T | None:
        """The counter-example's or, where every answer is right, one with undefined behaviour."""
        return self.counterexample.trial if self.counterexample else self.undefined_on

    def noting(self, *notes: Message) -> Self:
        return replace(self, notes=(*self.notes, *notes))
