"""Proves readings of a program's variables on a game whose every second is known."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from snake_debug.investigation.check.answers import AnswerReader
from snake_debug.investigation.diagnosis.recognition.candidates import Candidates
from snake_debug.investigation.diagnosis.recognition.games import has_turns
from snake_debug.investigation.diagnosis.recognition.movement import (
    Movement,
    agreement,
    follow,
    known_snakes,
    pass_boundaries,
    turning_seconds,
)
from snake_debug.investigation.diagnosis.recognition.reader import Reader, is_home
from snake_debug.investigation.diagnosis.recognition.roles import Pace, Reading
from snake_debug.investigation.diagnosis.recognition.sites import GameUsage
from snake_debug.programs.trace.format import Trace, leaf
from snake_debug.programs.trace.loops import LoopRoles, loop_roles, loop_runs, whole_passes
from snake_debug.snake.game.puzzle import START, Cell
from snake_debug.snake.game.recording import Recording

_CHANGES_TRIED = 3_000
_MOST_HEADS = 4
# Until the pace is known, only a change of the snake is a second.
_ANY_PACE = Pace(idle_passes=_CHANGES_TRIED, turning_passes=_CHANGES_TRIED, lingers=True)

_Values = list[tuple[int, frozenset[Cell]]]
"""The cells that a reading gives, each with the step from which it gives them."""


class Fit(NamedTuple):
    """A reading, followed through one game."""

    played: Played
    reader: Reader
    loops: LoopRoles
    pace: Pace
    movement: Movement


class Played:
    """The program's run on one known game, with every variable.

    A reading is proven here if it gives that game's snake in every second, one pass of a loop
    after another. Nothing ranks the readings that fail: a near miss counts for nothing.
    """

    def __init__(self, trace: Trace, game: Recording) -> None:
        self.trace, self.game, expected = trace, game, game.answer
        said = AnswerReader.learnt([(trace.output, expected or 0)]).number(trace.output)
        has_answered = trace.ending.kind == "finished" and said is not None
        self.off_by = (said or 0) - expected if has_answered and expected is not None else None
        self.passed = self.off_by == 0
        self.usage = GameUsage(trace.sites)
        self._loop_runs = loop_runs(trace)
        self._proofs: dict[Reading, Fit | None] = {}
        self._values: dict[Reading, _Values] = {}

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates(self.trace, self.game.puzzle, self.usage)

    @cached_property
    def heads(self) -> list[Reading]:
        """Those that give the head. Along one row, any counter beside any constant does."""
        return list(filter(self._arrivals, self.candidates.heads()))

    def bodies(self) -> Iterator[Reading]:
        """Every reading that is worth a proof."""
        path = {self.game.head(second) for second in range(1, self.game.last_move)}
        for body in self.candidates.bodies():
            yield body
            seen = [cells for _, cells in self._values_of(body)]
            if not body.end and path <= set[Cell]().union(*seen):
                is_trail = any(path <= cells for cells in seen)
                yield from self.candidates.variants(body, self.heads[:_MOST_HEADS], is_trail)

    def proof(self, reading: Reading) -> Fit | None:
        if reading not in self._proofs:
            self._proofs[reading] = self._prove(reading)
        return self._proofs[reading]

    def taken_on_trust(self, reading: Reading) -> Fit | None:
        """For a reading that the user names: the game is the loop in which it changes."""
        values = self._values_of(reading)
        changes = [step for (_, old), (step, new) in pairwise(values) if old and new - old]
        loops = loop_roles(self.trace, self._loop_runs, changes) if changes else LoopRoles()
        if not loops.ticking:
            return None
        reader = Reader(reading, self.trace, self.game.size)
        return Fit(
            self, reader, loops, _ANY_PACE, follow(reader, loops, _ANY_PACE, self.game.puzzle)
        )

    def _prove(self, reading: Reading) -> Fit | None:
        game, is_head = self.game, reading.shape == "head"
        # Along one row, the head's column passes for any index that counts the seconds. Only a
        # second row shows which number is the row, and how wide a row is.
        has_index = reading.bound and reading.bound[1] == "tail" and not reading.end
        if (is_head or has_index or reading.frame.stride) and not has_turns(game):
            return None
        if (is_head or not game.rules.grows) and not self._looks_for_apples_on_its_way:
            return None
        if not (arrivals := self._arrivals(reading)):
            return None
        reader = Reader(reading, self.trace, game.size)
        loops = loop_roles(self.trace, self._loop_runs, arrivals)
        boundaries = pass_boundaries(reader, loops)
        waiting = list(takewhile(lambda step: is_home(reader.after(step - 1)), boundaries))
        opening = whole_passes(self.trace, loops, range(waiting[0], waiting[-1])) if waiting else 0
        # What shows a head a pass late is a copy of an earlier one. So is what a helper is handed.
        is_handed = all(self.trace.site(step).kind == "entry" for step in arrivals)
        is_helpers = not self.usage.outlives_seconds(reading.keys[0])
        if (opening and (is_head or is_helpers)) or (is_handed and is_helpers):
            return None
        pace = _ANY_PACE._replace(opening_passes=opening, moves_before_loop=not waiting)
        movement = follow(reader, loops, pace, game.puzzle)
        if not loops.ticking or agreement(movement, game, is_head) < len(arrivals):
            return None
        if not (is_head or self._holds_each_cell_once(reader, movement)):
            return None
        # Only its answer tells a first move before the loop, or a pass before the first move, from
        # a start on the wrong cell.
        is_shifted = pace.moves_before_loop or reading.ahead or opening
        if not (self.passed if is_shifted else self._has_start(reading)):
            return None
        return Fit(self, reader, loops, self._measured(pace, loops, movement), movement)

    @cached_property
    def _looks_for_apples_on_its_way(self) -> bool:
        """Where nothing grows, only its subscripts tell a snake from its mirror image."""
        grids = [layer for layer in self.candidates.apples if layer.marks]
        reads = (
            (operand.key, operand.indices)
            for step in range(len(self.trace.steps))
            if self.trace.site(step).kind == "test"
            for operand in self.trace.operands.get(step, ())
        )
        cells = {(leaf(key), indices) for key, indices in reads if len(indices) == 2}
        meals = list(map(self.game.head, self.game.meals))
        looked_at = [layer for layer in grids if any(key == leaf(layer.key) for key, _ in cells)]
        return not looked_at or any(
            all((leaf(layer.key), layer.frame.index(meal)) in cells for meal in meals)
            for layer in looked_at
        )

    def _holds_each_cell_once(self, reader: Reader, movement: Movement) -> bool:
        """A cell that is there twice, or a head both in the body and apart, can hide a lack."""
        second, reading = self.game.last_move - 1, reader.reading
        snake = movement.snakes[second]
        body = Reader(reading._replace(head=()), self.trace, self.game.size)
        listed = body.after(movement.passes[second].stop - 1) or ()
        return len(snake) == len(set(snake)) and not (reading.head and snake[-1] in listed)

    def _has_start(self, reading: Reading) -> bool:
        """A grid that never shows the start is at best a second record of the body, and faulty."""
        values = self._values_of(reading)
        return reading.shape != "grid" or any(START in cells for _, cells in values)

    def _measured(self, pace: Pace, loops: LoopRoles, movement: Movement) -> Pace:
        """With the whole passes that were no second."""
        passes, pauses = (
            movement.passes[: self.game.last_move + 1],
            turning_seconds(self.game.puzzle),
        )
        idle = {
            second: whole_passes(self.trace, loops, range(old.stop, new.start))
            for second, (old, new) in enumerate(pairwise(passes))
        }
        after = range(passes[-1].stop, len(self.trace.steps))
        return pace._replace(
            idle_passes=max(count for second, count in idle.items() if second not in pauses),
            turning_passes=max(idle.values()),
            lingers=self.passed and whole_passes(self.trace, loops, after) > 1,
        )

    def _arrivals(self, reading: Reading) -> list[int]:
        """For each second, the step at which the reading came to that snake. Empty if one lacks."""
        snakes = list(known_snakes(self.game))
        # When the commands run out, no next head is added to the last snake.
        if reading.ahead and self.game.end == "commands":
            snakes.pop()
        # From the end, since the variables may have served for something else before the game.
        values = reversed(self._values_of(reading))
        found = []
        for snake in reversed(snakes):
            wanted = frozenset(snake[-1:] if reading.shape == "head" else snake)
            if (step := next((at for at, cells in values if cells == wanted), None)) is None:
                return []
            found.append(step)
        return found[::-1]

    def _values_of(self, reading: Reading) -> _Values:
        if reading not in self._values:
            values = self._values[reading] = []
            if all(key in self.trace.histories for key in reading.watched):
                reader = Reader(reading, self.trace, self.game.size)
                for step in islice(reader.changes(), _CHANGES_TRIED):
                    cells = frozenset(reader.after(step) or ())
                    if cells and not (values and values[-1][1] == cells):
                        values.append((step, cells))
        return self._values[reading]
