import os
import sys

import pytest

from snake_debug.programs.running.cache import Shelf, cached_build


def built():
    return cached_build("recipe", lambda folder: (folder / "program").touch())


def test_the_variable_names_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_DEBUG_CACHE", str(tmp_path))
    assert built().parent.samefile(tmp_path / "snake-debug-builds")


@pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's folders")
def test_builds_go_to_the_users_cache_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("SNAKE_DEBUG_CACHE")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert built().parent == tmp_path / ".cache" / "snake-debug-builds"
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "other"))
    assert built().parent == tmp_path / "other" / "snake-debug-builds"


def test_only_a_build_that_has_long_been_unused_makes_room(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_DEBUG_CACHE", str(tmp_path))
    shelf = Shelf("small", kept=1, spared_seconds=900)
    old, recent = (cached_build(name, lambda _: None, shelf=shelf) for name in "ab")
    os.utime(old, (0, 0))
    newest = cached_build("c", lambda _: None, shelf=shelf)
    assert set(newest.parent.iterdir()) == {recent, newest}
