import json
import re
import shlex
import sys

import pytest

from snake_debug.cli.main import main
from snake_debug.investigation.any_problem import hunting
from snake_debug.investigation.any_problem.examples import MOST_BYTES
from tests.support.browser import needs_chromium, started
from tests.support.groups import written
from tests.support.paths import OTHER_PROBLEMS
from tests.support.simulations import SIMULATIONS, problem_folder, source_of

ECHO = "import sys\nsys.stdout.write(sys.stdin.read())\n"


@pytest.mark.parametrize(
    "files",
    [
        {"test/sample-1.in": "a  1\n", "test/sample-1.out": "a\r\n1"},
        {"testcases/1/input.txt": "a  1\n", "testcases/1/output.txt": "a 1\n\n"},
        {".cph/.a.py_0.prob": json.dumps({"tests": [{"input": "a  1\n", "output": "a 1"}]})},
    ],
)
def test_each_tools_outputs_are_compared_token_by_token(tmp_path, check, files):
    for name, text in files.items():
        written(tmp_path, name, text)
    assert check("a.py", "--any", a_py=ECHO)[0] == check("a.py", ".", "--any")[0] == 0
    for printed, said in [("a 01", "should be 1, and"), ("a", "ends before"), ("a 1 2", "with 2")]:
        code, report = check("a.py", "--any", a_py=f"print({printed!r})")
        assert code == 1 and said in " ".join(report.split())


def test_the_input_is_passed_as_it_is_and_a_long_output_is_compared_whole(check):
    given = " 뱀 \t0\n\n" + "1 " * 20_000
    source = "import sys\nprint(sys.stdin.buffer.read().hex(' '))"
    output = given.encode().hex(" ")
    assert check("a.py", "a.in", "--any", a_py=source, a_in=given, a_out=output)[0] == 0
    wrong = output[:60_000] + "ff" + output[60_002:]
    assert "Token 20,001 should be ff" in check("a.py", "a.in", "--any", a_out=wrong)[1]


def test_nothing_to_compare_is_no_verdict_but_a_crash_is(check):
    code, said = check("a.py", "a.in", "--any", a_py=ECHO, a_in="1\n")
    assert code == 2 and "No output is expected for 1 input" in said
    code, found = check("a.py", "a.in", "--any", "--json", a_py="x = 0\nprint(1 / x)")
    assert (code, found["verdict"], found["suspect"]) == (1, "RE", {"line": 2, "proven": False})
    assert check("a.py", "a.in", "--any", "--json", a_py="print(")[1]["verdict"] == "CE"


def test_the_hunt_gives_the_smallest_input_that_was_generated(check):
    generator = "n = int(input()) * 7 % 31\nprint(*range(n + 1))"
    right, wrong = "print(len(input().split()))", "print(min(len(input().split()), 12))"
    words = ["a.py", "--against", "b.py", "--generator", "g.py", "--json"]
    code, found = check(*words, "--save", "small.in", a_py=wrong, b_py=right, g_py=generator)
    smallest = " ".join(map(str, range(13))) + "\n"
    assert code == 1
    assert found["counterexample"] == {"input": smallest, "expected": "13\n", "output": "12\n"}
    code, found = check(*words, a_py=right, b_py=f"{right[:-1]} if 1 else 0)")
    assert (code, found["cases"], found["generated"]) == (0, 31, 200)


def test_a_first_failure_that_stays_the_smallest_is_said_to_be(check):
    words = ["a.py", "--against", "b.py", "--generator", "g.py", "--json"]
    found = check(*words, a_py="print(0)", b_py=ECHO, g_py=ECHO)[1]
    assert found["counterexample"]["input"] == "1\n" and "smallest" in found["notes"][0]


def test_an_input_on_which_the_right_program_fails_is_skipped_and_counted(check):
    right = "n = int(input())\nassert n % 4\nprint(n)"
    words = ["a.py", "--against", "b.py", "--generator", "g.py", "--json"]
    code, found = check(*words, a_py=ECHO, b_py=right, g_py=ECHO)
    assert (code, found["cases"], found["right_failed"]) == (0, 150, 50)
    code, said = check(*words, b_py="raise ValueError")
    assert code == 2 and "Skipped 200 inputs" in said


