import json

import pytest

from snake_debug.snake.cases.case import InputError
from snake_debug.snake.cases.files import cases_in_program, read_path
from snake_debug.snake.cases.saving import AlreadyExists, save, writing
from snake_debug.snake.cases.tool_tests import save_for_cph, save_for_oj
from tests.support.spellings import BARE, ONE, TWO, A, B, C, each


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def found(cases):
    return [(case.puzzle, case.stated) for case in cases]


PROB = json.dumps({"tests": [{"input": A, "output": "9\n"}, {"input": B, "output": "21"}]})


@pytest.mark.parametrize(
    "files",
    [
        {"test/t-2.in": A, "test/t-2.out": "9", "test/t-10.in": B, "test/t-10.out": "21"},
        {
            "testcases/1/input.txt": A,
            "testcases/1/output.txt": "9",
            "testcases/2/input.txt": B,
            "testcases/2/output.txt": "21",
        },
        {"in/1.txt": A, "out/1.txt": "9", "in/2.txt": B, "out/2.txt": "21"},
        {"입력1.txt": A, "출력1.txt": "9", "입력2.txt": B, "출력2.txt": "21"},
        {"input.txt": f"2\n{A}\n{B}", "output.txt": "#1 9\n#2 21"},
        {".cph/.snake.py_0123.prob": PROB},
        {"snake.py": f'print(1)\n"""\n{A}\n답: 9\n\n{B}\n답: 21\n"""', "README.md": "# 3190 뱀"},
    ],
    ids=["oj", "boj-cli", "twin-folders", "korean", "counted", "cph", "comments"],
)
def test_a_folder_gives_its_cases_in_order_with_their_answers(tmp_path, files):
    write(tmp_path, files)
    cases = read_path(tmp_path)
    assert found(cases) == [(ONE, 9), (TWO, 21)]
    assert not any(case.warnings for case in cases)


def test_a_broken_input_in_a_folder_is_named_with_its_line(tmp_path):
    write(tmp_path, {"test/1.in": A, "test/2.in": A.replace("15 L", "15")})
    with pytest.raises(InputError, match=r"test/2\.in, line 8"):
        read_path(tmp_path)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "dx = [0, 1, 0, -1]\n" + each("# @", A)),
        ("a.cpp", f"int main() {{ return 0; }}\n/*\n{A}\n*/"),
        ("a.js", f"const input = `{A}`.split('\\n');"),
        ("A.java", 'String given = "' + A.replace("\n", "\\n") + '";'),
    ],
)
def test_a_program_keeps_cases_in_comments_and_strings(tmp_path, name, source):
    write(tmp_path, {name: source, "input.txt": B, "test/other-problem.in": "1 2"})
    cases, warnings = cases_in_program(tmp_path / name)
    assert (found(cases), warnings) == ([(ONE, None), (TWO, None)], [])
    assert not cases[0].whole_file


def test_a_broken_comment_is_reported_and_the_other_cases_stay(tmp_path):
    write(tmp_path, {"a.py": each("# @", A.replace("15 L", "2 L")), "input.txt": C})
    cases, (warning,) = cases_in_program(tmp_path / "a.py")
    assert found(cases) == [(BARE, None)]
    assert str(warning).startswith("a.py, line 8: this file's cases were left out")


def test_a_save_replaces_nothing_unasked_and_is_whole_or_absent(tmp_path):
    path = tmp_path / "case.in"
    save(path, "old")
    with pytest.raises(AlreadyExists):
        save(path, "new")
    with pytest.raises(KeyboardInterrupt), writing(path, replace=True) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("case.in", "old")]


@pytest.mark.parametrize("save_for_tool", [save_for_oj, save_for_cph])
def test_cases_saved_for_a_tool_are_read_back_once_each(tmp_path, save_for_tool):
    write(tmp_path, {"a.py": "print(1)"})
    for puzzle in (ONE, TWO, ONE):
        save_for_tool(tmp_path / "a.py", puzzle)
    assert found(cases_in_program(tmp_path / "a.py")[0]) == [(ONE, 9), (TWO, 21)]
