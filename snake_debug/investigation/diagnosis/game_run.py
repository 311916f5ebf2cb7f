"""One run of a recognised program, cut into seconds beside the judge's game."""

from __future__ import annotations

from functools import cached_property
from itertools import takewhile

from snake_debug.investigation.diagnosis.recognition.ending import (
    ending_decision,
    exits,
    last_statement,
    last_stretch,
    with_later_loops,
)
from snake_debug.investigation.diagnosis.recognition.motion import named_cell
from snake_debug.investigation.diagnosis.recognition.movement import agreement, follow, plays_on
from snake_debug.investigation.diagnosis.recognition.reader import Reader
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.flow import Decision, Flow
from snake_debug.programs.trace.format import LEAVE, Trace
from snake_debug.programs.trace.record import MAX_STEPS, TraceLimits, Tracer, Watch
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.variables import GridSize
from snake_debug.snake.game.puzzle import DIRECTIONS, Cell, neighbour
from snake_debug.snake.game.recording import Recording

MOST_RUNS = 400
"""Of one statement, that a close look records."""
_MAX_APPLE_READS = 300_000


def limits_for(judge: Recording) -> TraceLimits:
    seconds = judge.last_second
    # Enough for a program that scans or prints the whole board in each second of a game.
    steps = min(300_000 + (seconds + 10) * (1_000 + 4 * judge.size**2), MAX_STEPS)
    marks = 10_000 + 4 * (seconds + len(judge.puzzle.turns))
    patience = 3 + steps / 1_000_000 + seconds / 10_000
    return TraceLimits(steps, patience, marks, grace=1 + seconds / 2_500)


def record_game(
    tracer: Tracer,
    judge: Recording,
    allowed: TraceLimits,
    recognition: Recognition | None,
    cancel: Flag | None,
) -> Trace:
    """Every step of a run on the judge's input, and the recognised variables after each pass."""
    puzzle = judge.puzzle
    if recognition is None:
        return tracer.record(puzzle.text(), allowed._replace(marks=0), Watch(), cancel)
    facing, apples = recognition.direction, recognition.apples
    keys = [*recognition.snake.watched, *filter(None, (recognition.clock, facing and facing.key))]
    cells = {}
    if apples and len(puzzle.apples) * judge.last_second < _MAX_APPLE_READS:
        if apples.marks is None:
            keys.append(apples.key)
        else:
            cells[apples.key] = [apples.frame.index(apple) for apple in puzzle.apples]
    watch = Watch(keys, cells, unmarked=recognition.loops.ignored)
    return tracer.record(puzzle.text(), allowed, watch, cancel)


