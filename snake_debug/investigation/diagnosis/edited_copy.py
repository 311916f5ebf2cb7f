"""An edited copy of the program, and what is learnt from it about the program itself."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from snake_debug.investigation.diagnosis.game_run import GameRun, limits_for, record_game
from snake_debug.investigation.diagnosis.recognition.games import reference_game
from snake_debug.investigation.diagnosis.recognition.hints import Hints
from snake_debug.investigation.diagnosis.recognition.layers import apple_layers
from snake_debug.investigation.diagnosis.recognition.recognise import recognise, reference_run
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.investigation.diagnosis.tracer import tracer_of
from snake_debug.messages import UserError
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import Site, Trace
from snake_debug.programs.trace.loops import LoopRoles, loop_lines, outline
from snake_debug.programs.trace.record import Tracer
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.snake.game.puzzle import Dialect


class EditedCopy(NamedTuple):
    source: str
    origins: Sequence[int]
    """For each of its lines, the user's line that it is or was made from. 0 for a new one."""
    moved: frozenset[int] = frozenset()
    """The user's lines that it has elsewhere."""
    is_verified: bool = True
    """False for the copy that only came nearest to passing. It can prove a reading, no more."""


class TracedCopy:
    """An edited copy, built for tracing. Its methods run it, and so block."""

    def __init__(
        self, edit: EditedCopy, tracer: Tracer, dialect: Dialect, hints: Hints, cancel: Flag | None
    ) -> None:
        self.edit, self._tracer = edit, tracer
        self._dialect, self._hints, self._cancel = dialect, hints, cancel
        self._recognition: Recognition | None = None

    def completed(self, own: Recognition | None, program: Tracer) -> Recognition | None:
        """A bug can keep a program from every known game, which its copy plays with the same
        variables. What the program proved by itself is kept."""
        original = reference_run(program, self._dialect, self._cancel)
        if not (found := self._recognise(among=original.histories)):
            return own
        lent = _carried_back(found, self.edit, original.sites)
        if not lent.loops.ticking or self._is_mirrored(lent, original):
            return own
        if own and own.snake._replace(least=lent.snake.least) == lent.snake:
            return _with_parts_of(own, lent)
        is_list = lent.snake.shape in ("cells", "columns")
        is_better = (
            not own or own.has_body < lent.has_body or (own.snake.shape == "grid" and is_list)
        )
        return lent if is_better else own

    def _is_mirrored(self, lent: Recognition, original: Trace) -> bool:
        """Whether it is the edit that puts the column first."""
        # Among thousands of edits that fail, some come nearest by mirroring the board.
        if lent.snake.frame.swapped and not self.edit.is_verified:
            return True
        if not (lent.apples and lent.apples.marks and lent.apples.frame.swapped):
            return False
        layers = apple_layers(original, reference_game(self._dialect).puzzle)
        return not any(layer.marks and layer.frame.swapped for layer in layers)

    def run(self, own: GameRun) -> GameRun | None:
        """Its game on the same input, if that can be seen to be the judge's."""
        if self._recognition:
            return self._run(own, self._recognition)
        return self._run(own, own.recognition) or self._run(own, self._recognise())

    def _recognise(self, among: Collection[str] | None = None) -> Recognition | None:
        try:
            found = recognise(self._tracer, self._dialect, self._hints, self._cancel, among=among)
        except UserError:
            # The hints are about the program, and need not fit its copy.
            return None
        self._recognition = found if found and found.proof else None
        return self._recognition

    def _run(self, own: GameRun, recognition: Recognition | None) -> GameRun | None:
        if recognition is None:
            return None
        judge = own.judge
        trace = record_game(self._tracer, judge, limits_for(judge), recognition, self._cancel)
        if outline(trace.sites) != recognition.loops.outline:
            return None
        reruns = Reruns(self._tracer, judge.puzzle.text(), len(trace.steps))
        run = GameRun(trace, reruns, recognition, judge, judge.last_second, True, self._cancel)
        return run if run.ends_rightly else None


def traced_copy(
    program: Program, edit: EditedCopy, dialect: Dialect, hints: Hints, cancel: Flag | None
) -> TracedCopy | None:
    try:
        tracer = tracer_of(program.with_source(edit.source), dialect, cancel)
    except (UserError, CompileError):
        # The nearest edit has run only behind a schema's switch, and may not compile by itself:
        # without the switch, a moved `return` leaves the statement after it unreachable.
        return None
    return TracedCopy(edit, tracer, dialect, hints, cancel)


def _with_parts_of(own: Recognition, lent: Recognition) -> Recognition:
    return own._replace(
        pace=own.pace._replace(leg_ends=own.pace.leg_ends | lent.pace.leg_ends),
        clock=own.clock or lent.clock,
        direction=own.direction or lent.direction,
        coordinates={**lent.coordinates, **own.coordinates},
        aim=own.aim or lent.aim,
        collisions=[*own.collisions, *lent.collisions],
    )


def _carried_back(found: Recognition, copy: EditedCopy, own_sites: Sequence[Site]) -> Recognition:
    """A recognition of the copy, with the program's own loops and lines."""

    def origin(line: int) -> int:
        return copy.origins[line - 1]

    def by_place(lines: Mapping[int, int]) -> dict[tuple[int, int], int]:
        """Two loops may share a line."""
        places: dict[tuple[int, int], int] = {}
        for loop, line in lines.items():
            places[line, sum(at == line for at, _ in places)] = loop
        return places

    own = by_place(loop_lines(own_sites))
    copied = by_place({loop: origin(line) for loop, line in found.loop_lines.items()})
    numbers = {number: own[place] for place, number in copied.items() if place in own}
    roles = (frozenset(numbers[n] for n in loops if n in numbers) for loops in found.loops[1:])
    facing, proof = found.direction, found.proof
    return found._replace(
        proof=proof and proof._replace(source="edit"),
        loops=LoopRoles(outline(own_sites), *roles),
        pace=found.pace._replace(leg_ends=frozenset(map(origin, found.pace.leg_ends))),
        # The edit may be to the table that gives the direction its meaning.
        direction=facing and facing._replace(meanings={}),
        collisions=[test._replace(line=origin(test.line)) for test in found.collisions],
        # The edit may be to the end at which the head is added.
        is_ordered=False,
        loop_lines=loop_lines(own_sites),
        passed=False,
    )
