import pytest

from snake_debug.investigation.diagnosis.diagnose import Known, diagnose
from snake_debug.investigation.diagnosis.recognition.hints import parse_hints
from snake_debug.investigation.diagnosis.statements import renumbered
from snake_debug.messages import UserError
from snake_debug.snake.game.puzzle import FROM_ONE, FROM_ZERO
from tests.support.naive import LONGEST, SAMPLE_1
from tests.support.styles import mended, program, puzzle

STYLE = "deque_and_grid"
RING = puzzle(4, "1,2 2,2 2,1", "1D 2D 3D")


def text(found, line):
    return found.program.lines[line - 1].strip()


def test_a_value_links_back_to_the_line_that_set_it():
    found = diagnose(program(STYLE, ("board[0][0] = 2\n", "")), RING)
    links = {held.text: held.since for held in found.divergence.values}
    assert text(found, links["board[nx][ny]"].line).startswith("board = [[0]")
    assert (text(found, links["nx"].line), links["nx"].second) == ("nx = x + dx[d]", 4)


def test_the_run_is_compared_with_the_mended_one():
    wrong = program(STYLE, ("(d + 1) % 4 if", "(d + 2) % 4 if"))
    assert diagnose(wrong, SAMPLE_1).divergence.cause is None
    found = diagnose(wrong, SAMPLE_1, known=mended(STYLE, wrong))
    cause = found.divergence.cause
    assert text(found, cause.at.line).startswith("d = (d + 2)")
    assert str(cause.message) == "After second 3, d is 2. With the edit it is 1."


def test_another_order_is_marked_only_by_a_slip():
    turn = '    if time in turns:\n        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4\n'
    # It turns at the top of the next pass, which is right, and prints one too many.
    on_top = (turn, ""), ("    time += 1\n", turn + "    time += 1\n")
    right_order = program(STYLE, *on_top, ("print(time)", "print(time + 1)"))
    [as_run] = diagnose(right_order, puzzle(2, "", "1L 2L")).divergence.seconds
    assert ([event.phase for event in as_run.events][:2], as_run.marks) == (["turn", "clock"], ())

    early = program(STYLE, (turn, ""), ("    time += 1\n", "    time += 1\n" + turn))
    found = diagnose(early, puzzle(2, "", "1L"), known=Known(slips=[("turn-early",)]))
    assert [mark.event.phase for mark in found.divergence.seconds[-1].marks] == ["turn"]


def test_a_snake_gets_a_second_only_if_it_plays_some_known_game():
    def shifted(cell):
        roomy = "[0] * n for _ in range(n)", "[0] * 20 for _ in range(20)"
        return diagnose(program(STYLE, ("[r - 1][c - 1]", cell), roomy), puzzle(4, "1,2", "9D"))

    by_a_slip, by_none = shifted("[r][c]"), shifted("[r + 1][c + 1]")
    assert (by_a_slip.recognition.proof.source, by_a_slip.divergence.second) == ("slip", 1)
    assert not (by_none.recognition and by_none.recognition.has_body)


def test_a_column_that_counts_the_seconds_is_no_direction_and_no_index():
    found = diagnose(program(STYLE, ("(d - 1) % 4", "d")), SAMPLE_1).recognition
    assert (found.snake.watched, found.direction) == (("snake",), None)


def test_a_commands_length_is_no_direction():
    # With its apples kept, it plays only the short games.
    edits = (
        ("    apples.discard((r, c))\n", ""),
        ("    for _ in range(int(count)):", "    count = int(count)\n    for _ in range(count):"),
    )
    found = diagnose(program("codetree", *edits), puzzle(3, "", "2R", "codetree"))
    assert found.recognition.direction.key.endswith("letter")


def test_only_a_sequence_has_its_head_at_one_end():
    both = program(
        STYLE,
        ("snake = deque([(0, 0)])", "snake = deque([(0, 0)])\ncells = {(0, 0)}"),
        ("snake.popleft()", "snake.popleft()\n        cells.remove((tx, ty))"),
        ("snake.append((nx, ny))", "snake.append((nx, ny))\n    cells.add((nx, ny))"),
    )
    for name, said in [("snake", "snake: snake, head last"), ("cells", "snake: cells")]:
        found = diagnose(both, RING, hints=parse_hints(f"snake={name}")).recognition
        assert str(found.description[0]) == said


def test_what_a_helper_is_handed_is_neither_the_clock_nor_the_snake():
    helper = (
        ("n = int(", "def is_due(time, snake):\n    return time in turns\n\n\nn = int("),
        ("    if time in turns:", "    if is_due(time, snake):"),
    )
    assert diagnose(program(STYLE, *helper), RING).recognition.clock == "time"
    # Before each move, the list of a snake that starts one ahead is the judge's after it.
    ahead = program("objects", ("[Point(1, 1)]", "[Point(2, 1)]"))
    assert diagnose(ahead, RING).recognition is None


def test_a_first_head_before_the_loop_is_told_from_a_wrong_start_by_the_answer():
    one_ahead = program("one_head_ahead", ("[(1, 1)]", "[(1, 2)]"))
    assert diagnose(one_ahead, RING).recognition is None


