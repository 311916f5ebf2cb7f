import json
import re

import pytest

from snake_debug.cli.main import main
from snake_debug.programs.languages.python.language import LANGUAGE
from snake_debug.programs.trace.record import Tracer, Untraceable
from tests.support.paths import DOCS, SAMPLES
from tests.support.styles import needs_tool, program

WRONG = DOCS / "snake.py"

DIVERGENCE = {"second": 4, "line": 22, "cause": None, "at_latest": False}
SUSPECT = {"line": 16, "proven": True, "missing": True}

pytestmark = pytest.mark.usefixtures("short_check")


@pytest.fixture
def diff(capsys):
    def diff(program, sample, *words):
        given = SAMPLES / f"{sample}.in"
        status = main(["diff", str(program), str(given), "--budget", "300", *words])
        return status, *capsys.readouterr()

    return diff


@pytest.mark.parametrize(
    ("sample", "status", "fields"),
    [
        ("sample-1", 0, {"expected": 9, "output": "9\n", "divergence": None, "suspect": None}),
        ("start-is-body", 1, {"expected": 4, "divergence": DIVERGENCE, "suspect": SUSPECT}),
    ],
)
def test_json_follows_the_contract(diff, proving, sample, status, fields):
    found, out, _ = diff(WRONG, sample, "--json")
    assert found == status
    assert json.loads(out) | {"aligned": True, **fields} == json.loads(out)


def test_the_text_gives_the_second_the_line_the_values_and_the_suspect(diff, proving):
    out = diff(WRONG, "start-is-body")[1]
    for part in ("second 4", "if board[x][y] == 2:", "board[x][y] = 0", "the judge"):
        assert part in out
    assert "hits its body at (0,0)" in out and "Cells are (row,col) from 0" in out
    assert "Beside the mended program" in out and "missing beside line 16" in out
    assert "--recognise" not in out


def test_no_line_is_named_without_an_edit(diff):
    out = diff(WRONG, "start-is-body")[1]
    assert "wrong in second 4" in out and "No line to edit is named" in out and "line 16" not in out


def test_the_correction_is_quoted_for_every_shell(diff, tmp_path):
    # cmd.exe knows no single quotes, and a dict's entry such as head['r'] has its own.
    wrong = program("only_a_head", ("print(", "print(7 + "))
    (tmp_path / "a.py").write_text(wrong.text)
    assert re.search('--recognise "snake=[^"]+"$', diff(tmp_path / "a.py", "sample-1")[1], re.M)


def test_a_program_without_a_snake_is_said_to_have_none(diff, tmp_path):
    (tmp_path / "a.py").write_text("print(8)\n")
    status, out, _ = diff(tmp_path / "a.py", "sample-1")
    assert status == 1 and "No snake was recognised" in out


def test_a_program_that_cannot_be_instrumented_is_still_checked(diff, monkeypatch, judge, capsys):
    def refuse(*_):
        raise Untraceable("line 3")

    monkeypatch.setattr(type(LANGUAGE), "traced_build", refuse)
    status, out, err = diff(WRONG, "sample-1")
    assert (status, out) == (2, "") and "cannot be followed line by line" in err
    assert main(["check", str(WRONG), "--budget", "300"]) == 1
    out = " ".join(capsys.readouterr().out.split())
    assert "cannot be followed" in out and "start-unmarked" in out and "wrong in second" not in out


def test_a_traced_copy_that_prints_something_else_is_not_shown(diff, tmp_path):
    # Only the traced run has this file in its folder.
    (tmp_path / "a.py").write_text("import os\nprint(int(os.path.exists('request.json')))\n")
    status, out, err = diff(tmp_path / "a.py", "sample-1")
    assert (status, out) == (2, "") and "traced copy behaves differently" in err


@pytest.mark.exhaustive
def test_a_program_that_does_not_compile_gets_its_line(diff, tmp_path):
    needs_tool(".c")
    (tmp_path / "a.c").write_text("int main(void) {\n    return missing;\n}\n")
    status, out, _ = diff(tmp_path / "a.c", "sample-1")
    assert status == 1 and "does not compile. Line 2" in out


@pytest.mark.exhaustive
def test_a_program_that_does_not_end_is_not_recorded_for_long(tmp_path, diff, monkeypatch):
    record, granted = Tracer.record, []

    def counted(tracer, text, allowed, *rest):
        trace = record(tracer, text, allowed, *rest)
        granted.append(allowed.seconds + allowed.grace)
        return trace

    monkeypatch.setattr(Tracer, "record", counted)
    (tmp_path / "spin.py").write_text("n = int(input())\nwhile n: sum(range(10**5))\nprint(n)\n")
    status, out, _ = diff(tmp_path / "spin.py", "sample-1")
    assert status == 1 and "did not finish in time" in out
    assert sum(granted) < 3


def test_the_budget_ends_it_without_a_result(tmp_path, diff):
    (tmp_path / "sleep.py").write_text("import time\ntime.sleep(600)\n")
    status, out, error = diff(tmp_path / "sleep.py", "sample-1", "--budget", "1")
    assert (status, out) == (2, "") and "Allow more with --budget" in error
