"""The table of a folder, and programs, broken cases and reports in the debugger."""

import pytest
from textual.events import Paste

from snake_debug.investigation.study.checking import Study
from snake_debug.investigation.study.finding import find_solutions
from snake_debug.snake.cases.reading.reader import find_cases
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.screen import Debugger
from snake_debug.ui.study import StudyScreen
from tests.support.debugging import debugging, settled
from tests.support.driver import opened, showing, write
from tests.support.groups import GAME, READING, RIGHT, WRONG, notebook, study_folder
from tests.support.naive import SAMPLE_1
from tests.support.secrets import page_data

pytestmark = pytest.mark.usefixtures("short_check")


async def test_the_table_asks_fills_in_opens_a_row_and_follows_an_edit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = study_folder(tmp_path)
    table = StudyScreen(find_solutions([folder]), Study(budget=300), asks_first=True)
    async with showing(table) as user:
        assert "Nothing has run yet" in user.prose and not table.sections
        await user.press("enter")
        await user.wait_for("4 programs: 2 accepted, 2 not.")
        user.matches_golden("study")
        await user.press("s")
        assert "keypad.py: it does not answer" in user.prose
        await user.press("escape", "x", "enter", "enter")
        await user.wait_for("Saved a page for each program")
        page = (tmp_path / "pages" / "week1-a-3190-py.html").read_text(encoding="utf-8")
        assert page_data(page)["stops"]["1"] == [4, None] and "homework" not in page
        await user.press("x", "down", "enter", "enter")
        await user.wait_for("Saved report.html")
        assert "week1/a/3190.py" in (tmp_path / "report.html").read_text(encoding="utf-8")
        await user.press("enter")
        await user.wait_for("Second 4:")
        write(folder / "week1/a/3190.py", RIGHT)
        await user.press("escape")
        await user.wait_for("4 programs: 3 accepted, 1 not.")


async def test_a_broken_case_is_listed_and_opens_in_the_editor():
    cases = find_cases("3\n0\n1\n2 D\n\n3\n0\n1\n0 D\n\n4\n0\n1\n3 D\n", "a.txt")
    async with showing(Debugger(list(map(Document, cases)))) as user:
        assert "a.txt, line 9: X is 0" in user.prose
        await user.press("l", "down")
        assert "a.txt #2 ? cannot be read a.txt #3 4x4 7" in user.prose
        await user.press("enter")
        await user.wait_until(lambda: user.features.editing.is_typing)
        assert "Line 4: X is 0" in user.prose and not user.debugger.unsaved_work()
        await user.press("escape")
        assert user.text.splitlines()[-1].split()[:4] == ["l", "cases", "e", "edit"]
        await user.press("e")
        user.features.editing.typed("3\n0\n1\n1 D\n")
        await user.wait_for("answer 4")
        assert user.debugger.unsaved_work()


async def test_pasted_code_is_checked_and_a_pasted_post_asks_first():
    async with opened(SAMPLE_1) as user:
        user.features.programs.settings = None, 300
        await user.burst(Paste(WRONG))
        await user.wait_for("Second 4:")
        assert "WA pasted code" in user.prose
        await user.burst(Paste(f"## Mended\n```python\n{RIGHT}```\n"))
        assert "Which program?" in user.prose and "pasted code lines 3-34, Mended" in user.prose
        await user.press("enter")
        await user.wait_for("AC pasted code")


async def test_the_start_screen_offers_the_programs_here(tmp_path, monkeypatch):
    monkeypatch.chdir(study_folder(tmp_path, {"a.py": "print(input())", "b.py": WRONG}))
    async with opened(SAMPLE_1) as user:
        user.features.programs.settings = None, 300
        user.features.cases.choose(welcome=True)
        await user.wait_for("Check a program: b.py a.py")
        await user.press("home", "enter")
        await user.wait_for("WA b.py")


@pytest.mark.exhaustive
async def test_a_notebook_is_numbered_by_cell_and_rechecked_on_saving(tmp_path):
    async with debugging(tmp_path / "a.ipynb", notebook("## 뱀", READING, GAME)) as user:
        await settled(user)
        assert "3:9> if board" in user.prose and "Line 9 of cell 3:" in user.prose
        await user.press("*")
        await user.type("3:5")
        await user.press("enter", "{")
        assert "# 3:5> time += 1" in user.prose
        write(tmp_path / "a.ipynb", notebook("## 뱀", RIGHT))
        await user.wait_for("AC a.ipynb")


async def test_keys_save_the_page_and_copy_the_finding(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with debugging(tmp_path / "snake.py", WRONG) as user:
        await settled(user)
        await user.press("x", "enter", "enter")
        await user.wait_for("Saved report.html")
        assert 'id="line-22" class="marked' in (tmp_path / "report.html").read_text(
            encoding="utf-8"
        )
        await user.press("y")
        assert user.app.clipboard.startswith("### snake.py: Wrong answer")
        assert "<details>" not in user.app.clipboard


@pytest.mark.exhaustive
async def test_the_page_holds_the_edit_only_once_it_was_asked_for(tmp_path, monkeypatch, proving):
    monkeypatch.chdir(tmp_path)
    async with debugging(tmp_path / "snake.py", WRONG) as user:
        await settled(user)
        assert user.features.investigating.snapshot.suspect.is_proven
        await user.press("x", "enter", "enter")
        await user.wait_for("Saved report.html")
        await user.press("f", "escape", "x", "enter", "enter")
        await user.wait_for("Saved report-2.html")
    pages = [(tmp_path / name).read_text("utf-8") for name in ("report.html", "report-2.html")]
    assert ["board[0][0] = 2" in page for page in pages] == [False, True]
