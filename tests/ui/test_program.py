import json
import shutil
import subprocess
import sys
from dataclasses import replace
from threading import Event

import pytest

from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair import find
from snake_debug.programs.languages.javascript.language import JavaScript
from snake_debug.programs.trace.record import Untraceable
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.debugging import (
    BITES_THE_START,
    RIGHT,
    STARTS_SOUTH,
    WRONG,
    debugging,
    lit_line,
    settled,
)
from tests.support.driver import PATIENCE, opened, write
from tests.support.naive import SAMPLE_1
from tests.support.paths import LEARNERS

WITH_A_CALL = RIGHT.replace(
    "dx, dy =", "def ahead(at, step):\n    return at + step\ndx, dy ="
).replace(
    "x, y = x + dx[d], y + dy[d]", 'x = ahead(x, dx[d])\n    y += dy[d]\n    print("[/x] at", x, y)'
)


pytestmark = pytest.mark.usefixtures("short_check")


@pytest.mark.exhaustive
async def test_a_function_is_followed_in_its_form_and_checked_again_after_saving(tmp_path):
    right = (LEARNERS / "forms" / "function.py").read_text(encoding="utf-8")
    path = tmp_path / "snake.py"
    async with debugging(path, right.replace("else 3", "else 2")) as user:
        await settled(user)
        assert user.view.diagnosis.divergence.second == user.view.second
        write(path, right)
        await user.wait_for("AC? snake.py")
        await settled(user)
        assert user.view.diagnosis.recognition and not user.view.diagnosis.is_wrong


@pytest.mark.exhaustive
async def test_from_the_verdict_to_the_edit_and_the_check_after_saving(tmp_path):
    path = tmp_path / "snake.py"
    async with debugging(path, WRONG) as user:
        await settled(user)
        assert user.view.second == 4
        user.matches_golden("program")
        first = user.view.diagnosis
        await user.press("home", "v", "enter")
        await settled(user)
        assert user.view.diagnosis is user.features.investigating.snapshot.diagnosis is not first
        assert user.view.second == 4
        await user.press("b")
        assert "gets its value 0 here" in user.prose and lit_line(user).startswith("x, y =")
        await user.press("!", "enter")
        assert "Counter-example" in user.text
        await user.press("escape", "f")
        await user.wait_for("| board[0][0] = 2")
        assert path.read_text(encoding="utf-8") == WRONG
        await user.press("escape")
        write(path, RIGHT)
        await user.wait_for("AC snake.py")
        await settled(user)
        assert user.view.rival.diverges_at is None


@pytest.mark.exhaustive
async def test_the_slip_is_the_one_that_the_trace_decides_from_the_start(tmp_path, monkeypatch):
    traced, released, trace = [], Event(), Investigation.trace

    def held_trace(investigation, puzzle, cancel=None, snapshot=None):
        traced.append(puzzle)
        released.wait(PATIENCE)
        return trace(investigation, puzzle, cancel, snapshot)

    monkeypatch.setattr(Investigation, "trace", held_trace)
    async with debugging(tmp_path / "snake.py", STARTS_SOUTH) as user:
        screens = []
        user.shared.on_change.append(lambda: screens.append((user.text, user.view.named_slips)))
        await user.wait_for("WA snake.py")
        released.set()
        await settled(user)
        assert "Slip: The row and column steps are swapped" in user.prose and user.view.second == 1
        await user.press("enter")
        assert "starts-south" in user.prose
        assert "apples-transposed" not in str([screens, user.prose])
        assert traced == [user.view.recording.puzzle]


@pytest.mark.exhaustive
async def test_the_edit_is_verified_on_the_users_own_cases(tmp_path, monkeypatch):
    own, tried, verify = Puzzle(37, (), (Turn(23, "D"),)), [], find.verify

    def noting(edited, before, cases, *others):
        tried.extend(cases)
        return verify(edited, before, cases, *others)

    monkeypatch.setattr(find, "verify", noting)
    async with debugging(tmp_path / "snake.py", WRONG, own) as user:
        await settled(user)
        await user.press("m", "f")
        await user.wait_for("| board[0][0] = 2")
    assert own in tried


