import io

import psutil
import pytest

from snake_debug.cli.main import main
from snake_debug.snake.cases.files import read_path
from snake_debug.snake.game.engine import answer
from tests.support.paths import SAMPLES
from tests.support.terminal import DOWN, ENTER, LEFT, RIGHT, UP, Terminal, survivors


@pytest.mark.exhaustive
def test_play_to_game_over_open_the_debugger_and_step_back(tmp_path):
    words = ["play", SAMPLES / "sample-1.in", "--speed", 3, "--save", "game.in"]
    with Terminal(*words, cwd=tmp_path) as terminal:
        terminal.wait_for("Game over", "hit the wall at (1,7)", "Saved game.in")
        terminal.send(ENTER)
        terminal.wait_for("Timeline", "6 of 6")
        terminal.send(LEFT, LEFT)
        terminal.wait_for("4 of 6", "moved east to (1,5)")
        terminal.send("p")
        terminal.wait_for("Paused")
        # One write, so that the three keys arrive before the first move.
        terminal.send(DOWN + LEFT + UP)
        terminal.wait_for("Game over", "hit the wall at (0,4)", "Score    1")
        terminal.send("q")
        assert terminal.exit_code() == 0
    [case] = read_path(tmp_path / "game.in")
    assert (case.puzzle.text().split()[-7:], answer(case.puzzle)) == (list("34D5D6D"), 8)


def test_quitting_saves_an_unfinished_game_and_warns_of_the_limits(tmp_path):
    words = ["play", "--turn-based", "--size", 101, "--dialect", "codetree", "--save", "big.in"]
    with Terminal(*words, cwd=tmp_path) as terminal:
        terminal.wait_for("Turn-based", "Past the judge's limits")
        terminal.send(DOWN, DOWN, RIGHT, "q")
        assert terminal.exit_code() == 0
        assert b"warning: big.in: N is 101" in terminal.output
    assert (tmp_path / "big.in").read_text("utf-8").endswith("D 2\nR 1\n")


@pytest.mark.exhaustive
def test_a_game_that_cannot_be_saved_is_printed(tmp_path):
    words = ["play", "--turn-based", "--size", 7, "--apples", 0, "--save", "game.in"]
    with Terminal(*words, cwd=tmp_path) as terminal:
        terminal.wait_for("Turn-based")
        (tmp_path / "game.in").mkdir()
        terminal.send(RIGHT, DOWN, "q")
        assert terminal.exit_code() == 2
        assert b"7\r\n0\r\n1\r\n1 D\r\n" in terminal.output


def test_a_piped_board_leaves_the_keyboard_working():
    with Terminal("play", "--turn-based", piped=SAMPLES / "sample-1.in") as terminal:
        terminal.wait_for("6x6")
        terminal.send(RIGHT, UP)
        terminal.wait_for("Game over")
        started = psutil.Process(terminal.child.pid).children(recursive=True)
    assert started and survivors(started) == []


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--size 1", "--size takes 2 to 1,000"),
        ("--classic --size 4", "--size takes 5 to"),
        ("--size 3 --apples 9", "--apples takes 0 to 8"),
        ("--speed 0", "--speed takes 1 to 60"),
        ("--classic --save new.in", "--save cannot be used with --classic"),
        ("--classic old.in", "INPUT cannot be used with --classic"),
        ("old.in --size 5", "--size cannot be used with INPUT"),
        ("--save old.in", "add --force"),
        ("--save nowhere/new.in", "no folder"),
        ("", "terminal"),
    ],
)
def test_bad_usage_is_refused_before_the_game(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", Keyboard())
    (tmp_path / "old.in").write_text("2\n0\n1\n1 D\n", encoding="utf-8")
    assert main(["play", *words.split()]) == 2
    assert cause in capsys.readouterr().err
