"""The core against faulty programs. `python -m tests.support.mutation` tries them all."""

from random import Random

import pytest

from snake_debug.snake.cases.generating.trials import is_legal
from snake_debug.snake.game.puzzle import DIALECTS
from tests.support.mutation.limit_faults import RIGHT, limit_faults
from tests.support.mutation.mutants import mutants
from tests.support.mutation.programs import HELD_OUT, RightProgram, right_programs_of
from tests.support.mutation.reference import large_puzzle, small_puzzles
from tests.support.mutation.running import compiled, first_failure, run
from tests.support.mutation.scoring import Scorer
from tests.support.mutation.survivors import reason_for
from tests.support.naive import SAMPLE_1
from tests.support.tiers import tiers

QUICK = ("deque_and_grid", "loop_over_turns", "codetree_grid")


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.quick_rows(1)
def test_the_core_exposes_every_fault_at_a_limit(dialect):
    cases, faults = Scorer(RightProgram(dialect, RIGHT[dialect])).core, limit_faults(dialect)
    assert len(faults) > 90
    latest = []
    for name, source in faults.items():
        # Neighbouring faults tend to fail on one case, so trying that first saves long games.
        failing = first_failure(source, [*latest, *cases])
        assert failing, name
        latest = [case for case in cases if case[0] == failing]


@pytest.mark.parametrize("dialect", DIALECTS)
@tiers("count", 15, None)
def test_a_mutant_that_the_core_does_not_expose_is_right_for_a_stated_reason(dialect, count):
    tuned = [program for program in right_programs_of(dialect) if program.name not in HELD_OUT]
    for program in (program for program in tuned if program.name in QUICK or not count):
        scorer, every = Scorer(program), mutants(program.source)
        chosen = Random(0).sample(every, count or len(every))
        survivors = [mutant for mutant in chosen if not scorer.exposure(mutant.source, ["core"])]
        assert len(survivors) < len(chosen) / 4
        assert [str(mutant) for mutant in survivors if not reason_for(mutant)] == []


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_reference_inputs_are_legal(dialect):
    rng = Random(0)
    assert all(map(is_legal, small_puzzles(dialect)))
    assert all(is_legal(large_puzzle(rng, dialect)) for _ in range(20))


def test_a_program_is_stopped_by_steps_and_an_unchanged_one_is_no_mutant():
    assert run(compiled("while True: pass"), "", 50) == (None, 50)
    assert run(compiled(RIGHT["baekjoon"]), SAMPLE_1.text(), 500)[0] == "9"
    assert [mutant.source for mutant in mutants("print(1)")] == ["pass", "print(2)", "print(0)"]
