"""How recorded values are shown."""

import pytest

from snake_debug.investigation.any_problem.choosing import board_size
from snake_debug.programs.trace.values import GONE, List, Spelling, decode, patched, text
from snake_debug.programs.trace.variables import GridSize, VariableMaker

BRACES = Spelling("true", "false", "nullptr", '"', "{}", "{}", "{}", " = ", ": ")


@pytest.mark.parametrize(
    ("wire", "default", "braces"),
    [
        ([True, None, "D"], "(True, None, 'D')", '{true, nullptr, "D"}'),
        ({"list": [{"char": "D"}, {"char": "\0"}]}, r"['D', '\0']", r"{'D', '\0'}"),
        ({"object": ["P", [["way", {"enum": ["UP", 3]}]]]}, "P(way=UP)", "P{way = UP}"),
        ({"list": [4, *[0] * 99, 1, 1]}, "[4, 0 x99, 1, 1]", "{4, 0 x99, 1, 1}"),
        ({"list": list(range(40))}, "[0, 1, 2, 3, 4, ..., 39]", "{0, 1, 2, 3, 4, ..., 39}"),
    ],
)
def test_a_value_is_spelt_as_its_language_says(wire, default, braces):
    assert (text(decode(wire), 25), text(decode(wire), 25, BRACES)) == (default, braces)


def test_text_in_any_spelling_holds_no_escape_code():
    assert "\x1b" not in text(decode(["\x1b[2J", {"char": "\x1b"}]), spelling=BRACES)


def test_a_patched_object_keeps_its_class():
    changed = patched(decode({"object": ["P", [["x", 1]]]}), ["at", [[0, ["=", ["x", 2]]]]])
    assert text(changed) == "P(x=2)"


@pytest.mark.parametrize(
    ("cell", "shape"), [((1, 1), (7, 7)), ((9, 2), (10, 7)), ((0, 30), (7, 31))]
)
def test_an_oversize_grid_shows_the_board_and_whatever_was_written_outside(cell, shape):
    grid = List(List(int((i, j) == cell) for j in range(101)) for i in range(101))
    rows = VariableMaker(GridSize(5, 5)).variable("board", GONE, grid).rows
    assert ((len(rows), len(rows[0])), rows[cell[0]][cell[1]]) == (shape, "1")


@pytest.mark.parametrize(
    ("given", "cell", "shape"),
    [
        ("7 8 1\n" + "0 0 0 0 0 0 0 9\n" * 7, (0, 7), (7, 8)),
        ("5 4\n" + "0 0 1 0 2\n" * 5 + "1 3\n" * 4, (5, 1), (6, 6)),
        ("6 4\n" + "..#...\n" * 4, (1, 1), (4, 6)),
        ("9\n", (1, 1), (9, 9)),
    ],
)
def test_another_problems_grid_has_the_size_of_the_board_in_its_input(given, cell, shape):
    grid = List(List(int((i, j) == cell) for j in range(51)) for i in range(51))
    shown = VariableMaker(board_size(given)).variable("A", GONE, grid)
    assert ((len(shown.rows), len(shown.rows[0])), shown.shape) == (shape, (51, 51))


def test_a_queue_of_cells_keeps_its_last_item():
    queue = List(List([at, 9]) for at in range(10))
    shown = VariableMaker(board_size("3 3\n")).variable("q", GONE, queue)
    assert shown.text.endswith("[9, 9]]") and not shown.is_board
