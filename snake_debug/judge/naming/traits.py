"""What the failing games have in common, for a program that no known slip explains."""

from __future__ import annotations

from snake_debug.cases.generating.trials import Trial
from snake_debug.game.engine import Game
from snake_debug.judge.runner import Runner
from snake_debug.messages import Message, msg

_LEAST_FAILING = 5
_LEAST_PASSING = 40
_MOST_PATTERNS = 2
# How likely it may be at most that so many games share a trait by chance.
_CHANCE = 0.002


def failure_patterns(runner: Runner) -> list[Message]:
    """The traits that every failing game has, the rarest first."""
    failing: list[set[str]] = []
    passing: list[set[str]] = []
    for trial, run in runner.results():
        if not runner.grader.skips(trial, run):
            (passing if runner.grader.passes(trial, run) else failing).append(_traits(trial))
    if len(failing) < _LEAST_FAILING:
        return []
    without = {
        trait: sum(trait not in traits for traits in passing)
        for trait in sorted(set.intersection(*failing))
    }
    total = len(failing) + len(passing)
    return [
        msg("check.only_when", what=msg(trait), failing=len(failing), passing=count)
        for trait, count in sorted(without.items(), key=lambda item: -item[1])
        if count >= _LEAST_PASSING and (1 - count / total) ** len(failing) < _CHANCE
    ][:_MOST_PATTERNS]


def _traits(trial: Trial) -> set[str]:
    """Each as the key of its description."""
    game, turns = Game(trial.puzzle).finish(), trial.puzzle.turns
    traits = {
        "check.when_eats": bool(game.log.meals),
        "check.when_bites": game.end == "body",
        "check.when_hits_wall": game.end == "wall",
    }
    if trial.puzzle.dialect == "baekjoon":
        runs_on = turns[-1].time < trial.expected
        traits["check.when_runs_on" if runs_on else "check.when_turns_left_over"] = True
        traits["check.when_turns_left"] = any(t < trial.expected and way == "L" for t, way in turns)
    return {trait for trait, holds in traits.items() if holds}
