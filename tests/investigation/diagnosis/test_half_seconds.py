"""What is said of the inside of a second, where a reading is not proven."""

from snake_debug.investigation.diagnosis.diagnose import Known, diagnose
from snake_debug.investigation.diagnosis.statements import Moved
from tests.support.styles import program, puzzle

STYLE = "deque_and_grid"
RING = puzzle(4, "1,2 2,2 2,1", "1D 2D 3D")
UNMARKED_START = "board[0][0] = 2\n", ""
NEAR_WALL = "ny >= n:", "ny >= n - 1:"


def moves(found):
    events = found.divergence.seconds[-1].events
    return [(one.phase, one.cell) for one in events if isinstance(one, Moved)]


def test_a_snake_that_is_built_anew_loses_no_tail_on_the_way():
    rebuilt = (
        ("    time += 1\n", "    time += 1\n    old = list(snake)\n    snake.clear()\n"),
        ("    if board[nx][ny] == 0:\n", "    snake.extend(old)\n    if board[nx][ny] == 0:\n"),
    )
    found = diagnose(program(STYLE, *rebuilt, NEAR_WALL), puzzle(4, "1,2", "9D"))
    assert (found.divergence.second, found.divergence.kind, moves(found)) == (3, "ended", [])
    assert found.replay[3].snake == ((1, 2), (1, 3))


def test_a_slot_that_is_still_to_be_filled_is_no_head():
    slot = (
        ("    time += 1\n", "    time += 1\n    snake.append((9, 9))\n"),
        ("    snake.append((nx, ny))\n", "    snake[-1] = (nx, ny)\n"),
    )
    found = diagnose(program(STYLE, *slot, NEAR_WALL), puzzle(4, "", "9D"))
    assert (found.divergence.second, moves(found)) == (3, [])
    assert found.replay[3].snake == ((1, 3),)


def test_of_a_test_for_each_way_only_that_of_this_move_is_singled_out():
    test = "    if board[nx][ny] == 2:\n        break\n"
    for_each_way = "".join(
        f"    if d == {way} and board[nx][ny] == 2:\n        break\n" for way in range(4)
    )
    found = diagnose(program(STYLE, (test, for_each_way), UNMARKED_START), RING)
    assert found.divergence.shown.test.text == "d == 3 and board[nx][ny] == 2"


def test_an_end_that_may_belong_to_the_last_move_is_only_a_bound():
    # It never turns and its wall stands too near, so no known game shows how it ends one.
    on_top = (
        ("while True:\n", "while True:\n    if parts[0][1] > n - 1:\n        break\n"),
        ("if time in turns:", "if time < 0:"),
    )
    found = diagnose(program("moves_then_tests", *on_top), puzzle(3, "", "9D")).divergence
    assert (found.second, found.at_latest, found.shown.text) == (3, True, "parts[0][1] > n - 1")


def test_a_head_alone_is_not_said_to_enter_the_cell_that_ended_the_game():
    never_sheds = ("tx, ty = snake.popleft()", "tx, ty = 0, 0"), ("print(time)", "print(time + 1)")
    found = diagnose(program(STYLE, *never_sheds), puzzle(2, "", "9D"))
    assert (found.recognition.has_body, found.divergence.second, moves(found)) == (False, 2, [])
    assert found.replay[2].snake == ((1, 2),)


def test_the_tail_is_seen_to_leave_the_cell_that_the_head_has_entered():
    moves_first = (
        ("    if board[nx][ny] == 2:\n        break\n", ""),
        ("    snake.append((nx, ny))\n", ""),
        (
            "    if board[nx][ny] == 0:\n",
            "    snake.append((nx, ny))\n    if board[nx][ny] != 1:\n",
        ),
    )
    found = diagnose(program(STYLE, *moves_first), RING)
    assert moves(found) == [("head", (1, 1)), ("tail", (1, 1))]


def test_an_aim_that_is_corrected_is_shown_again():
    again = "    # aim", "    ny = y\n    ny += dy[d]\n    # aim"
    found = diagnose(program(STYLE, again, NEAR_WALL), puzzle(4, "", "9D"))
    aims = [one.values for one in found.divergence.seconds[-1].events if one.phase == "aim"]
    assert aims == [(("nx", "0"),), (("ny", "3"),), (("ny", "2"),), (("ny", "3"),)]


def test_the_test_between_the_heads_move_and_the_tails_is_singled_out():
    moves_first = (
        ("    snake.append((nx, ny))\n", ""),
        (
            "    if board[nx][ny] == 2:\n",
            "    snake.append((nx, ny))\n    if board[nx][ny] == 2:\n",
        ),
    )
    found = diagnose(program(STYLE, *moves_first, UNMARKED_START), RING)
    assert found.divergence.shown.test.text == "board[nx][ny] == 2"


def test_a_loop_that_runs_out_is_no_late_test_of_the_last_move():
    outside = "parts[0][0] < 1 or parts[0][0] > n or parts[0][1] < 1 or parts[0][1] > n"
    wall = f"    if {outside}:\n        break\n"
    tests_late = (wall, ""), ("while True:\n", f"while time < max(turns):\n{wall}")
    found = diagnose(program("moves_then_tests", *tests_late), puzzle(4, "", "2L"))
    assert found.divergence.second == 3


def test_a_tail_that_leaves_after_the_test_is_not_called_early():
    lets_tail_pass = (
        "    if board[nx][ny] == 2:\n",
        "    if board[nx][ny] == 2 and (nx, ny) != snake[0]:\n",
    )
    sheds = "board[nx][ny] == 0:", "board[nx][ny] != 1:"
    found = diagnose(
        program(STYLE, lets_tail_pass, sheds), RING, known=Known(slips=[["tail-first"]])
    )
    assert ("tail", (1, 1)) in moves(found)
    assert found.divergence.seconds[-1].marks == ()
