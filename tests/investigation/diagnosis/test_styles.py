"""Every style, right and wrong. Seconds come from the oracle, and lines from reading the bug."""

import random

import pytest

from snake_debug.investigation.diagnosis.diagnose import Known, diagnose
from snake_debug.investigation.diagnosis.recognition.games import (
    placement_games,
    plain_games,
    reference_game,
    short_of_the_wall,
)
from snake_debug.investigation.diagnosis.recognition.hints import hints_text
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import DIALECTS
from snake_debug.snake.game.slips.catalogue import slip_names, slipped_rules
from tests.support.naive import SAMPLE_1
from tests.support.styles import STYLES, mended, program, puzzle, true_wrong_second

RING = puzzle(4, "1,2 2,2 2,1", "1D 2D 3D")
"""Bites the tail, on the start cell, in second 4."""
LAP = puzzle(6, "1,3", "3D 5D 7D 9D")
"""Passes its eaten apple again in second 10, and runs on east."""
NORTH = puzzle(5, "1,2", "3L")
TREE = puzzle(4, "1,2 2,2", "1R 1D 1L 1U 2R 2D", "codetree")

RECOGNISED = {
    "codetree": "snake=snake origin=1 clock=time direction=letter apples=apples",
    "codetree_grid": "snake=body origin=1 clock=time direction=d apples=board grid=board",
    "codetree_helpers": "snake=parts head=first origin=0 direction=letter apples=apple grid=snake",
    "codetree_indices": "snake=trail origin=1 clock=head",
    "deque_and_grid": "snake=snake origin=0 clock=time direction=d apples=board grid=board",
    "grid_counting_down": "snake=life origin=1 clock=time direction=dr apples=apples",
    "grid_of_directions": "snake=cells origin=0 clock=t direction=d apples=cells",
    "grid_of_times": "snake=seen origin=0 clock=now direction=d apples=apple",
    "head_apart": "snake=behind origin=1 clock=time direction=d apples=apples",
    "helpers_and_flags": "snake=worm origin=0 clock=elapsed direction=facing apples=food",
    "linked_nodes": "snake=tail.ahead* origin=1 clock=time direction=d apples=apples",
    "loop_over_turns": "snake=snake origin=1 clock=time direction=way apples=apples",
    "misleading_names": "snake=board head=first origin=1 clock=count direction=time apples=snake",
    "moves_then_tests": "snake=parts head=first origin=1 clock=time direction=d apples=apples",
    "objects": "snake=game.body origin=1 axes=swapped clock=game.clock"
    " direction=game.facing apples=game.apples",
    "one_head_ahead": "snake=queue origin=1 clock=time direction=d apples=apples",
    "only_a_head": "snake=row,col origin=1 clock=time direction=d apples=apples",
    "packed_cells": "snake=cells origin=0 clock=time direction=d",
    "parallel_lists": "snake=xs,ys origin=1 clock=time direction=d apples=grid",
    "recursion": "snake=body head=first origin=1 clock=time direction=way apples=apples",
    "swapped_and_padded": "snake=body origin=1 axes=swapped clock=second"
    " direction=vx apples=field grid=field",
    "tests_at_the_top": "snake=snake origin=0 clock=time direction=d apples=board grid=board",
    "trail_and_length": "snake=trail origin=1 clock=time direction=d apples=apples",
}

