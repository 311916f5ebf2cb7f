import threading
import tracemalloc
from functools import partialmethod
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageColor

from snake_debug.messages import UserError, set_language, tr
from snake_debug.output.pictures import export, hangul
from snake_debug.output.pictures.board import BoardDrawing
from snake_debug.output.pictures.palette import DARK, LIGHT
from snake_debug.output.pictures.shapes import Box, Segment
from snake_debug.output.pictures.sheet import Sheet
from snake_debug.programs.running.process import Cancelled
from snake_debug.snake.cases.saving import AlreadyExists
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import Puzzle, Turn
from snake_debug.snake.game.rules import classic_rules
from snake_debug.snake.game.slips.catalogue import slip_names, slipped_rules
from tests.support.tiers import tiers

PUZZLE = Puzzle(6, ((3, 4), (2, 5), (5, 3)), (Turn(3, "D"), Turn(15, "L"), Turn(17, "D")))
GAME = record(PUZZLE)


def texts(path):
    root = ElementTree.parse(path).getroot()
    return [node.text for node in root.iter("{http://www.w3.org/2000/svg}text")]


def frames(path):
    with Image.open(path) as image:
        for index in range(image.n_frames):
            image.seek(index)
            yield image.convert("RGB")


def colours_by_cell(image, replay, zoom):
    """The colour just left of the middle of each cell, which misses the spots and the eyes."""
    backdrop = Sheet([replay], (), "", 1, LIGHT).backdrop()
    floor = next(s for s in backdrop if isinstance(s, Box) and s.colour == LIGHT.floor)
    unit, cells = (floor.right - floor.left) / replay.size, range(1, replay.size + 1)
    return {
        (row, col): image.getpixel(
            ((floor.left + (col - 0.61) * unit) * zoom, (floor.top + (row - 0.5) * unit) * zoom)
        )
        for row in cells
        for col in cells
    }


def assert_shows(image, second, zoom):
    seen, state = colours_by_cell(image, GAME, zoom), GAME[second]

    def coloured(*colours):
        return {cell for cell, rgb in seen.items() if rgb in map(ImageColor.getrgb, colours)}

    assert coloured(LIGHT.apple) == set(state.apples)
    assert coloured(LIGHT.judge.head) == {state.head}
    assert coloured(LIGHT.judge.body) == set(state.snake[:-1])
    assert len(coloured(LIGHT.floor, LIGHT.chequer)) == 36 - len(state.apples) - len(state.snake)


def test_a_png_shows_the_apples_and_the_snake_on_their_cells(tmp_path):
    export(tmp_path / "a.PNG", GAME, seconds=range(6))
    with Image.open(tmp_path / "a.PNG") as image:
        assert_shows(image, 5, zoom=2)


def test_a_gif_shows_each_second_in_turn_and_rests_on_the_last(tmp_path):
    export(tmp_path / "a.gif", GAME, seconds=range(10), speed=5)
    shown = list(frames(tmp_path / "a.gif"))
    assert [frame.info["duration"] for frame in shown] == [200] * 9 + [2000]
    assert shown[0].info["loop"] == 0
    for second, frame in enumerate(shown):
        assert_shows(frame, second, zoom=1)


@pytest.mark.parametrize(("size", "language"), [(6, "en"), (40, "ko")])
def test_patched_frames_equal_frames_drawn_whole(tmp_path, size, language):
    set_language(language)
    puzzle = Puzzle(size, ((1, 2), (1, 3), (2, 3)), (Turn(2, "D"), Turn(4, "D")))
    other = record(puzzle, slipped_rules(["neck-cleared", "turn-late"], "baekjoon"))
    options = {"other": other, "labels": ("정답", "뱀.py"), "replace": True}
    seconds = [0, 1, 2, 3, 3, 5, 6, 7, 8]
    export(tmp_path / "all.gif", record(puzzle), seconds=seconds, **options)
    patched = list(frames(tmp_path / "all.gif"))
    for index in (4, 7, 8):
        export(tmp_path / "one.gif", record(puzzle), seconds=[seconds[index]], **options)
        [whole] = frames(tmp_path / "one.gif")
        assert ImageChops.difference(patched[index], whole).getbbox() is None


def test_an_svg_holds_the_second_the_rulers_the_ending_and_the_sentence(tmp_path):
    sentence = "The head hit <the wall> & board[i][j] \x1b[31m \ufffe " + "went on and on " * 9
    export(tmp_path / "a.svg", GAME, seconds=[9], labels=["[/x]\x1b.in"], sentence=sentence)
    found = texts(tmp_path / "a.svg")
    assert {"Second 9 of 9", "hit the wall, answer 9", "[/x]\\x1b.in"} <= set(found)
    assert sorted(text for text in found if text.isdigit()) == sorted("123456" * 2 + "1")
    assert "The head hit <the wall> & board[i][j] \\x1b[31m" in " ".join(found)
    assert " ".join(found).count("went on and on") == 9


def test_a_classic_game_shows_its_score_and_speeds_up_as_it_did(tmp_path):
    laps = Puzzle(4, (), tuple(Turn(3, letter) for letter in "DLURDLUR"), "codetree")
    game = max((record(laps, classic_rules(seed)) for seed in range(20)), key=score_of)
    export(tmp_path / "a.svg", game, seconds=[game.last_second])
    assert any(text.endswith(f"score {score_of(game)}") for text in texts(tmp_path / "a.svg"))
    export(tmp_path / "a.gif", game, seconds=range(game.last_second + 1), speed=2)
    first, *_, later, _ = (frame.info["duration"] for frame in frames(tmp_path / "a.gif"))
    assert first == 500 > later


