"""Finds the first second in which the program's game and the judge's diverge."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from snake_debug.diagnosis.divergence.detail import Detail, PartialCell, is_at
from snake_debug.diagnosis.recognition.movement import agreement, follow
from snake_debug.diagnosis.recognition.reader import Reader
from snake_debug.diagnosis.recognition.roles import Recognition
from snake_debug.diagnosis.recognition.stop import compares, deciding_step
from snake_debug.diagnosis.result import DivergenceKind
from snake_debug.game.puzzle import Cell, neighbour
from snake_debug.game.recording import Recording
from snake_debug.running.process import Flag
from snake_debug.trace.format import Trace, uses
from snake_debug.trace.reruns import Reruns


class Mismatch(NamedTuple):
    second: int
    kind: DivergenceKind


class GameOver(NamedTuple):
    """How the program's own game ended."""

    second: int
    """The second of its collision or crash, or the one after the last that it completed."""
    collided: bool
    hit: Cell | None = None


class Alignment:
    """One run of a recognised program, beside the judge's game on the same input."""

    def __init__(
        self,
        trace: Trace,
        reruns: Reruns,
        recognition: Recognition,
        judge: Recording,
        is_answer_right: bool,
        cancel: Flag | None,
    ) -> None:
        self.trace, self.reruns, self.recognition, self.judge = trace, reruns, recognition, judge
        self.cancel = cancel
        self.head_only = recognition.snake.shape == "head"
        self._is_answer_right = is_answer_right
        self._details: dict[range, Detail] = {}
        reader = Reader(recognition.snake, trace, judge.size)
        self.movement = movement = follow(reader, recognition.loops, recognition.clock)
        self.crashed = movement.whole and trace.ending.kind == "crash"
        self.stop = self._stopping_step() if movement.whole else None
        """The step that ended the game; None if the recording ended first."""
        self.is_cut = bool(movement.moves) and self.stop in movement.passes[-1]
        """Whether the game ended in the very pass that made the last move."""
        self._agreed = agreement(movement, judge, self.head_only)

    def detail(self, window: range) -> Detail:
        for known, detail in self._details.items():
            if known.start <= window.start and window.stop <= known.stop:
                return detail
        size = self.judge.size
        self._details[window] = Detail(self.reruns, self.recognition, size, window, self.cancel)
        return self._details[window]

    @cached_property
    def last_detail(self) -> Detail:
        """From the last move to the end of the game."""
        assert self.stop is not None
        start = min(self.movement.passes[-1].start, self.stop)
        return self.detail(range(start, self.stop + 1))

    @cached_property
    def game_over(self) -> GameOver | None:
        movement, judge, moves = self.movement, self.judge, self.movement.moves
        if self.stop is None:
            return None
        if self.crashed:
            return GameOver(moves + 1 - self.is_cut, collided=False)
        if self._is_answer_right and self._agreed == judge.last_move >= moves - 1:
            hit = judge[judge.last_second].hit
            is_bitten = moves > judge.last_move and not self.recognition.passed
            if not is_bitten:
                return GameOver(judge.last_move + 1, hit is not None, hit)
        tested = self._last_tested()
        if tested is None:
            site = self.trace.site(self.stop)
            if not (compares(site) and uses(site.reads, *self.recognition.snake.keys)):
                is_half_done = self.is_cut and self._agreed < moves
                return GameOver(moves + 1 - is_half_done, collided=is_half_done)
            return GameOver(moves + 1 - self.is_cut, collided=True)
        head = movement.head(moves)
        if moves and is_at(tested, head) and not self._could_be_next(tested):
            return GameOver(moves, True, head)
        if self.is_cut and self._agreed < moves <= judge.last_move:
            return GameOver(moves, True, _whole(tested))
        return GameOver(moves + 1, True, _whole(tested))

    @cached_property
    def starts(self) -> list[int]:
        """The first step of each second."""
        movement, game_over = self.movement, self.game_over
        starts = [steps.start for steps in movement.passes]
        if game_over and self.stop is not None and game_over.second > movement.moves:
            if self.is_cut or self.stop < movement.boundaries[0]:
                start = self.stop
            else:
                start = movement.boundaries[bisect_right(movement.boundaries, self.stop) - 1]
            is_over = self.judge.end == "commands" and movement.moves == self.judge.last_second
            if start > starts[-1] and not is_over:
                starts.append(start)
        elif not game_over and self._is_stuck():
            starts.append(max(movement.passes[-1].stop, 1))
        return starts

    def mismatch(self) -> Mismatch | None:
        """None when all agrees, and when the recording cannot tell."""
        movement, judge, game_over = self.movement, self.judge, self.game_over
        last, second = judge.last_second, self._agreed + 1
        # A program that gets this answer and the reference game's may end its loop as it likes.
        is_trusted = self._is_answer_right and self.recognition.passed
        if second <= min(movement.moves, judge.last_move):
            if not (game_over and game_over.second == second and self.is_cut):
                return Mismatch(second, self._difference(second))
            if is_trusted:
                return None
            return Mismatch(second, "crash" if self.crashed else "ended")
        if is_trusted:
            return None
        if game_over is None:
            if movement.moves > last:
                return Mismatch(last, self._overrun())
            if self._is_stuck():
                return Mismatch(min(movement.moves + 1, last), "endless")
            return None
        if movement.moves > last or (game_over.second > last and judge.end != "commands"):
            return Mismatch(last, self._overrun())
        if self.crashed:
            return Mismatch(min(game_over.second, last), "crash")
        if game_over.second < last or (
            game_over.second == last and movement.moves < judge.last_move
        ):
            is_shortcut = self._is_answer_right and not game_over.collided
            return None if is_shortcut else Mismatch(game_over.second, "ended")
        if self._is_answer_right:
            return None
        is_stopped = judge.end != "commands" and not game_over.collided
        return Mismatch(last, "ended" if is_stopped else "answer")

    def _stopping_step(self) -> int | None:
        trace, boundaries = self.trace, self.movement.boundaries
        if trace.ending.kind == "crash":
            return len(trace.steps) - 1
        if trace.ending.kind != "finished":
            return None
        # A run that never reaches its game has no boundary but its own end.
        return deciding_step(trace, range(boundaries[0] if boundaries[1:] else 0, boundaries[-1]))

    def _last_tested(self) -> PartialCell | None:
        assert self.stop is not None
        if len(self.movement.boundaries) == 1:
            return None
        return self.last_detail.looks_at(self.stop)

    def _could_be_next(self, tested: PartialCell) -> bool:
        """Whether a test that looks at the head's cell may still be about the next move."""
        movement = self.movement
        if self.is_cut or self.stop is None:
            return False
        head, way = movement.head(movement.moves), movement.heading(movement.moves)
        # A test of one coordinate says nothing while the head moves along the other.
        if head and way and is_at(tested, neighbour(head, way)):
            return True
        # If it looked there before the last move too, it tests ahead, and the aim has stalled.
        sites = self.trace.steps
        before = (step for step in movement.passes[-1] if sites[step] == sites[self.stop])
        return any(self.last_detail.looks_at(step) == tested for step in before)

    def _is_stuck(self) -> bool:
        """Whether it ran for most of the recording, and on to the time limit, without a move."""
        last_move = self.movement.passes[-1].stop
        return (
            self.trace.ending.kind == "timeout"
            and last_move * 2 < len(self.trace.steps)
            and self.movement.moves <= self.judge.last_second
        )

    def _difference(self, second: int) -> DivergenceKind:
        theirs, ours = self.movement.snakes[second], self.judge.snake(second)
        if theirs == self.movement.snakes[second - 1]:
            return "still"
        if self.head_only or (
            theirs
            and ours[-1] not in theirs
            and not set(theirs) <= set(self.movement.snakes[second - 1])
        ):
            return "head"
        if len(theirs) == len(ours):
            return "body"
        return "long" if len(theirs) > len(ours) else "short"

    def _overrun(self) -> DivergenceKind:
        """The judge's game is over and the program's is not."""
        last = self.judge.last_second
        if self.judge.end == "commands":
            return "missed-end"
        hit = self.judge[last].hit
        if last <= self.movement.moves:
            arrived = set(self.movement.snakes[last]) - set(self.movement.snakes[last - 1])
            if arrived - {hit}:
                return "head"
        return "missed-wall" if self.judge.end == "wall" else "missed-body"


def _whole(tested: PartialCell) -> Cell | None:
    row, col = tested
    return None if row is None or col is None else (row, col)
