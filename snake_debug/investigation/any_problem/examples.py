"""Inputs as they are, each with the output that test tools keep beside it."""

from __future__ import annotations

import os
import re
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
