"""Files in which a case is broken, or stands in code, a notebook or a column."""

import json
import random
from itertools import zip_longest

import pytest

import snake_debug
from snake_debug.cli.main import main
from snake_debug.snake.cases.case import BrokenCase, InputError
from snake_debug.snake.cases.files import cases_in_program, find_in_path
from snake_debug.snake.cases.reading.reader import find_cases, read_text
from tests.support.naive import SAMPLE_1, naive_answer, wandering_puzzle

FIVE, SEVEN = "3\n0\n1\n2 D\n", "4\n0\n1\n3 D\n"
BROKEN = {
    "turn at zero": ("3\n0\n1\n0 D\n", 4),
    "apple off the board": ("3\n1\n0 2\n1\n2 D\n", 3),
    "too few turns": ("3\n0\n3\n2 D\n", 3),
    "too few apples": ("5\n3\n1 2\n2 2\n1\n2 D\n", 2),
    "too many apples": ("5\n1\n1 2\n2 2\n1\n2 D\n", 4),
    "turn without a letter": ("5\n0\n3\n1 D\n2\n4 L\n", 5),
    "times as durations": ("5\n0\n2\n3 D\n2 L\n", 5),
    "too large": ("2000\n0\n1\n2 D\n", 1),
}


def answers(cases):
    return ["?" if isinstance(one, BrokenCase) else naive_answer(one.puzzle) for one in cases]


@pytest.mark.parametrize("gap", ["", "\n", "\nnext case\n"])
@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_case_keeps_its_place_its_text_and_its_line(fault, place, gap):
    text, line = BROKEN[fault]
    texts, expected = [FIVE, SEVEN], [5, 7]
    texts.insert(place, text)
    expected.insert(place, "?")
    cases = find_cases(gap.join(texts), "f")
    assert answers(cases) == expected
    above = gap.join([*texts[:place], ""]).count("\n")
    assert (cases[place].text, cases[place].error.line) == (text, above + line)
    assert [case.name for case in cases] == ["f #1", "f #2", "f #3"]


def test_answers_stay_with_their_cases_around_a_broken_one():
    cases = find_cases(f"{FIVE}답: 5\n\n3\n0\n1\n0 D\n답: 3\n\n{SEVEN}답: 7\n", "f")
    assert [(case.stated, case.warnings) for case in cases[::2]] == [(5, ()), (7, ())]


def test_the_commands_and_the_api_on_a_broken_case(tmp_path, capsys):
    path = tmp_path / "cases.txt"
    path.write_text(f"{FIVE}\n3\n0\n1\n0 D\n\n{SEVEN}")
    assert main(["solve", str(path)]) == 2
    said = capsys.readouterr()
    assert said.out.split() == ["5", "?", "7"] and said.err.count("error: cases.txt, line 9") == 1
    assert main(["show", str(path), "--case", "3"]) == 0
    assert "Second 7" in capsys.readouterr().out
    assert main(["show", str(path), "--case", "2"]) == 2
    with pytest.raises(InputError):
        snake_debug.parse_all(path.read_text())


def test_a_broken_file_or_test_is_one_case_among_the_others(tmp_path):
    texts = [FIVE, "3\n0\n1\n0 D\n", SEVEN]
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.in").write_text(text)
    assert answers(find_in_path(tmp_path)) == [5, "?", 7]
    listed = json.dumps({"tests": [{"input": text} for text in texts]})
    assert answers(find_cases(listed, "a.prob")) == [5, "?", 7]
    (tmp_path / "a.py").write_text('"""\n' + "\n".join(texts) + '"""\n')
    cases, warnings = cases_in_program(tmp_path / "a.py")
    assert answers(cases) == [5, 7] and "this case was left out" in str(*warnings)


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        (r"check(split('3\n1\n1 2\n1\n2 D'));", None),
        (r'assertEquals(5, solve("3\n1\n1 2\n1\n2 D"));', 5),
        (r"expect(f(`3\n1\n1 2\n1\n2 D`)).toBe(5);", 5),
        (r"run(1, '3\n1\n1 2\n1\n2 D\n')", None),
        ("solution(`3\n1\n1 2\n1\n2 D`.split('\\n'));", None),
        ("# 3190\n3\n1\n1 2\n1\n2 D\n", None),
        ("## 3190\n\n3\n1\n1 2\n1\n2 D\n=> 5\n", 5),
        ("// 10875\n3\n1\n1 2\n1\n2 D\n", None),
        ("| 입력 | 출력 |\n|---|---|\n| 3 | 5 |\n| 1 | |\n| 1 2 | |\n| 1 | |\n| 2 D | |", 5),
    ],
)
def test_a_case_in_a_call_a_table_or_under_a_title(text, stated):
    [case] = read_text(text, "f")
    assert (case.puzzle.text(), case.stated, case.warnings) == ("3\n1\n1 2\n1\n2 D\n", stated, ())


@pytest.mark.parametrize("layout", ["{:12}{}", "{}\t{}", "| {} | {} |", "{} | {}"])
@pytest.mark.parametrize("seed", range(25))
def test_cases_side_by_side(layout, seed):
    rng, dialect = random.Random(seed), "baekjoon" if seed % 4 else "codetree"
    puzzles = [wandering_puzzle(rng, dialect) for _ in range(2)]
    puzzles = [one if one.turns else SAMPLE_1 for one in puzzles]
    columns = [["예제 입력", *one.text().splitlines()] for one in puzzles]
    text = "\n".join(layout.format(*row) for row in zip_longest(*columns, fillvalue=""))
    assert [case.puzzle for case in read_text(text, "f")] == puzzles


def test_cases_in_a_notebooks_cells_and_outputs():
    cells = [
        {"cell_type": "markdown", "source": ["# 3190\n", "```\n", SAMPLE_1.text(), "```"]},
        {"cell_type": "code", "source": f'# 3190\n"""\n{FIVE}=> 5\n"""\nn = 0\nd = [0, 1]'},
        {"cell_type": "code", "source": "main()", "outputs": [{"text": [SEVEN, "7\n"]}]},
        {"cell_type": "code", "source": "'''\n3\n0\n1\n0 D\n'''"},
    ]
    cases = find_cases(json.dumps({"cells": cells}, indent=1), "a.ipynb")
    assert answers(cases) == [9, 5, 7, "?"]
    assert [(case.stated, case.warnings) for case in cases[:3]] == [(None, ()), (5, ()), (7, ())]
    assert str(cases[3].error).startswith("a.ipynb, cell 4, line 5:")
