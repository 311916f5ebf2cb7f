"""Learners' programs: the second, the line, and what is said of it."""

import pytest

from snake_debug.investigation.diagnosis.diagnose import diagnose
from snake_debug.investigation.pipeline import Investigation
from snake_debug.output.text.check import check_lines
from snake_debug.output.text.divergence import diff_lines
from snake_debug.output.text.fix import fix_lines
from snake_debug.programs.languages.loading import load_program
from tests.support.naive import SAMPLE_1
from tests.support.paths import LEARNERS, SOLUTIONS
from tests.support.sources import line_of, write
from tests.support.styles import TOOLS, needs_tool, puzzle

OTHERS = sorted(path for path in SOLUTIONS.glob("*/*") if path.suffix in TOOLS)
LEFT, RIGHT = puzzle(3, "", "1L"), puzzle(2, "", "1D")
RING = puzzle(2, "1,2 2,1 2,2", "1D 2D 3D")
BACK = puzzle(2, "1,2", "1R 2L", "codetree")
CHASE = puzzle(2, "1,2 2,1", "1R 1L 1D 2U", "codetree")
THREE_PARTS = """\
n, m, k = map(int, input().split())
apples = [[int(word) - 1 for word in input().split()] for _ in range(m)]
ways = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
moves = [ways[letter] for letter, p in (input().split() for _ in range(k)) for _ in range(int(p))]

def step(dr, dc):
    parts = [[snake[0][0] + dr, snake[0][1] + dc], *snake[1:]]
    last = parts[-1]
    if parts[0] in parts[1:] or not (0 <= min(parts[0]) and max(parts[0]) < n):
        return False
    parts[1:] = parts[:-1]
    if parts[0] in apples:
        apples.remove(parts[0])
        parts.append(last)
    snake[:] = parts
    return True

snake = [[0, 0], [0, 0], [0, 0]]
time = 0
for dr, dc in moves:
    time += 1
    if not step(dr, dc):
        break
print(time)
"""


def loaded(path):
    needs_tool(path.suffix)
    return load_program(path)


def words(lines):
    return " ".join(" ".join(line.text for line in lines).split())


# The program, the input, the first wrong second, the cause's line or else its own, and some words.
@pytest.mark.parametrize(
    ("name", "game", "second", "line", "said"),
    [
        ("lr_swapped.py", LEFT, 2, 22, "`c == 'D'` is false, and the snake then goes south"),
        ("break_inner_loop_only.py", puzzle(2, "", "3D"), 2, 32, "`y >= n` on line 17 is true"),
        ("codetree/flag_then_move.py", BACK, 2, 16, "`head in body` is true, and the game ends"),
        ("turn_result_dropped.py", LEFT, 2, 52, "This line runs at the turn '1 L'"),
        ("string_sorted_turns.py", puzzle(4, "", "2L 10D"), 3, 33, "turns[idx][0] = '10'"),
        ("aliased_head.py", RING, 1, 14, "self.head itself"),
        ("counter_as_head.py", puzzle(2, "", "1L"), 2, 13, "only its head, r, c"),
        ("stamps_no_body.py", puzzle(2, "", "1D 2D"), 3, 11, "only its head, r, c"),
        ("dies_at_once.py", puzzle(2, "", "1L"), 1, 10, "ends at a test of (2,1)"),
        ("helper_turn.py", puzzle(3, "", "1D"), 2, 6, "keeps going east instead of south"),
        ("readline_newline.py", RIGHT, 2, 31, "turns[t] = 'D\\n'"),
        ("codetree/helper_blamed.py", BACK, 2, 17, "`head in body` is true"),
        ("codetree/head_mark_erased.py", CHASE, 4, 20, "mark[1][1] becomes 0"),
        ("starts_south.cpp", LEFT, 1, 4, "Your head goes to (2,1)"),
        ("front_back.cpp", puzzle(3, "1,2", "5D"), 2, 22, "seems to be worked out here"),
        ("java_alias/Main.java", RING, 1, 36, "itself"),
        ("java_equals/Main.java", RIGHT, 2, 44, "is false"),
    ],
)
@pytest.mark.quick_rows(3)
def test_the_second_and_the_line(name, game, second, line, said):
    diagnosis = diagnose(loaded(LEARNERS / name), game)
    found = diagnosis.divergence
    assert (found.second, (found.cause or found).line) == (second, line)
    assert said in words(diff_lines(diagnosis))


