"""The user's program after a chain of edits, with how it fares on the tests."""

from __future__ import annotations

from dataclasses import dataclass, field

from snake_debug.investigation.repair.search.clues import Clues
from snake_debug.investigation.repair.search.quick_tests import PASSED, QuickTests
from snake_debug.programs.syntax.edit import Chain, Edit
from snake_debug.snake.cases.generating.trials import simplicity

_FAILING_TESTS, _PASSING_TESTS = 4, 2
_LONG_GAME = 100
# A program that passes fewer tests than this passes them by luck.
_MORE_THAN_LUCK = 0.25


@dataclass
class Version:
    chain: Chain
    clues: Clues
    parent: Version | None = None
    penalty: float = 0
    """Each unit halves its share of the search's effort."""
    effort: int = 0
    """How many of its edits have been tried."""
    scores: list[float] = field(default_factory=list)
    failing: list[int] = field(default_factory=list)
    """The few failing tests that an edit is tried on, the smallest first."""
    passing: list[int] = field(default_factory=list)
    """Passing tests, which a good edit does not break."""
    untried: list[Edit] | None = None
    """Its edits, the likeliest last. None until they are listed."""
    has_paid: bool = False
    """Whether the build that its next edit needs is already counted in its effort."""
    is_idle: bool = False
    """Whether its last edit gained nothing, and is followed only because a bug may hide it."""
    is_traced: bool = False

    @property
    def shortfall(self) -> float:
        return sum(PASSED - max(score, 0) for score in self.scores)

    def update(self, tests: QuickTests) -> None:
        """Run the tests that it has not met, and choose anew those that its edits are tried on."""
        trials = tests.trials
        if len(self.scores) == len(trials):
            return
        self.scores += tests.scores(self.chain, range(len(self.scores), len(trials)))
        ordered = sorted(range(len(trials)), key=lambda index: simplicity(trials[index]))
        short = [index for index in ordered if trials[index].expected < _LONG_GAME]
        failing = [index for index in short if self.scores[index] < PASSED]
        passing = [index for index in short if self.scores[index] == PASSED]
        # A long game is dear, and is chosen only where no short one fails.
        failing = failing or [index for index in ordered if self.scores[index] < PASSED][:1]
        self.failing = _spread(failing, _FAILING_TESTS)
        is_partly_right = len(passing) > _MORE_THAN_LUCK * len(short)
        self.passing = _spread(passing[::-1], _PASSING_TESTS) if is_partly_right else []


def gain_and_loss(before: list[float], after: list[float]) -> tuple[float, float]:
    changes = [max(new, 0) - max(old, 0) for old, new in zip(before, after, strict=False)]
    return sum(max(change, 0) for change in changes), sum(max(-change, 0) for change in changes)


def _spread(indices: list[int], count: int) -> list[int]:
    return indices[:: max(1, len(indices) // count)][:count]
