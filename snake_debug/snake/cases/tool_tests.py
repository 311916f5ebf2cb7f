"""Adds a case to the tests that online-judge-tools or cph keeps for a program."""

from __future__ import annotations

import hashlib
import json
import os
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from snake_debug.messages import UserError, msg
from snake_debug.snake.cases.saving import save, write_error
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.puzzle import Puzzle


def save_for_oj(program: str | Path, puzzle: Puzzle) -> Path:
    """Write `test/counterexample-K.in` and `.out` beside the program, and return the first.

    K is the first free number, or the one under which this very case was saved before.
    """
    folder = Path(program).parent / "test"
    text = puzzle.text()
    output = f"{answer(puzzle)}\n"
    _make_folder(folder)
    numbers = count(1)
    while True:
        given = folder / f"counterexample-{next(numbers)}.in"
        expected = given.with_suffix(".out")
        if _holds(given, text) and _holds(expected, output):
            return given
        if not (os.path.lexists(given) or os.path.lexists(expected)):
            save(expected, output)
            save(given, text)
            return given


def cph_path(program: str | Path) -> Path:
    """Where cph keeps the program's tests. The name holds a hash of the editor's path to it."""
    folder = Path(program).parent / ".cph"
    digest = hashlib.md5(os.fsencode(_editor_path(program)), usedforsecurity=False).hexdigest()
    own = folder / f".{Path(program).name}_{digest}.prob"
    if not os.path.exists(own):
        # The editor may have reached the program through other links.
        for other in sorted(folder.glob("*.prob")):
            with suppress(UserError):
                if _is_same_file(str(_read_problem(other).get("srcPath")), program):
                    return other
    return own


def save_for_cph(program: str | Path, puzzle: Puzzle) -> Path:
    """Add the case to the program's `.prob`, unless it is there already, and return that file."""
    path = cph_path(program)
    text = puzzle.text()
    output = f"{answer(puzzle)}\n"
    existed = os.path.exists(path)
    problem = _read_problem(path) if existed else _new_problem(program)
    tests = problem["tests"]
    words = [(str(test.get("input")).split(), str(test.get("output")).split()) for test in tests]
    if (text.split(), output.split()) not in words:
        # cph numbers its tests by the clock.
        taken = [test["id"] + 1 for test in tests if isinstance(test.get("id"), int)]
        test_id = max([time.time_ns() // 1_000_000, *taken])
        tests.append({"id": test_id, "input": text, "output": output})
        _make_folder(path.parent)
        save(path, json.dumps(problem), replace=existed)
    return path


def _read_problem(path: Path) -> dict[str, Any]:
    try:
        problem = json.loads(path.read_bytes())
    except OSError as error:
        raise write_error(path, error) from None
    except (ValueError, RecursionError):
        problem = None
    tests = problem.get("tests") if isinstance(problem, dict) else None
    if not (isinstance(tests, list) and all(isinstance(test, dict) for test in tests)):
        raise UserError(msg("saving.broken_prob", path=path))
    return dict(problem)


def _new_problem(program: str | Path) -> dict[str, Any]:
    source = _editor_path(program)
    return {
        "name": f"Local: {Path(program).stem}",
        "url": source,
        "tests": [],
        "interactive": False,
        "memoryLimit": 128,
        "timeLimit": 1000,
        "srcPath": source,
        "group": "local",
        "local": True,
    }


def _editor_path(program: str | Path) -> str:
    """The full path as VS Code spells it: links unresolved, a drive letter in lower case."""
    # The system resolves the links in the current folder's name. The shell remembers them.
    path = os.path.abspath(os.path.join(os.environ.get("PWD", ""), program))
    if not _is_same_file(path, program):
        path = os.path.abspath(program)
    return path[0].lower() + path[1:] if sys.platform == "win32" else path


def _is_same_file(one: str | Path, other: str | Path) -> bool:
    try:
        return os.path.samefile(one, other)
    except (OSError, ValueError):
        return False


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise write_error(folder, error) from None


def _holds(path: Path, text: str) -> bool:
    try:
        return path.is_file() and path.read_bytes().split() == text.encode().split()
    except OSError:
        return False