def test_a_comparison_typed_for_an_assignment_is_not_taken_for_the_collision_test(tmp_path):
    unmarked = "    if eats:\n        board[r][c] == 2\n    else:\n        board[r][c] = 2\n"
    program = write(tmp_path, "py", ("    board[r][c] = 2\n", unmarked))
    found = diagnose(program, puzzle(3, "1,2 1,3 2,2", "2D 3D 4D")).divergence
    assert (found.second, found.line) == (5, line_of(program, "if board[r][c] == 2"))


def test_a_body_that_starts_too_long_is_not_read_backwards_as_one_head_ahead(tmp_path):
    found = diagnose(write(tmp_path, "py", source=THREE_PARTS), puzzle(2, "", "1R 2L", "codetree"))
    assert found.is_wrong
    assert not (found.recognition and found.recognition.snake.ahead)


def test_a_program_with_no_body_and_half_a_head_is_not_drawn():
    diagnosis = diagnose(load_program(LEARNERS / "first_leg_only.py"), SAMPLE_1)
    assert (diagnosis.replay, diagnosis.divergence) == (None, None)
    assert "No snake was recognised" in words(diff_lines(diagnosis))


@pytest.mark.parametrize(
    ("name", "line", "edit", "reason"),
    [
        ("tuple_start.py", 6, "deque([[0, 0]])", "A tuple and a list"),
        ("last_leg_nn.py", 7, "until = 10001", "too small"),
        ("short_sentinel.py", 6, '["10001", "D"]', "too small"),
        ("string_sorted_turns.py", 11, "(int(x), c)", "sorts like one"),
        ("readline_newline.py", 12, "input().split()", "line end"),
        ("helper_turn.py", 6, "global d", "`global`"),
    ],
)
@pytest.mark.exhaustive
def test_an_edit_proves_the_suspect_and_stays_hidden(proving, name, line, edit, reason):
    investigation = Investigation(load_program(LEARNERS / name), budget=300)
    snapshot = investigation.prove_suspect(investigation.run())
    assert snapshot.suspect[:2] == (line, True)
    report = words(check_lines(snapshot))
    assert f"Look at line {line} first. One small edit" in report and edit not in report
    said = words(fix_lines(snapshot.fix, snapshot.program))
    assert edit in said and reason in said


@pytest.mark.exhaustive
def test_the_mended_program_shows_a_snake_that_the_bug_hides(proving):
    right = load_program(SOLUTIONS / "grid_of_times.py")
    wrong = right.with_source(right.text.replace("x += moves[d][1]", "x -= moves[d][1]"))
    investigation = Investigation(wrong, budget=300)
    checked = investigation.run()
    assert checked.diagnosis.recognition is None
    assert investigation.prove_suspect(checked).diagnosis.divergence.second == 1


@pytest.mark.exhaustive
def test_points_of_x_and_y_that_start_southwards_are_wrong_in_the_first_second(proving):
    right = load_program(SOLUTIONS / "objects.py")
    wrong = right.with_source(right.text.replace("self.facing = 0", "self.facing = 1"))
    found = Investigation(wrong, budget=300).diagnose_input(SAMPLE_1)
    assert (found.divergence.second, found.recognition.snake.frame.swapped) == (1, True)


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", OTHERS, ids=lambda path: path.name)
def test_the_whole_snake_of_every_other_language_is_recognised(path):
    diagnosis = diagnose(loaded(path), CHASE if "codetree" in path.name else SAMPLE_1)
    assert diagnosis.recognition.proven and diagnosis.recognition.snake.shape != "head"
    assert (diagnosis.divergence, diagnosis.is_wrong) == (None, False)
