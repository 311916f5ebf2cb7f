"""The user's program after a chain of edits, with how it fares on the probes."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import log2

from snake_debug.cases.generating.trials import simplicity
from snake_debug.repair.search.clues import Clues
from snake_debug.repair.search.quick_tests import PASSED, Probes
from snake_debug.syntax.edit import Chain, Edit

_WITNESSES, _GUARDS = 4, 2
_LISTING = 40
"""Listing a version's edits takes as long as trying this many."""
_LONG_GAME = 100
# A program that passes fewer probes than this passes them by luck.
_MORE_THAN_LUCK = 0.25


@dataclass
class Version:
    text: str
    chain: Chain
    clues: Clues
    parent: Version | None = None
    handicap: float = 0
    """Each unit halves its share of the search's effort."""
    effort: int = 0
    """How many of its edits have been tried."""
    credits: list[float] = field(default_factory=list)
    witnesses: list[int] = field(default_factory=list)
    """The few failing probes that an edit is tried on, the smallest first."""
    guards: list[int] = field(default_factory=list)
    """Passing probes, which a good edit does not break."""
    untried: list[Edit] | None = None
    """Its edits, the likeliest last. None until they are listed."""

    @property
    def priority(self) -> float:
        return self.handicap + log2(_LISTING + self.effort)

    @property
    def shortfall(self) -> float:
        return sum(PASSED - max(credit, 0) for credit in self.credits)

    def update(self, probes: Probes, patience: float = 3) -> None:
        """Run the probes that it has not met, and choose its witnesses and guards anew."""
        trials = probes.trials
        if len(self.credits) == len(trials):
            return
        self.credits += probes.credits(self.text, range(len(self.credits), len(trials)), patience)
        ordered = sorted(range(len(trials)), key=lambda index: simplicity(trials[index]))
        short = [index for index in ordered if trials[index].expected < _LONG_GAME]
        failing = [index for index in short if self.credits[index] < PASSED]
        passing = [index for index in short if self.credits[index] == PASSED]
        # A long game is dear, and is a witness only where no short one fails.
        failing = failing or [index for index in ordered if self.credits[index] < PASSED][:1]
        self.witnesses = _spread(failing, _WITNESSES)
        is_partly_right = len(passing) > _MORE_THAN_LUCK * len(short)
        self.guards = _spread(passing[::-1], _GUARDS) if is_partly_right else []


def gain_and_loss(before: list[float], after: list[float]) -> tuple[float, float]:
    changes = [max(new, 0) - max(old, 0) for old, new in zip(before, after, strict=True)]
    return sum(max(change, 0) for change in changes), sum(max(-change, 0) for change in changes)


def _spread(indices: list[int], count: int) -> list[int]:
    return indices[:: max(1, len(indices) // count)][:count]
