import json

import pytest

from snake_debug.cli.main import main
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.naive import LONGEST, SAMPLE_1
from tests.support.paths import DOCS

EXAMPLES = sorted((DOCS).glob("snake.*"))


@pytest.fixture
def run(tmp_path, capsys):
    def run(*words, puzzle=SAMPLE_1):
        path = tmp_path / "game.in"
        path.write_text(puzzle.text())
        status = main([*words, str(path)])
        return status, *capsys.readouterr()

    return run


def test_json_rows_follow_the_contract(run):
    status, out, err = run("trace", "--json")
    lines = out.splitlines()
    assert (status, len(lines), err) == (0, 10, "")
    assert lines[5] == (
        '{"second": 5, "snake": [[2, 4], [3, 4]], "direction": "S", "apples": [[2, 5], [5, 3]],'
        ' "events": ["apple"], "end": null}'
    )
    assert lines[9] == (
        '{"second": 9, "snake": [[5, 4], [6, 4]], "direction": "S", "apples": [[2, 5], [5, 3]],'
        ' "events": ["end"], "end": "wall"}'
    )


def test_where_and_board(run):
    _, out, _ = run("trace", "--json", "--board", "--where", '"apple" in events')
    assert json.loads(out)["board"][1:3] == [[0, 0, 0, 2, 1, 0], [0, 0, 0, 2, 0, 0]]
    _, out, _ = run("trace", "--board", "--where", "second == 9")
    assert out.splitlines()[1].split()[:6] == ["9", "(6,4)", "S", "2", "wall", "(7,4)"]
    assert out.splitlines()[7].split() == list("000200")


def test_a_slip_changes_the_rows_and_says_what_it_prints(run):
    _, out, err = run("trace", "--json", "--slip", "turn-early")
    assert json.loads(out.splitlines()[3])["snake"] == [[2, 3]]
    assert "prints 8" in err


def test_show_gives_the_board_the_state_and_the_sentence(run):
    _, out, _ = run("show", "--tick", "5")
    assert "2   . . .ov @ .\n3   . . .vv . .\n" in out
    assert "south (row +1)" in out and "[(2,4), (3,4)]" in out and "ate the apple" in out


def test_show_crops_a_large_board_unless_asked(run):
    _, cropped, _ = run("show", puzzle=LONGEST)
    _, whole, _ = run("show", "--whole", puzzle=LONGEST)
    assert "XX hit" in cropped and "--whole" in cropped
    assert len(cropped.splitlines()) < 60 < 100 < len(whole.splitlines())


def test_show_lists_a_long_snake_whole_when_asked(run):
    cells = [f"(1,{col})" for col in range(1, 31)]
    puzzle = Puzzle(30, tuple((1, col) for col in range(2, 31)), (Turn(99, "D"),))
    assert "(1,15)" not in run("show", puzzle=puzzle)[1]
    assert ", ".join(cells) in run("show", "--whole", puzzle=puzzle)[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["show", "--tick", "10"], "no second 10"),
        (["show", "--tick", "x"], "whole number"),
        (["trace", "--slip", "turn-soon"], "turn-early"),
        (["trace", "--where", "lenght > 1"], "^"),
        (["trace", "--lang", "fr"], "en or ko"),
        (["trace", "--frobnicate"], "--help"),
        (["--tick", "1"], "needs a terminal"),
        ([*map(str, EXAMPLES), "--tick", "1"], "one program"),
    ],
)
def test_bad_usage_gets_one_message_and_exit_2(run, words, cause):
    status, out, err = run(*words)
    assert (status, out, err.count("error:")) == (2, "", 1)
    assert cause in err


def test_the_language_option_works_on_either_side_of_the_command(run):
    assert run("--lang", "ko", "show") == run("show", "--lang=ko") != run("show", "--lang", "en")
