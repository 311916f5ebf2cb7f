"""The levels of hint, by which a learner gets a nudge and not the answer."""

from __future__ import annotations

from enum import IntEnum


class Level(IntEnum):
    """How much of a finding is told. Each level includes those before it."""

    INPUT = 0
    SECOND = 1
    SLIP = 2
    LINE = 3
    EDIT = 4

    @property
    def word(self) -> str:
        """As `--reveal` takes it."""
        return self.name.lower()


DEFAULT_LEVEL = Level.LINE
LEVEL_WORDS = {level.word: level for level in Level}
