"""Snakes that are hard to read, and those of the other languages."""

import pytest

from snake_debug.investigation.diagnosis.diagnose import diagnose
from snake_debug.investigation.pipeline import Investigation
from snake_debug.output.text.divergence import diff_lines
from snake_debug.programs.languages.loading import load_program
from tests.support.naive import SAMPLE_1
from tests.support.paths import LEARNERS, SOLUTIONS
from tests.support.sources import line_of, write
from tests.support.styles import TOOLS, needs_tool, puzzle

OTHERS = sorted(path for path in SOLUTIONS.glob("*/*") if path.suffix in TOOLS)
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


def test_a_comparison_typed_for_an_assignment_is_not_taken_for_the_collision_test(tmp_path):
    unmarked = "    if eats:\n        board[r][c] == 2\n    else:\n        board[r][c] = 2\n"
    program = write(tmp_path, "py", ("    board[r][c] = 2\n", unmarked))
    found = diagnose(program, puzzle(3, "1,2 1,3 2,2", "2D 3D 4D")).divergence
    assert (found.second, found.kind) == (5, "missed-body")
    assert found.line != line_of(program, "        board[r][c] == 2")


def test_a_body_that_starts_too_long_is_not_read_backwards_as_one_head_ahead(tmp_path):
    found = diagnose(write(tmp_path, "py", source=THREE_PARTS), puzzle(2, "", "1R 2L", "codetree"))
    assert found.is_wrong
    assert not (found.recognition and found.recognition.snake.ahead)


def test_a_program_with_no_body_and_half_a_head_is_not_drawn():
    diagnosis = diagnose(load_program(LEARNERS / "first_leg_only.py"), SAMPLE_1)
    assert (diagnosis.replay, diagnosis.divergence) == (None, None)
    assert "No snake was recognised" in words(diff_lines(diagnosis))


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
    found = Investigation(wrong, budget=300).diagnose_input(SAMPLE_1).diagnosis
    assert (found.divergence.second, found.recognition.snake.frame.swapped) == (1, True)


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", OTHERS, ids=lambda path: path.name)
def test_the_whole_snake_of_every_other_language_is_recognised(path):
    diagnosis = diagnose(loaded(path), CHASE if "codetree" in path.name else SAMPLE_1)
    assert diagnosis.recognition.follows_reference and diagnosis.recognition.has_body
    assert (diagnosis.divergence, diagnosis.is_wrong) == (None, False)