@pytest.mark.exhaustive
async def test_the_edit_is_written_after_a_confirmation_and_can_be_taken_back(tmp_path):
    path = tmp_path / "snake.py"
    async with debugging(path, WRONG) as user:
        before = path.read_bytes()
        await settled(user)
        await user.press("f")
        await user.wait_for("write it into the file")
        await user.press("a", "enter")
        assert path.read_bytes() == before
        await user.press("a", "down", "enter")
        await user.wait_for("gives the right answer")
        assert b"board[0][0] = 2" in path.read_bytes()
        await user.press("u")
        assert path.read_bytes() == before


@pytest.mark.exhaustive
async def test_the_edit_mends_a_second_bug_that_only_an_own_case_shows(tmp_path):
    own = write(tmp_path / "own.in", "37\n0\n1\n23 D\n")
    rare = 'if n == 37 and turns == {23: "D"}:\n    time += 1\n'
    source = RIGHT.replace("print(time)", f"{rare}print(time + 1)")
    async with debugging(tmp_path / "snake.py", source, own, (120, 50)) as user:
        await settled(user)
        await user.press("m", "f")
        await user.wait_until(lambda: user.features.investigating.snapshot.fix)
        edited = user.features.investigating.snapshot.fix.fix.source
    done = subprocess.run(
        [sys.executable, "-c", edited], input=own.read_bytes(), capture_output=True
    )
    assert int(done.stdout) == 23 + 37


@pytest.mark.exhaustive
async def test_a_failing_input_stays_in_view_and_the_counterexample_is_saved(tmp_path):
    async with debugging(tmp_path / "snake.py", WRONG, BITES_THE_START) as user:
        await settled(user)
        assert (user.view.recording.puzzle, user.view.second) == (BITES_THE_START, 4)
        await user.press("m")
        await settled(user)
        assert (user.view.recording.size, user.view.second) == (2, 4)
        await user.press("s", "enter", "s", "down", "enter")
        text = user.view.recording.puzzle.text()
    [saved] = tmp_path.glob("test/*.in")
    assert (saved.read_text(), saved.with_suffix(".out").read_text()) == (text, "4\n")
    [problem] = tmp_path.glob(".cph/.*.prob")
    assert json.loads(problem.read_text())["tests"][0]["input"] == text


async def test_lines_breakpoints_prints_and_last_changes(tmp_path):
    async with debugging(tmp_path / "snake.py", WITH_A_CALL, SAMPLE_1, (120, 50)) as user:
        await settled(user)
        await user.press("right", "right")
        assert "Your output" in user.text and "[/x] at 0 2" in user.text
        await user.click("x = ahead(")
        await user.press("}")
        assert (lit_line(user), user.view.second) == ("x = ahead(x, dx[d])", 3)
        await user.press("down")
        assert "> ahead()" in user.text
        await user.press("^", ".")
        assert lit_line(user) == "y += dy[d]"
        await user.wait_for("*y=3")
        await user.press("j", "home", "down", "enter")
        await user.wait_for("last changed time")
        assert lit_line(user) == "time += 1"
        await user.press("h", "left", "j")
        await user.wait_for("last changed (0,2)")
        assert user.view.second == 2


@pytest.mark.exhaustive
async def test_without_a_snake_lines_and_variables_still_work(tmp_path):
    source = "n = int(input())\nguess = n * 2\nprint(guess)\n"
    async with debugging(tmp_path / "snake.py", source, SAMPLE_1) as user:
        await settled(user)
        assert user.view.rival is None and not user.view.code.diagnosis.aligned
        await user.press("down")
        await user.wait_for("*guess=12")