def test_two_separate_numbers_are_written_in_the_order_of_the_board():
    found = diagnose(program("parallel_lists", ("xs, ys = [1], [1]", "ys, xs = [1], [1]")), RING)
    assert (found.numbering, str(found.recognition.description[0])) == (
        FROM_ONE,
        "snake: xs, ys, head last",
    )


def test_an_edit_cannot_lend_an_opening_pass_to_a_program_that_moves_in_it():
    wrong = program("tests_at_the_top", ("x = y = d = time = 0", "y = d = time = 0\nx = 1"))
    found = diagnose(wrong, puzzle(4, "", "9D"), known=mended("tests_at_the_top", wrong))
    assert (found.recognition.proof.source, found.divergence) == ("edit", None)


def test_a_call_that_ends_the_program_leads_back_to_its_test():
    leaving = ("n = int(", "def give_up():\n    print(time)\n    exit()\n\n\nn = int(")
    wrong = program(STYLE, leaving, ("ny >= n:\n        break", "ny >= n - 1:\n        give_up()"))
    assert diagnose(wrong, puzzle(3, "", "9D")).divergence.shown.text == "ny >= n - 1"


def test_a_named_snake_is_taken_on_the_users_word():
    never_sheds = program(STYLE, ("tx, ty = snake.popleft()", "tx, ty = 0, 0"))
    found = diagnose(never_sheds, SAMPLE_1, hints=parse_hints("snake=snake"))
    assert (found.recognition.proof, found.divergence.second) == (None, 1)


def test_cells_in_a_message_can_count_from_zero():
    message = diagnose(program(STYLE, ("board[0][0] = 2\n", "")), RING).divergence.message
    assert "(1,1)" in str(message) == renumbered(FROM_ONE, message)
    assert "(0,0)" in renumbered(FROM_ZERO, message)


@pytest.mark.exhaustive
def test_an_endless_loop_keeps_its_recording():
    stuck = ("    x, y = nx, ny\n", "    x, y = nx, ny\n    while time == 5:\n        pass\n")
    wrong = program(STYLE, stuck)
    found = diagnose(wrong, SAMPLE_1, known=mended(STYLE, wrong))
    assert (found.ending.kind, found.divergence.kind) == ("timeout", "endless")
    assert text(found, found.divergence.line) == "while time == 5:"
    assert found.replay[4].snake == ((2, 4),)


def test_an_input_outside_the_judges_limits_gives_no_divergence():
    found = diagnose(program(STYLE), puzzle(3, "1,1", "1D 2D 3D"))
    assert (found.aligned, found.divergence, found.is_wrong) == (True, None, False)
    assert found.notes


def test_a_stale_grid_in_a_right_program_is_not_taken_for_its_snake():
    stale = (
        ("    if board[nx][ny] == 2:", "    if (nx, ny) in snake:"),
        ("    if board[nx][ny] == 0:", "    if board[nx][ny] != 1:"),
        ("        board[tx][ty] = 0\n", ""),
    )
    found = diagnose(program(STYLE, *stale), puzzle(6, "1,3", "3D 5D 7D 9D"))
    assert (found.recognition.snake.keys, found.divergence) == (("snake",), None)


def test_the_user_can_correct_the_recognition():
    found = diagnose(program(STYLE), SAMPLE_1, hints=parse_hints("snake=board clock=none"))
    assert (found.recognition.snake.keys, found.recognition.clock) == (("board",), None)
    assert found.divergence is None
    for hints, cause in [("snake=tail", "tail"), ("snake=dx", "snake"), ("origin=2", "0 or 1")]:
        with pytest.raises(UserError, match=cause):
            diagnose(program(STYLE), SAMPLE_1, hints=parse_hints(hints))


@pytest.mark.exhaustive
def test_any_second_of_the_longest_game_has_its_lines_and_variables():
    steps = diagnose(program(STYLE), LONGEST).steps
    step = steps.span(9_000).start
    assert steps.last_tick == 10_000 and steps.tick(step) == 9_000
    assert steps.tick(steps.last_change(steps.span(9_000).stop - 1, "time")) == 9_000
    assert {variable.name: variable.text for variable in steps.variables(step + 1)}[
        "time"
    ] == "9000"


def test_a_turn_in_a_pass_of_its_own_shows_in_its_own_second():
    late = (
        "        continue\n",
        "        if turns:\n            continue\n",
    )
    replay = diagnose(program("head_apart", late), RING).replay
    assert [replay[second].direction for second in range(4)] == ["E", "S", "W", "N"]


def test_a_local_hides_the_global_of_its_name():
    source = "x = 1\ndef show(x):\n    print(x)\nshow(2)\n"
    steps = diagnose(program(STYLE).with_source(source), SAMPLE_1).steps
    inside = steps.to_lines(0, [3])
    assert [(one.name, one.text) for one in steps.variables(inside)] == [("x", "2")]


@pytest.mark.exhaustive
def test_a_program_that_needs_windows_line_ends_is_traced_with_them():
    split = "input = iter(open(0, 'rb').read().decode().split('\\r\\n')).__next__\nn ="
    found = diagnose(program(STYLE, ("n =", split)), SAMPLE_1)
    assert (found.answer, found.divergence) == (9, None)
