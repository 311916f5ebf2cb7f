"""Inputs as they are, each with the output that test tools keep beside it."""

from __future__ import annotations

import os
import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import msg
from snake_debug.programs.running.runs import OUTPUT_LIMIT
from snake_debug.snake.cases.answer_files import listed_tests
from snake_debug.snake.cases.case import InputError
from snake_debug.snake.cases.files import answer_file, file_text, files_in, is_input, tests_beside
from snake_debug.snake.cases.reading.plain_text import decode

MOST_BYTES = OUTPUT_LIMIT
"""Of one input, and of one output."""
_INPUT_WORDS = ("입력", "input")
_SAMPLE_HEADING = re.compile(
    r"(?im)^[# ]*(?:예제|예시|sample|example) *(입력|출력|input|output)"
    r" *#?[0-9]* *(?:복사|copy|:)? *$"
)
_AFTER_SAMPLES = re.compile(r"(?m)^[# ]*(?:힌트|노트|출처|알고리즘 분류|Hint|Note|Source) *$")


class Example(NamedTuple):
    """The trial of another problem: an input, and its expected output where that is known."""

    name: str
    text: str
    expected: str | None = None


def examples_in(path: Path) -> list[Example]:
    """Of a file or a folder, at least one. Raises InputError."""
    if os.path.isdir(path):
        inputs = (file for file in files_in(path) if is_input(file, path))
        found = [one for file in inputs for one in _read(file, file.relative_to(path).as_posix())]
    else:
        found = _read(path, path.name)
    if not found:
        raise InputError(msg("any.no_inputs"), str(path))
    return found


def examples_beside(program: Path) -> list[Example]:
    named = ((file, file.relative_to(program.parent).as_posix()) for file in tests_beside(program))
    return [example for file, name in named for example in _read(file, name)]


def piped_example(data: bytes, name: str) -> Example:
    _check_size(len(data), name)
    return Example(name, decode(data, name))


def pasted_examples(text: str, name: str, expected: str = "") -> list[Example]:
    """One input or, from a problem's page, each sample under its heading. Raises InputError."""
    text, expected = (re.sub(r"\r\n?", "\n", one).replace("\xa0", " ") for one in (text, expected))
    _check_size(max(len(one.encode("utf-8", "replace")) for one in (text, expected)), name)
    _, *parts = _SAMPLE_HEADING.split(text)
    sections = list(zip(parts[::2], parts[1::2], strict=True))
    samples = [
        (given, _AFTER_SAMPLES.split(printed)[0])
        for (first, given), (second, printed) in pairwise(sections)
        if first.lower() in _INPUT_WORDS and second.lower() not in _INPUT_WORDS
    ]
    if not samples:
        return [Example(name, _lines(text), _lines(expected) if expected.strip() else None)]
    return [
        Example(f"{name} #{number}" if samples[1:] else name, _lines(given), _lines(printed))
        for number, (given, printed) in enumerate(samples, 1)
    ]


def _lines(text: str) -> str:
    """Without the empty lines around it, and with a last line end as a judge's input has."""
    return text.strip("\n") + "\n" if text.strip() else ""


def _read(path: Path, name: str) -> list[Example]:
    if path.suffix.lower() not in (".prob", ".json"):
        twin = answer_file(path)
        return [Example(name, _limited(path), _limited(twin) if twin else None)]
    text = file_text(path, name)
    # cph's files are named by a hash.
    name = "cph" if re.search(r"_[0-9a-f]{32}\.prob$", name) else name
    examples = []
    for number, (given, expected) in enumerate(listed_tests(text, name) or [(text, "")], 1):
        examples.append(Example(f"{name} #{number}", given, expected if expected.strip() else None))
        _check_size(max(len(one.encode("utf-8", "replace")) for one in (given, expected)), name)
    return examples


def _limited(path: Path) -> str:
    if os.path.isfile(path):
        _check_size(path.stat().st_size, str(path))
    text = file_text(path, path.name)
    _check_size(len(text), str(path))
    return text


def _check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise InputError(msg("any.too_big", most=MOST_BYTES >> 20), name)
