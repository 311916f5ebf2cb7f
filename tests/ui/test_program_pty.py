import shutil

import psutil
import pytest

from tests.support.paths import DOCS
from tests.support.terminal import UP, Terminal, survivors

WRONG = DOCS / "snake.py"


@pytest.mark.exhaustive
def test_it_lands_on_the_first_wrong_second_and_steps_back_by_lines(tmp_path):
    shutil.copy(WRONG, tmp_path)
    with Terminal("snake.py", cwd=tmp_path) as terminal:
        terminal.wait_for("WA snake.py", "Second 4:", "*time=4", ">   if board[x][y] == 2:")
        for line in ("if not (0 <= x", "x, y = x + dx[d]", "time += 1"):
            terminal.send(UP)
            terminal.wait_for(f">   {line}")
        terminal.send(UP, UP)
        terminal.wait_for("time=3")
        terminal.send("q")
        assert terminal.exit_code() == 0


@pytest.mark.exhaustive
def test_quitting_in_the_middle_of_a_check_leaves_no_process(tmp_path):
    (tmp_path / "spin.py").write_text("while True:\n    pass\n")
    with Terminal("spin.py", cwd=tmp_path) as terminal:
        app = psutil.Process(terminal.child.pid)
        terminal.wait_until(lambda: "quit" in terminal.text and app.children())
        workers = app.children(recursive=True)
        terminal.send("q")
        assert terminal.exit_code() == 0
    assert survivors(workers) == []