@pytest.mark.exhaustive
async def test_a_syntax_error_is_shown_and_saving_recovers(tmp_path):
    path = tmp_path / "snake.py"
    async with debugging(path, "while True\n    pass\n") as user:
        await user.wait_for("CE snake.py")
        assert "Line 1" in user.text
        write(path, WRONG)
        await user.wait_for("WA snake.py")


@pytest.mark.exhaustive
@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
async def test_a_program_opens_beside_its_slip_only_if_it_cannot_be_traced(tmp_path, monkeypatch):
    source = """
const t = require("fs").readFileSync(0, "utf8").split(/\\s+/);
const n = +t.shift(), apples = new Set(), turns = {}, snake = ["1,1"];
for (let k = +t.shift(); k--; ) apples.add(t.shift() + "," + t.shift());
for (let k = +t.shift(); k--; ) turns[t.shift()] = t.shift();
let r = 1, c = 1, d = 0, time = 0;
for (;;) {
  time++;
  if (turns[time]) d = (d + (turns[time] === "D" ? 1 : 3)) % 4;
  r += [0, 1, 0, -1][d];
  c += [1, 0, -1, 0][d];
  if (r < 1 || c < 1 || r > n || c > n || snake.includes(r + "," + c)) break;
  snake.push(r + "," + c);
  if (!apples.delete(r + "," + c)) snake.shift();
}
console.log(time);
"""
    async with debugging(tmp_path / "snake.js", source) as user:
        await settled(user)
        assert user.view.diagnosis.hints_text.startswith("snake=snake head=last")
        await user.press("f")
        await user.wait_for("write it into the file")

    def refuse(*_):
        raise Untraceable

    monkeypatch.setattr(JavaScript, "traced_build", refuse)
    async with debugging(tmp_path / "snake.js", source) as user:
        await settled(user)
        rival = user.view.rival
        assert (rival.slips, user.view.second) == (("turn-early",), rival.diverges_at)
        await user.press("right", "tab")
        assert "cannot be followed line by line" in user.prose


@pytest.mark.exhaustive
@pytest.mark.parametrize("key", ["*", "j"])
async def test_a_line_or_a_variable_may_be_picked_after_its_run_has_gone(tmp_path, key):
    async with debugging(tmp_path / "snake.py", WRONG, SAMPLE_1) as user:
        await settled(user)
        await user.wait_until(lambda: user.features.lines.variables)
        await user.press(key)
        assert user.app.screen is not user.debugger
        user.shared.show(replace(user.view, diagnosis=None, picked_step=None))
        await user.press("enter")
        assert user.app.screen is user.debugger and user.app.crash is None


@pytest.mark.exhaustive
async def test_an_edit_settles_the_suspect_in_the_background(proving, tmp_path):
    source = RIGHT.replace("[0, 1, 0, -1]", "[0, 1, 1, -1]")
    async with debugging(tmp_path / "snake.py", source) as user:
        await settled(user)
        line = user.view.suspect.line
        assert f"Edit line {line}." in user.prose and "should be" not in user.prose
        assert lit_line(user).startswith("dx, dy =") and "A small edit here" in user.prose
        await user.press("f")
        assert "should be" in user.prose


async def test_a_slips_advice_is_in_the_language_of_the_open_program(tmp_path):
    advice = "`for t in range(100)` is such a bound."
    async with debugging(tmp_path / "snake.py", WRONG, SAMPLE_1) as user:
        await settled(user)
        await user.press("c", "down", "down")
        assert advice in user.prose
    async with opened(SAMPLE_1) as user:
        await user.press("c", "down", "down")
        assert advice not in user.prose


async def test_a_key_that_cannot_act_says_why(tmp_path):
    async with debugging(tmp_path / "snake.py", "print(") as user:
        await settled(user)
        for key in ("tab", "!", "f"):
            await user.press("right", key)
            assert "The program must compile first" in user.prose
