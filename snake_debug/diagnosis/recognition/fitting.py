"""Tries readings against the judge's game, and picks the one that is the program's snake."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from snake_debug.diagnosis.recognition.candidates import Candidates
from snake_debug.diagnosis.recognition.hints import Hints, names
from snake_debug.diagnosis.recognition.layers import FRAMES
from snake_debug.diagnosis.recognition.loops import classify, loop_runs
from snake_debug.diagnosis.recognition.movement import Movement, agreement, follow
from snake_debug.diagnosis.recognition.reader import Reader, Snake, is_home
from snake_debug.diagnosis.recognition.reference_game import STRAIGHT_SECONDS
from snake_debug.diagnosis.recognition.roles import Loops, Reading
from snake_debug.diagnosis.recognition.stop import compares
from snake_debug.game.puzzle import START
from snake_debug.game.recording import Recording
from snake_debug.trace.format import Trace, uses

_CHANGES_TRIED = 3_000
_HEADS_TRIED = 4
_GRID_DOUBT = 3
_SHAPES = ("cells", "columns", "grid", "head")


class Fit(NamedTuple):
    reader: Reader
    loops: Loops
    movement: Movement
    agreed: int
    """For how many seconds it is the judge's snake."""
    crawled: int
    """In how many seconds its head went to a neighbouring cell."""
    proven: bool

    @property
    def reading(self) -> Reading:
        return self.reader.reading


