"""From a failing check to the tick and the line that wrote a cell."""

import json
import re
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from snake_debug.cli.main import main
from snake_debug.investigation.any_problem import following as recording
from snake_debug.investigation.any_problem import judge
from snake_debug.investigation.any_problem.checking import AnyInvestigation
from snake_debug.investigation.any_problem.examples import Example, examples_beside
from snake_debug.messages import set_language
from snake_debug.programs.languages.loading import load_program
from snake_debug.ui.any_problem.screen import AnyScreen
from tests.support.driver import showing, write
from tests.support.groups import written
from tests.support.paths import OTHER_PROBLEMS
from tests.support.simulations import SIMULATIONS, line_with, problem_folder, source_of
from tests.support.styles import needs_tool
from tests.support.tiers import tiers

FILES = [f"{name}.{suffix}" for suffix in ("py", "cpp", "java") for name in SIMULATIONS]


@asynccontextmanager
async def following(path, size=(80, 24), **options):
    check = AnyInvestigation(load_program(path), examples_beside(path), budget=300)._replace(
        **options
    )
    screen = AnyScreen(check)
    async with showing(screen, size) as user:
        user.state = screen.state
        await loaded(user)
        yield user


async def loaded(user):
    state = user.state
    await user.wait_until(lambda: state.problem or (not state.busy and state.variables is not None))


def lit_line(user):
    return user.state.followed.run.steps.line(user.state.step)


@pytest.mark.quick_rows(1)
@pytest.mark.parametrize("file", [*FILES, "vacuum.js"])
async def test_from_a_failing_check_to_the_line_that_wrote_a_cell(tmp_path, capsys, file):
    needs_tool(Path(file).suffix)
    simulation = SIMULATIONS[Path(file).stem]
    words = [str(problem_folder(tmp_path, file, is_wrong=False)), "--any", "--budget", "300"]
    assert main(["check", *words]) == 0
    path = problem_folder(tmp_path, file)
    assert main(["check", *words, "--json"]) == 1
    found = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert found["counterexample"]["expected"] == simulation.output
    assert (found["slips"], found["divergence"], found["suspect"]) == ([], None, None)

    async with following(path) as user:
        assert user.state.followed.loop.line == line_with(file, "main loop")
        assert ("calls of clean()" if file == "vacuum.cpp" else "loop at line") in user.prose
        assert user.state.grid.name == simulation.grid
        row, column = simulation.cell
        await user.press("h", *["up", "left"] * 6, *["down"] * row, *["right"] * column, "enter")
        line = line_with(file, "writes")
        await user.wait_for(f"Line {line} last changed {simulation.grid}[{row}][{column}].")
        await loaded(user)
        assert (user.state.tick, lit_line(user)) == (simulation.tick, line)
        assert user.state.grid.changed_cells == {simulation.cell}
        # Nothing moves in the fire, and this die moves after it has written.
        position = None if "fire" in file else (0, 4) if file == "dice.py" else simulation.cell
        assert user.state.position == position


async def test_a_loop_over_test_cases_is_not_the_main_loop(tmp_path):
    twice = "2\n" + SIMULATIONS["fire"].input[2:] * 2
    async with following(OTHER_PROBLEMS / "fire.py", examples=[Example("a.in", twice)]) as user:
        assert "loop at line 4 tick 6 of 6" in user.prose


@pytest.mark.quick_rows(2)
@pytest.mark.parametrize(
    ("language", "size"),
    [("en", (80, 24)), ("ko", (150, 14)), ("ko", (80, 24)), ("en", (150, 14))],
)
async def test_the_screens_mention_no_snake(tmp_path, language, size):
    set_language(language)
    async with following(problem_folder(tmp_path, "vacuum.py"), size) as user:
        await user.press("home", "right", "right", "right")
        user.matches_golden(f"any-{language}-{size[0]}x{size[1]}")
        seen = user.text
        for keys in (["enter"], ["v"], ["j"], ["i"], ["x"], ["h"], ["?", "?", "pagedown"]):
            await user.press(*keys)
            seen += user.text
            await user.press("escape")
    assert not re.search(r"(?i)snake(?!-debug)|judge|apple|game|second|뱀|사과|게임|\d초", seen)


