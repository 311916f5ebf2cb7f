import hashlib
import json
import os

import pytest

from snake_debug.messages import UserError
from snake_debug.snake.cases import saving, tool_tests
from snake_debug.snake.cases.files import cases_in_program
from tests.support.naive import LONGEST, SAMPLE_1
from tests.support.systems import WINDOWS, pretend


@pytest.fixture
def linked(tmp_path):
    """A program, by a path that leads through a link."""
    if WINDOWS:
        pytest.skip("a link needs a privilege on Windows")
    (tmp_path / "real").mkdir()
    (tmp_path / "real" / "snake.py").touch()
    (tmp_path / "link").symlink_to("real")
    return tmp_path / "link" / "snake.py"


def test_saving_over_an_open_file_says_that_it_is_open(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    if not WINDOWS:
        monkeypatch.setattr(os, "replace", refuse)
        pretend(monkeypatch, "win32", saving)
    path = tmp_path / "a.in"
    path.write_text("old")
    with path.open(), pytest.raises(UserError, match=r"a\.in: another program has it open"):
        saving.save(path, "new", replace=True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("is_stale", [False, True])
def test_cph_gets_the_hash_of_the_path_that_the_shell_shows(linked, monkeypatch, is_stale):
    monkeypatch.chdir(linked.parent)
    monkeypatch.setenv("PWD", str(linked.parents[is_stale]))
    shown = linked.resolve() if is_stale else linked
    digest = hashlib.md5(os.fsencode(shown)).hexdigest()
    assert tool_tests.save_for_cph("snake.py", SAMPLE_1).name == f".snake.py_{digest}.prob"


def test_a_case_joins_the_file_that_cph_made_under_another_path(linked):
    made = tool_tests.save_for_cph(linked, SAMPLE_1)
    assert tool_tests.save_for_cph(linked.resolve(), LONGEST).name == made.name
    assert len(json.loads(made.read_bytes())["tests"]) == 2


@pytest.mark.parametrize(("start", "program"), [(".", "src/main.py"), ("src", "main.py")])
def test_the_cases_of_boj_cli_are_found_above_a_source_folder(
    tmp_path, monkeypatch, start, program
):
    files = {"testcases/1/input.txt": SAMPLE_1.text(), "testcases/1/output.txt": "9"}
    for name, text in {**files, "src/main.py": ""}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path / start)
    [case], warnings = cases_in_program(program)
    assert (case.puzzle, case.stated, warnings) == (SAMPLE_1, 9, [])
