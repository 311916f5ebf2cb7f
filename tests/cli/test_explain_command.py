import json

import pytest

from snake_debug.cli.main import main
from snake_debug.snake.game.scene import text_width
from tests.support.paths import SAMPLES


@pytest.fixture
def explain(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(name, *words, status=0):
        assert main(["explain", str(SAMPLES / name), *words]) == status
        out, err = capsys.readouterr()
        assert not (out if status else err.startswith("error"))
        return err if status else out

    return run


def test_json_for_the_first_sample(explain):
    result = json.loads(explain("sample-1.in", "--got", "8", "--json"))
    question = result.pop("question")
    assert result == {
        "answer": 9,
        "got": 8,
        "explanations": [["answer-minus-one"], ["turn-early"], ["wall-near"]],
        "cut_off": ["walls-wrap"],
    }
    assert len(set(question["prints"])) == 3
    then = str(question["prints"][1])
    narrowed = json.loads(explain("sample-1.in", "--got", "8", "--then", then, "--json"))
    assert (narrowed["explanations"], narrowed["question"]) == ([["turn-early"]], None)


def test_json_lists_alternatives_apart_and_by_bare_id(explain):
    result = json.loads(explain("sample-3.in", "--got", "21", "--json"))
    assert ["starts-south"] in result["explanations"]
    assert len(result["question"]["prints"]) == len(result["explanations"])
    assert ":" not in str(result["explanations"])


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.quick_rows(1)
def test_the_text_holds_the_input_to_try_and_fits_the_terminal(explain, language):
    question = json.loads(explain("sample-3.in", "--got", "21", "--json"))["question"]
    text = explain("sample-3.in", "--got", "21", "--lang", language)
    assert f"\n\n{question['input']}\n" in text
    assert "--compare tail-first" in text
    assert max(map(text_width, text.splitlines())) < 80


@pytest.mark.parametrize(
    ("got", "words"),
    [("9", "is the right answer"), ("77", "No known slip"), ("nothing", "(walls-wrap)")],
)
def test_it_says_so_when_there_is_nothing_to_tell_apart(explain, got, words):
    assert words in explain("sample-1.in", "--got", got)


def test_slips_that_were_cut_off_are_listed_only_on_request(explain):
    assert "Cut off" not in explain("sample-1.in", "--got", "8")
    assert "Cut off" in explain("sample-1.in", "--got", "8", "--all")


def test_an_input_outside_the_limits_is_no_evidence(explain, tmp_path):
    (tmp_path / "odd.in").write_text("4\n1\n1 1\n1\n9 D\n", encoding="utf-8")
    assert "right programs disagree" in explain(tmp_path / "odd.in", "--got", "3")


@pytest.mark.parametrize(
    ("words", "cause"),
    [([], "--got"), (["--got", "8.5"], "'8.5'"), (["--got", "77", "--then", "3"], "no question")],
)
def test_bad_usage(explain, words, cause):
    assert cause in explain("sample-1.in", *words, status=2)
