import json
import re

import pytest

from snake_debug.cli.main import main
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.study.finding import find_solutions, programs_here
from tests.support.groups import RIGHT, WRONG, study_folder, written
from tests.support.naive import SAMPLE_1
from tests.support.paths import DOCS
from tests.support.slipped_programs import CODETREE
from tests.support.styles import needs_tool

TESTS_D = "print(input() == 'D')"
UNNAMED = RIGHT.replace("snake", "q")
MAZE = "from collections import deque\nsteps = [0, 1, 0, -1]\nprint(input().count('L'))"

pytestmark = pytest.mark.usefixtures("short_check")


def check(*words):
    return main(["check", "--yes", "--budget", "300", *map(str, words)])


def test_solutions_are_found_by_name_and_by_what_they_do(tmp_path, capsys, proving):
    report = tmp_path / "table.html"
    assert check(study_folder(tmp_path), "--report", report) == 1
    table, skipped, totals = capsys.readouterr().out.split("\n\n")
    rows = [re.split(r"  +", row) for row in table.splitlines()[1:]]
    assert [row[:2] for row in rows] == [
        ["week1/a/3190.py", "WA"],
        ["week1/b/뱀.md", "AC"],
        ["week1/c/boj_3190.py", "CE"],
        ["week2/homework.py", "AC"],
    ]
    inline = "2 / 3 / 1 2 / 2 1 / 2 2 / 3 / 1 D / 2 D / 3 D"
    assert rows[0][2:] == ["16", inline, "The start cell is not marked as body"]
    assert "keypad.py: it does not answer" in skipped and "sum.py: neither" in skipped
    assert "3190.kt: another language" in skipped
    assert totals.startswith("4 programs: 2 accepted, 2 not.")
    page = report.read_text(encoding="utf-8")
    assert page.count("<tr") == 5 and "if board[x][y] == 2" in page and "sum.py" in page


def test_one_bad_program_never_stops_the_rest(tmp_path, capsys, monkeypatch, own_faults):
    run = Investigation.run

    def failing(self, *arguments):
        return 1 / 0 if self.program.name == "a.py" else run(self, *arguments)

    monkeypatch.setattr(Investigation, "run", failing)
    folder = study_folder(tmp_path, {"a.py": RIGHT, "b.py": WRONG, "c.py": RIGHT})
    programs = sorted(folder.iterdir())
    assert check(*programs, "--json") == 1
    found = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [one["program"] for one in found] == list(map(str, programs))
    assert [one["verdict"] for one in found] == [None, "WA", "AC"]
    assert check(programs[0], programs[2]) == 2
    own_faults.clear()


def test_each_program_is_judged_by_its_own_judges_rules(tmp_path, capsys):
    assert check(study_folder(tmp_path, {"a.py": CODETREE, "b.py": RIGHT})) == 0
    assert "2 programs: 2 accepted" in capsys.readouterr().out


def test_a_folder_beside_a_program_still_holds_its_inputs(tmp_path, capsys):
    folder = study_folder(tmp_path, {"1.in": SAMPLE_1.text(), "3190.py": WRONG, "mine.py": RIGHT})
    assert check(folder / "mine.py", folder) == 0
    assert capsys.readouterr().out.startswith("mine.py: Accepted")


def test_a_folder_without_a_solution_says_what_it_skipped(tmp_path, capsys):
    assert check(study_folder(tmp_path, {"sum.py": "print(input())"})) == 2
    said = capsys.readouterr().err
    assert "sum.py: neither" in said and "no Snake solution was found" in said


