import doctest

import pytest

import snake_debug
from tests.support.naive import SAMPLE_1
from tests.support.paths import DOCS


def test_the_public_names():
    names = ["InputError", "Puzzle", "Recording", "State", "parse", "parse_all", "record"]
    assert snake_debug.__all__ == names
    assert all(callable(getattr(snake_debug, name)) for name in names)


def test_the_manual_is_true():
    page = (DOCS / "api.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(page.replace("```", "\n"), {}, "api", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > 5 and not failed


def test_parse_drops_no_case():
    twice = f"{SAMPLE_1.text()}\n{SAMPLE_1.text()}"
    assert snake_debug.parse_all(twice.encode("utf-16")) == [SAMPLE_1, SAMPLE_1]
    with pytest.raises(snake_debug.InputError, match="2 cases"):
        snake_debug.parse(twice)
