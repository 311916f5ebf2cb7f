"""The text, the app, the page and the pictures show the same marks on the same cells."""

import pytest

from snake_debug.output.page.boards import boards_data
from snake_debug.output.pictures.board import BoardDrawing
from snake_debug.output.pictures.palette import LIGHT
from snake_debug.output.pictures.shapes import Box, Disc, Text
from snake_debug.snake.game.comparison import differing_cells, state_at
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import FROM_ONE, Puzzle, Turn
from snake_debug.snake.game.scene import CellMark, board_lines, marks, top_marks
from snake_debug.snake.game.slips.catalogue import slip_names, slipped_rules
from snake_debug.snake.game.state import State
from snake_debug.ui.kit.board_cells import Board, paint

SIZE = 4
# The snake eats its way round a square, and bites its tail in second 5.
PUZZLE = Puzzle(SIZE, ((1, 3), (2, 3), (2, 2), (4, 1)), (Turn(2, "D"), Turn(3, "D"), Turn(4, "D")))
JUDGE = record(PUZZLE)
ARROWS_AS_ASCII = str.maketrans("→↓←↑►▼◄▲●?■", ">v<^>v<^@]H")

# Torn after (1,1), twice on the tail's cell, over an apple and the freed cell, facing nowhere.
TANGLE = State(
    0,
    snake=((2, 2), (2, 3), (2, 2), (1, 2), (1, 1), (3, 3), (3, 4)),
    direction=None,
    apples=((2, 3), (4, 1)),
    freed=(4, 1),
    hit=(1, 2),
)


class Tangled:
    size, last_second, answer = SIZE, 0, None

    def __getitem__(self, second):
        return TANGLE


def on_the_page(rival):
    """For each second, the rival's role and glyph by cell, and the cells that are outlined."""
    data = boards_data(JUDGE, rival, ["a", "b"], 0, FROM_ONE, 1, None).data
    looks, outlined = {}, set()
    for second, (judges, rivals) in enumerate(zip(*data["frames"], strict=True)):
        changes = (rivals or judges).changes
        for number, look in zip(changes[::2], changes[1::2], strict=True):
            looks[divmod(number, SIZE + 2)] = data["looks"][look]
        outlined ^= {divmod(number, SIZE + 2) for number in data["differs"].get(second, ())}
        yield {cell: look for cell, look in looks.items() if look[0]}, outlined


def in_the_picture(state, differing):
    """The role of the last shape that is painted on each cell, and the cells that are tinted."""
    drawing = BoardDrawing(SIZE, 0, 0, 1, LIGHT, LIGHT.judge)
    discs = {LIGHT.apple: "apple", LIGHT.judge.head: "head", LIGHT.hit: "hit"}
    roles, tinted = {}, set()

    def cell_at(x, y):
        return y // drawing.cell + 1, x // drawing.cell + 1

    for shape in drawing.figures(state, differing):
        if isinstance(shape, Disc) and shape.colour in discs:
            roles[cell_at(*shape.centre)] = discs[shape.colour]
        elif isinstance(shape, Text) and shape.colour == LIGHT.pupil:
            roles[cell_at(*shape.at)] = "segment"
        elif isinstance(shape, Box) and shape.colour == LIGHT.differs:
            tinted.add(cell_at(shape.left, shape.top))
    return roles, tinted


def assert_agree(rival):
    for second, (looks, outlined) in enumerate(on_the_page(rival)):
        state = state_at(rival, second)
        text = marks(state)
        assert paint(Board(SIZE, state)) == text
        assert {cell: (glyph[1], role) for cell, (glyph, role) in text.items()} == {
            cell: (glyph.translate(ARROWS_AS_ASCII), role) for cell, (role, glyph) in looks.items()
        }
        differing = differing_cells(state_at(JUDGE, second), state)
        assert outlined == differing
        pictured, tinted = in_the_picture(state, differing)
        assert tinted == {cell for cell in differing if min(cell) >= 1 and max(cell) <= SIZE}
        # A picture numbers the tail like any segment, and leaves the freed cell bare.
        assert pictured == {
            cell: "segment" if role in ("tail", "body") else role
            for cell, (_, role) in text.items()
            if role != "freed"
        }


def test_a_later_layer_covers_an_earlier_one():
    assert top_marks(TANGLE) == {
        (4, 1): CellMark("apple"),
        (2, 2): CellMark("tail", "E"),
        (2, 3): CellMark("body", "W", came="E"),
        (1, 2): CellMark("hit"),
        (1, 1): CellMark("body", None, came="W"),
        (3, 3): CellMark("body", "E"),
        (3, 4): CellMark("head"),
    }
    assert board_lines(SIZE, TANGLE)[1:] == [
        "1  []XX . .",
        "2   .o>-< .",
        "3   . . >HH",
        "4   @ . . .",
    ]


def test_every_medium_shows_a_tangled_snake_alike():
    assert_agree(Tangled())


@pytest.mark.parametrize("slip", slip_names("baekjoon"))
def test_every_medium_shows_a_slipped_game_alike(slip):
    assert_agree(record(PUZZLE, slipped_rules([slip], "baekjoon"), limit=20))