def score_of(game):
    return game.eaten(game.last_second)


def test_rulers_can_count_from_zero(tmp_path):
    export(tmp_path / "a.svg", GAME, seconds=[0], origin=0)
    assert {text for text in texts(tmp_path / "a.svg") if text.isdigit()} == set("012345")


def test_a_comparison_shows_both_boards_and_keeps_a_finished_game_as_it_ended(tmp_path):
    other = record(PUZZLE, slipped_rules(["wall-far"], "baekjoon"))
    export(tmp_path / "a.svg", GAME, seconds=[10], other=other, labels=("Judge", "x" * 200))
    found = texts(tmp_path / "a.svg")
    assert {"Judge", "hit the wall, answer 9", "hit the wall, prints 10"} <= set(found)
    assert found.count("6") >= 4
    assert {tr(f"pictures.legend_{name}") for name in ("judge", "rival", "differs")} <= set(found)
    assert any(text.endswith("x...") and len(text) < 40 for text in found)


@pytest.mark.parametrize("size", [1, 2, 33, 34, 100, 1000])
def test_every_size_fits_a_blog_post(tmp_path, size):
    game = record(Puzzle(size, ((size, size),), ()))
    export(tmp_path / "a.gif", game, seconds=[0, size], dark=True)
    first, last = frames(tmp_path / "a.gif")
    assert min(last.size) >= 250 and max(last.size) <= 1250
    red = ImageColor.getrgb(DARK.hit)
    board_has_red = [
        red in {rgb for _, rgb in frame.crop((0, 110, *frame.size)).getcolors()}
        for frame in (first, last)
    ]
    assert board_has_red == [False, True]


def test_every_slip_can_be_drawn(tmp_path):
    for name in slip_names("baekjoon"):
        other = record(PUZZLE, slipped_rules([name], "baekjoon"))
        last = other.last_second
        export(tmp_path / "a.svg", GAME, seconds=[last], other=other, replace=True)
        assert f"Second {last} of {max(last, 9)}" in texts(tmp_path / "a.svg")


def test_a_torn_snake_is_not_joined_up():
    state = GAME[0]._replace(snake=((1, 1), (1, 4), (1, 5)), apples=())
    board = BoardDrawing(10, 0, 0, 1, LIGHT, LIGHT.judge)
    runs = [(s.start[0], s.end[0]) for s in board.figures(state) if isinstance(s, Segment)]
    assert runs == [(20, 20), (140, 180)]


def test_no_two_syllables_are_drawn_alike():
    syllables = [chr(code) for code in range(ord("가"), ord("힣") + 1, 5)]
    drawings = {tuple(map(tuple, hangul.strokes(syllable))) for syllable in syllables}
    assert len(drawings) == len(syllables)
    assert all(0 <= x <= 100 >= y >= 0 for d in drawings for stroke in d for x, y in stroke)


def test_both_palettes_leave_a_gif_its_transparent_index():
    assert max(len(LIGHT.shades()), len(DARK.shades())) <= 255


def test_a_file_is_replaced_only_when_asked(tmp_path):
    path = tmp_path / "a.svg"
    path.write_bytes(b"mine")
    with pytest.raises(AlreadyExists):
        export(path, GAME, seconds=[0])
    assert path.read_bytes() == b"mine"
    export(path, GAME, seconds=[0], replace=True)
    assert "Second 0 of 9" in texts(path)


def test_cancelling_leaves_nothing_behind(tmp_path):
    cancel, progress = threading.Event(), []

    def on_progress(done, total):
        progress.append((done, total))
        if done == 3:
            cancel.set()

    with pytest.raises(Cancelled):
        export(tmp_path / "a.gif", GAME, seconds=range(10), on_progress=on_progress, cancel=cancel)
    assert progress == [(1, 10), (2, 10), (3, 10)]
    assert list(tmp_path.iterdir()) == []


@tiers("count", 35, 140)
def test_frames_are_written_as_they_are_drawn(tmp_path, monkeypatch, count):
    # A new Python's buffer would hold this whole file.
    monkeypatch.setattr(Path, "open", partialmethod(Path.open, buffering=0))
    game = record(Puzzle(4, (), tuple(Turn(3 * lap, "D") for lap in range(1, 50))))
    held, written, early = {}, {}, count * 2 // 7

    def on_progress(done, _total):
        if done in (early, count):
            held[done] = tracemalloc.get_traced_memory()[0]
            written[done] = next(tmp_path.iterdir()).stat().st_size

    tracemalloc.start()
    try:
        export(tmp_path / "a.gif", game, seconds=range(count), on_progress=on_progress)
    finally:
        tracemalloc.stop()
    assert written[count] > 2 * written[early] > 0
    assert held[count] - held[early] < 1_000_000


@pytest.mark.parametrize(
    ("name", "seconds", "cause"),
    [("a.jpg", [0], ".svg, .png or .gif"), ("a.gif", [], "empty"), ("a.png", [10], "no second 10")],
)
def test_bad_requests_are_named(tmp_path, name, seconds, cause):
    with pytest.raises(UserError, match=cause):
        export(tmp_path / name, GAME, seconds=seconds)
    assert list(tmp_path.iterdir()) == []
