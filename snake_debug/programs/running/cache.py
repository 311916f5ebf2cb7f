"""Keeps recent builds, so that checking an unchanged program again skips the compiler."""

from __future__ import annotations

import atexit
import json
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from snake_debug.messages import UserError, msg
from snake_debug.programs.running.tools import path_for_tools

_RENAME_PAUSES = (0, 0.02, 0.1, 0.3)
_CONTENTS = "snake-debug-contents.json"
_MAKING: dict[Path, threading.Lock] = {}

OutsideSources = Callable[[Path], Iterable[Path]]
"""Given a finished build, the files outside its folder that went into it."""


class Shelf(NamedTuple):
    """A folder of the cache, and how many of the latest builds it keeps."""

    name: str
    kept: int
    spared_seconds: float = 0
    """One that was used this recently stays too, since a running search may go back to it."""


BUILDS = Shelf("snake-debug-builds", 40, spared_seconds=900)


def ready_build(recipe: str, shelf: Shelf) -> Path | None:
    """What `cached_build` would give at once."""
    folder = _folder_of(recipe, shelf)
    if not _is_current(folder):
        return None
    with suppress(OSError):
        os.utime(folder)
    return folder


def cached_build(
    recipe: str,
    make: Callable[[Path], None],
    sources: OutsideSources = lambda _: (),
    shelf: Shelf = BUILDS,
) -> Path:
    """The folder that `make` fills for this `recipe`. It appears whole or not at all.

    It is made again once one of its files is gone, as after a disk clean-up, or one of its
    `sources` has changed. Raises UserError if the cache cannot be written.
    """
    folder = _folder_of(recipe, shelf)
    root = folder.parent
    # A thread that wants what another is making waits for that.
    with _MAKING.setdefault(folder, threading.Lock()):
        if ready := ready_build(recipe, shelf):
            return ready
        try:
            built = _made_anew(folder, make, sources)
        except OSError as error:
            problem = msg("machine.cache_failed", folder=root, reason=error.strerror or error)
            raise UserError(problem) from None
    with suppress(OSError):
        newest_first = sorted(root.iterdir(), key=lambda path: -path.stat().st_mtime)
        for old in newest_first[shelf.kept :]:
            if time.time() - old.stat().st_mtime >= shelf.spared_seconds:
                shutil.rmtree(old, ignore_errors=True)
    return built


def _folder_of(recipe: str, shelf: Shelf) -> Path:
    from hashlib import sha256

    return _builds_folder(shelf) / sha256(recipe.encode("utf-8", "replace")).hexdigest()[:24]


def _made_anew(folder: Path, make: Callable[[Path], None], sources: OutsideSources) -> Path:
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
    try:
        make(draft)
        made = (path for path in draft.rglob("*") if path.is_file())
        contents = {
            "sizes": {str(path.relative_to(draft)): path.stat().st_size for path in made},
            "sources": {str(path): _stamp(path) for path in sources(draft)},
        }
        (draft / _CONTENTS).write_text(json.dumps(contents), encoding="ascii")
        # A draft that cannot be renamed is used where it is, and later removed as an old build.
        return folder if _published(draft, folder) else draft
    except BaseException:
        shutil.rmtree(draft, ignore_errors=True)
        raise


def _is_current(folder: Path) -> bool:
    try:
        contents = json.loads((folder / _CONTENTS).read_bytes())
        sizes, sources = contents["sizes"].items(), contents["sources"].items()
        is_whole = all((folder / name).stat().st_size == size for name, size in sizes)
    except (OSError, ValueError):
        return False
    return is_whole and all(stamp and stamp == _stamp(Path(name)) for name, stamp in sources)


def _stamp(path: Path) -> list[int] | None:
    """Changes when the file does. None if it cannot be seen, and so cannot be relied on."""
    try:
        status = path.stat()
    except OSError:
        return None
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def _published(draft: Path, folder: Path) -> bool:
    """Renames the draft to `folder`, and says whether a build is now there.

    It tries several times, since Windows refuses while an antivirus reads a file inside.
    """
    for pause in _RENAME_PAUSES:
        time.sleep(pause)
        with suppress(OSError):
            draft.rename(folder)
            return True
        # Another check may have just built the same, and be running it.
        if _is_current(folder):
            shutil.rmtree(draft, ignore_errors=True)
            return True
        shutil.rmtree(folder, ignore_errors=True)
    return False


def _builds_folder(shelf: Shelf) -> Path:
    """In the cache if compilers can write there, or else in a temporary folder."""
    with suppress(OSError, RuntimeError):
        folder = _cache_home().absolute() / shelf.name
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK) and (usable := path_for_tools(folder)):
            return usable
    return _folder_for_this_process(shelf)


def _cache_home() -> Path:
    if chosen := os.environ.get("SNAKE_DEBUG_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    # A `~` is left in the path if the user has no home. Expanding it then raises RuntimeError.
    return user_cache_path().expanduser()


@cache
def _folder_for_this_process(shelf: Shelf) -> Path:
    parent = path_for_tools(Path(tempfile.gettempdir())) or os.environ.get("PROGRAMDATA")
    folder = tempfile.mkdtemp(prefix="snake-debug-", dir=parent)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
