"""Finds the first second in which the program's game and the judge's diverge."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from functools import cached_property
from typing import NamedTuple

from snake_debug.investigation.diagnosis.divergence.detail import Detail, PartialCell, is_at
from snake_debug.investigation.diagnosis.divergence.flow import Decision
from snake_debug.investigation.diagnosis.recognition.movement import agreement, follow
from snake_debug.investigation.diagnosis.recognition.reader import Reader
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.investigation.diagnosis.recognition.sites import compares
from snake_debug.investigation.diagnosis.result import DivergenceKind
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import LEAVE, Trace, uses
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.snake.game.puzzle import Cell, neighbour
from snake_debug.snake.game.recording import Recording

_MOST_EXITS = 250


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
        self._agreed = agreement(movement, judge, self.head_only)
        self.ending = self._ending() if movement.whole else None
        """What ended the game; None if the recording ended first."""
        self.stop = self.ending.step if self.ending else None
        self.is_cut = bool(movement.moves) and self.stop in movement.passes[-1]
        """Whether the game ended in the very pass that made the last move."""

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
        movement = self.movement
        end = len(self.trace.steps) if self.crashed else movement.boundaries[-1]
        return self.detail(range(min(movement.passes[-1].start, max(0, end - 1)), end))

    def exits(self, steps: range) -> list[int]:
        """The last step of each run of the game's loops that ends among these steps."""
        marks, loops = self.trace.marks, self.recognition.loops
        low, high = (bisect_left(marks, (step + 1,)) for step in (steps.start, steps.stop))
        playing = loops.ticking | loops.outer
        return [m.step - 1 for m in marks[low:high] if m.kind == LEAVE and m.loop in playing]

    def is_collision(self, decision: Decision, detail: Detail) -> bool:
        """Whether it is a test of where the head is."""
        used = decision.condition or self.trace.site(decision.step)
        snake = self.recognition.snake
        writers = (site for site in self.trace.sites if uses(site.writes, *snake.keys))
        stored = {key for site in writers if site.kind == "plain" for key in site.reads}
        readers = (site for site in self.trace.sites if uses(site.reads, *snake.keys))
        stored |= {key for site in readers if site.kind == "plain" for key in site.writes}
        stored -= {*snake.watched, *self.recognition.roles}
        is_of_snake = compares(used) and (uses(used.reads, *snake.keys) or stored & used.reads)
        return bool(is_of_snake) or detail.looks_at(decision) is not None

    @cached_property
    def game_over(self) -> GameOver | None:
        movement, judge, moves = self.movement, self.judge, self.movement.moves
        if self.stop is None:
            return None
        if self.crashed:
            return GameOver(moves + 1 - self.is_cut, collided=False)
        if self._ends_rightly:
            hit = judge[judge.last_second].hit
            return GameOver(judge.last_move + 1, hit is not None, hit)
        assert self.ending
        has_game = len(movement.boundaries) > 1
        tested = self._last_tested(self.ending) if has_game else None
        if tested is None:
            if not (has_game and self.is_collision(self.ending, self.last_detail)):
                is_half_done = self.is_cut and self._agreed < moves
                return GameOver(moves + 1 - is_half_done, collided=is_half_done)
            return GameOver(moves + 1 - self.is_cut, collided=True)
        head = movement.head(moves)
        if moves and self._tests_bare_head(self.ending):
            return GameOver(moves, True, head if is_at(tested, head) else None)
        if moves and is_at(tested, head) and not self._could_be_next(tested):
            return GameOver(moves, True, head)
        # The cell that this very pass left is no next move.
        if self.is_cut and _whole(tested) == movement.head(moves - 1):
            return GameOver(moves, True)
        has_arrived = moves and not set(movement.snakes[-1]) <= set(movement.snakes[-2])
        if self.is_cut and self._agreed < moves and (moves <= judge.last_move or not has_arrived):
            return GameOver(moves, True, _whole(tested))
        return GameOver(moves + 1, True, _whole(tested))

    @cached_property
    def last_aim(self) -> Cell | None:
        """Where the head went as the game ended, if its variables and the last test agree on it."""
        hit = self.game_over.hit if self.game_over else None
        return hit if hit and self.stop and hit == self.last_detail.aim(self.stop) else None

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
        snake = self.recognition.snake.keys
        # A head alone does not show whether its cell is tested in this pass or in the next.
        is_testing = self.head_only and self.crashed and not self._writes_after_moving(*snake)
        goes_on = game_over.second > last and judge.end != "commands" and not is_testing
        if movement.moves > last or goes_on:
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
        is_alike = game_over.collided and self.last_aim in (None, judge[last].hit, judge[last].head)
        return Mismatch(last, "answer" if is_alike or judge.end == "commands" else "ended")

    @property
    def _ends_rightly(self) -> bool:
        moves, last_move = self.movement.moves, self.judge.last_move
        is_bitten = moves > last_move and not self.recognition.passed
        return self._is_answer_right and self._agreed == last_move >= moves - 1 and not is_bitten

    def _ending(self) -> Decision | None:
        trace, movement = self.trace, self.movement
        if trace.ending.kind == "crash":
            return Decision(len(trace.steps) - 1)
        if trace.ending.kind != "finished":
            return None
        last = movement.boundaries[-1] - 1
        exits = self.exits(range(movement.passes[-1].start, last + 1)) or [last]
        if self._ends_rightly:
            return Decision(exits[0] if exits[0] not in movement.passes[-1] else exits[-1])
        detail = self.last_detail
        decisions = [detail.flow.decision(detail.flow.statement(at)) for at in exits[-_MOST_EXITS:]]
        # Once a flag is set, the loops around may run out with nothing more to do.
        collisions = [one for one in decisions if self.is_collision(one, detail)]
        return max(collisions, key=lambda one: one.step, default=decisions[-1])

    def _last_tested(self, ending: Decision) -> PartialCell | None:
        """Where the condition names half a cell, its statement or the head's variables may say."""
        detail = self.last_detail
        if (tested := detail.looks_at(ending)) is None or None not in tested:
            return tested
        wider = (detail.looks_at(Decision(ending.step)), detail.aim(ending.step))
        return next((cell for cell in map(_whole, wider) if is_at(tested, cell)), tested)

    def _tests_bare_head(self, ending: Decision) -> bool:
        """A test that has only the head's own variables to go by is of the cell just entered."""
        snake = self.recognition.snake
        head = {*(snake.keys if self.head_only else snake.head)}
        # A head that was written again has tried a move of its own, even if it stayed put.
        if not (ending.condition and len(head) == 2) or self._writes_after_moving(*head):
            return False
        bodies = {operand.key for operand, _ in self.last_detail.lookups(ending)}
        bodies |= {*snake.keys} - head
        reads = ending.condition.reads
        return bool(reads & bodies and reads & head) and reads <= bodies | head

    def _could_be_next(self, tested: PartialCell) -> bool:
        """Whether a test that looks at the head's cell may still be about the next move."""
        movement = self.movement
        if self.is_cut or self.stop is None:
            return False
        head, way = movement.head(movement.moves), movement.heading(movement.moves)
        # A test of one coordinate says nothing while the head moves along the other.
        if head and way and is_at(tested, neighbour(head, way)):
            return True
        # A pass that has written the snake again has tried a move of its own.
        if self._writes_after_moving(*self.recognition.snake.keys):
            return True
        # If it looked there before the last move too, it tests ahead, and the aim has stalled.
        sites = self.trace.steps
        before = (step for step in movement.passes[-1] if sites[step] == sites[self.stop])
        return any(
            is_at(self.last_detail.looks_at(Decision(step)), _whole(tested)) for step in before
        )

    def _writes_after_moving(self, *keys: str) -> bool:
        """Between the pass of the last move and the game's end."""
        later = map(self.trace.site, range(self.movement.passes[-1].stop, self.stop or 0))
        return any(uses(site.writes, *keys) for site in later)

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
        if len(set(theirs)) == len(ours):
            return "body"
        return "long" if len(set(theirs)) > len(ours) else "short"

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


def _whole(tested: PartialCell | None) -> Cell | None:
    row, col = tested or (None, None)
    return None if row is None or col is None else (row, col)