# The style, the bug, the input, the kind of divergence, and the start of the line to show.
BUGS = [
    ("deque_and_grid", ("board[0][0] = 2\n", ""), RING, "missed-body", "if board[nx][ny] == 2"),
    ("deque_and_grid", ("nx < 0 or ", ""), NORTH, "missed-wall", "if nx >= n"),
    ("deque_and_grid", ("ny >= n", "ny >= n - 1"), LAP, "ended", "if nx < 0"),
    ("deque_and_grid", ("ny >= n", "ny > n"), LAP, "crash", "if board[nx][ny] == 2"),
    ("deque_and_grid", ("[tx][ty] = 0", "[tx][ty] == 0"), LAP, "ended", "if board[nx][ny] == 2"),
    ("deque_and_grid", ("print(time)", "print(time - 1)"), SAMPLE_1, "answer", "print("),
    ("deque_and_grid", ("while True", "while time < 5"), SAMPLE_1, "ended", "while time < 5"),
    ("deque_and_grid", ("[r - 1][c - 1]", "[c - 1][r - 1]"), SAMPLE_1, "short", "tx, ty ="),
    ("grid_counting_down", ("life[1][1] = 1\n", ""), RING, "short", "life[r][c] ="),
    ("grid_counting_down", ("apples.remove((r, c))", "pass"), LAP, "long", "life[r][c] ="),
    ("grid_of_directions", ("1 if turns", "3 if turns"), SAMPLE_1, "ended", "if not (0 <= hr"),
    ("grid_of_times", ("<= size:", "< size:"), RING, "missed-body", "if not (0 <= y"),
    ("head_apart", ("apples.remove((r, c))", "pass"), LAP, "long", "r, c = r +"),
    ("helpers_and_flags", ("== [r, c]", "== (r, c)"), RING, "missed-body", "worm.append"),
    ("helpers_and_flags", ('["20000", "D"]', '["0", "D"]'), LAP, "ended", "for moment"),
    ("linked_nodes", ("walk(tail):", "walk(tail)[1:]:"), RING, "missed-body", "if not (0 < r"),
    ("loop_over_turns", ("max(cell) > n", "max(cell) > n + 1"), LAP, "missed-wall", "snake.append"),
    ("loop_over_turns", ("apples.remove(head)", "pass"), LAP, "long", "snake.append"),
    ("loop_over_turns", ("sys.exit()", "break"), SAMPLE_1, "missed-wall", "while time"),
    ("misleading_names", ("== count:", "== count + 1:"), SAMPLE_1, "head", "board.insert"),
    ("moves_then_tests", (" or parts[0] == last", ""), RING, "missed-body", "if parts[0] in parts"),
    ("objects", ("in self.body\n", "in self.body[1:]\n"), RING, "missed-body", "return point in"),
    ("one_head_ahead", ("print(time)", "print(time + 1)"), SAMPLE_1, "answer", "print("),
    ("only_a_head", ("if time in turns", "if time in turns and time < 6"), LAP, "head", "col +="),
    ("packed_cells", ("c in cells:", "c in cells[1:]:"), RING, "missed-body", "if not (0 <= r"),
    ("parallel_lists", ("        grid[x][y] = 0\n", ""), LAP, "long", "ys.append"),
    ("recursion", ("return time + 1", "return time"), SAMPLE_1, "answer", "print("),
    ("swapped_and_padded", ("range(1, 20000)", "range(1, 8)"), LAP, "ended", "for second in"),
    ("tests_at_the_top", ("0 <= x < n and", "x < n and"), NORTH, "missed-wall", "while x < n"),
    ("trail_and_length", ("0 in spot or ", ""), puzzle(5, "", "3L 4D"), "missed-wall", "if n + 1"),
    ("codetree_grid", ("or c > n", "or c >= n - 2"), TREE, "ended", "if r < 1"),
    ("codetree_helpers", ("apple[y][x] = False", "pass"), TREE, "long", "parts.appendleft"),
    ("codetree_indices", ("// 101 <= n", "// 101 < n - 2"), TREE, "ended", "if cell in taken"),
    ("codetree", ("    apples.discard((r, c))\n", ""), TREE, "long", "snake.append"),
]


def games_for(style):
    if "codetree" in style:
        return [TREE, TREE._replace(apples=RING.apples), puzzle(3, "1,2", "2R 5D", "codetree")]
    chance = random.Random(style)
    apples = " ".join(f"{r},{c}" for r in (1, 2, 3) for c in (2, 3, 4) if chance.random() < 0.5)
    return [SAMPLE_1, RING, NORTH, puzzle(5, apples, "3D 5D 7D 9D 10D 12D")]