def test_a_generator_that_seeds_itself_varies_and_one_that_repeats_is_pointed_out(check):
    words = ["a.py", "--against", "a.py", "--generator", "g.py", "--json"]
    assert check(*words, a_py=ECHO, g_py="import random\nprint(random.random())")[1]["cases"] == 200
    few = "import random\nprint(random.Random(input()).randrange(15))"
    code, found = check(*words, g_py=few)
    assert code == 0 and "only 15 different inputs" in found["notes"][0]


def test_a_hunt_on_hardly_any_inputs_gives_no_verdict(check):
    words = ["a.py", "--against", "a.py", "--generator", "g.py"]
    code, said = check(*words, a_py=ECHO, g_py="print(4)")
    assert code == 2 and "No verdict" in said and "only 1 different input" in said
    assert json.loads(check(*words, "--json")[1])["verdict"] is None
    assert check("b.py", *words[1:], b_py="print(5)")[0] == 1


def test_the_right_program_and_the_generator_may_be_commands(check, monkeypatch):
    monkeypatch.setattr(hunting, "_INPUTS_AFTER_FAILURE", 4)
    python = f'"{sys.executable}"' if sys.platform == "win32" else shlex.quote(sys.executable)
    words = ["a.py", "--against", f"{python} b.py", "--generator", f"{python} b.py", "--json"]
    code, found = check(*words, a_py="print(1)", b_py=ECHO)
    assert code == 1 and found["counterexample"]["input"] == "2\n"


FLOOD, BIG = "while True:\n    print('1' * 999)", "1" * (MOST_BYTES + 1)


@pytest.mark.parametrize(
    ("words", "files", "code", "said"),
    [
        ("a.in --any", {"a_in": BIG}, 2, "a.in: it is over 1 MB"),
        ("a.in --any", {"a_out": BIG}, 2, "a.out: it is over 1 MB"),
        ("a.in --any", {"a_py": FLOOD}, 1, "It prints over 1 MB"),
        ("a.in --against b.py", {"b_py": FLOOD}, 2, "right program prints over 1 MB"),
        ("--against a.py --generator b.py", {"b_py": FLOOD}, 2, "generator b.py prints over 1 MB"),
        ("--against a.py --generator b.py", {"b_py": "1 / 0"}, 2, "ZeroDivisionError"),
        ("--against a.py --generator b.py", {"b_py": "pass"}, 2, "prints nothing"),
        ("a.in --against b.py", {"b_py": "print("}, 2, "b.py:1 does not compile"),
        ("--generator a.py", {}, 2, "needs --against"),
        ("a.in --any --fix", {}, 2, "--fix does not work"),
        ("a.in", {"a_in": "3 3\n1 1 0\n"}, 2, "add --any"),
    ],
    ids=range(11),
)
def test_refusals(check, words, files, code, said):
    ended, told = check("a.py", *words.split(), **{"a_py": ECHO, "a_in": "1\n", **files})
    assert ended == code and said in " ".join(told.split())


def test_a_program_that_cannot_read_snakes_inputs_is_told_of_this_mode(check, short_check):
    assert "add --any" in " ".join(check(OTHER_PROBLEMS / "vacuum.py")[1].split())


def test_diff_compares_one_input(tmp_path, capsys):
    path, given = problem_folder(tmp_path, "dice.py"), tmp_path / "test" / "sample-1.in"
    assert main(["diff", str(path), str(given), "--any", "--json"]) == 1
    found = json.loads(capsys.readouterr().out)
    assert (found["expected"], found["divergence"]) == (SIMULATIONS["dice"].output, None)
    right = written(tmp_path, "right.py", source_of("dice.py", is_wrong=True))
    assert main(["diff", str(path), str(given), "--against", str(right)]) == 0
    assert "does not print the output that is stored" in " ".join(capsys.readouterr().out.split())


@needs_chromium
def test_the_page_draws_the_grid_and_mentions_no_snake(tmp_path, check):
    assert check(problem_folder(tmp_path, "vacuum.py"), "--any", "--report", "a.html")[0] == 1
    page = tmp_path / "a.html"
    assert not re.search(r"(?i)snake(?!-debug)|judge", page.read_text(encoding="utf-8"))
    with started(tmp_path / "profile") as browser:
        browser.open(page)
        browser.slide_to(3)
        assert browser.tick == 3 and browser.text("#position").startswith("tick")
        assert len(browser.texts("#boards .cell")) == 30
        assert browser.texts("#boards .changed") == ["2"] and browser.texts("figure .position")
        assert (browser.requests, browser.complaints) == ([page.as_uri()], [])
