"""What the failing games have in common, for a program that no known slip explains."""

from __future__ import annotations

from collections.abc import Iterator

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.messages import Message, msg
from snake_debug.programs.judging.outcomes import Outcome
from snake_debug.snake.cases.generating.trials import Trial
from snake_debug.snake.game.engine import Game
from snake_debug.snake.game.puzzle import DIRECTIONS

_LEAST_FAILING = 5
_LEAST_PASSING = 40
_MOST_PATTERNS = 2
# How likely it may be at most that so many games share a trait by chance.
_CHANCE = 0.002
# Beside the first of a pair, the second would only repeat it with other counts.
_IMPLIES = (
    ("check.when_hits_near_wall", "check.when_hits_wall"),
    ("check.when_hits_far_wall", "check.when_hits_wall"),
    ("check.when_eats_last", "check.when_eats"),
    ("check.when_eats_last", "check.when_runs_on"),
)


def failure_patterns(judge: SnakeJudge, shown: Outcome[Trial]) -> list[Message]:
    """The traits that every failing game has, the rarest first, and how the answers are wrong.

    `shown` is the counter-example. It counts in place of any other run of its input, so that no
    clue can disagree with it.
    """
    others = (outcome for outcome in judge.history() if outcome.trial.text != shown.trial.text)
    failing: list[set[str]] = []
    passing: list[set[str]] = []
    errors = set()
    for trial, run in (shown, *others):
        if judge.passes(trial, run):
            passing.append(_traits(trial))
        elif run.status == "ok":
            failing.append(_traits(trial))
            printed = judge.printed(run)
            errors.add(None if printed is None else printed - trial.expected)
    if len(failing) < _LEAST_FAILING:
        return []
    shared = set.intersection(*failing)
    shared -= {wider for narrower, wider in _IMPLIES if narrower in shared}
    without = {trait: sum(trait not in traits for traits in passing) for trait in sorted(shared)}
    total = len(failing) + len(passing)
    counts = {"failing": len(failing), "passing": len(passing)}
    patterns = [
        msg("check.only_when", what=msg(trait), alike=len(passing) - count, **counts)
        for trait, count in sorted(without.items(), key=lambda item: -item[1])
        # A trait that most of the passing games have too points to code that is mostly right.
        if count >= max(_LEAST_PASSING, len(passing) / 2)
        and (1 - count / total) ** len(failing) < _CHANCE
    ]
    return [*patterns[:_MOST_PATTERNS], *_shared_error(errors, len(failing))]


def _shared_error(errors: set[int | None], failing: int) -> Iterator[Message]:
    """Says so if every wrong number is too high, or every one too low.

    `errors` are the printed numbers less the answers, with None for output that is no number.
    """
    known = [error for error in errors if error is not None]
    if len(known) < len(errors):
        return
    is_constant = len(known) == 1
    if min(known) > 0:
        key = "check.always_high_by" if is_constant else "check.always_high"
    elif max(known) < 0:
        key = "check.always_low_by" if is_constant else "check.always_low"
    else:
        return
    yield msg(key, failing=failing, by=abs(known[0]))


def _traits(trial: Trial) -> set[str]:
    """What happens in the right game on this input, as the keys of the messages that say so."""
    game = Game(trial.puzzle).finish()
    turns = trial.puzzle.turns
    meals, taken = game.log.meals, game.log.turns
    traits = {
        "check.when_eats": bool(meals),
        "check.when_bites": game.end == "body",
        "check.when_hits_wall": game.end == "wall",
    }
    if game.end == "wall":
        is_near = DIRECTIONS[game.facing] in "NW"
        traits["check.when_hits_near_wall" if is_near else "check.when_hits_far_wall"] = True
    if trial.puzzle.dialect == "baekjoon":
        runs_on = turns[-1].time < trial.expected
        traits["check.when_runs_on" if runs_on else "check.when_turns_left_over"] = True
        traits["check.when_eats_last"] = bool(meals) and meals[-1] > turns[-1].time
        ways = {turns[turn.line].letter for turn in taken}
        traits |= {"check.when_turns_left": "L" in ways, "check.when_turns_right": "D" in ways}
    return {trait for trait, holds in traits.items() if holds}