class Fitter:
    def __init__(self, trace: Trace, judge: Recording, hints: Hints) -> None:
        self._trace, self._judge, self._hints = trace, judge, hints
        self._loop_runs = loop_runs(trace)

    def best(self, candidates: Candidates, passed: bool) -> Fit | None:
        """`passed` says that the program gave this game's answer."""
        bodies = [reading for reading in candidates.bodies() if self._allowed(reading)]
        fits = self._ranked(bodies)
        if fits and fits[0].proven:
            return fits[0]
        heads = self._ranked(
            Reading("head", keys, frame) for keys in candidates.heads() for frame in FRAMES
        )
        # A tail walks the head's path too, but rests at each apple.
        most = max((fit.crawled for fit in fits), default=0)
        heads = [fit for fit in heads if fit.movement.moves >= most - 1]
        leaders = [fit for fit in heads if self._is_head(fit)][:_HEADS_TRIED]
        variants = self._ranked(
            variant
            for fit in fits
            if fit.crawled > 1
            for variant in candidates.variants(fit.reading, [head.reading for head in leaders])
            if variant.bound is None or _is_trail(fit.movement)
        )
        plain = max((fit.agreed for fit in fits), default=0)
        fits = [fit for fit in variants if self._improves(fit, plain)] + fits
        heads = [fit for fit in heads if self._allowed(fit.reading)]
        if self._hints.snake or (fits and fits[0].proven):
            return next(iter(fits + heads), None)
        if heads and heads[0].proven:
            # Its head died where only the right body kills, so no reading above is that body.
            return heads[0]
        if passed:
            return None
        credible = [fit for fit in fits if self._is_credible(fit, leaders)]
        return next(iter(credible + [fit for fit in leaders if fit in heads]), None)

    def fit(self, reading: Reading) -> Fit | None:
        judge, reader = self._judge, Reader(reading, self._trace, self._judge.size)
        arrivals = self._arrivals(reader)
        if not arrivals:
            return None
        loops = classify(self._trace, self._loop_runs, arrivals)
        movement = follow(reader, loops)
        if not (loops.ticking and is_home(movement.snakes[0])):
            return None
        agreed = agreement(movement, judge, reading.shape == "head")
        crawled = sum(1 for t in range(1, movement.moves + 1) if movement.heading(t))
        # In the fatal pass it may put its head on the cell that it then finds deadly.
        ends_there = movement.whole and movement.moves <= judge.last_second
        proven = ends_there and agreed >= judge.last_move - reading.ahead
        return Fit(reader, loops, movement, agreed, crawled, proven)

    def _ranked(self, readings: Iterable[Reading]) -> list[Fit]:
        fits = filter(None, map(self.fit, readings))
        return sorted(fits, key=self._rank, reverse=True)

    def _rank(self, fit: Fit) -> tuple[int, ...]:
        reading = fit.reading
        key = reading.keys[0]
        heads = (fit.movement.head(t) == self._judge.head(t) for t in range(fit.agreed + 1))
        return (
            fit.proven,
            # Over the first leg, a grid of eaten apples or of visits can pass for a snake.
            fit.agreed - _GRID_DOUBT * (reading.shape == "grid"),
            sum(heads),
            -_SHAPES.index(reading.shape),
            0 if fit.proven else fit.crawled,
            not reading.frame.swapped,
            reading.shape == "head" and self._is_tested(*reading.keys),
            ":" not in key,
            # Of two names for one list, the first to exist belongs to the outer function.
            -self._trace.histories[key].steps[0],
        )

    def _allowed(self, reading: Reading) -> bool:
        hints, frame = self._hints, reading.frame
        wanted = hints.snake or reading.keys
        is_list = reading.shape in ("cells", "columns")
        return (
            len(wanted) == len(reading.keys)
            and all(map(names, wanted, reading.keys))
            and hints.origin in (None, frame.origin)
            and hints.axes in (None, "swapped" if frame.swapped else "normal")
            and (not is_list or hints.head in (None, "first" if reading.head_first else "last"))
        )

    def _arrivals(self, reader: Reader) -> list[int]:
        """The steps in which the snake first reached each cell, after it lay at the start."""
        arrivals: list[int] = []
        seen, last, homecoming = {START}, None, None
        for step in islice(reader.changes(), _CHANGES_TRIED):
            snake = reader.after(step)
            if not arrivals:
                homecoming = step if snake == (START,) else homecoming
                leaves = snake and is_home(last) and not is_home(snake) and _is_near_start(snake)
                last = snake
                if not leaves:
                    continue
            if not seen.issuperset(snake or ()):
                seen.update(snake or ())
                arrivals.append(step)
        if arrivals or homecoming is None or reader.reading.shape != "cells":
            return arrivals
        return self._first_attempt(reader.reading, homecoming)

    def _first_attempt(self, reading: Reading, since: int) -> list[int]:
        """For a snake that never moves: the first step of the loop that would have moved it."""
        trace, movers = self._trace, set()
        for site in trace.sites:
            if uses(site.writes, *reading.keys):
                while site.parent and not (site := trace.sites[site.parent]).loop:
                    pass
                movers.add(site.loop)
        later = (run for run in self._loop_runs if run.loop in movers and run.steps.stop > since)
        return sorted(run.steps.start for run in later)[:1]

    def _is_tested(self, *keys: str) -> bool:
        """Whether a test, a loop's header or a comparison uses all of these variables."""
        sites = (s for s in self._trace.sites if s.kind in ("test", "loop") or compares(s))
        return any(all(uses(site.reads, key) for key in keys) for site in sites)

    def _is_head(self, fit: Fit) -> bool:
        """Along the first leg, any counter beside any constant looks like a head."""
        if fit.agreed > 2 * STRAIGHT_SECONDS:
            return True
        crawls = fit.agreed >= STRAIGHT_SECONDS and fit.crawled == fit.movement.moves
        return crawls and self._is_tested(*fit.reading.keys)

    def _improves(self, variant: Fit, plain: int) -> bool:
        """An extra variable can hide a real fault for some seconds, so it needs good grounds."""
        reading = variant.reading
        if variant.proven:
            return True
        if reading.bound and not self._is_used_with(reading.bound[0], reading.keys[0]):
            return False
        # A list that is no snake even in the first second is better read any way that fits.
        return variant.agreed >= (max(STRAIGHT_SECONDS, plain + 2) if plain else 2)

    def _is_used_with(self, key: str, other: str) -> bool:
        """As a length is with the trail that it cuts, in `trail[-length:]`."""
        return any(uses(site.reads, key) and uses(site.reads, other) for site in self._trace.sites)

    def _is_credible(self, fit: Fit, heads: list[Fit]) -> bool:
        """Whether a reading that parts from the judge shows a fault, and is not just no snake."""
        if heads and fit.crawled * 2 < heads[0].agreed:
            return False
        # A mere record of where the head has been is harmless to cross.
        crossed = heads and heads[0].agreed > _first_crossing(self._judge)
        return not (crossed and _is_trail(fit.movement))


def _is_trail(movement: Movement) -> bool:
    """Whether it never gives up a cell."""
    return all(
        set(movement.snakes[t - 1]) <= set(movement.snakes[t])
        for t in range(1, min(movement.moves, 12))
    )


def _is_near_start(snake: Snake) -> bool:
    return len(snake) <= 3 and all(abs(row - 1) <= 1 >= abs(col - 1) for row, col in snake)


def _first_crossing(judge: Recording) -> int:
    path = list(judge.path)
    return next((t for t, cell in enumerate(path) if cell in path[:t]), len(path))
