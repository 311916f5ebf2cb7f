"""Writes files whole or not at all, and never over another unasked."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

from snake_debug.game.engine import answer
from snake_debug.game.puzzle import Puzzle
from snake_debug.messages import UserError, msg


class AlreadyExists(UserError):
    """The caller may ask the user, and try again with `replace=True`."""

    def __init__(self, path: Path) -> None:
        super().__init__(msg("saving.exists", path=path))
        self.path = path


def save(path: str | Path, content: str | bytes, *, replace: bool = False) -> None:
    """Text is written as UTF-8 with its line ends as they are. Raises UserError."""
    with writing(path, replace=replace) as file:
        file.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)


@contextmanager
def writing(path: str | Path, *, replace: bool = False) -> Iterator[BinaryIO]:
    """A file that appears at `path` only once the block has ended without an exception."""
    path = Path(path)
    try:
        check_target(path, replace=replace)
        # A link stays a link: its target is what gets replaced.
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".snake-debug-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            _publish(draft, target, replace)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError:
        raise AlreadyExists(path) from None
    except OSError as error:
        raise _failure(path, error) from None


def check_target(path: Path, *, replace: bool = False) -> None:
    """Raise now what saving to `path` would raise later, before the user has work to lose."""
    if os.path.isdir(path):
        raise UserError(msg("saving.is_folder", path=path))
    if not os.path.isdir(path.parent):
        raise UserError(msg("saving.no_folder", path=path, folder=path.parent))
    if os.path.exists(path):
        if not os.path.isfile(path):
            raise UserError(msg("saving.not_a_file", path=path))
        if not replace:
            raise AlreadyExists(path)
    if not all(os.access(each, os.W_OK) for each in (path, path.parent) if os.path.exists(each)):
        raise UserError(msg("saving.denied", path=path))


def _publish(draft: Path, target: Path, replace: bool) -> None:
    if replace:
        with suppress(OSError):
            shutil.copymode(target, draft)
        try:
            os.replace(draft, target)
        except PermissionError:
            # The file and its folder are writable, but Windows does not replace an open file.
            if sys.platform == "win32":
                raise UserError(msg("saving.in_use", path=target.name)) from None
            raise
        return
    try:
        # Unlike a rename, a link fails if the name was taken in the meantime.
        os.link(draft, target)
    except OSError:
        # FAT and some network drives have no links.
        if target.exists():
            raise FileExistsError from None
        os.rename(draft, target)


def _failure(path: Path, error: OSError) -> UserError:
    if isinstance(error, PermissionError):
        return UserError(msg("saving.denied", path=path))
    return UserError(msg("saving.failed", path=path, reason=error.strerror or error))


def save_for_oj(program: str | Path, puzzle: Puzzle) -> Path:
    """Write `test/counterexample-K.in` and `.out` beside the program, and return the first.

    K is the first free number, or the one under which this very case was saved before.
    """
    folder = Path(program).parent / "test"
    text, output = puzzle.text(), f"{answer(puzzle)}\n"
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
    path, text, output = cph_path(program), puzzle.text(), f"{answer(puzzle)}\n"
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
        raise _failure(path, error) from None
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
        raise _failure(folder, error) from None


def _holds(path: Path, text: str) -> bool:
    try:
        return path.is_file() and path.read_bytes().split() == text.encode().split()
    except OSError:
        return False
