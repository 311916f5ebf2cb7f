from collections import Counter
from random import Random

import pytest

from snake_debug.snake.game.engine import Game, answer, record
from snake_debug.snake.game.puzzle import DIALECTS, Puzzle, Turn
from snake_debug.snake.game.rules import classic_rules
from tests.support.naive import LONGEST, SAMPLE_1, simulate, wandering_puzzle
from tests.support.tiers import tiers


@pytest.mark.parametrize("dialect", DIALECTS)
@tiers("games", 300, 1500)
def test_every_second_equals_the_naive_simulator(dialect, games):
    rng, ends = Random(1), Counter()
    for _ in range(games):
        puzzle = wandering_puzzle(rng, dialect)
        if rng.random() < 0.1:
            puzzle = puzzle._replace(apples=((1, 1), *puzzle.apples, *puzzle.apples[:1]))
        recording = record(puzzle)
        seen = [(list(s.snake), s.direction, set(s.apples), s.end) for s in recording]
        assert seen == simulate(puzzle), puzzle.text()
        assert recording.answer == answer(puzzle) == len(seen) - 1
        ends[recording.end] += 1
    assert len(ends) == (3 if dialect == "codetree" else 2)
    assert min(ends.values()) > games // 15


def test_the_first_sample_second_by_second():
    recording = record(SAMPLE_1)
    assert recording[3].events == ("turn",)
    assert recording[4].freed == (1, 4)
    assert recording[5][:7] == (5, ((2, 4), (3, 4)), "S", ((2, 5), (5, 3)), ("apple",), None, None)
    assert (recording[-1].end, recording[-1].hit) == ("wall", (7, 4))
    assert recording.event_seconds == (0, 3, 5, 9)
    with pytest.raises(IndexError):
        recording[10]


def test_the_longest_legal_game():
    recording = record(LONGEST)
    assert recording.answer == 10_000
    assert len(recording[-1].snake) == 100


def test_a_game_past_the_limit_is_cut_off():
    recording = record(LONGEST, limit=500)
    assert (recording.end, recording.answer, recording.last_second) == ("endless", None, 500)


def test_no_commands_end_the_game_at_second_0():
    assert record(Puzzle(1, (), (), "codetree"))[0].end == "commands"


def test_a_snapshot_does_not_change_when_the_game_goes_on():
    game = Game(SAMPLE_1)
    game.advance(4)
    snapshot = game.recording()
    before = list(snapshot)
    game.finish()
    assert list(snapshot) == before
    assert len(before) == 5


def test_the_console_game_starts_long_and_serves_one_food():
    recording = record(Puzzle(8, (), (Turn(3, "R"),), "codetree"), classic_rules(seed=3))
    assert recording[0].snake == ((1, 1), (1, 2), (1, 3), (1, 4))
    assert all(len(s.apples) == 1 and s.apples[0] not in s.snake for s in recording)
