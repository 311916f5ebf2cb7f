"""Holds the slips that print what a program prints against what its trace and its fix show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from snake_debug.investigation.check.naming.search import Slips
from snake_debug.investigation.check.report import SnakeReport
from snake_debug.snake.game.comparison import first_difference
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import Cell, Puzzle
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.rules import Rules
from snake_debug.snake.game.slips.catalogue import slip_named, slipped_rules
from snake_debug.snake.game.slips.edit_kinds import EditKind
from snake_debug.snake.game.state import Replay

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.recognition.roles import Container
    from snake_debug.investigation.diagnosis.result import Diagnosis
    from snake_debug.investigation.repair.result import Fix

_MOST_SECONDS = 300
_NARROW_KINDS: set[EditKind] = {
    "shared", "elapsed", "line_end", "digits", "recursion", "run_on", "bound", "sides",
    "directions", "start", "apple", "tail", "queue", "wall_test", "body_test", "tail_first",
}  # fmt: skip
"""They mend only the slips that list them. A wrong name or operator can cause any slip."""


def agreeing_slips(
    report: SnakeReport, diagnosis: Diagnosis | None, fix: Fix | None
) -> SnakeReport:
    """Drops the slips that the trace or the fix contradicts. Where none is left, gives the clues.

    In each set, the slip that shows first in the counter-example comes first.
    """
    if not (report.counterexample and (report.slips or report.partial_slips)):
        return report
    puzzle = report.counterexample.trial.puzzle
    sets = report.partial_slips or (report.slips, *report.alternatives)
    if diagnosis and diagnosis.replay and diagnosis.recognition:
        snake = diagnosis.recognition.snake
        fitting = _fitting_trace(sets, diagnosis.puzzle, diagnosis.replay, snake.shape)
        # Read with its axes swapped, a mirrored game looks right, so the trace cannot deny it.
        mirrored = [slips for slips in sets if snake.frame.swapped and "starts-south" in slips]
        sets = fitting or tuple(mirrored)
    if fix:
        sets = _fitting_fix(sets, fix)
    if report.partial_slips:
        notes = tuple(note for note in report.notes if sets or note.key != "check.partly_named")
        return replace(report, notes=notes, partial_slips=sets)
    if not sets:
        return replace(report, slips=(), alternatives=()).noting(*report.clues)
    first, *others = (_as_shown(slips, puzzle) for slips in sets)
    return replace(report, slips=first, alternatives=tuple(others))


# A snapshot's report is asked for at every redraw.
@lru_cache(maxsize=1)
def _fitting_trace(
    sets: tuple[Slips, ...], puzzle: Puzzle, replay: Replay, shape: Container
) -> tuple[Slips, ...]:
    rules = {slips: slipped_rules(slips, puzzle.dialect) for slips in sets}
    # A program that ever bites itself has a body, even one that was not recognised.
    if shape == "head" and not all(each.body_is_deadly and each.grows for each in rules.values()):
        sets = tuple(slips for slips in sets if not _is_about_the_body(slips))
    return tuple(slips for slips in sets if _moves_alike(rules[slips], puzzle, replay, shape))


def _is_about_the_body(slips: Slips) -> bool:
    return any(slip_named(name).about == "body" for name in slips)


def _moves_alike(rules: Rules, puzzle: Puzzle, replay: Replay, shape: Container) -> bool:
    # Programs differ in whether they make the fatal move, and in how they go on after it.
    is_whole = replay.answer is not None and replay[replay.last_second].end != "endless"
    off_by = abs(record(puzzle, rules).last_second - replay.last_second)
    if is_whole and off_by > 1 and not rules.collision_ends_leg:
        return False
    game = record(puzzle, rules._replace(collision_ends_leg=False, body_is_deadly=True))
    seconds = range(1, min(game.last_second, replay.last_second, _MOST_SECONDS))
    return all(_is_alike(game, second, replay[second].snake, shape) for second in seconds)


def _is_alike(game: Recording, second: int, traced: Sequence[Cell], shape: Container) -> bool:
    rules, size, snake = game.rules, game.size, game.snake(second)
    if rules.negative_wraps:
        traced = [((row - 1) % size + 1, (col - 1) % size + 1) for row, col in traced]
    if shape == "head":
        return [*traced] == [snake[-1]]
    if rules.start_is_marked and rules.apple_cell_is_marked and not rules.tail_erases_head:
        return sorted(traced) == sorted(snake)
    # Unmarked cells may be missing, and a board that counts from 1 may have (0,0) for the start.
    return {*traced} <= {*snake, (0, 0)}


def _fitting_fix(sets: tuple[Slips, ...], fix: Fix) -> tuple[Slips, ...]:
    """Those that its kinds of edit are known to mend, or else those that they may mend."""
    kinds = {edit.kind for edit in fix.edits}

    def is_mended(name: str) -> bool:
        return not kinds.isdisjoint(slip_named(name).mended_by)

    mended = tuple(slips for slips in sets if all(map(is_mended, slips)))
    return mended if mended or kinds <= _NARROW_KINDS else sets


@lru_cache(maxsize=16)
def _as_shown(slips: Slips, puzzle: Puzzle) -> Slips:
    def shows_at(name: str) -> tuple[bool, float]:
        alone = record(puzzle, slipped_rules([name], puzzle.dialect))
        second = first_difference(judge, alone)
        return alone.answer == judge.answer, float("inf") if second is None else second

    judge = record(puzzle)
    return tuple(sorted(slips, key=shows_at)) if len(slips) > 1 else slips
