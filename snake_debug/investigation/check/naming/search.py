"""The search for slips that print what a program printed, for `check` and for `explain`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from snake_debug.messages import UserError, msg
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.snake.game.engine import Game
from snake_debug.snake.game.limits import MAX_SECONDS
from snake_debug.snake.game.puzzle import Dialect, Puzzle
from snake_debug.snake.game.rules import Rules
from snake_debug.snake.game.slips.catalogue import (
    SLIPS,
    bare_id,
    compatible,
    slip_named,
    slipped_rules,
)

Slips = tuple[str, ...]
"""The names of slips that one program makes together."""

GOES_ON = "goes-on-after-collision"
# The engine can play both, which shifts only the answers of games without a collision. But a
# learner cannot be told that the count is both one too low and one too high.
_CANCELLING = {"answer-minus-one", "answer-plus-one"}


class Clue(NamedTuple):
    """What a program did on one input."""

    puzzle: Puzzle
    printed: int | None
    """None if the program printed nothing or never ended."""
    ended: bool | None = None
    """None if that is not known."""
    first_of_several: int | None = None
    """The first number, where the output is several numbers and nothing else."""

    @property
    def limit(self) -> int:
        """How many seconds of a game can matter to this clue.

        A slip prints at least its last second less one, so a longer game cannot print `printed`.
        """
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


def ranked(sets: Iterable[Slips]) -> list[Slips]:
    """The likeliest first, by the catalogue's order."""
    return sorted(sets, key=lambda slips: (sum(map(_rank, slips)), list(map(_rank, slips))))


@cache
def _rank(name: str) -> int:
    return list(SLIPS).index(bare_id(name))


def _is_idle(name: str, clue: Clue) -> bool:
    """Whether adding the slip cannot change the clue's game. Not for a set that has GOES_ON."""
    rules = _alone(name, clue.puzzle.dialect)
    cap = rules.time_cap or rules.last_leg_cap
    if isinstance(cap, int):
        return cap > clue.limit
    if rules.sorted_as_text:
        return all(turn.time < 10 for turn in clue.puzzle.turns)
    return not clue.puzzle.apples and slip_named(name).needs_apples


@cache
def _alone(name: str, dialect: Dialect) -> Rules:
    return slipped_rules([name], dialect)


class SlipSearch:
    """Tests sets of slips against one program's clues, which may keep arriving.

    It runs no program: a set fits if the engine, with its rules, prints what each clue says. What
    is learnt of a set is kept, so testing it again costs only the new clues, and one that was
    refuted stays so. Once `cancel` is set, whatever plays a game raises Cancelled.
    """

    def __init__(self, dialect: Dialect, cancel: Flag) -> None:
        self._cancel = cancel
        self._dialect = dialect
        self.clues: list[Clue] = []
        self._rules = cache(lambda slips: slipped_rules(slips, dialect))
        self._is_silent = False
        """Whether the program has ended on some input without printing an answer."""
        self._passed: dict[Slips, int] = {}
        """How many of the clues each set has been found to fit."""
        self._refuted_by: dict[Slips, Clue] = {}
        self._refuting: list[Clue] = []
        """The clues that have refuted some set, and so are tried first."""

    def add(self, clues: list[Clue]) -> None:
        """Adds clues, which are tried in the order given."""
        self.clues += clues
        self._is_silent |= any(
            clue.printed is None and clue.ended is not False and clue.first_of_several is None
            for clue in clues
        )

    def fits(self, slips: Slips) -> bool:
        """Whether the slips account for every clue."""
        if slips in self._refuted_by:
            return False
        for clue in self._refuting:
            if not self.agrees(slips, clue):
                self._refuted_by[slips] = clue
                return False
        for clue in self.clues[self._passed.get(slips, 0) :]:
            if clue not in self._refuting and not self.agrees(slips, clue):
                self._refuted_by[slips] = clue
                self._refuting.append(clue)
                self._refuting.sort(key=lambda clue: clue.limit // 10)
                return False
        self._passed[slips] = len(self.clues)
        return True

    def larger(self, sets: Iterable[Slips], names: Sequence[str]) -> list[Slips]:
        """Each of `sets` with each name that may make it fit, the likeliest first."""
        return ranked(dict.fromkeys(more for slips in sets for more in self._added(slips, names)))

    def promising(self, sets: Iterable[Slips], names: Sequence[str]) -> list[Slips]:
        """Of the `larger` sets, those in which the game that refutes the smaller one changes.

        A set that fits must change that game, so it is reached through one of these.
        """
        found: dict[Slips, None] = {}
        for slips in sets:
            if self.fits(slips):
                found.update(dict.fromkeys(self._added(slips, names)))
                continue
            clue = self._refuted_by[slips]
            refuted = self._course(slips, clue)
            for more in self._added(slips, names):
                if more not in found and self._course(more, clue) != refuted:
                    found[more] = None
        return list(found)

    def agrees(self, slips: Slips, clue: Clue) -> bool:
        game = self.play(slips, clue.puzzle, clue.limit)
        if self.printed(game) == clue.printed and clue.ended in (None, game.end != "endless"):
            return True
        return GOES_ON in slips and bool(clue.ended) and self._went_on(slips, clue, game)

    def play(self, slips: Slips, puzzle: Puzzle, limit: int = MAX_SECONDS) -> Game:
        if self._cancel.is_set():
            raise Cancelled
        return Game(puzzle, self._rules(slips)).finish(limit)

    def printed(self, game: Game) -> int | None:
        """What the program would print for this game.

        One whose only `print` is in its test for a collision prints nothing when its loop runs out.
        Once a clue has shown that, every game that stops without a collision is taken to be silent.
        """
        return None if self._is_silent and game.end == "stopped" else game.answer

    def _added(self, slips: Slips, names: Sequence[str]) -> Iterator[Slips]:
        clue = self._refuted_by.get(slips)
        for name in names:
            if clue and GOES_ON not in slips and _is_idle(name, clue):
                continue
            if {*slip_ids(slips), bare_id(name)} >= _CANCELLING:
                continue
            if all(compatible(name, other, self._dialect) for other in slips):
                yield tuple(sorted((*slips, name), key=_rank))

    def _course(self, slips: Slips, clue: Clue) -> tuple[object, ...]:
        """Equal for two sets of slips under which the clue's game goes the same way."""
        game = self.play(slips, clue.puzzle, clue.limit)
        return game.log, game.end, game.answer

    def _went_on(self, slips: Slips, clue: Clue, game: Game) -> bool:
        """Whether the clue fits a `break` that leaves only the loop over one leg's seconds.

        Programs differ in how they go on from there, so any number after the collision's will do,
        and so will several numbers of which the first is right. That holds only for the judge's own
        collision: beside a slip that brings an earlier one, it would excuse almost any answer.
        """
        ended = self.play(tuple(name for name in slips if name != GOES_ON), clue.puzzle, clue.limit)
        if ended.log != self.play((), clue.puzzle, clue.limit).log:
            return False
        if ended.answer is None or len(game.log.turns) == len(ended.log.turns):
            return False
        return clue.first_of_several == ended.answer or (clue.printed or 0) > ended.answer
