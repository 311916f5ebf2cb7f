from unittest.mock import Mock

from snake_debug.investigation.check.naming.traits import failure_patterns
from snake_debug.programs.judging.outcomes import Outcome
from snake_debug.snake.cases.generating.trials import trial_of
from snake_debug.snake.game.puzzle import Puzzle, Turn

# The first leaves by the north wall after its turn, and the second by the east wall before it.
NORTH, EAST = Turn(1, "L"), Turn(200, "L")


def outcome(size, turn, error):
    trial = trial_of(Puzzle(size, (), (turn,), "baekjoon"))
    return Outcome(trial, Mock(status="ok", number=trial.expected + error))


WRONG = [outcome(size, NORTH, 1) for size in range(2, 12)]
RIGHT = [outcome(size, EAST, 0) for size in range(2, 62)]


def clues(history, shown):
    judge = Mock(
        history=lambda: history,
        passes=lambda trial, run: run.number == trial.expected,
        printed=lambda run: run.number,
    )
    return [str(clue) for clue in failure_patterns(judge, shown)]


def test_a_clue_counts_the_passes_that_share_it_and_speaks_of_the_judges_game():
    first, _, last = clues([*WRONG, *RIGHT, outcome(50, NORTH, 0)], WRONG[0])
    assert first == (
        "A clue: in the judge's game of all 10 cases with a wrong answer, the snake hits the north"
        " or the west wall. That is so in 1 of the 61 cases that passed."
    )
    assert last == "A clue: all 10 wrong answers are too high by exactly 1."


def test_no_clue_disagrees_with_the_counterexample():
    assert clues([*WRONG, *RIGHT], outcome(2, EAST, -1)) == []
