"""Lists the slips that print a user's wrong number, and an input that tells them apart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from threading import Event
from typing import NamedTuple

from snake_debug.investigation.check.naming.search import Clue, Slips, SlipSearch, slip_ids
from snake_debug.programs.running.process import Cancelled
from snake_debug.snake.cases.generating.reductions import (
    fewer_apples,
    fewer_turns,
    shorter_walks,
    smaller_board,
)
from snake_debug.snake.cases.generating.separating import batches, separating_inputs, varied
from snake_debug.snake.cases.generating.smallest import input_size
from snake_debug.snake.cases.generating.trials import is_legal, trial_of
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.snake.game.slips.catalogue import slipped_rules, suspected_names

# A question is chosen to tell apart this many of the likeliest candidates.
_MOST_RIVALS = 12
_REDUCTIONS = (smaller_board, fewer_turns, fewer_apples, shorter_walks)


class Candidate(NamedTuple):
    slips: Slips
    alternatives: tuple[Slips, ...] = ()
    """Others that print the same on every separating input, as a mirror image does."""


class Question(NamedTuple):
    """An input to run the program on next."""

    puzzle: Puzzle
    answer: int | None
    prints: tuple[int | None, ...]
    """What each of the explanation's candidates would print."""


class Explanation(NamedTuple):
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
) -> Iterator[Explanation]:
    """Yields an explanation by the single slips that fit every clue, then one with the pairs too.

    To narrow it, explain again with its question's input as one more clue. `on_progress`
    gets the pairs tried and their total. Once `cancel` is set, nothing more is yielded.
    """
    if all(clue.printed == answer(clue.puzzle) for clue in clues):
        yield Explanation((), None, (), complete=True)
        return
    explainer = _Explainer(clues, cancel or Event())
    with suppress(Cancelled):
        explainer.try_singles()
        yield explainer.explanation(complete=False)
        explainer.try_pairs(on_progress)
        yield explainer.explanation(complete=True)


class _Fit(NamedTuple):
    """One candidate while it is being gathered."""

    members: list[Slips]
    variants: list[Slips]
    """Fitting variants of its members, such as `turn-early:stuck`, which are not listed."""


class _Explainer:
    """Gathers the sets that fit the clues into candidates, and chooses the next question."""

    def __init__(self, clues: Sequence[Clue], cancel: Event) -> None:
        self._first, *self._later = clues
        self._dialect = self._first.puzzle.dialect
        search = SlipSearch(self._dialect, cancel)
        self._search = search
        # The later clues are small, so they rule most sets out cheaply.
        search.add([*reversed(clues)])
        self._output = cache(lambda slips, puzzle: search.printed(search.play(slips, puzzle)))
        self._fits: list[_Fit] = []
        self._misfits: list[str] = []
        self._cut_off: list[str] = []

    def try_singles(self) -> None:
        search = self._search
        for name in suspected_names(self._dialect):
            # Only a snake that wraps round the walls can play for ever.
            wraps = slipped_rules([name], self._dialect).walls_wrap
            if wraps and search.play((name,), self._first.puzzle).end == "endless":
                self._cut_off.append(name)
            if not search.agrees((name,), self._first):
                self._misfits.append(name)
            elif all(search.agrees((name,), clue) for clue in self._later):
                self._add((name,))

    def try_pairs(self, on_progress: Callable[[int, int], None] | None) -> None:
        # A slip that gave the first number alone gets a partner only once every single slip has
        # failed. Until then, a further clue can only shorten the list.
        names = self._misfits if self._fits else suspected_names(self._dialect)
        pairs = self._search.larger(self._search.promising([()], names), names)
        for done, pair in enumerate(pairs, 1):
            if self._search.fits(pair):
                self._add(pair)
            if on_progress:
                on_progress(done, len(pairs))

    def explanation(self, complete: bool) -> Explanation:
        candidates = tuple(Candidate(fit.members[0], tuple(fit.members[1:])) for fit in self._fits)
        # Where single slips compete the question is about them, so the pairs do not change it.
        singles = [fit for fit in self._fits if len(fit.members[0]) == 1]
        rivals = (singles if len(singles) > 1 else self._fits)[:_MOST_RIVALS]
        question = None
        if len(rivals) > 1:
            puzzle = self._clearest_input(rivals)
            prints = tuple(self._output(candidate.slips, puzzle) for candidate in candidates)
            question = Question(puzzle, answer(puzzle), prints)
        return Explanation(candidates, question, tuple(self._cut_off), complete)

    def _add(self, slips: Slips) -> None:
        """A set that fits is a variant of a known one, prints the same as one, or is new."""
        for fit in self._fits:
            if slip_ids(slips) in map(slip_ids, fit.members):
                fit.variants.append(slips)
                return
        for fit in self._fits:
            known = fit.members[0]
            inputs = separating_inputs(self._dialect)
            if all(self._output(known, puzzle) == self._output(slips, puzzle) for puzzle in inputs):
                # A pair that comes to the same as one slip says nothing new.
                if len(slips) == len(known):
                    fit.members.append(slips)
                return
        self._fits.append(_Fit([slips], []))

    def _clearest_input(self, rivals: Sequence[_Fit]) -> Puzzle:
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
            """Varies the input while that makes it clearer, then shrinks it while it stays so."""
            while (better := clearest(chain([best], varied(best)))) != best:
                best = better
            while smaller := next((p for p in _smaller(best) if doubt(p) <= doubt(best)), None):
                best = smaller
            return best

        return clearest(improved(clearest(batch)) for batch in batches(self._dialect))


def _smaller(puzzle: Puzzle) -> Iterator[Puzzle]:
    trial, bound = trial_of(puzzle), input_size(puzzle)
    for each in chain.from_iterable(reduction(trial) for reduction in _REDUCTIONS):
        # Many programs fail for other reasons on a 1x1 board or without a move.
        if input_size(each) < bound and each.size > 1 and each.turns and is_legal(each):
            yield each
