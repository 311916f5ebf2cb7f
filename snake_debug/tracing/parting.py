"""Finds the first second in which the program's game and the judge's part."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from snake_debug.game.puzzle import Cell, neighbour
from snake_debug.game.recording import Recording
from snake_debug.judge.process import Flag
from snake_debug.tracing.closeup import Closeup, Glance, is_at
from snake_debug.tracing.course import agreement, follow
from snake_debug.tracing.findings import Kind
from snake_debug.tracing.reader import Reader
from snake_debug.tracing.recognition import Recognition
from snake_debug.tracing.reruns import Reruns
from snake_debug.tracing.stop import compares, deciding_step
from snake_debug.tracing.trace import Trace, uses


class Parting(NamedTuple):
    second: int
    kind: Kind


class Finale(NamedTuple):
    """How the program's own game ended."""

    second: int
    """The second of its collision or crash, or the one after the last that it completed."""
    collided: bool
    hit: Cell | None = None


class Match:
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
        self._closeups: dict[range, Closeup] = {}
        reader = Reader(recognition.snake, trace, judge.size)
        self.course = course = follow(reader, recognition.loops, recognition.clock)
        self.crashed = course.whole and trace.ending.kind == "crash"
        self.stop = self._stopping_step() if course.whole else None
        """The step that ended the game; None if the recording ended first."""
        self.is_cut = bool(course.moves) and self.stop in course.passes[-1]
        """Whether the game ended in the very pass that made the last move."""
        self._agreed = agreement(course, judge, self.head_only)

    def closeup(self, window: range) -> Closeup:
        for known, closeup in self._closeups.items():
            if known.start <= window.start and window.stop <= known.stop:
                return closeup
        size = self.judge.size
        self._closeups[window] = Closeup(self.reruns, self.recognition, size, window, self.cancel)
        return self._closeups[window]

    @cached_property
    def last_look(self) -> Closeup:
        """From the last move to the end of the game."""
        assert self.stop is not None
        start = min(self.course.passes[-1].start, self.stop)
        return self.closeup(range(start, self.stop + 1))

    @cached_property
    def finale(self) -> Finale | None:
        course, judge, moves = self.course, self.judge, self.course.moves
        if self.stop is None:
            return None
        if self.crashed:
            return Finale(moves + 1 - self.is_cut, collided=False)
        if self._is_answer_right and self._agreed == judge.last_move >= moves - 1:
            hit = judge[judge.last_second].hit
            is_bitten = moves > judge.last_move and not self.recognition.passed
            if not is_bitten:
                return Finale(judge.last_move + 1, hit is not None, hit)
        glance = self._last_glance()
        if glance is None:
            site = self.trace.site(self.stop)
            if not (compares(site) and uses(site.reads, *self.recognition.snake.keys)):
                is_half_done = self.is_cut and self._agreed < moves
                return Finale(moves + 1 - is_half_done, collided=is_half_done)
            return Finale(moves + 1 - self.is_cut, collided=True)
        head = course.head(moves)
        if moves and is_at(glance, head) and not self._could_be_next(glance):
            return Finale(moves, True, head)
        if self.is_cut and self._agreed < moves <= judge.last_move:
            return Finale(moves, True, _whole(glance))
        return Finale(moves + 1, True, _whole(glance))

    @cached_property
    def starts(self) -> list[int]:
        """The first step of each second."""
        course, finale = self.course, self.finale
        starts = [steps.start for steps in course.passes]
        if finale and self.stop is not None and finale.second > course.moves:
            if self.is_cut or self.stop < course.boundaries[0]:
                start = self.stop
            else:
                start = course.boundaries[bisect_right(course.boundaries, self.stop) - 1]
            is_over = self.judge.end == "commands" and course.moves == self.judge.last_second
            if start > starts[-1] and not is_over:
                starts.append(start)
        elif not finale and self._is_stuck():
            starts.append(max(course.passes[-1].stop, 1))
        return starts

    def parting(self) -> Parting | None:
        """None when all agrees, and when the recording cannot tell."""
        course, judge, finale = self.course, self.judge, self.finale
        last, second = judge.last_second, self._agreed + 1
        # A program that gets this answer and the trial game's may end its loop as it likes.
        is_trusted = self._is_answer_right and self.recognition.passed
        if second <= min(course.moves, judge.last_move):
            if not (finale and finale.second == second and self.is_cut):
                return Parting(second, self._mismatch(second))
            if is_trusted:
                return None
            return Parting(second, "crash" if self.crashed else "ended")
        if is_trusted:
            return None
        if finale is None:
            if course.moves > last:
                return Parting(last, self._overrun())
            if self._is_stuck():
                return Parting(min(course.moves + 1, last), "endless")
            return None
        if course.moves > last or (finale.second > last and judge.end != "commands"):
            return Parting(last, self._overrun())
        if self.crashed:
            return Parting(min(finale.second, last), "crash")
        if finale.second < last or (finale.second == last and course.moves < judge.last_move):
            is_shortcut = self._is_answer_right and not finale.collided
            return None if is_shortcut else Parting(finale.second, "ended")
        if self._is_answer_right:
            return None
        is_stopped = judge.end != "commands" and not finale.collided
        return Parting(last, "ended" if is_stopped else "answer")

    def _stopping_step(self) -> int | None:
        trace, boundaries = self.trace, self.course.boundaries
        if trace.ending.kind == "crash":
            return len(trace.steps) - 1
        if trace.ending.kind != "finished":
            return None
        # A run that never reaches its game has no boundary but its own end.
        return deciding_step(trace, range(boundaries[0] if boundaries[1:] else 0, boundaries[-1]))

    def _last_glance(self) -> Glance | None:
        assert self.stop is not None
        if len(self.course.boundaries) == 1:
            return None
        return self.last_look.looks_at(self.stop)

    def _could_be_next(self, glance: Glance) -> bool:
        """Whether a test that looks at the head's cell may still be about the next move."""
        course = self.course
        if self.is_cut or self.stop is None:
            return False
        head, way = course.head(course.moves), course.heading(course.moves)
        # A test of one coordinate says nothing while the head moves along the other.
        if head and way and is_at(glance, neighbour(head, way)):
            return True
        # If it looked there before the last move too, it tests ahead, and the aim has stalled.
        sites = self.trace.steps
        before = (step for step in course.passes[-1] if sites[step] == sites[self.stop])
        return any(self.last_look.looks_at(step) == glance for step in before)

    def _is_stuck(self) -> bool:
        """Whether it ran for most of the recording, and on to the time limit, without a move."""
        last_move = self.course.passes[-1].stop
        return (
            self.trace.ending.kind == "timeout"
            and last_move * 2 < len(self.trace.steps)
            and self.course.moves <= self.judge.last_second
        )

    def _mismatch(self, second: int) -> Kind:
        theirs, ours = self.course.snakes[second], self.judge.snake(second)
        if theirs == self.course.snakes[second - 1]:
            return "still"
        if self.head_only or (
            theirs
            and ours[-1] not in theirs
            and not set(theirs) <= set(self.course.snakes[second - 1])
        ):
            return "head"
        if len(theirs) == len(ours):
            return "body"
        return "long" if len(theirs) > len(ours) else "short"

    def _overrun(self) -> Kind:
        """The judge's game is over and the program's is not."""
        last = self.judge.last_second
        if self.judge.end == "commands":
            return "missed-end"
        hit = self.judge[last].hit
        if last <= self.course.moves:
            arrived = set(self.course.snakes[last]) - set(self.course.snakes[last - 1])
            if arrived - {hit}:
                return "head"
        return "missed-wall" if self.judge.end == "wall" else "missed-body"


def _whole(glance: Glance) -> Cell | None:
    row, col = glance
    return None if row is None or col is None else (row, col)
