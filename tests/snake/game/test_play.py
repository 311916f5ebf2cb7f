from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snake_debug.snake.cases.files import read_path
from snake_debug.snake.cases.saving import save
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.live import LiveGame, random_board
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.puzzle import DIALECTS, DIRECTIONS, Puzzle, Turn, neighbour
from tests.support.naive import SAMPLE_1, simulate, wandering_puzzle

# A direction is an arrow key, "." a tick, "<" Backspace, and "+" a tick that keeps off the walls.
KEYS = st.text("ESWN...<++++++++", min_size=10, max_size=80)


def play(live, keys):
    """What the player saw in each second that was not taken back."""
    seen = [live.state]
    for key in keys:
        if key in DIRECTIONS:
            live.press(key)
        elif key == "<":
            live.take_back()
            del seen[live.second + 1 :]
        elif not live.over:
            if key == "+":
                keep_off_the_walls(live)
            live.step()
            seen.append(live.state)
    return seen


def keep_off_the_walls(live):
    live.drop_keys()
    for way in Random(live.second).sample(DIRECTIONS, 4):
        ahead = neighbour(live.state.head, way)
        if 0 < min(ahead) <= max(ahead) <= live.board.size and live.press(way):
            return


def picture(state):
    return state.second, state.snake, state.apples, state.freed, state.hit


def empty(size=9, dialect="baekjoon"):
    return LiveGame(Puzzle(size, (), (), dialect))


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.quick_rows(1)
def test_any_keys_save_as_a_legal_input_that_replays_the_same_game(dialect, tmp_path):
    ends = set()

    @settings(max_examples=300)
    @given(st.integers(2, 6), st.integers(0, 99), KEYS)
    def check(size, seed, keys):
        live = LiveGame(random_board(size, seed % (size * size), seed, dialect))
        seen = play(live, keys)
        save(tmp_path / "game.in", live.puzzle().text(), replace=True)
        [case] = read_path(tmp_path / "game.in")
        replay = record(case.puzzle)
        assert breaches(case.puzzle) == []
        assert [picture(replay[state.second]) for state in seen] == list(map(picture, seen))
        plain = simulate(case.puzzle)[: len(seen)]
        assert [tuple(snake) for snake, *_ in plain] == [state.snake for state in seen]
        if live.over:
            assert (list(replay), replay.answer) == (list(live.recording()), live.second)
            assert replay.end == seen[-1].end
        else:
            assert live.recording().end is None
        ends.add(seen[-1].end)

    check()
    assert ends == {None, "wall", "body"}


@given(st.integers(0, 99), KEYS)
def test_a_classic_game_replays_with_the_same_food(seed, keys):
    live = LiveGame.classic_game(5, seed)
    seen, recording = play(live, keys), live.recording()
    assert list(map(picture, recording)) == list(map(picture, seen))
    assert all(narrate(recording, second) for second in range(len(recording)))
    resumed = LiveGame.taken_over(recording, recording.last_move)
    assert picture(resumed.state) == picture(seen[recording.last_move])


def test_quick_keys_take_a_second_each_and_none_is_lost():
    seen = play(empty(), "..SWSE....")
    assert [state.head for state in seen[3:]] == [(2, 3), (2, 2), (3, 2), (3, 3)]


def test_a_held_key_does_not_delay_the_next_turn():
    assert play(empty(), ".EEEESSSSE..")[-1].head == (2, 3)


def test_baekjoon_moves_east_first_and_keeps_the_key_for_the_next_second():
    live = empty()
    assert [state.head for state in play(live, "S..")] == [(1, 1), (1, 2), (2, 2)]
    assert live.puzzle().turns == (Turn(1, "D"),)


def test_only_codetree_may_reverse():
    assert play(empty(), "..W.")[-1].head == (1, 4)
    assert play(LiveGame.classic_game(9, 0), "W.")[-1].head == (1, 5)
    assert play(empty(dialect="codetree"), "..W.")[-1].head == (1, 2)


@pytest.mark.parametrize("seconds", [0, 2, 9])
def test_a_game_with_no_turn_gets_one_that_is_never_reached(seconds):
    live = empty()
    play(live, "." * seconds)
    replay = record(live.puzzle())
    assert (len(live.puzzle().turns), replay.turns, replay.answer) == (1, (), 9)


def test_a_long_run_becomes_commands_within_codetrees_limit():
    live = empty(300, "codetree")
    play(live, "." * 250)
    assert live.puzzle().turns == (Turn(100, "R"), Turn(100, "R"), Turn(50, "R"))


def test_a_crash_can_be_taken_back():
    live = empty()
    play(live, ".N.<S.")
    assert (live.over, live.state.head, live.puzzle().turns) == (False, (2, 2), (Turn(1, "D"),))


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_game_taken_over_at_any_second_goes_on_as_the_replay_does(dialect):
    rng = Random(6)
    for _ in range(60):
        recording = record(wandering_puzzle(rng, dialect))
        for second in range(len(recording) + 1):
            live, at = LiveGame.taken_over(recording, second), min(second, recording.last_move)
            assert live.state[:4] == recording[at][:4]
            assert not live.over
            if at < recording.last_second:
                live.step()
                assert picture(live.state) == picture(recording[at + 1])


@pytest.mark.parametrize(
    ("keys", "head", "turns"),
    [
        ("E.", (1, 5), "7 D"),
        ("W.", (2, 4), "3 D"),
        ("SW..", (2, 3), "3 D 4 D"),
        ("N.", (1, 4), "3 L"),
    ],
)
def test_a_turn_that_has_yet_to_show_can_be_changed(keys, head, turns):
    live = LiveGame.taken_over(record(SAMPLE_1), 3)
    assert play(live, keys)[-1].head == head
    assert " ".join(turn.text("baekjoon") for turn in live.puzzle().turns) == turns


def test_only_the_classic_game_speeds_up():
    judges = LiveGame(random_board(5, 24, 0, "baekjoon"))
    classic = next(
        live
        for seed in range(99)
        if (live := LiveGame.classic_game(5, seed)).state.apples == ((1, 5),)
    )
    for live in (judges, classic):
        live.step()
    assert judges.score == classic.score == judges.pace == 1 < classic.pace


def test_a_seed_fixes_the_board():
    boards = [random_board(15, 15, seed, "baekjoon") for seed in (1, 1, 2)]
    assert boards[0] == boards[1] != boards[2]
