import json
from pathlib import Path

import pytest

from snake_debug.cli.main import main

WRONG = Path(__file__).parents[2] / "docs" / "snake.py"
SAMPLES = Path(__file__).parents[2] / "sample_inputs"


@pytest.fixture
def diff(capsys):
    def diff(program, sample, *words):
        status = main(["diff", str(program), str(SAMPLES / f"{sample}.in"), *words])
        return status, *capsys.readouterr()

    return diff


@pytest.mark.parametrize(
    ("sample", "status", "fields"),
    [
        ("sample-1", 0, {"expected": 9, "output": "9\n", "divergence": None}),
        ("start-is-body", 1, {"expected": 4, "divergence": {"second": 4, "line": 22}}),
    ],
)
def test_json_follows_the_contract(diff, sample, status, fields):
    found, out, _ = diff(WRONG, sample, "--json")
    assert found == status
    assert {"aligned": True, **fields}.items() <= json.loads(out).items()


def test_the_text_gives_the_second_the_line_the_values_and_the_cause(diff):
    out = diff(WRONG, "start-is-body")[1]
    for part in ("second 4", "if board[x][y] == 2:", "board[x][y] = 0", "the judge", "snake=snake"):
        assert part in out


def test_a_program_without_a_snake_is_said_to_have_none(diff, tmp_path):
    (tmp_path / "a.py").write_text("print(8)\n")
    status, out, _ = diff(tmp_path / "a.py", "sample-1")
    assert status == 1 and "No snake was recognised" in out


def test_other_languages_are_refused(diff, tmp_path, monkeypatch):
    monkeypatch.setattr("snake_debug.languages.cpp.language.Cpp.can_trace", False)
    (tmp_path / "a.cpp").write_text("int main() {}\n")
    status, out, err = diff(tmp_path / "a.cpp", "sample-1")
    assert (status, out) == (2, "") and "Python" in err
