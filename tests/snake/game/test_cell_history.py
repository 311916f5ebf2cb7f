from itertools import product
from random import Random

import pytest

from snake_debug.snake.game.cell_history import cell_history, laid_second
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import Puzzle, Turn
from snake_debug.snake.game.rules import classic_rules
from snake_debug.snake.game.slips.catalogue import slipped_rules
from tests.support.naive import SAMPLE_1, wandering_puzzle
from tests.support.tiers import tiers


def test_the_apple_cell_of_the_first_sample():
    history = cell_history(record(SAMPLE_1), (3, 4))
    assert [(visit.second, str(visit.message)) for visit in history] == [
        (5, "the head enters"),
        (5, "the apple is eaten"),
        (7, "the tail leaves"),
    ]


def test_the_start_a_wall_and_cells_never_visited():
    recording = record(SAMPLE_1)
    assert cell_history(recording, (1, 1)) == [(0, "start"), (1, "left")]
    assert cell_history(recording, (7, 4)) == [(9, "hit")]
    assert cell_history(recording, (6, 6)) == cell_history(recording, (0, 10)) == []
    assert laid_second(recording) is None


def seen_in_the_states(recording, cell):
    for state in recording:
        moved = 0 < state.second <= recording.last_move
        new_food = state.second == 0 or "apple" in state.events
        happened = {
            "start": state.second == 0 and cell in state.snake,
            "left": state.freed == cell,
            "served": recording.rules.food_seed is not None and new_food and cell in state.apples,
            "entered": moved and state.head == cell,
            "eaten": state.head == cell and "apple" in state.events,
            "hit": state.hit == cell,
        }
        yield from ((state.second, kind) for kind in happened if happened[kind])


@pytest.mark.parametrize("dialect", ["baekjoon", "codetree"])
@pytest.mark.parametrize("slip", ["", "neck-cleared", "no-body-check", "never-grows", "apple-kept"])
@tiers("games", 10, 40)
def test_the_history_agrees_with_the_states(slip, dialect, games):
    rng = Random(4)
    for _ in range(games):
        puzzle = wandering_puzzle(rng, dialect, 4)
        recording = record(puzzle, slipped_rules(slip.split(), dialect))
        for cell in product(range(puzzle.size + 2), repeat=2):
            assert cell_history(recording, cell) == list(seen_in_the_states(recording, cell))


def test_the_console_game_starts_on_four_cells_and_serves_food():
    laps = tuple(Turn(3, letter) for letter in "DLURDLUR")
    kinds = set()
    for seed in range(20):
        recording = record(Puzzle(4, (), laps, "codetree"), classic_rules(seed))
        for cell in product(range(1, 5), repeat=2):
            history = cell_history(recording, cell)
            assert history == list(seen_in_the_states(recording, cell))
            kinds |= {visit.kind for visit in history}
    assert kinds >= {"start", "served", "eaten", "left"}


def test_a_body_collision_leads_to_the_latest_visit():
    rng, seconds = Random(5), set()
    for _ in range(400):
        recording = record(wandering_puzzle(rng, largest=4))
        if recording.end == "body":
            laid, hit = laid_second(recording), recording[-1].hit
            assert laid == max(state.second for state in recording if state.head == hit)
            seconds.add(laid)
    assert 0 in seconds and len(seconds) > 5
