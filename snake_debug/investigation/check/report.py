"""What a check found."""

from __future__ import annotations

from typing import Literal, NamedTuple

from snake_debug.messages import Message
from snake_debug.programs.running.runs import Fault, Problem, Status
from snake_debug.snake.game.puzzle import Puzzle

Verdict = Literal["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"]
Stage = Literal["building", "testing", "inspecting", "shrinking", "explaining"]

UNDEFINED = "undefined-behaviour"
VERDICTS: dict[Status, Verdict] = {
    "ok": "WA",
    "crash": "RE",
    "timeout": "TLE",
    "memory": "MLE",
    "flood": "OLE",
}
"""For a run that is not right."""


class Counterexample(NamedTuple):
    puzzle: Puzzle
    expected: int
    output: str
    """Long output keeps its start and its end."""
    printed: int | None
    """The answer in `output`, if the program ended normally and gave one."""
    errors: str = ""
    """Its debug prints on standard error."""


class Crash(NamedTuple):
    puzzle: Puzzle
    fault: Fault


class SampleResult(NamedTuple):
    name: str
    expected: int
    output: str
    printed: int | None
    verdict: Verdict


class Demand(NamedTuple):
    """The most that the heaviest legal cases took, and what the judge allows."""

    seconds: float
    memory: int | None
    seconds_allowed: float
    memory_allowed: int


class Progress(NamedTuple):
    stage: Stage
    cases: int
    counterexample: Counterexample | None = None
    """The smallest so far that a fresh process has confirmed."""
    verdict: Verdict | None = None


class Report(NamedTuple):
    verdict: Verdict
    cases: int
    blockers: tuple[Problem, ...] = ()
    counterexample: Counterexample | None = None
    slips: tuple[str, ...] = ()
    """Full names, for `slipped_rules`."""
    alternatives: tuple[tuple[str, ...], ...] = ()
    """Other sets of as many slips that print the same on every case tried."""
    fault: Fault | None = None
    notes: tuple[Message, ...] = ()
    skipped: tuple[Puzzle, ...] = ()
    """Not judged, because the program's debug output passes the limit."""

    samples: tuple[SampleResult, ...] = ()
    warnings: tuple[Problem, ...] = ()
    demand: Demand | None = None
    undefined_on: Puzzle | None = None
    """Where `fault` is undefined behaviour, the input that showed it."""
    outside_game: Message | None = None
    """The note that says that the program fails in how it reads or prints, or by chance."""
    clues: tuple[Message, ...] = ()
    """What the failing games share. They are among the notes only where no slip is named."""
    partial_slips: tuple[tuple[str, ...], ...] = ()
    """Where the counter-example does not end normally: the sets that fit the runs that do."""
    other_crash: Crash | None = None
    """A crash that was seen, where the counter-example fails in another way."""

    @property
    def failing_input(self) -> Puzzle | None:
        """The counter-example or, where every answer is right, one with undefined behaviour."""
        return self.counterexample.puzzle if self.counterexample else self.undefined_on

    def noting(self, *notes: Message) -> Report:
        return self._replace(notes=(*self.notes, *notes))

    @property
    def accepted(self) -> bool:
        """Whether a judge would take the program as it is."""
        return self.verdict == "AC" and not self.blockers
