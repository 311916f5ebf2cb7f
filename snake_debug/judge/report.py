"""What a check found."""

from __future__ import annotations

from typing import Literal, NamedTuple

from snake_debug.game.puzzle import Puzzle
from snake_debug.languages.protocol import Blocker
from snake_debug.messages import Message
from snake_debug.running.runs import Fault

Verdict = Literal["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"]
Stage = Literal["building", "testing", "shrinking", "explaining"]


class Counterexample(NamedTuple):
    puzzle: Puzzle
    expected: int
    output: str
    """Long output keeps its start and its end."""
    printed: int | None
    """The answer in `output`, if the program ended normally and gave one."""


class Progress(NamedTuple):
    stage: Stage
    cases: int
    counterexample: Counterexample | None = None
    """The smallest so far that a fresh process has confirmed."""
    verdict: Verdict | None = None


class Report(NamedTuple):
    verdict: Verdict
    cases: int
    blockers: tuple[Blocker, ...] = ()
    counterexample: Counterexample | None = None
    slips: tuple[str, ...] = ()
    """Full names, for `slipped_rules`."""
    alternatives: tuple[tuple[str, ...], ...] = ()
    """Other sets of as many slips that print the same on every case tried."""
    fault: Fault | None = None
    notes: tuple[Message, ...] = ()
    skipped: tuple[Puzzle, ...] = ()
    """Not judged, because the program's debug output passes the limit."""

    @property
    def accepted(self) -> bool:
        """Whether a judge would take the program as it is."""
        return self.verdict == "AC" and not self.blockers
