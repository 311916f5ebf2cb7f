"""The judge's results, for tests that run no program."""

from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.running.runs import Run
from snake_debug.snake.cases.generating.trials import trial_of


def wrong_answer(puzzle, output="", printed=None):
    return Result(trial_of(puzzle), Run("ok", output), "WA", printed)