def test_every_style_is_tested_right_and_wrong():
    assert sorted(RECOGNISED) == STYLES == sorted({bug[0] for bug in BUGS})


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.quick_rows(4)
def test_a_right_program_aligns_and_never_diverges(style):
    right, recognition = program(style), None
    for game in games_for(style):
        assert true_wrong_second(right.text, game) is None
        found = diagnose(right, game, known=Known(recognition))
        recognition = found.recognition
        assert (found.aligned, found.divergence, found.is_wrong) == (True, None, False)
    unusual = hints_text(recognition).replace(" head=last", "").replace(" axes=normal", "")
    assert unusual == RECOGNISED[style]


@pytest.mark.parametrize(("style", "edit", "game", "kind", "line"), BUGS)
@pytest.mark.quick_rows(6)
def test_a_wrong_program_gets_its_first_wrong_second_and_line(style, edit, game, kind, line):
    wrong = program(style, edit)
    divergence = diagnose(wrong, game, known=mended(style, wrong)).divergence
    assert (divergence.second, divergence.kind) == (true_wrong_second(wrong.text, game), kind)
    assert wrong.lines[divergence.line - 1].strip().startswith(line)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_no_slip_that_moves_the_snake_gives_the_trial_games_answer(dialect):
    judge = reference_game(dialect)
    game = judge.puzzle
    # Its tail strays in second 30 of Codetree's game, too late to change the answer.
    unseen = {"tail-by-neighbour"} if dialect == "codetree" else set()
    for slip in sorted({*slip_names(dialect)} - unseen):
        slipped = record(game, slipped_rules((slip,), dialect))
        if slipped.answer == judge.answer:
            assert all(slipped.snake(t) == judge.snake(t) for t in range(judge.last_second)), slip


@pytest.mark.parametrize(
    ("style", "edit", "game"),
    [
        ("trail_and_length", ("== time:", "== time + 1:"), SAMPLE_1),
        ("one_head_ahead", ("{int(x): c", "{int(x) - 1: c"), SAMPLE_1),
        ("parallel_lists", ("grid[a][b] =", "grid[a][b - 1] ="), puzzle(5, "1,4", "9D")),
        ("misleading_names", ("board.insert(0, tail)", "board.append(tail)"), RING),
        ("helpers_and_flags", ("[[False] * n", "[[True] * n"), puzzle(5, "1,2 1,3", "9D")),
    ],
)
@pytest.mark.quick_rows(1)
def test_a_bug_that_spoils_the_trial_game_does_not_mislead_the_recognition(style, edit, game):
    wrong = program(style, edit)
    found = diagnose(wrong, game, known=mended(style, wrong)).divergence
    assert found.second == true_wrong_second(wrong.text, game) > 1


@pytest.mark.parametrize(
    ("style", "edit", "game"),
    [
        ("swapped_and_padded", ("body.pop(0)", "body.pop(0) + 1"), puzzle(5, "1,2 1,3", "9D")),
        ("objects", ("Point(col, row)", "Point(row, col)"), SAMPLE_1),
        ("objects", ("self.facing = 0", "self.facing = 1"), SAMPLE_1),
    ],
)
@pytest.mark.quick_rows(1)
def test_nothing_is_claimed_where_the_axes_cannot_be_told(style, edit, game):
    found = diagnose(program(style, edit), game)
    assert found.divergence is None and found.is_in_doubt


def test_the_axes_are_no_obstacle_for_a_snake_that_never_moves():
    wrong = program("objects", ("self.body.append(head)", "self.body.appendleft(head)"))
    assert diagnose(wrong, SAMPLE_1, known=mended("objects", wrong)).divergence.second == 1


@pytest.mark.parametrize("dialect", DIALECTS)
def test_in_every_known_game_a_grown_snake_moves_its_tail(dialect):
    known = [reference_game(dialect), *plain_games(dialect), *placement_games(dialect)]
    assert len(known) == 9
    for game in (*known, *map(short_of_the_wall, known[4:])):
        assert any(game.freed(t) and game.length(t) > 1 for t in range(1, game.last_move + 1))
