"""Keeps recent builds, so that checking an unchanged program again skips the compiler."""

from __future__ import annotations

import atexit
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

KEPT_BUILDS = 40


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
        # Fails when another check has just built the same.
        with suppress(OSError):
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    with suppress(OSError):
        for old in sorted(root.iterdir(), key=lambda path: -path.stat().st_mtime)[KEPT_BUILDS:]:
            shutil.rmtree(old, ignore_errors=True)
    return folder


def _builds_folder() -> Path:
    with suppress(OSError, RuntimeError):
        folder = _cache_home().absolute() / "snake-debug-builds"
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    return _folder_for_this_process()


def _cache_home() -> Path:
    platform_variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    if chosen := os.environ.get("SNAKE_DEBUG_CACHE") or os.environ.get(platform_variable):
        return Path(chosen)
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")


@cache
def _folder_for_this_process() -> Path:
    folder = tempfile.mkdtemp(prefix="snake-debug-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
