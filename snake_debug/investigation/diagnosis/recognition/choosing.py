"""Picks the reading that is the program's snake, if one has earned that trust.

Three things earn it, the strongest first: matching the judge through the whole reference game;
matching it for some seconds of any game, as a variable that is used like a snake; and, for a
program that is wrong from its first move, being the game's only list that starts as one cell.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from snake_debug.investigation.diagnosis.recognition.axes import (
    are_axes_settled,
    rows_come_second,
    suits_apples,
)
from snake_debug.investigation.diagnosis.recognition.fitting import Fit, Fitter
from snake_debug.investigation.diagnosis.recognition.hints import Hints, allows
from snake_debug.investigation.diagnosis.recognition.layers import FRAMES
from snake_debug.investigation.diagnosis.recognition.roles import Layer, Reading
from snake_debug.programs.trace.format import leaf, uses
from snake_debug.snake.game.puzzle import START

_TRIED = 4
_SHAPES = ("cells", "columns", "grid", "head")
# To match for this long, a body must have let go of its tail twice.
_TELLING_SECONDS = 2


class Evidence(NamedTuple):
    """How one reading fares in each game that gives it a snake at all."""

    reading: Reading
    fits: tuple[Fit, ...]
    is_proven: bool
    """In the reference game."""

    @property
    def agreed(self) -> int:
        return max(fit.agreed for fit in self.fits)

    @property
    def grows_rightly(self) -> bool:
        return self.reading.shape != "head" and any(fit.grows_rightly for fit in self.fits)

    @property
    def longest(self) -> Fit:
        return max(self.fits, key=lambda fit: (fit.agreed, fit.movement.moves))


class Chooser:
    def __init__(self, games: Sequence[Fitter], hints: Hints) -> None:
        """The first of the games is the reference game."""
        self._games, self._hints, self._usage = games, hints, games[0].usage

    def proven(self) -> Evidence | None:
        if self._plain and self._plain[0].is_proven:
            return self._plain[0]
        # A head that dies where only the right body kills has a body, though none that was read.
        ranked = (*self._variants[:1], *self._allowed(self._heads)[:1])
        return next((one for one in ranked if one.is_proven), None)

    def likeliest(self) -> Evidence | None:
        bodies = [*filter(self._improves, self._variants), *self._plain]
        heads = self._allowed(self._heads)
        if self._hints.snake:
            return next(iter(bodies + heads), None)
        body = self._body(list(filter(self._is_unambiguous, bodies)))
        chosen = filter(None, (body, next(filter(self._is_head, heads), None)))
        return next(filter(None, map(self._with_axes, filter(self._is_placed, chosen))), None)

    def _body(self, bodies: list[Evidence]) -> Evidence | None:
        lists = {one.reading.keys for one in bodies if self._is_moved_list(one)}
        # Where a list and a grid both hold the body, the list is the snake and the grid its marks.
        if lists:
            bodies = [one for one in bodies if one.reading.keys in lists]
        elif any(game.candidates.has_moved_cells for game in self._games):
            bodies = [one for one in bodies if one.reading.shape != "grid"]
        bodies.sort(key=lambda one: -one.agreed)
        if telling := next(filter(self._is_telling, bodies), None):
            return telling
        moved = filter(self._is_moved_list, self._plain)
        names = {frozenset(map(_list_name, one.reading.keys)) for one in moved}
        # One of two parallel lists can also be read as packed cells.
        is_alone = bool(names) and frozenset.union(*names) in names
        return self._by_its_use(list(filter(self._is_moved_list, bodies))) if is_alone else None

    def _is_unambiguous(self, one: Evidence) -> bool:
        reading, fit = one.reading, one.longest
        # Along one row, swapped axes and a width that is one more give the same numbers.
        if reading.frame.stride and reading.frame.swapped:
            return any(fit.turns_rightly for fit in one.fits)
        if reading.end:
            return _is_indexed_well(one)
        if reading.bound or reading.shape != "cells" or not fit.is_trail:
            return True
        # A trail that is searched with a length at hand may be only partly snake.
        key, trace, usage = reading.keys[0], fit.reader.trace, self._usage
        searches = (c for c in trace.conditions if "searches" in c.traits and uses(c.reads, key))
        return len(usage.writers(key)) > 1 or not any(
            type(trace.after(name, fit.movement.boundaries[0] - 1)) is int
            and (name in usage.counters(key) or not usage.writers(name))
            for name in min((search.reads for search in searches), key=len, default=())
        )

    def _is_placed(self, one: Evidence) -> bool:
        """Whether it is certain where its first cell and its first second lie."""
        fits = (game.fit(one.reading) for game in self._games if game.passed)
        if one.grows_rightly or any(fit and fit.proven and fit.turns_rightly for fit in fits):
            return True
        origins = {one.reading.frame.origin, *self._apple_origins}
        is_late = not one.reading.ahead and any(fit.idles_at_first for fit in one.fits)
        return (len(origins) == 1 or self._is_moved_list(one)) and not is_late

    @cached_property
    def _apples(self) -> list[Layer]:
        return [layer for game in self._games for layer in game.candidates.apples]

    @cached_property
    def _apple_origins(self) -> set[int]:
        return {layer.frame.origin for layer in self._apples}

    @cached_property
    def _plain(self) -> list[Evidence]:
        readings = (reading for game in self._games for reading in game.candidates.bodies())
        return self._ranked(reading for reading in readings if allows(self._hints, reading))

    @cached_property
    def _heads(self) -> list[Evidence]:
        keys = (keys for game in self._games for keys in game.candidates.heads())
        heads = self._ranked(Reading("head", pair, frame) for pair in keys for frame in FRAMES)
        # A tail walks the head's path too, but rests at each apple.
        most = max((fit.crawled for one in self._plain for fit in one.fits), default=0)
        heads = [one for one in heads if max(fit.movement.moves for fit in one.fits) >= most - 1]
        steady = max((one.agreed for one in heads if not one.longest.idles), default=0)
        return [one for one in heads if one.agreed > steady or not one.longest.idles]

    @cached_property
    def _variants(self) -> list[Evidence]:
        leaders = [one.reading for one in self._heads if one.agreed >= _TELLING_SECONDS][:_TRIED]
        crawling = [one for one in self._plain if one.longest.crawled > 1 and not one.reading.end]
        crawling.sort(key=lambda one: -one.longest.crawled)
        variants = self._games[0].candidates.variants
        return self._ranked(
            variant
            for one in crawling[: _TRIED * len(FRAMES)]
            for variant in variants(one.reading, leaders, one.longest.is_trail)
        )

    def _allowed(self, found: list[Evidence]) -> list[Evidence]:
        return [one for one in found if allows(self._hints, one.reading)]

    def _evidence(self, reading: Reading) -> Evidence | None:
        fits = [game.fit(reading) for game in self._games]
        found = tuple(filter(None, fits))
        return Evidence(reading, found, bool(fits[0] and fits[0].proven)) if found else None

    def _ranked(self, readings: Iterable[Reading]) -> list[Evidence]:
        found = filter(None, map(self._evidence, dict.fromkeys(readings)))
        return sorted(found, key=self._rank, reverse=True)

    def _rank(self, one: Evidence) -> tuple[int, ...]:
        reading, fit = one.reading, one.longest
        heads = (
            each.movement.head(t) == each.judge.head(t)
            for each in one.fits
            for t in range(each.agreed + 1)
        )
        return (
            one.is_proven,
            # A helper's name for the snake may be gone before the second is complete.
            reading.shape == "head" or self._usage.outlives_seconds(reading.keys[0]),
            sum(fit.agreed for fit in one.fits),
            sum(heads),
            -_SHAPES.index(reading.shape),
            0 if one.is_proven else fit.crawled,
            not reading.frame.swapped,
            reading.shape == "head" and self._usage.are_tested_together(*reading.keys),
            ":" not in reading.keys[0],
            # Of two names for one list, the first to exist belongs to the outer function.
            -fit.reader.trace.histories[reading.keys[0]].steps[0],
        )

    def _improves(self, variant: Evidence) -> bool:
        """An extra variable can hide a real fault for some seconds, so it needs good grounds."""
        reading = variant.reading
        if reading.bound and not self._usage.are_read_together(reading.bound[0], reading.keys[0]):
            return False
        # What cuts a grid's trail is a count. A tail's row or column is worked out from more.
        if reading.bound and reading.shape == "grid":
            name = reading.bound[0]
            if any(site.reads - {name} for site in self._usage.writers(name)):
                return False
        # A list that sheds its own tail is not also cut by a length.
        is_shed = reading.shape != "grid" and len(self._usage.writers(reading.keys[0])) > 1
        # A length that starts one off is a slip as often as it is a way of counting.
        if reading.bound and not reading.end and (is_shed or reading.bound[2]):
            return False
        if reading.ahead and not variant.longest.ends_with_next_head:
            return False
        if reading.ahead and not variant.grows_rightly:
            # At length 1, either end of the list matches.
            return variant.agreed >= _TELLING_SECONDS and not reading.head_first
        same = max(one.agreed for one in self._plain if one.reading.keys == reading.keys)
        return variant.agreed >= same + _TELLING_SECONDS

    def _is_telling(self, one: Evidence) -> bool:
        if one.grows_rightly:
            return True
        reading = one.reading
        # Until it has grown, a list that is one head early passes for one that is not.
        is_early = not (reading.head or reading.ahead) and one.longest.tests_start
        is_used = self._is_moved_list(one) or self._counts_its_moves(one)
        return one.agreed >= _TELLING_SECONDS and is_used and not is_early

    def _is_moved_list(self, one: Evidence) -> bool:
        """Whether it starts as one cell, and the game changes it and is not only noting visits."""
        reading, usage = one.reading, self._usage
        writers = usage.writers(reading.keys[0])
        is_used = len(writers) > 1 or usage.are_tested_together(*reading.keys) or bool(reading.end)
        is_linked = reading.keys[0].endswith("*")
        return any(fit.starts_alone for fit in one.fits) and (
            is_linked or (is_used and bool(writers))
        )

    def _by_its_use(self, usable: list[Evidence]) -> Evidence | None:
        """The reading of a list that matches the judge in no game, where only one is possible."""
        at_home = [one for one in usable if one.longest.movement.snakes[0] == (START,)]
        origins = self._apple_origins
        usable = at_home or [one for one in usable if {one.reading.frame.origin} == origins]
        if not usable:
            return None
        reading, fit, key = usable[0].reading, usable[0].longest, usable[0].reading.keys[0]
        if not any(fit.movement.moves for fit in usable[0].fits):
            return usable[0]
        is_cut = fit.is_trail and len(self._usage.writers(key)) < 2 and self._usage.counters(key)
        is_packed = reading.frame.stride is not None and not fit.agreed
        return None if (is_cut and not reading.end) or is_packed or fit.tests_start else usable[0]

    def _with_axes(self, one: Evidence) -> Evidence | None:
        """The snake alone cannot tell: going south is going east with the axes swapped."""
        reading = one.reading
        if one.grows_rightly or self._hints.axes:
            return one
        fits = ((game.fit(reading), game.candidates.apples) for game in self._games)
        votes = (rows_come_second(fit, apples) for fit, apples in fits if fit)
        swapped = next((vote for vote in votes if vote is not None), None)
        if swapped is None:
            # Where commands name the directions, a mirrored program is wrong in every game.
            is_commanded = one.longest.judge.puzzle.dialect == "codetree" and one.agreed > 0
            is_settled = all(map(are_axes_settled, one.fits))
            is_suited = suits_apples(one.fits, self._apples)
            return one if is_commanded or (is_settled and is_suited) else None
        if swapped == reading.frame.swapped:
            return one
        if swapped and one.agreed:
            # Misplaced apples, or a wrong first move: only a turn tells those apart.
            return one if any(fit.turns_rightly for fit in one.fits) else None
        return self._evidence(reading.mirrored())

    def _is_head(self, one: Evidence) -> bool:
        """Along the first leg, any counter beside any constant looks like a head."""
        keys, usage = one.reading.keys, self._usage
        if any(fit.reaches_start_late for fit in one.fits):
            return False
        if any(fit.turns_rightly and fit.agreed > fit.judge.last_second // 2 for fit in one.fits):
            return True
        is_used = all(map(usage.writers, keys)) and usage.are_tested_together(*keys)
        crawls = all(fit.crawled >= fit.movement.moves - 1 for fit in one.fits)
        return one.agreed >= _TELLING_SECONDS and is_used and crawls and self._counts_its_moves(one)

    def _counts_its_moves(self, one: Evidence) -> bool:
        """Whether each answer that the program printed is about the number of its moves."""
        pairs = ((game.printed, game.fit(one.reading)) for game in self._games)
        return all(fit and -1 <= said - fit.movement.moves <= 2 for said, fit in pairs if said)


def _list_name(key: str) -> str:
    """Two chains of linked nodes share a field's name, and are still two lists."""
    return key if key.endswith("*") else leaf(key)


def _is_indexed_well(one: Evidence) -> bool:
    """An array with a faulty index can be read in many ways that match for a while."""
    reading, fit = one.reading, one.longest
    assert reading.end
    if not fit.starts_alone or one.grows_rightly:
        return fit.starts_alone
    if not reading.bound or reading.bound[1] != "tail" or (reading.bound[2] and not one.agreed):
        return False

    def advance(key: str) -> int:
        steps, trace = fit.movement.passes[1], fit.reader.trace
        old, new = (trace.after(key, step - 1) for step in (steps.start, steps.stop))
        return new - old if type(old) is type(new) is int else -1

    if not fit.movement.moves:
        return True
    return advance(reading.end[0]) == 1 and advance(reading.bound[0]) in (0, 1)
