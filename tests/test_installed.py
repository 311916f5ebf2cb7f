"""The installed command in a real pty. `.ci/installs` also runs this on fresh installs."""

import json
import os
import random
import subprocess

import pytest

from tests.support.naive import LONGEST, SAMPLE_1
from tests.support.sources import write
from tests.support.terminal import COMMAND, DOWN, END, ENTER, HOME, LEFT, RIGHT, UP, Terminal

INSTALLED = os.environ.get("SNAKE_DEBUG_COMMAND", COMMAND)
EXHAUSTIVE = pytest.mark.exhaustive


def test_without_arguments_it_offers_the_samples(tmp_path):
    with Terminal(command=INSTALLED, cwd=tmp_path) as terminal:
        terminal.wait_for("Pick a sample", "sample-2.in")
        terminal.send(DOWN, ENTER)
        terminal.wait_for("0 of 21")
        terminal.send("q")
        assert terminal.exit_code() == 0


@EXHAUSTIVE
def test_a_broken_case_that_is_asked_for_opens_in_the_editor(tmp_path):
    (tmp_path / "a.txt").write_text("3\n0\n1\n2 D\n\n3\n0\n1\n0 L\n")
    with Terminal("a.txt", "--case", 2, command=INSTALLED, cwd=tmp_path) as terminal:
        terminal.wait_for("0 L", "Line 4: X is 0")


@EXHAUSTIVE
def test_it_checks_a_cpp_program(tmp_path):
    write(tmp_path, "cpp", ('printf("%d\\n", t);', 'printf("%d\\n", t - 1);'))
    command = [INSTALLED, "check", "snake.cpp", "--json", "--budget", "600"]
    done = subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True)
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["slips"]) == (1, "WA", ["answer-minus-one"])


@EXHAUSTIVE
def test_the_page_brings_its_style_and_its_script(tmp_path):
    command = [INSTALLED, "export", "-o", "game.html"]
    subprocess.run(command, cwd=tmp_path, input=SAMPLE_1.text().encode(), check=True)
    page = (tmp_path / "game.html").read_text("utf-8")
    assert "@media" in page and "addEventListener" in page


@pytest.mark.parametrize("piped", [pytest.param(False, marks=EXHAUSTIVE), True])
def test_the_keyboard_works_from_a_file_and_from_a_pipe(tmp_path, piped):
    path = tmp_path / "game.in"
    path.write_text(SAMPLE_1.text())
    arguments, pipe = ([], path) if piped else ([path], None)
    with Terminal(*arguments, piped=pipe, command=INSTALLED, cwd=tmp_path) as terminal:
        terminal.wait_for("0 of 9")
        terminal.send(RIGHT * 5)
        terminal.wait_for("5 of 9", "ate the apple")
        terminal.send("q")
        assert terminal.exit_code() == 0


@pytest.mark.parametrize(
    ("puzzle", "size", "options", "second", "last"),
    [
        (SAMPLE_1, (80, 24), [], 5, 9),
        pytest.param(SAMPLE_1, (160, 45), ["--compare", "turn-early"], 4, 9, marks=EXHAUSTIVE),
        pytest.param(LONGEST, (160, 45), [], 150, 10_000, marks=EXHAUSTIVE),
    ],
)
@pytest.mark.exhaustive
def test_any_walk_back_to_a_second_shows_the_same_cells(
    tmp_path, puzzle, size, options, second, last
):
    path = tmp_path / "game.in"
    path.write_text(puzzle.text())
    moves = [LEFT, RIGHT, UP, DOWN, HOME, END, "[", "]", "\x1b[5~", "\x1b[6~", "oo", "rr", "zz"]
    walk = random.Random(second)
    with Terminal(path, "--tick", second, *options, size=size, command=INSTALLED) as terminal:
        terminal.wait_for(f"{second} of {last}", "quit")
        terminal.settle(1)
        first = terminal.cells
        for _ in range(4):
            for key in "".join(walk.choices(moves, k=12)).replace("\x1b", " \x1b").split():
                terminal.send(key)
                terminal.read()
            terminal.send("g")
            terminal.wait_for("Go to second")
            terminal.send(str(second), ENTER)
            terminal.wait_until(lambda: terminal.cells == first)
