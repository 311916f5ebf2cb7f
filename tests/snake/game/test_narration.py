from itertools import pairwise

import pytest
from hypothesis import strategies as st

from snake_debug.messages import set_language
from snake_debug.snake.game.comparison import difference, first_difference
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.phases import Cursor, frame, phases, step_phase
from snake_debug.snake.game.puzzle import Puzzle, Turn
from snake_debug.snake.game.slips.catalogue import slip_names, slipped_rules
from tests.support.naive import SAMPLE_1, wandering_puzzle
from tests.support.tiers import given_in_tiers

RING = ((1, 2), (2, 2), (2, 1))
BITES_ITS_TAIL = Puzzle(2, RING, (Turn(1, "D"), Turn(2, "D"), Turn(3, "D")))
CHASES_ITS_TAIL = Puzzle(2, RING, tuple(Turn(1, letter) for letter in "RDLUR"), "codetree")
PUZZLES = st.builds(wandering_puzzle, st.randoms(), st.sampled_from(["baekjoon", "codetree"]))


@pytest.mark.parametrize(
    ("puzzle", "second", "words"),
    [
        (SAMPLE_1, 0, ["econd 0"]),
        (SAMPLE_1, 3, ["3 D", "second 4"]),
        (SAMPLE_1, 4, ["3 D", "south"]),
        (SAMPLE_1, 5, ["tail stays at (2,4)"]),
        (SAMPLE_1, 9, ["(7,4)", "counts"]),
        (BITES_ITS_TAIL, 4, ["tail", "(1,1)", "counts"]),
        (CHASES_ITS_TAIL, 4, ["tail", "(1,1)"]),
    ],
)
def test_the_classic_confusions_are_cleared_up(puzzle, second, words):
    sentence = narrate(record(puzzle), second)
    assert [word for word in words if word not in sentence] == []


@given_in_tiers(25, 100, PUZZLES, st.sampled_from(["en", "ko"]))
def test_phases_lead_from_each_second_to_the_next_and_back(puzzle, language):
    set_language(language)
    game = record(puzzle)
    last = min(game.last_second, 30)
    stops = [
        Cursor(second, phase)
        for second in range(last + 1)
        for phase in (*phases(game, second), None)
    ]
    for before, after in pairwise(stops):
        assert step_phase(game, before, 1, game.last_second) == after
        assert step_phase(game, after, -1, game.last_second) == before
        assert "None" not in narrate(game, *after)
        if after.phase is None:
            assert frame(game, after) == game[after.second]
        elif after.phase == "advance":
            assert frame(game, after).snake == game[after.second - 1].snake


@given_in_tiers(25, 100, PUZZLES, st.data())
def test_the_first_difference_is_the_one_that_a_full_scan_finds(puzzle, data):
    name = data.draw(st.sampled_from(slip_names(puzzle.dialect)))
    judge, slipped = record(puzzle), record(puzzle, slipped_rules([name], puzzle.dialect), 2_000)
    seconds = range(max(judge.last_second, slipped.last_second) + 1)
    scanned = next((second for second in seconds if difference(judge, slipped, second)), None)
    assert first_difference(judge, slipped) == scanned
