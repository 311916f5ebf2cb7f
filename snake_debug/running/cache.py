"""Keeps recent builds, so that checking an unchanged program again skips the compiler."""

from __future__ import annotations

import atexit
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from snake_debug.running.tools import path_for_tools

KEPT_BUILDS = 40
_RENAME_PAUSES = (0, 0.02, 0.1, 0.3)


def cached_build(recipe: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills for this `recipe`. It appears whole or not at all."""
    from hashlib import sha256

    root = _builds_folder()
    folder = root / sha256(recipe.encode("utf-8", "replace")).hexdigest()[:24]
    with suppress(OSError):
        os.utime(folder)
        return folder
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=root))
    try:
        make(draft)
        if not _published(draft, folder):
            # It serves all the same, and is removed in its turn like any old build.
            return draft
    except BaseException:
        shutil.rmtree(draft, ignore_errors=True)
        raise
    with suppress(OSError):
        for old in sorted(root.iterdir(), key=lambda path: -path.stat().st_mtime)[KEPT_BUILDS:]:
            shutil.rmtree(old, ignore_errors=True)
    return folder


def _published(draft: Path, folder: Path) -> bool:
    """Windows refuses the rename while an antivirus reads a file inside."""
    for pause in _RENAME_PAUSES:
        time.sleep(pause)
        with suppress(OSError):
            draft.rename(folder)
        # Perhaps from another check that has just built the same.
        if folder.is_dir():
            shutil.rmtree(draft, ignore_errors=True)
            return True
    return False


def _builds_folder() -> Path:
    with suppress(OSError, RuntimeError):
        folder = _cache_home().absolute() / "snake-debug-builds"
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK) and (usable := path_for_tools(folder)):
            return usable
    return _folder_for_this_process()


def _cache_home() -> Path:
    platform_variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    if chosen := os.environ.get("SNAKE_DEBUG_CACHE") or os.environ.get(platform_variable):
        return Path(chosen)
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")


@cache
def _folder_for_this_process() -> Path:
    parent = path_for_tools(Path(tempfile.gettempdir())) or os.environ.get("PROGRAMDATA")
    folder = tempfile.mkdtemp(prefix="snake-debug-", dir=parent)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
