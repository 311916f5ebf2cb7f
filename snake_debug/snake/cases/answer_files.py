"""Answers that other tools keep apart from their inputs: in a twin file, or in a JSON list."""

from __future__ import annotations

import re
from itertools import islice

from snake_debug.messages import msg
from snake_debug.snake.cases.case import (
    AnyCase,
    Case,
    InputError,
    located,
    with_stated,
    with_warning,
)

_OUTPUT_KEYS = ("output", "expected", "expected_output", "expectedOutput", "answer", "out")
# Not the 1 of `#1 9` or of `Case 1: 9`.
_ANSWER = re.compile(r"(?<![#\d])\d{1,18}(?![\d:])")


def with_answers(cases: list[AnyCase], text: str, name: str) -> list[AnyCase]:
    """The cases with the answers that `text` lists. One stated beside its case stays."""
    if not text.strip():
        return cases
    answers = [int(found[0]) for found in islice(_ANSWER.finditer(text), len(cases) + 1)]
    if len(answers) != len(cases):
        warning = located(msg("inputs.answers_unclear", count=len(cases)), name)
        return with_warning(cases, warning)
    return [
        with_stated(case, answer, name) if isinstance(case, Case) and case.stated is None else case
        for case, answer in zip(cases, answers, strict=True)
    ]


def listed_tests(text: str, name: str) -> list[tuple[str, str]]:
    """The (input, output) of each test in cph's JSON; none if the text is something else."""
    import json

    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        if '"tests"' not in text:
            return []
        raise InputError(msg("inputs.broken_json"), name, getattr(error, "lineno", None)) from None
    tests = data.get("tests", [data]) if isinstance(data, dict) else data
    if not (isinstance(tests, list) and all(isinstance(test, dict) for test in tests)):
        return []
    if not all(isinstance(test.get("input"), str) for test in tests):
        return []
    return [(test["input"], _expected_output(test)) for test in tests]


def _expected_output(test: dict[str, object]) -> str:
    for key in _OUTPUT_KEYS:
        if test.get(key):
            return str(test[key])
    return ""
