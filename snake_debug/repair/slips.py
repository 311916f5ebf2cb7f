"""Holds the slips that print what a program prints against what its trace and its fix show."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from snake_debug.game.comparison import first_difference
from snake_debug.game.engine import record
from snake_debug.game.puzzle import Puzzle
from snake_debug.game.rules import JUDGE_RULES
from snake_debug.game.slips.catalogue import bare_id, slipped_rules
from snake_debug.game.state import Replay
from snake_debug.judge.naming.search import Slips
from snake_debug.judge.report import Report

if TYPE_CHECKING:
    from snake_debug.diagnosis.recognition.roles import Container
    from snake_debug.diagnosis.result import Diagnosis
    from snake_debug.repair.result import Fix

_BODY_RULES = (
    "tail_first", "body_is_deadly", "start_is_marked", "apple_cell_is_marked", "tail_erases_head",
    "frees_neck", "grows", "apples_stay",
)  # fmt: skip
_MOST_SECONDS = 300


def agreeing_slips(report: Report, diagnosis: Diagnosis | None, fix: Fix | None) -> Report:
    """Drops the slips that the trace or the fix contradicts. Where none is left, gives the clues.

    In each set, the slip that shows first in the counter-example comes first.
    """
    if not (report.slips and report.counterexample):
        return report
    puzzle, sets = report.counterexample.puzzle, (report.slips, *report.alternatives)
    if diagnosis and diagnosis.replay and diagnosis.recognition:
        sets = _fitting_trace(
            sets, diagnosis.puzzle, diagnosis.replay, diagnosis.recognition.snake.shape
        )
    if fix:
        sets = _fitting_fix(sets, fix)
    if not sets:
        return report._replace(slips=(), alternatives=()).noting(*report.clues)
    first, *others = (_as_shown(slips, puzzle) for slips in sets)
    return report._replace(slips=first, alternatives=tuple(others))


# A snapshot's report is asked for at every redraw.
@lru_cache(maxsize=1)
def _fitting_trace(
    sets: tuple[Slips, ...], puzzle: Puzzle, replay: Replay, shape: Container
) -> tuple[Slips, ...]:
    rules = {slips: slipped_rules(slips, puzzle.dialect) for slips in sets}
    # A program that ever bites itself has a body, even one that was not recognised.
    if shape == "head" and not all(each.body_is_deadly and each.grows for each in rules.values()):
        right = JUDGE_RULES[puzzle.dialect]
        sets = tuple(
            slips
            for slips in sets
            if all(getattr(rules[slips], rule) == getattr(right, rule) for rule in _BODY_RULES)
        )
    return tuple(slips for slips in sets if _moves_alike(slips, puzzle, replay, shape))


def _moves_alike(slips: Slips, puzzle: Puzzle, replay: Replay, shape: Container) -> bool:
    rules = slipped_rules(slips, puzzle.dialect)
    game = record(puzzle, rules)
    is_whole = replay.answer is not None and replay[replay.last_second].end != "endless"
    # Programs differ in whether they make the fatal move, so the last second is left out.
    if is_whole and abs(game.last_second - replay.last_second) > 1:
        return False
    marks_all = rules.start_is_marked and rules.apple_cell_is_marked and not rules.tail_erases_head
    for second in range(1, min(game.last_second, replay.last_second, _MOST_SECONDS)):
        ours, theirs = game.snake(second), replay[second].snake
        if shape == "head":
            is_alike = ours[-1:] == theirs
        elif not marks_all:
            is_alike = set(theirs) <= set(ours)
        elif len(set(ours)) < len(ours):
            # A grid or a set cannot hold a snake that lies across itself.
            is_alike = ours[-1] in theirs and set(theirs) <= set(ours)
        else:
            is_alike = sorted(ours) == sorted(theirs)
        if not is_alike:
            return False
    return True


def _fitting_fix(sets: tuple[Slips, ...], fix: Fix) -> tuple[Slips, ...]:
    """Those that its kinds of edit are known to mend, or else those that they may mend."""
    from snake_debug.repair.search.clues import NARROW_KINDS, mending

    kinds = {edit.kind for edit in fix.edits}
    mended = tuple(s for s in sets if all(kinds & mending([bare_id(name)]) for name in s))
    return mended if mended or kinds <= NARROW_KINDS else sets


@lru_cache(maxsize=16)
def _as_shown(slips: Slips, puzzle: Puzzle) -> Slips:
    def shows_at(name: str) -> tuple[bool, float]:
        alone = record(puzzle, slipped_rules([name], puzzle.dialect))
        second = first_difference(judge, alone)
        return alone.answer == judge.answer, float("inf") if second is None else second

    judge = record(puzzle)
    return tuple(sorted(slips, key=shows_at)) if len(slips) > 1 else slips