@pytest.mark.parametrize(
    ("name", "code", "expected"),
    [
        *((name, TESTS_D, "SURE") for name in ("3190/a.py", "BOJ03190.py", "뱀_수정2.py")),
        *((name, TESTS_D, None) for name in ("13190.py", "뱀과 사다리.py", "10875 뱀.py")),
        ("snake/BOJ_1406/a.py", TESTS_D, None),
        ("3190/BOJ_1406/a.py", TESTS_D, None),
        ("1012/뱀.py", TESTS_D, "SURE"),
        ("2024_07/0712/a.py", TESTS_D, "FAINT"),
        ("2024_07/a.py", UNNAMED, "SURE"),
        ("1012/a.py", UNNAMED, "LIKELY"),
        ("a.py", UNNAMED.replace("print(time)", ""), "SURE"),
        ("a.py", MAZE, "LIKELY"),
        ("2589/a.py", MAZE, None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_a_path_and_its_code_suggest(tmp_path, name, code, expected):
    found = find_solutions([study_folder(tmp_path, {name: code})])
    assert [one.likeness.name for one in found.candidates] == ([expected] if expected else [])
    assert len(found.skipped) == (expected is None)


def test_a_solution_that_is_far_off_or_does_not_compile_has_its_row(tmp_path, capsys):
    needs_tool(".cpp")
    cpp = (
        (DOCS / "snake.cpp")
        .read_text("utf-8")
        .replace("snake", "q")
        .replace("cin >> l;", "cin >> l")
    )
    files = {"kim.py": UNNAMED, "lee.py": UNNAMED.replace("int(when)", "when"), "park.cpp": cpp}
    assert check(study_folder(tmp_path, files), "--json") == 1
    found = map(json.loads, capsys.readouterr().out.splitlines())
    assert [one["verdict"] for one in found] == ["AC", "WA", "CE"]


def test_a_program_in_doubt_gets_a_row_and_no_verdict(tmp_path, capsys):
    assert check(study_folder(tmp_path, {"kim.py": UNNAMED, "maze.py": MAZE})) == 2
    said = " ".join(capsys.readouterr().out.split())
    assert "maze.py - may be for another problem it fails Snake's samples, and may be" in said


def test_a_report_is_nobodys_solution_but_a_post_that_quotes_it_is(tmp_path, capsys, monkeypatch):
    folder = study_folder(tmp_path, {"3190.py": WRONG})
    check(folder / "3190.py", "--report", folder / "why.md")
    found = find_solutions([folder])
    assert [one.name for one in found.candidates] == ["3190.py"]
    assert [name for name, _ in found.skipped] == ["why.md"]
    monkeypatch.chdir(folder)
    assert [program.name for program in programs_here()] == ["3190.py"]
    written(folder, "why.md", "# 뱀\n" + (folder / "why.md").read_text("utf-8"))
    assert len(find_solutions([folder]).candidates) == 2


@pytest.mark.parametrize(("answer", "runs"), [("\r", False), ("y\r", True)])
def test_on_a_terminal_nothing_runs_before_a_yes(tmp_path, answer, runs):
    from tests.support.terminal import Terminal

    mark = tmp_path / "ran"
    source = f"import os\nos.makedirs({str(mark)!r}, exist_ok=True)\nraise SystemExit(3)"
    with Terminal("check", study_folder(tmp_path, {"3190.py": source}), "--budget", 300) as user:
        user.wait_for("Run them? [y/N]")
        assert "  3190.py" in user.text and not mark.exists()
        user.send(answer)
        user.wait_for("1 program: 0 accepted" if runs else "nothing was run")
    assert mark.exists() == runs


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_without_a_terminal_nothing_runs_without_yes(tmp_path, capsys, options):
    mark = tmp_path / "ran"
    source = f"import os\nos.makedirs({str(mark)!r}, exist_ok=True)\nprint(input() == 'D')"
    assert main(["check", str(study_folder(tmp_path, {"3190.py": source})), *options]) == 2
    said = capsys.readouterr()
    assert "  3190.py" in said.err and "--yes" in said.err
    assert (said.out, mark.exists()) == ("", False)


def test_a_solution_that_is_far_off_is_still_judged_by_its_own_judges_rules(tmp_path, capsys):
    sources = CODETREE, RIGHT + "up = 'U'\n"
    files = {
        f"뱀{n}.py": text.replace("print(time)", "print(time * 9)")
        for n, text in enumerate(sources)
    }
    assert check(study_folder(tmp_path, files), "--json") == 1
    found = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [(one["verdict"], one["samples"][0]["name"]) for one in found] == [
        ("WA", "codetree-1"),
        ("WA", "sample-1"),
    ]
