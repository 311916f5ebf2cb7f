"""From what a program printed to the slips that print the same."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations
from threading import Event
from typing import NamedTuple

from snake_debug.cases.generating.separating import batches, probes, trimmed, varied
from snake_debug.game.engine import Game, answer
from snake_debug.game.limits import MAX_SECONDS
from snake_debug.game.puzzle import Puzzle
from snake_debug.game.rules import Rules
from snake_debug.game.slips.catalogue import SLIPS, bare_id, compatible, slip_names, slipped_rules

Slips = tuple[str, ...]

_RANKS = {slip_id: rank for rank, slip_id in enumerate(SLIPS)}
# A question is chosen to tell apart this many of the likeliest candidates.
_MOST_RIVALS = 12


class Clue(NamedTuple):
    puzzle: Puzzle
    printed: int | None
    """None if the program printed nothing or never ended."""


class Candidate(NamedTuple):
    slips: Slips
    alternatives: tuple[Slips, ...] = ()
    """Others that print the same on every probe, as a mirror image does."""


class Question(NamedTuple):
    """An input to run the program on next."""

    puzzle: Puzzle
    answer: int | None
    prints: tuple[int | None, ...]
    """What each of the report's candidates would print."""


class Report(NamedTuple):
    candidates: tuple[Candidate, ...]
    """Single slips, then pairs; each the likeliest first."""
    question: Question | None
    cut_off: Slips
    """The slips whose game on the first clue's input never ends."""
    complete: bool
    """False while the pairs are still to be searched."""


def explain(
    clues: Sequence[Clue],
    on_progress: Callable[[int, int], None] | None = None,
    cancel: Event | None = None,
) -> Iterator[Report]:
    """Yields a report on the single slips that fit every clue, then one with the pairs too.

    To narrow a report, explain again with its question's input as one more clue. `on_progress`
    gets the pairs tried and their total. Once `cancel` is set, nothing more is yielded.
    """
    search = _Search(clues, cancel or Event())
    if all(clue.printed == answer(clue.puzzle) for clue in clues):
        yield Report((), None, (), complete=True)
        return
    try:
        search.try_singles()
        yield search.report(complete=False)
        search.try_pairs(on_progress)
        yield search.report(complete=True)
    except _Cancelled:
        return


class _Cancelled(Exception):
    pass


class _Fit(NamedTuple):
    """One candidate while it is being gathered."""

    members: list[Slips]
    variants: list[Slips]
    """Fitting variants of its members, such as `turn-early:stuck`, which are not listed."""


