"""Snakes that are hard to read, and those of the other languages."""

import pytest

from snake_debug.investigation.diagnosis.diagnose import diagnose
from snake_debug.investigation.diagnosis.recognition.hints import parse_hints
from snake_debug.investigation.pipeline import Investigation
from snake_debug.output.text.divergence import diff_blocks
from snake_debug.output.text.lines import spaced
from snake_debug.programs.languages.loading import load_program
from tests.support.debugging import BITES_THE_START, WRONG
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


TWO_LISTS = """\
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
rows, cols, marked = [1], [1], [[0] * (n + 1) for _ in range(n + 1)]
r, c, dr, dc, time = 1, 1, 0, 1, 0
while True:
    time += 1
    r, c = r + dr, c + dc
    if not (0 < r <= n and 0 < c <= n) or marked[r][c]:
        break
    rows.append(r)
    cols.append(c)
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        old = cols.pop(0)
        marked[rows.pop(0)][old] = 0
    marked[r][c] = 1
    if str(time) in turns:
        dr, dc = (dc, -dr) if turns[str(time)] == "D" else (-dc, dr)
print(time)
"""


# Its corners hold the way that the snake went, and the test of the body misses them.
CORNERS = """\
n = int(input())
apples = {tuple(int(word) - 1 for word in input().split()) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
board = [[0] * n for _ in range(n)]
board[0][0] = 1
r = c = tr = tc = way = tail_way = time = 0
while True:
    time += 1
    r, c = r + WAYS[way][0], c + WAYS[way][1]
    if not (0 <= r < n and 0 <= c < n) or board[r][c] == 1:
        break
    board[r][c] = board[r][c] or 1
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        tail_way = board[tr][tc] - 10 if board[tr][tc] > 1 else tail_way
        board[tr][tc] = 0
        tr, tc = tr + WAYS[tail_way][0], tc + WAYS[tail_way][1]
    if str(time) in turns:
        way = (way + (1 if turns[str(time)] == "D" else 3)) % 4
        board[r][c] = 10 + way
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


def test_of_two_parallel_lists_only_a_line_that_completes_a_change_moves_the_snake(tmp_path):
    program = write(tmp_path, "py", source=TWO_LISTS)
    found = diagnose(program, puzzle(2, "1,2 2,1 2,2", "1D 2D 3D")).divergence
    moves = [event for event in found.seconds[-1].events if event.phase in ("head", "tail")]
    assert [(move.at.line, move.phase) for move in moves] == [(12, "head"), (17, "tail")]


def test_a_head_that_enters_a_marked_cell_is_drawn_there(tmp_path):
    game = puzzle(5, "1,3 2,3 2,4 1,4", "2D 3L 4L 5L")
    found = diagnose(write(tmp_path, "py", source=CORNERS), game)
    assert (found.recognition.snake.shape, found.divergence.kind) == ("grid", "missed-body")
    assert found.replay[found.divergence.second].snake[-1] == (1, 3)


def test_a_head_alone_is_not_said_to_join_the_snake():
    found = diagnose(
        load_program(LEARNERS / "codetree/tail_stays.py"), puzzle(3, "", "2R 1L 1R", "codetree")
    )
    assert "the snake gains" not in words(spaced(diff_blocks(found)))
    assert "the row and column become" in words(spaced(diff_blocks(found)))


def test_a_program_with_no_body_and_half_a_head_is_not_drawn():
    diagnosis = diagnose(load_program(LEARNERS / "first_leg_only.py"), SAMPLE_1)
    assert (diagnosis.replay, diagnosis.divergence) == (None, None)
    assert "No snake was recognised" in words(spaced(diff_blocks(diagnosis)))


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


def test_a_value_half_way_between_two_others_is_left_out(tmp_path):
    source = WRONG.replace("if board[x][y] == 2:", "if board[x][y] + 0 * ((d + 3) % 4) == 2:")
    found = diagnose(write(tmp_path, "py", source=source), BITES_THE_START).divergence
    texts = [held.text for held in found.values]
    assert {"board[x][y]", "x", "y", "d"} <= set(texts) and "d + 3" not in texts


def test_the_reading_is_told_only_where_the_user_corrected_it(tmp_path):
    program = write(tmp_path, "py", source=WRONG)
    for hints in ("", "clock=time"):
        found = diagnose(program, BITES_THE_START, hints=parse_hints(hints))
        assert ("Read from your variables" in words(spaced(diff_blocks(found)))) == bool(hints)
