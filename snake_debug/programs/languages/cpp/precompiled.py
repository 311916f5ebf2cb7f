"""Precompiles `bits/stdc++.h`, which takes most of the time of every build that includes it.

A precompiled header fits one set of options, takes about five seconds to make, and fills 100 MB.
So no build waits for one: the first that could use it has it made in the background.
"""

from __future__ import annotations

import atexit
import re
import shutil
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import SimpleQueue

from snake_debug.messages import UserError
from snake_debug.programs.languages.sources import SLASH_COMMENTS
from snake_debug.programs.running.build import CompileError, run_compiler, tool_version
from snake_debug.programs.running.cache import OutsideSources, Shelf, cached_build, ready_build
from snake_debug.programs.running.process import MEGABYTE, Cancelled
from snake_debug.programs.running.tools import find_tool

# One each for the plain, the traced and the checked build and the schema, and one in the making.
_SHELF = Shelf("snake-debug-headers", 5)
_HEADER = "snake-debug-all.h"
_LEAST_ROOM = 2048 * MEGABYTE
# Reading the header first must change nothing, so no macro or pragma may come before it.
_STARTS_WITH_IT = re.compile(
    r"(?:\s*#\s*(?:include\s*<\w+(?:\.h)?>|define\s+_CRT_\w+(?: +1)?))*"
    r"\s*#\s*include\s*<bits/stdc\+\+\.h>"
)


class _Background:
    """Makes one header after another. What is unfinished when the command ends is dropped."""

    def __init__(self) -> None:
        self.ending = threading.Event()
        self._asked: set[str] = set()
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()
        atexit.register(self._end)

    def ask(self, recipe: str, job: Callable[[], object]) -> None:
        if recipe not in self._asked:
            self._asked.add(recipe)
            self._jobs.put(job)

    def _work(self) -> None:
        while (job := self._jobs.get()) and not self.ending.is_set():
            # Without the header, builds are only slower.
            with suppress(Cancelled, CompileError, UserError, OSError):
                job()

    def _end(self) -> None:
        self.ending.set()
        self._jobs.put(None)
        self._thread.join()


_background = cache(_Background)


def precompiled_options(
    command: Sequence[str], prelude: str, source: str, sources: OutsideSources, settings: object
) -> list[str]:
    """The options that make a build of `source` use the header. Empty unless that is ready.

    `command` is the compiler with the options that the header must share, and `prelude` holds
    the macros that the build defines before it. `sources` and `settings` are as for `compiled`.
    """
    if not (_STARTS_WITH_IT.match(SLASH_COMMENTS.sub("", source)) and _is_gcc(command[0])):
        return []
    recipe = repr((command, Path(command[0]).resolve().stat().st_mtime, prelude, settings))
    if folder := ready_build(recipe, _SHELF):
        return ["-include", str(folder / _HEADER)]
    background = _background()

    def make(folder: Path) -> None:
        if shutil.disk_usage(folder).free < _LEAST_ROOM:
            raise Cancelled
        gently = [nice, "-n", "19"] if (nice := find_tool("nice")) else []
        making = [*gently, *command, "-x", "c++-header", _HEADER, "-o", f"{_HEADER}.gch"]
        files = {_HEADER: f"{prelude}\n#include <bits/stdc++.h>\n"}
        run_compiler(making, files, folder, background.ending)

    background.ask(recipe, lambda: cached_build(recipe, make, sources, _SHELF))
    return []


@cache
def _is_gcc(compiler: str) -> bool:
    """It ignores a precompiled header that does not fit, where clang refuses to build."""
    return "Free Software Foundation" in tool_version([compiler, "--version"], None)
