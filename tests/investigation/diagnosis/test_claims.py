"""No report on a seeded mutant says anything that an instrumented run contradicts."""

import pytest

from snake_debug.investigation.diagnosis.diagnose import diagnose
from snake_debug.investigation.diagnosis.result import CellName
from snake_debug.messages import msg
from tests.support.claims.claims import false_claims
from tests.support.claims.scoring import score
from tests.support.styles import TOOLS, needs_tool, program, puzzle


@pytest.mark.parametrize("seed", range(60, 100))
@pytest.mark.quick_rows(2)
def test_diff_on_a_python_mutant(seed):
    assert score(seed, count=1 + seed % 2, with_check=False).false == []


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "seed",
    [
        1009,
        1042,
        1174,
        1354,
        1471,
        1481,
        1493,
        1601,
        1662,
        1874,
        1932,
        1939,
        1959,
        2093,
        3054,
        3141,
        3269,
        20317,
        30095,
        30134,
        30149,
        30472,
        30590,
        30913,
    ],
)
def test_a_snake_that_can_be_misread_gets_no_false_claim(seed):
    assert score(seed, count=1 + seed % 2, with_check=False).false == []


RING = puzzle(2, "1,2 2,2 2,1", "1D 2D 3D 4D 5D")


@pytest.mark.parametrize(
    ("style", "edits", "game", "second"),
    [
        pytest.param(
            "helpers_and_flags",
            [("r = worm[-1][0]", "r = worm[-1][1]")],
            RING,
            2,
            id="a column that is the next row",
        ),
        pytest.param(
            "helpers_and_flags",
            [("part == [r, c]", "part == [c, c]"), ("food[a - 1]", "food[a - 2]")],
            RING,
            3,
            id="a walk over the body",
        ),
        pytest.param(
            "grid_of_directions",
            [("cells[r - 1]", "cells[r - 2]"), ("[tc] = -1", "[tc] = -2")],
            RING,
            4,
            id="a tail on the head's path",
        ),
        pytest.param(
            "moves_then_tests",
            [("(0, 1, 0, -1)", "(1, 1, 0, -1)")],
            puzzle(4, "", "9D"),
            1,
            id="a head changed in place",
        ),
        pytest.param(
            "recursion",
            [("c + (1, 0", "c - (1, 0"), ("1 or c < 1", "1 and c < 1")],
            RING,
            1,
            id="a direction in a parameter",
        ),
        pytest.param(
            "tests_at_the_top",
            [("0 <= x < n", "0 <= y < n"), ("board[x][y] == 0", "board[x][x] == 0")],
            puzzle(4, "1,4", "1D"),
            5,
            id="a crash in the test of the wall",
        ),
        pytest.param(
            "moves_then_tests",
            [("parts[0] == last", "parts[0] != last")],
            puzzle(2, "", "1D"),
            1,
            id="a test of the cell just left",
        ),
    ],
)
@pytest.mark.quick_rows(2)
def test_what_only_resembles_the_head_or_its_move_is_not_reported(style, edits, game, second):
    diagnosis = diagnose(program(style, *edits), game)
    assert (diagnosis.divergence.second, false_claims(diagnosis)[0]) == (second, [])


def test_a_crash_after_passes_without_a_move_is_not_dated_by_the_moves():
    game = puzzle(4, "1,2 1,3", "9D")
    known = diagnose(program("packed_cells"), game).recognition._replace(clock=None)
    edits = ("cells.append(r * n + c)", "pass"), ("pop(0)", "popleft()")
    diagnosis = diagnose(program("packed_cells", *edits), game, recognition=known)
    assert (diagnosis.divergence, diagnosis.ending.line) == (None, 17)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("seed", "result"), [(1110, "true"), (1324, "silent")])
def test_diff_takes_the_snake_from_a_mended_copy_where_that_is_safe(proving, seed, result):
    assert score(seed, with_check=False).result == result


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", [300, 302, 304, 306])
def test_check_proves_the_mutated_line(proving, seed):
    found = score(seed)
    assert (found.result, found.suspect, found.is_proven) == ("true", found.bugs[0].line, True)


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", [3, 8, 13])
@pytest.mark.parametrize("suffix", TOOLS)
def test_diff_on_a_mutant_in_another_language(suffix, seed):
    needs_tool(suffix)
    found = score(seed, suffix, with_check=False)
    assert found.false == []
    assert found.result in ("true", "undefined", "crash before the game")


def test_the_checker_catches_each_kind_of_false_claim():
    wrong = program("deque_and_grid", ("board[0][0] = 2\n", ""))
    diagnosis = diagnose(wrong, puzzle(4, "1,2 2,2 2,1", "1D 2D 3D"))
    found = diagnosis.divergence

    def caught(**changes):
        return false_claims(diagnosis._replace(divergence=found._replace(**changes)))[0]

    def with_values(said, **values):
        return said._replace(values=said.values | values)

    assert caught() == []
    assert "second" in caught(second=3)
    assert caught(message=with_values(found.message, cell=CellName((1, 2)))) == ["missed_body"]
    assert caught(message=msg("divergence.ends_early", cell=CellName((1, 1)))) == ["ends_early"]
    assert caught(why=with_values(found.why, outcome=msg("divergence.true"))) == ["why_goes_past"]
    assert caught(values=(("nx", "3"),)) == ["value of nx"]
    cause = found.cause._replace(message=with_values(found.cause.message, value="2"))
    assert caught(cause=cause) == ["cause_unmarked"]