class _Search:
    def __init__(self, clues: Sequence[Clue], cancel: Event) -> None:
        self._first, *self._later = self._clues = clues
        self._dialect = self._first.puzzle.dialect
        self._cancel = cancel
        self._silent = any(clue.printed is None for clue in clues)
        self._fits: list[_Fit] = []
        self._misfits: list[str] = []
        self._cut_off: list[str] = []
        self._rules: dict[Slips, Rules] = {}
        self._printed: dict[tuple[Slips, Puzzle], int | None] = {}

    def try_singles(self) -> None:
        for name in slip_names(self._dialect):
            # Any other snake meets a wall at last.
            wraps = slipped_rules([name], self._dialect).walls_wrap
            if wraps and self._play((name,), self._first.puzzle).end == "endless":
                self._cut_off.append(name)
            if not self._fit((name,), [self._first]):
                self._misfits.append(name)
            elif self._fit((name,), self._later):
                self._add((name,))

    def try_pairs(self, on_progress: Callable[[int, int], None] | None) -> None:
        # A slip that gave the first number alone gets a partner only once every single slip has
        # failed. Until then, a further clue can only shorten the list.
        names = self._misfits if self._fits else slip_names(self._dialect)
        pairs = [pair for pair in combinations(names, 2) if compatible(*pair, self._dialect)]
        pairs.sort(key=lambda pair: sum(_RANKS[bare_id(name)] for name in pair))
        for done, pair in enumerate(pairs, 1):
            # The later clues are small, so they rule most pairs out cheaply.
            if self._fit(pair, reversed(self._clues)):
                self._add(pair)
            if on_progress:
                on_progress(done, len(pairs))

    def report(self, complete: bool) -> Report:
        candidates = tuple(Candidate(fit.members[0], tuple(fit.members[1:])) for fit in self._fits)
        # Where single slips compete the question is about them, so the pairs do not change it.
        singles = [fit for fit in self._fits if len(fit.members[0]) == 1]
        rivals = (singles if len(singles) > 1 else self._fits)[:_MOST_RIVALS]
        question = None
        if len(rivals) > 1:
            puzzle = self._best_probe(rivals)
            prints = tuple(self._output(candidate.slips, puzzle) for candidate in candidates)
            question = Question(puzzle, answer(puzzle), prints)
        return Report(candidates, question, tuple(self._cut_off), complete)

    def _fit(self, slips: Slips, clues: Iterable[Clue]) -> bool:
        for puzzle, printed in clues:
            # No slip prints less than the second before its last.
            limit = MAX_SECONDS if printed is None else min(printed + 1, MAX_SECONDS)
            game = self._play(slips, puzzle, limit)
            # A program that stops without a collision prints that second or nothing.
            if not (game.answer == printed or (printed is None and game.end == "stopped")):
                return False
        return True

    def _add(self, slips: Slips) -> None:
        for fit in self._fits:
            if any(_ids(slips) == _ids(member) for member in fit.members):
                fit.variants.append(slips)
                return
        for fit in self._fits:
            known = fit.members[0]
            if all(self._output(known, p) == self._output(slips, p) for p in probes(self._dialect)):
                # A pair that comes to the same as one slip says nothing new.
                if len(slips) == len(known):
                    fit.members.append(slips)
                return
        self._fits.append(_Fit([slips], []))

    def _best_probe(self, rivals: Sequence[_Fit]) -> Puzzle:
        """A small input that leaves the fewest rivals printing the same."""

        @cache
        def doubt(puzzle: Puzzle) -> tuple[int, int]:
            prints = [self._output(fit.members[0], puzzle) for fit in rivals]
            ties = sum(count * (count - 1) for count in Counter(prints).values())
            # An unlisted variant that printed another number would puzzle the user.
            surprised = any(
                self._output(variant, puzzle) != printed
                for fit, printed in zip(rivals, prints, strict=True)
                for variant in fit.variants
            )
            return ties, surprised

        def clearest(puzzles: Iterable[Puzzle]) -> Puzzle:
            tried = []
            for puzzle in puzzles:
                if not any(doubt(puzzle)):
                    return puzzle
                tried.append(puzzle)
            return min(tried, key=doubt)

        def improved(best: Puzzle) -> Puzzle:
            while (better := clearest(chain([best], varied(best)))) != best:
                best = better
            while smaller := next((p for p in trimmed(best) if doubt(p) <= doubt(best)), None):
                best = smaller
            return best

        return clearest(improved(clearest(batch)) for batch in batches(self._dialect))

    def _output(self, slips: Slips, puzzle: Puzzle) -> int | None:
        key = slips, puzzle
        if key not in self._printed:
            game = self._play(slips, puzzle)
            # A program that has once stopped in silence will do so again.
            self._printed[key] = None if self._silent and game.end == "stopped" else game.answer
        return self._printed[key]

    def _play(self, slips: Slips, puzzle: Puzzle, limit: int = MAX_SECONDS) -> Game:
        if self._cancel.is_set():
            raise _Cancelled
        if slips not in self._rules:
            self._rules[slips] = slipped_rules(slips, self._dialect)
        return Game(puzzle, self._rules[slips]).finish(limit)


def _ids(slips: Slips) -> list[str]:
    return list(map(bare_id, slips))
