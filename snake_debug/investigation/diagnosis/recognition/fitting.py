"""Tries a reading of a program's variables against the judge's snake, in one game."""

from __future__ import annotations

from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from snake_debug.investigation.check.answers import AnswerReader
from snake_debug.investigation.diagnosis.recognition.candidates import Candidates
from snake_debug.investigation.diagnosis.recognition.movement import Movement, agreement, follow
from snake_debug.investigation.diagnosis.recognition.reader import Reader, Snake, is_home, pair
from snake_debug.investigation.diagnosis.recognition.roles import Reading
from snake_debug.investigation.diagnosis.recognition.sites import GameUsage
from snake_debug.programs.trace.format import Trace, uses
from snake_debug.programs.trace.loops import LoopRoles, loop_roles, loop_runs, whole_passes
from snake_debug.snake.game.puzzle import START
from snake_debug.snake.game.recording import Recording

_CHANGES_TRIED = 3_000
_NEAR = 2
_TRAIL_SECONDS = 12


class Fit(NamedTuple):
    reader: Reader
    judge: Recording
    loops: LoopRoles
    movement: Movement
    agreed: int
    """For how many seconds it is the judge's snake."""
    proven: bool
    """Whether that is the whole game."""
    starts_alone: bool
    """Whether it holds one cell, and no more, before the game."""

    @property
    def crawled(self) -> int:
        """In how many seconds its head went to a neighbouring cell."""
        return sum(1 for t in range(1, self.movement.moves + 1) if self.movement.heading(t))

    @property
    def grows_rightly(self) -> bool:
        return self.agreed > next(iter(self.judge.meals), self.agreed)

    @property
    def turns_rightly(self) -> bool:
        return len({self.judge.heading(t) for t in range(1, self.agreed + 1)}) > 1

    @property
    def idles_at_first(self) -> bool:
        """Whether a whole pass went by before its first move, which then may not be second 1."""
        trace, passes = self.reader.trace, self.movement.passes
        is_late = bool(passes[1:]) and (self.starts_alone or self.reader.reading.shape == "head")
        return is_late and whole_passes(trace, self.loops, range(passes[1].start)) > 0

    @property
    def leaves_start(self) -> bool:
        first, *later = self.movement.snakes
        return any(set(snake) - set(first) for snake in later)

    @property
    def reaches_start_late(self) -> bool:
        """Whether it is on the start only once the game runs: that may be its first move."""
        reader, marks = self.reader, self.reader.trace.marks
        begun = next((mark.step for mark in marks if mark.loop in self.loops.ticking), 0)
        first = next((step for step in reader.changes() if reader.after(step)), 0)
        return first >= begun and reader.after(first) == (START,)

    @property
    def ends_with_next_head(self) -> bool:
        """Whether the item that an `ahead` reading leaves out becomes the head a second later."""
        reader, movement = self.reader, self.movement
        whole = Reader(reader.reading._replace(ahead=False), reader.trace, reader.size)
        return all(
            (whole.after(movement.passes[t].stop - 1) or ())[-1:] == (movement.head(t + 1),)
            for t in range(1, self.agreed)
        )

    @property
    def is_trail(self) -> bool:
        """Whether it never gives up a cell."""
        snakes = self.movement.snakes[:_TRAIL_SECONDS]
        return all(set(old) <= set(new) for old, new in pairwise(snakes[:-1]))

    @property
    def idle_passes(self) -> list[int]:
        """For each second that it played rightly, how many passes without a move came before it."""
        passes, trace = self.movement.passes[: self.agreed + 1], self.reader.trace
        gaps = (range(old.stop, new.start) for old, new in pairwise(passes))
        return [whole_passes(trace, self.loops, gap) for gap in gaps]

    @property
    def idles(self) -> bool:
        """Whether some pass between two of those seconds is no move."""
        return any(self.idle_passes[1:])

    @property
    def tests_start(self) -> bool:
        """Whether the game begins by testing the cell that the snake is on, and not the next."""
        trace, reading, movement = self.reader.trace, self.reader.reading, self.movement
        game = range(movement.boundaries[0], movement.boundaries[-1])
        first = range(game.start, next(iter(self.reader.changes(game)), game.stop))
        tests = (step for step in first if trace.site(step).kind in ("test", "loop"))
        # A loop over the body looks at the start as one of its parts.
        scans = (s for s in trace.sites if s.kind == "loop" and uses(s.reads, *reading.keys))
        parts = {key for site in scans for key in site.writes}
        cells = (
            pair(operand.indices or operand.value)
            for step in tests
            for operand in trace.operands.get(step, ())
            if not uses([operand.key], *reading.keys, *parts)
        )
        return next(filter(None, cells), None) == reading.frame.index(movement.snakes[0][-1])