async def test_choosing_breakpoints_output_and_a_save(tmp_path):
    path = problem_folder(tmp_path, "dice.py")
    async with following(path, (120, 30)) as user:
        assert user.state.followed.position == ("main:x", "main:y")
        await user.press("i", "home", "enter")
        assert (user.state.tick, lit_line(user)) == (1, 28)
        await user.press("*", "2", "enter", "}")
        await loaded(user)
        assert (user.state.tick, lit_line(user)) == (2, 2)
        assert user.state.grid.name == "floor" and user.state.position == (0, 1)
        write(path, source_of("dice.py"))
        await user.wait_for("AC dice.py")

    async with following(problem_folder(tmp_path, "vacuum.py")) as user:
        await user.press("v", "enter", "home", "enter")
        await user.wait_for("loop at line 4")
        assert user.state.followed.run.steps.last_tick == 5
        await user.press("v", "down", "enter", "end", "enter")
        await user.wait_until(lambda: user.state.grid and user.state.grid.name == "steps")
        await user.press("v", "end", "enter", "home", "enter", "home", "enter")
        await user.wait_until(lambda: user.state.followed.position == ("n", "m"))


async def test_a_generated_failure_opens_and_a_crash_has_its_line(tmp_path):
    source = source_of("vacuum.py").replace("room[nr][nc] == 0", "room[nr][nc + 1] == 0")
    helpers = {"right": "vacuum.py", "generator": "rooms.py"}
    options = {name: load_program(OTHER_PROBLEMS / file) for name, file in helpers.items()}
    async with following(written(tmp_path, "a.py", source), **options) as user:
        assert "generated input" in user.prose and "Line 15: IndexError" in user.prose
        assert lit_line(user) == 15 and user.state.result.trial.text.startswith("3 3\n")


@pytest.mark.parametrize("source", ["print(1)", "print(", "x = [[1]]"])
async def test_a_program_with_no_loop_or_no_grid(tmp_path, source):
    await assert_the_keys_work(written(tmp_path, "a.py", source))


@tiers("has_low_limits", True, False)
async def test_a_program_with_no_end(tmp_path, monkeypatch, has_low_limits):
    if has_low_limits:
        monkeypatch.setattr(judge, "LIMITS", judge.LIMITS._replace(seconds=0.1))
        monkeypatch.setattr(recording, "_RECORDING", recording._RECORDING._replace(steps=5_000))
    await assert_the_keys_work(written(tmp_path, "a.py", "while True:\n    pass"))


async def assert_the_keys_work(path):
    check = AnyInvestigation(load_program(path), [Example("a.in", "")])
    screen = AnyScreen(check._replace(budget=300))
    async with showing(screen) as user:
        await user.wait_until(lambda: screen.state.report and not screen.state.busy)
        await user.press("left", "down", "h", "end", "v", "enter", "escape", "y")
        assert user.app.clipboard.startswith("### a.py: ") and not screen.state.problem


async def test_a_blocker_is_in_the_banner_and_in_the_report(tmp_path):
    path = written(tmp_path, "a.py", "import sys\nsys.stdin = open('input.txt')\nprint(input())\n")
    async with following(path, examples=[Example("one", "7\n", "7\n")]) as user:
        assert "AC?" in user.text and "Line 2: The input is read from a file" in user.prose
        await user.press("enter")
        assert "a judge would reject" in user.prose


@pytest.mark.exhaustive
async def test_the_input_that_shows_undefined_behaviour_opens(tmp_path):
    needs_tool(".c")
    source = (
        "#include <stdio.h>\nint a[3];\nint main(void) {\n"
        '    int n;\n    scanf("%d", &n);\n    printf("%d\\n", a[n] ? n : n);\n'
        "    a[n] = 1;\n}\n"
    )
    examples = [Example("fits", "2\n", "2\n"), Example("beyond", "3\n", "3\n")]
    async with following(written(tmp_path, "a.c", source), examples=examples) as user:
        assert user.state.result.trial.name == "beyond"
        assert "AC?" in user.text and "undefined on this input" in user.prose
        await user.press("l", "up", "enter")
        await loaded(user)
        assert "undefined on another input" in user.prose
