"""Finds the first second in which the program's game and the judge's differ."""

from __future__ import annotations

from snake_debug.investigation.diagnosis.game_run import GameRun
from snake_debug.investigation.diagnosis.statements import Difference, DifferenceKind
from snake_debug.snake.game.puzzle import START


def first_difference(run: GameRun) -> Difference | None:
    """None when all agrees, and when the recording cannot tell."""
    if not (run.has_begun and (found := _second_and_kind(run))):
        return None
    (second, kind), snakes = found, run.movement.snakes
    judged = run.judge[second]
    return Difference(
        proof=run.recognition.proof,
        second=second,
        kind=kind,
        theirs=snakes[min(second, run.movement.moves)],
        before=snakes[min(second - 1, run.movement.moves)],
        ours=judged.snake,
        target=judged.hit or judged.head,
        answer=run.answer,
        expected=run.judge.last_second,
        error=run.trace.ending.error,
    )


def _second_and_kind(run: GameRun) -> tuple[int, DifferenceKind] | None:
    moves, judge, second = run.movement.moves, run.judge, run.agreed + 1
    # A program that gets this answer and the reference game's may end its game as it likes. If the
    # reading lost it in that game, it also takes some short cut that the reading does not see.
    is_trusted = run.is_answer_right and run.recognition.passed
    if is_trusted and (second >= moves or not run.recognition.follows_reference):
        return None
    if second <= min(moves, judge.last_move):
        if second == moves and run.is_cut:
            return second, "crash" if run.crashed else "ended"
        return second, _how_snakes_differ(run, second)
    if run.is_stuck:
        return min(moves + 1, judge.last_second), "endless"
    if moves >= judge.last_second and (kind := _how_it_goes_on(run)):
        return judge.last_second, kind
    if run.final_second is None or run.is_answer_right:
        return None
    if run.crashed:
        return min(run.final_second, judge.last_second), "crash"
    if run.final_second <= judge.last_move and (moves < judge.last_move or judge[-1].hit):
        return run.final_second, "ended"
    return judge.last_second, "answer"


def _how_snakes_differ(run: GameRun, second: int) -> DifferenceKind:
    theirs, before = (set(run.movement.snakes[at]) for at in (second, second - 1))
    ours = run.judge.snake(second)
    # A snake that starts on the wrong cell can move and stay as it was.
    if theirs == before and (second > 1 or before == {START}):
        return "still"
    if not run.recognition.has_body or (theirs - before and ours[-1] not in theirs):
        return "head"
    if len(theirs) == len(ours):
        return "body"
    return "long" if len(theirs) > len(ours) else "short"


def _how_it_goes_on(run: GameRun) -> DifferenceKind | None:
    """Its snake changed in the judge's last second. None if its game may have ended there too."""
    judge, snakes = run.judge, run.movement.snakes
    last, hit = judge.last_second, judge[-1].hit
    has_moved_again = run.movement.moves > last
    if hit is None:
        return "missed-end" if has_moved_again else None
    # The next pass may begin with the test of this move, or this one end with it.
    known = run.recognition.collisions
    ending = run.ending.condition if run.ending and not run.is_cut else None
    has_hit_later = ending is not None and any(test.line == ending.line for test in known)
    has_counted_on = run.crashed or has_hit_later or (run.answer or 0) > last
    has_gone_on = has_counted_on and not any(test.is_in_next_pass for test in known)
    if run.is_cut and not has_moved_again:
        # It counted rightly in the known games, so a later second is one that it played.
        has_entered = snakes[last][-1:] == (hit,)
        tests_first = bool(known) and not any(test.follows_move for test in known)
        has_gone_on = has_gone_on and has_entered and tests_first and not run.crashed
    elif (arrived := set(snakes[last]) - set(snakes[last - 1])) and hit not in arrived:
        return None if run.is_answer_right and not has_moved_again else "head"
    if has_moved_again or has_gone_on:
        return "missed-wall" if judge.end == "wall" else "missed-body"
    return None
