"""The search for slips that print what a program printed, for `check` and for `explain`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from snake_debug.game.engine import Game
from snake_debug.game.limits import MAX_SECONDS
from snake_debug.game.puzzle import Dialect, Puzzle
from snake_debug.game.slips.catalogue import bare_id, compatible, slipped_rules
from snake_debug.messages import UserError, msg
from snake_debug.running.process import Cancelled, Flag

Slips = tuple[str, ...]

_compatible = cache(compatible)


class Clue(NamedTuple):
    """What a program did on one input."""

    puzzle: Puzzle
    printed: int | None
    """None if the program printed nothing or never ended."""
    ended: bool | None = None
    """None if that is not known."""

    @property
    def limit(self) -> int:
        """How long a game must be played: no slip prints less than the second before its last."""
        return MAX_SECONDS if self.printed is None else min(self.printed + 1, MAX_SECONDS)


def parse_printed(text: str) -> int | None:
    """A clue's `printed`, as a user types it. Raises UserError."""
    if text.strip() in ("-", "nothing", "없음"):
        return None
    if not re.fullmatch(r"-?[0-9]{1,18}", text.strip()):
        raise UserError(msg("explain.bad_got", text=text))
    return int(text)


@cache
def slip_ids(slips: Slips) -> frozenset[str]:
    """The same for sets that differ only in their variants."""
    return frozenset(map(bare_id, slips))


def slip_sets(
    names: Iterable[str], size: int, ranking: Iterable[str], dialect: Dialect
) -> Iterator[Slips]:
    """Every set that one program can have, the likeliest first by a `ranking` of the slips' ids."""
    ids = list(ranking)
    rank = {name: ids.index(bare_id(name)) for name in names}
    sets = combinations(sorted(rank, key=rank.__getitem__), size)
    for slips in sorted(sets, key=lambda slips: sum(map(rank.__getitem__, slips))):
        if all(_compatible(*pair, dialect) for pair in combinations(slips, 2)):
            yield slips


class SlipSearch:
    """Tests sets of slips against one program's clues, which may keep arriving.

    Once `cancel` is set, whatever plays a game raises Cancelled.
    """

    def __init__(self, dialect: Dialect, cancel: Flag) -> None:
        self._cancel = cancel
        self.clues: list[Clue] = []
        self._rules = cache(lambda slips: slipped_rules(slips, dialect))
        self._is_silent = False
        self._passed: dict[Slips, int] = {}
        """How many of the clues each set has been found to fit, or -1 once it is refuted."""
        self._refuting: list[Clue] = []
        """The clues that have refuted some set, and so are tried first."""

    def add(self, clues: list[Clue]) -> None:
        """They are tried in this order."""
        self.clues += clues
        self._is_silent |= any(clue.printed is None and clue.ended is not False for clue in clues)

    def fits(self, slips: Slips) -> bool:
        """Whether the slips account for every clue."""
        passed = self._passed.get(slips, 0)
        if passed < 0:
            return False
        self._passed[slips] = -1
        if not all(self.agrees(slips, clue) for clue in self._refuting):
            return False
        for clue in self.clues[passed:]:
            if clue not in self._refuting and not self.agrees(slips, clue):
                self._refuting.append(clue)
                self._refuting.sort(key=lambda clue: clue.limit // 10)
                return False
        self._passed[slips] = len(self.clues)
        return True

    def agrees(self, slips: Slips, clue: Clue) -> bool:
        game = self.play(slips, clue.puzzle, clue.limit)
        return self.printed(game) == clue.printed and clue.ended in (None, game.end != "endless")

    def play(self, slips: Slips, puzzle: Puzzle, limit: int = MAX_SECONDS) -> Game:
        if self._cancel.is_set():
            raise Cancelled
        return Game(puzzle, self._rules(slips)).finish(limit)

    def printed(self, game: Game) -> int | None:
        """A program that has once stopped in silence, without a collision, will do so again."""
        return None if self._is_silent and game.end == "stopped" else game.answer
