"""One key gives the next hint, and nothing on the screen or saved from it runs ahead."""

import pytest

from snake_debug.investigation.any_problem.checking import AnyInvestigation
from snake_debug.investigation.any_problem.examples import Example
from snake_debug.investigation.levels import Level
from snake_debug.output.page.markdown import as_markdown
from snake_debug.programs.languages.loading import load_program
from snake_debug.ui.any_problem.screen import AnyScreen
from tests.support.debugging import RIGHT, WRONG, lit_line, settled
from tests.support.driver import opened, showing, write
from tests.support.naive import SAMPLE_1
from tests.support.secrets import ANY_LINE, OF_WRONG, levels_in, page_data, up_to

pytestmark = pytest.mark.usefixtures("proving")
# The code pane numbers every line, and marks those to look at with a "!".
ON_SCREEN = OF_WRONG | {Level.LINE: r"\b[Ll]ine \d|!\s?>?\s?(?:16|22) "}


async def begun(user, path, level):
    user.features.programs.settings = None, 300
    user.features.programs.level = level
    user.features.programs.begin(load_program(path))
    await settled(user)


async def saved(user, folder, *choice):
    before = set(folder.iterdir())
    await user.press("x", *choice, "enter", "enter")
    await user.wait_for("Saved ")
    [path] = set(folder.iterdir()) - before
    return path.read_text("utf-8")


async def test_each_press_tells_one_level_more(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(SAMPLE_1, size=(120, 40)) as user:
        await begun(user, write(tmp_path / "a.py", WRONG), Level.INPUT)
        for level in Level:
            told = up_to(level)
            if level == Level.EDIT:
                await user.wait_for("board[0][0] = 2")
                await user.press("escape")
            seen = user.text
            assert (user.view.rival is not None) == (level >= Level.SECOND)
            assert user.view.shows_code == (level == Level.LINE) or level == Level.EDIT
            for key in ("tab", "!", "b", "tab", "escape", "enter"):
                await user.press(key)
                seen += user.text
            await user.press("escape")
            assert levels_in(seen, ON_SCREEN) == told
            page = await saved(user, tmp_path)
            assert levels_in(page) == levels_in(await saved(user, tmp_path, "down")) == told
            assert len(page_data(page)["frames"]) == 1 + (level >= Level.SECOND)
            assert levels_in(await saved(user, tmp_path, *["down"] * 4)) <= told
            copied = as_markdown(user.features.sharing._content(), with_folds=False)
            assert levels_in(copied) == told - {Level.EDIT}
            await user.press("f")
            await settled(user)
            if level == Level.SLIP:
                assert lit_line(user) == "snake = deque([(0, 0)])"


async def test_a_save_starts_again_from_the_first_hint(tmp_path):
    path = write(tmp_path / "a.py", WRONG)
    async with opened(SAMPLE_1) as user:
        await begun(user, path, Level.INPUT)
        user.matches_golden("hint-input")
        await user.press("f")
        user.matches_golden("hint-second")
        await user.press("f", "f")
        assert "line 16" in user.prose
        write(path, RIGHT.replace("print(time)", "print(time + 1)"))
        await user.wait_until(lambda: user.view.level == Level.INPUT)
        assert "line 16" not in user.prose
        await settled(user)
        assert "f gives the next hint" in user.prose and user.view.rival is None


async def test_a_level_with_nothing_to_tell_is_passed_over(tmp_path):
    async with opened(SAMPLE_1) as user:
        await begun(user, write(tmp_path / "a.py", "x = 1\nprint(\n"), Level.INPUT)
        await user.press("enter")
        assert not levels_in(user.text, {Level.LINE: ANY_LINE})
        await user.press("escape", "f")
        assert "SyntaxError" in user.prose and "Line 2" not in user.prose
        await user.press("f")
        assert "Line 2" in user.prose


async def test_at_edit_a_report_has_the_edit_with_no_key_pressed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(SAMPLE_1) as user:
        await begun(user, write(tmp_path / "a.py", WRONG), Level.EDIT)
        assert levels_in(user.text) >= {Level.EDIT}
        assert levels_in(await saved(user, tmp_path)) == up_to(Level.EDIT)


async def test_another_problems_crash_is_told_by_hints(tmp_path):
    path = write(tmp_path / "a.py", "a = [0] * int(input())\nfor i in range(9):\n    a[i] = i\n")
    check = AnyInvestigation(load_program(path), [Example("a.in", "3\n")], budget=300)
    screen = AnyScreen(check, level=Level.INPUT)
    secrets = {Level.SLIP: "IndexError", Level.LINE: r"[Ll]ine 3|asks for index"}
    async with showing(screen, (120, 30)) as user:
        state = screen.state
        await user.wait_until(lambda: state.followed and state.variables is not None)
        for level in (Level.INPUT, Level.SLIP, Level.LINE):
            assert (state.step == 0 and state.crash_step is None) == (level < Level.LINE)
            seen = user.text
            await user.press("enter")
            assert levels_in(seen + user.text, secrets) == up_to(level, secrets)
            await user.press("escape", "f")
