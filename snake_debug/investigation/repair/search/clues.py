"""What is known about a program's failure, in the terms that rank its edits."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.diagnosis.result import Diagnosis, Divergence
from snake_debug.investigation.diagnosis.statements import DifferenceKind
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.trace.format import short_name
from snake_debug.snake.cases.generating.trials import trial_of
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.snake.game.slips.catalogue import slip_named
from snake_debug.snake.game.slips.edit_kinds import EditKind

_LARGE = 30
# The kinds of edit that mend each kind of divergence.
_MENDED_BY: dict[DifferenceKind, tuple[EditKind, ...]] = {
    "head": ("sides", "directions", "sign", "swapped", "letter"),
    "long": ("apple", "tail"),
    "short": ("tuple", "swapped"),
    "body": ("end",),
    "ended": ("tail_first",),
    "missed-wall": ("boundary", "off_by_one", "wall_test"),
    "missed-body": ("start", "head", "body_test", "slice"),
}
# The parts of the game that each kind of divergence casts doubt on.
_ROLES = {
    "head": ("direction", "clock"),
    "long": ("apples", "snake"),
    "short": ("apples", "snake"),
    "body": ("snake",),
    "missed-body": ("grid", "snake"),
    "answer": ("clock",),
}


class Clues(NamedTuple):
    kinds: frozenset[str] = frozenset()
    """The kinds of edit that mend such a failure."""
    lines: frozenset[int] = frozenset()
    """Where the failure shows."""
    names: frozenset[str] = frozenset()
    executed: frozenset[int] | None = None
    """The lines that a failing run executes, if they are known."""
    first_wrong_second: int | None = None
    symptom: tuple[DifferenceKind, frozenset[int]] | None = None
    """How the game first goes wrong, and on which line that shows."""
    reads_past_wall: bool = False
    """Whether it crashes by looking at the cell beyond a wall."""

    def with_diagnosis(self, diagnosis: Diagnosis, origins: Sequence[int] = ()) -> Clues:
        """For that of an edited copy, `origins` gives the user's line for each of the copy's."""

        def own(lines: set[int]) -> frozenset[int]:
            return frozenset({origins[line - 1] for line in lines} if origins else lines)

        clues = self
        if diagnosis.is_wrong:
            clues = clues._replace(executed=own(diagnosis.steps.executed_lines()) or None)
        if crash := diagnosis.crash:
            clues = clues._replace(lines=clues.lines | own({crash.at.line}))
        if not (divergence := diagnosis.divergence):
            return clues
        roles = diagnosis.recognition.roles if diagnosis.recognition else {}
        doubted = _ROLES.get(divergence.kind, ())
        game = record(diagnosis.puzzle)
        is_at_wall = game.end == "wall" and divergence.second == game.last_second
        reads_past_wall = divergence.kind == "crash" and is_at_wall
        # A named slip says more than the kind of divergence that it causes.
        kinds = self.kinds or frozenset(_MENDED_BY.get(divergence.kind, ()))
        return clues._replace(
            kinds=kinds | {"wall_first"} if reads_past_wall else kinds,
            lines=clues.lines | own({divergence.line, *_lines_behind(divergence)}),
            names=frozenset(short_name(key) for key, role in roles.items() if role in doubted),
            first_wrong_second=divergence.second,
            symptom=(divergence.kind, own({divergence.line})),
            reads_past_wall=self.reads_past_wall or reads_past_wall,
        )


def _lines_behind(divergence: Divergence) -> set[int]:
    """Those of the turn that came before or, without one, those that set what the line read."""
    turns = {e.at.line for one in divergence.seconds for e in one.events if e.phase == "turn"}
    for one in divergence.seconds[:-1]:
        moved = max((e.at.step for e in one.events if e.phase in ("head", "tail")), default=0)
        turns |= {test.at.line for test in one.tests if test.at.step > moved}
    return turns or {value.since.line for value in divergence.values if value.since}


def clues_from(source: Source, report: SnakeReport, diagnosis: Diagnosis | None) -> Clues:
    names = [name for slips in (report.slips, *report.alternatives) for name in slips]
    clues = Clues(frozenset(kind for name in names for kind in slip_named(name).mended_by))
    if (puzzle := report.failing_input) and _is_large(puzzle):
        clues = Clues(clues.kinds | {"size", "bound", "narrow"})
    if fault := report.fault:
        words = f"{fault.words} {fault.explanation.key if fault.explanation else ''}"
        lines = frozenset([fault.line] if fault.line else [])
        mends = (kinds for sign, kinds in source.phrases.mends.items() if re.search(sign, words))
        clues = Clues(clues.kinds.union(*mends), lines)
    return clues.with_diagnosis(diagnosis) if diagnosis else clues


def _is_large(puzzle: Puzzle) -> bool:
    """For an input that was shrunk as far as it goes, that is a sign of some limit."""
    sizes = puzzle.size, len(puzzle.apples), len(puzzle.turns), trial_of(puzzle).expected
    return max(sizes) >= _LARGE
