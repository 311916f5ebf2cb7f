"""What is known about a program's failure, in the terms that rank its edits."""

from __future__ import annotations

import re
from typing import NamedTuple

from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.diagnosis.diagnose import Known, diagnose
from snake_debug.investigation.diagnosis.result import Diagnosis, Divergence
from snake_debug.investigation.diagnosis.statements import DifferenceKind
from snake_debug.investigation.diagnosis.tracer import NotTraced
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.trace.format import short_name
from snake_debug.snake.cases.generating.trials import trial_of
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.snake.game.slips.catalogue import slip_named
from snake_debug.snake.game.slips.edit_kinds import EditKind

_LARGE = 30
# The kinds of edit that mend each kind of divergence.
_MENDED_BY: dict[DifferenceKind, tuple[EditKind, ...]] = {
    "head": ("sides", "directions", "sign", "swapped"),
    "long": ("apple", "tail"),
    "short": ("tuple", "swapped"),
    "body": ("end",),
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
    traced: Puzzle | None = None
    first_wrong_second: int | None = None
    """On the `traced` input."""

    def general(self) -> Clues:
        """What may still hold once an edit has moved the lines and mended something."""
        return Clues(self.kinds)

    def with_diagnosis(self, diagnosis: Diagnosis) -> Clues:
        clues = self._replace(traced=diagnosis.puzzle)
        if diagnosis.is_wrong:
            clues = clues._replace(executed=frozenset(diagnosis.steps.executed_lines()) or None)
        if not (divergence := diagnosis.divergence):
            return clues
        lines = {divergence.line, *_lines_behind(divergence)}
        roles = diagnosis.recognition.roles if diagnosis.recognition else {}
        doubted = _ROLES.get(divergence.kind, ())
        return clues._replace(
            # A named slip says more than the kind of divergence that it causes.
            kinds=self.kinds or frozenset(_MENDED_BY.get(divergence.kind, ())),
            lines=self.lines | lines,
            names=frozenset(short_name(key) for key, role in roles.items() if role in doubted),
            first_wrong_second=divergence.second,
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


class ClueTracer:
    """Finds the first wrong second of edited programs, recognising their snake only once."""

    def __init__(self, program: Program, diagnosis: Diagnosis | None, cancel: Flag) -> None:
        self._program = program
        self._last = diagnosis
        self._cancel = cancel

    def plays_rightly(self, text: str, puzzle: Puzzle) -> bool:
        """As far as the snake can be read. With its apples transposed too, a snake that starts
        southwards prints every answer rightly, and is still not the judge's."""
        return self.add_to(Clues(), text, puzzle).first_wrong_second is None

    def add_to(self, clues: Clues, text: str, puzzle: Puzzle) -> Clues:
        if self._last and not self._last.aligned:
            return clues._replace(traced=puzzle)
        recognition = self._last.recognition if self._last else None
        program = self._program.with_source(text)
        try:
            known = Known(recognition)
            found = diagnose(program, puzzle, cancel=self._cancel, known=known, is_trusted=True)
        except (NotTraced, CompileError):
            # An edit that does not compile has only itself to blame, so the toolchain is not tried.
            return clues._replace(traced=puzzle)
        self._last = self._last or found
        return clues.with_diagnosis(found)