class Fitter:
    """The program's run on one game, with every variable."""

    def __init__(self, trace: Trace, judge: Recording) -> None:
        self.trace, self.judge, expected = trace, judge, judge.last_second
        said = AnswerReader.learnt([(trace.output, expected)]).number(trace.output)
        self.printed = said if trace.ending.kind == "finished" else None
        self.passed = self.printed == expected
        self.usage = GameUsage(trace.sites)
        self._loop_runs = loop_runs(trace)
        self._fits: dict[Reading, Fit | None] = {}

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates(self.trace, self.judge.puzzle, self.usage)

    def fit(self, reading: Reading) -> Fit | None:
        if reading not in self._fits:
            is_known = all(key in self.trace.histories for key in reading.watched)
            self._fits[reading] = self._fit(reading) if is_known else None
        return self._fits[reading]

    def _fit(self, reading: Reading) -> Fit | None:
        judge, reader = self.judge, Reader(reading, self.trace, self.judge.size)
        is_list = reading.shape in ("cells", "columns") and not (reading.head or reading.ahead)
        start = self._start(reader) if is_list else None
        arrivals = self._arrivals(reader, start)
        # An array of zeros seems to move when its first cell is stored.
        if start and arrivals is not None and not any(map(self._is_in_a_loop, arrivals[:4])):
            arrivals = self._first_attempt(reading, start[0])
        if not arrivals:
            return None
        loops = loop_roles(self.trace, self._loop_runs, arrivals)
        movement = follow(reader, loops)
        if not (loops.ticking and (start or is_home(movement.snakes[0]))):
            return None
        agreed = agreement(movement, judge, reading.shape == "head")
        # In the fatal pass it may put its head on the cell that it then finds deadly.
        ends_there = movement.whole and movement.moves <= judge.last_second
        proven = ends_there and agreed >= judge.last_move - reading.ahead
        before = reader.after(movement.boundaries[0] - 1)
        starts_alone = bool(start) and len(before or ()) == 1
        return Fit(reader, judge, loops, movement, agreed, proven, starts_alone)

    def _is_in_a_loop(self, step: int) -> bool:
        return any(step in run.steps for run in self._loop_runs)

    def _start(self, reader: Reader) -> tuple[int, Snake] | None:
        """When a list first holds anything, if that is one cell near the start, and that cell."""
        for step in islice(reader.changes(), _CHANGES_TRIED):
            if snake := reader.after(step):
                return (step, snake) if len(snake) == 1 and _is_near_start(snake) else None
        return None

    def _arrivals(self, reader: Reader, start: tuple[int, Snake] | None) -> list[int] | None:
        """The steps in which the snake first reached each cell. None if it began with a leap."""
        arrivals: list[int] = []
        seen, last = {START, *(start[1] if start else ())}, None
        for step in islice(reader.changes(), _CHANGES_TRIED):
            snake = reader.after(step) or ()
            is_new = not seen.issuperset(snake)
            if is_new and not arrivals:
                if (start or reader.reading.end) and not _is_near_start(snake):
                    return None
                is_new = bool(start) or (is_home(last) and _is_near_start(snake))
            if is_new:
                seen.update(snake)
                arrivals.append(step)
            last = snake
        return arrivals

    def _first_attempt(self, reading: Reading, since: int) -> list[int]:
        """For a snake that never moves: the first step of the loop that would have moved it."""
        movers = self.usage.moving_loops(reading.keys[0].removesuffix("*"))
        later = (run for run in self._loop_runs if run.loop in movers and run.steps.stop > since)
        return sorted(run.steps.start for run in later)[:1]


def _is_near_start(snake: Snake) -> bool:
    return len(snake) <= 3 and all(abs(at - 1) <= _NEAR for cell in snake for at in cell)
