"""An edit that passes the search's quick tests is offered only if it passes much more."""

import pytest

from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.repair.find import find_fix
from snake_debug.investigation.repair.search.best_first import Search
from snake_debug.programs.syntax.edit import Splice
from snake_debug.snake.cases.generating.trials import standard_trials
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.offering import offered
from tests.support.results import wrong_answer
from tests.support.right_programs import GRID
from tests.support.wrong_programs import with_bugs

WRONG = with_bugs("clock from 1")
ANSWER = "print(time)"
FAILING = wrong_answer(Puzzle(2, (), (Turn(5, "D"),)), "3\n", printed=3)
REPORT = SnakeReport("WA", 1, counterexample=FAILING)


@pytest.fixture
def proposing(saved, short_check, monkeypatch):
    """`find_fix` with one candidate: the right edit, and `ending` for the line that answers.

    A callable ending is given the quick tests.
    """
    program = saved(WRONG)
    right = next(edit for edit in offered(WRONG) if edit.apply(WRONG) == GRID)

    def find(ending, **options):
        def candidates(search, has_time):
            tests = search._tests
            text = ending(tests.trials) if callable(ending) else ending
            last = Splice(WRONG.index(ANSWER), len(WRONG) - 1, text)
            edit = right._replace(splices=(*right.splices, last))
            assert tests.screen((edit,))
            yield (edit,)

        monkeypatch.setattr(Search, "candidates", candidates)
        return find_fix(program, REPORT, budget=300, **options)

    return find


def is_refused(result):
    return (result.fix, result.message.key) == (None, "fix.exhausted")


def test_an_edit_that_is_right_only_on_the_known_inputs_is_refused(proposing):
    def overfitted(quick_tests):
        known = [*quick_tests, *standard_trials(total=300)]
        games = {(trial.puzzle.size, len(trial.puzzle.turns), trial.expected) for trial in known}
        return f"print(time if (n, l, time) in {games} else 0)"

    assert is_refused(proposing(overfitted))


def test_an_edit_that_adds_a_blocker_is_refused(proposing):
    assert is_refused(proposing(f"{ANSWER}; exit(1)"))


def test_an_edit_that_fails_one_of_the_users_own_cases_is_refused(proposing):
    own = Puzzle(97, (), (Turn(13, "D"),))
    ending = "print(time + (n == 97 and turns == [(13, 'D')]))"
    assert ending in proposing(ending).fix.source
    assert is_refused(proposing(ending, own_cases=[own]))