class GameRun:
    """The program's game on one input: its snake in each second, and how it ended.

    `trace` has every step, but only the recognised variables, as each pass left them. `closely`
    runs the program again for all that happened in a few seconds, so it blocks, as does whatever
    needs the ending of a game that does not end rightly.
    """

    def __init__(
        self,
        trace: Trace,
        reruns: Reruns,
        recognition: Recognition,
        judge: Recording,
        answer: int | None,
        is_answer_right: bool,
        cancel: Flag | None,
    ) -> None:
        recognition = recognition._replace(loops=with_later_loops(trace, recognition.loops))
        self.trace, self.reruns, self.recognition, self.judge = trace, reruns, recognition, judge
        self.answer, self.is_answer_right, self.cancel = answer, is_answer_right, cancel
        reader = Reader(recognition.snake, trace, judge.size)
        self.movement = follow(
            reader, recognition.loops, recognition.pace, judge.puzzle, recognition.clock
        )
        self.agreed = agreement(self.movement, judge, not recognition.has_body)
        self.crashed = self.movement.whole and trace.ending.kind == "crash"
        self._windows: dict[range, tuple[Trace, Flow]] = {}

    @property
    def has_begun(self) -> bool:
        """Steps before the game are no second."""
        ticking = self.recognition.loops.ticking
        return bool(self.movement.moves) or any(m.loop in ticking for m in self.trace.marks)

    @cached_property
    def steps(self) -> Steps:
        return Steps(
            self.trace, self.reruns, self.starts, GridSize(self.judge.size, self.judge.size)
        )

    def closely(self, steps: range) -> tuple[Trace, Flow]:
        """Every variable, operand and outcome of these steps."""
        for known, found in self._windows.items():
            if known.start <= steps.start and steps.stop <= known.stop:
                return found
        watch = Watch(window=steps, most_runs=MOST_RUNS, operands=MOST_RUNS)
        trace = self.reruns.run(watch, self.cancel)
        self._windows[steps] = trace, Flow(trace, steps)
        return self._windows[steps]

    @cached_property
    def ends_rightly(self) -> bool:
        moves, last_move = self.movement.moves, self.judge.last_move
        return self.is_answer_right and self.agreed == last_move >= moves - 1

    @cached_property
    def caught(self) -> int | None:
        """The step of the handler that took the run out of its game, after an error in it."""
        trace, stretch = self.trace, last_stretch(self.movement)
        after = range(stretch.start, len(trace.steps))
        handlers = {number for number, site in enumerate(trace.sites) if "catches" in site.traits}
        found = next((at for at in reversed(after) if trace.steps[at] in handlers), None)
        return found if found and last_statement(trace, found) < stretch.stop <= found + 2 else None

    @cached_property
    def ending(self) -> Decision | None:
        """What ended the game. None if the recording ended first."""
        trace, movement, loops = self.trace, self.movement, self.recognition.loops
        if self.crashed:
            return Decision(len(trace.steps) - 1)
        if not movement.whole or trace.ending.kind != "finished":
            return None
        stretch = last_stretch(movement)
        if self.ends_rightly:
            left = exits(trace, loops, stretch) or [stretch.stop - 1]
            has_moved_fatally = movement.moves > self.judge.last_move
            return Decision(left[0] if has_moved_fatally else left[-1])
        if self.caught:
            return Decision(last_statement(trace, self.caught))
        _, flow = self.closely(stretch)
        return ending_decision(trace, flow, loops, movement, self.recognition.pace.leg_ends)

    @property
    def is_cut(self) -> bool:
        """Whether the game ended in the very pass that made the last move."""
        movement = self.movement
        return bool(movement.moves and self.ending and self.ending.step in movement.passes[-1])

    @cached_property
    def half_done(self) -> int | None:
        """The second in which the game ended with the variables halfway to the next snake.

        An index that has moved on shows a slot that is still to be filled, and a list that is being
        built anew shows a part. A head that has made its step, or a tail that has left, is a snake.
        Without a body, what passes for the head may be only the cell that is being tested.
        """
        if not self.is_cut:
            return None
        moves = self.movement.moves
        if not self.recognition.has_body:
            return moves
        old, new = map(set, self.movement.snakes[-2:])
        reach = {neighbour(cell, way) for cell in old for way in DIRECTIONS}
        is_step = new - old <= reach if new - old else self.recognition.sheds_in_place
        return None if is_step or old == new else moves

    @cached_property
    def final_second(self) -> int | None:
        """That of the last move if the move was fatal, or else the one after it."""
        moves, answer = self.movement.moves, self.answer
        if self.ending is None:
            return None
        if self.is_cut and (self.crashed or self.agreed < moves):
            return moves
        # A move that is right can be the fatal one only in a program that moves before it tests.
        moves_first = any(test.follows_move for test in self.recognition.collisions)
        late = {test.line for test in self.recognition.collisions if test.is_in_next_pass}
        tests_late = self.ending.condition is not None and self.ending.condition.line in late
        if moves and answer == moves and (self.is_cut or tests_late):
            return moves
        return moves + (not (self.is_cut and moves_first) or answer == moves + 1)

    @cached_property
    def is_end_in_doubt(self) -> bool:
        """Whether the test that ended the game may have been of the last move, and not the next.

        That is settled by a known test of collisions, by its own count, or by a new aim.
        """
        recognition, ending, moves = self.recognition, self.ending, self.movement.moves
        if not (moves and ending and ending.condition and self.final_second == moves + 1):
            return False
        if recognition.collisions or self.answer == self.final_second:
            return False
        trace, _ = self.closely(last_stretch(self.movement))
        head, moved = self.movement.head(moves), self.movement.passes[-1].stop - 1
        for key, axis in recognition.coordinates.items():
            value = trace.after(key, ending.step - 1)
            named = named_cell(value, axis, recognition.snake.frame)
            is_new = value != trace.after(key, moved)
            if is_new and head and any(head[part] != at for part, at in named.items()):
                return False
        return True

    @cached_property
    def hit(self) -> Cell | None:
        """The cell that the head was aimed at, if a known test of collisions ended the game."""
        recognition, ending, second = self.recognition, self.ending, self.final_second
        if self.ends_rightly:
            return self.judge[-1].hit
        lines = {test.line for test in recognition.collisions}
        if not (ending and second and ending.condition and ending.condition.line in lines):
            return None
        trace, _ = self.closely(last_stretch(self.movement))
        named = {
            part
            for key in recognition.aim
            for part in named_cell(
                trace.after(key, ending.step - 1),
                recognition.coordinates[key],
                recognition.snake.frame,
            ).items()
        }
        head = self.movement.head(second - 1)
        around = [neighbour(head, way) for way in DIRECTIONS] if head else []
        return next((cell for cell in around if set(enumerate(cell)) == named), None)

    @cached_property
    def starts(self) -> list[int]:
        """The first step of each second."""
        movement, judge = self.movement, self.judge
        starts = [steps.start for steps in movement.passes]
        if self.ending and self.final_second != movement.moves and self.has_begun:
            start = self.ending.step
            if not self.is_cut:
                since = movement.passes[-1].stop if movement.moves else movement.boundaries[0]
                start = self._last_pass_start(range(since, start + 1))
            is_over = judge.end == "commands" and movement.moves == judge.last_second
            # A move that is tried after the last command takes a second like any other.
            tried = range(start, self.ending.step)
            is_tried = not self.ends_rightly and plays_on(self.trace, tried, self.recognition.loops)
            if start > starts[-1] and (is_tried or not is_over):
                starts.append(start)
        elif self.is_stuck:
            starts.append(max(movement.passes[-1].stop, 1))
        return starts

    def _last_pass_start(self, steps: range) -> int:
        """Of a pass that begins among these steps, or else the last of them."""
        ticking = self.recognition.loops.ticking
        marks = (mark for mark in reversed(self.trace.marks) if mark.loop in ticking)
        stop = steps.stop
        for step, _, kind in takewhile(lambda mark: mark.step >= steps.start, marks):
            # The test that ends a leg is marked as a pass too, but is a single step.
            if kind != LEAVE and stop - step > 1:
                return step
            stop = min(stop, step)
        return steps.stop - 1

    @property
    def is_stuck(self) -> bool:
        """Whether it ran for most of the recording, and on to the time limit, without a move."""
        movement = self.movement
        return (
            self.trace.ending.kind == "timeout"
            and self.has_begun
            and movement.passes[-1].stop * 2 < len(self.trace.steps)
            and self.agreed == movement.moves <= self.judge.last_second
        )
