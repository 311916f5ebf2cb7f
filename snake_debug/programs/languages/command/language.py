"""Runs as given, one process for each input."""

from __future__ import annotations

import os
from pathlib import Path

from snake_debug.programs.languages import COMMAND, folders, language_named
from snake_debug.programs.languages.protocol import CrashKind, Language
from snake_debug.programs.running.build import Build
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Run
from snake_debug.programs.running.tools import find_tool, is_batch_file

# A command may start any of these, so what is known of their runtimes holds for it too.
_OTHERS = [language_named(name) for name in folders() if name != COMMAND]


class Command(Language):
    environment = {name: value for other in _OTHERS for name, value in other.environment.items()}
    out_of_memory = tuple(words for other in _OTHERS for words in other.out_of_memory)

    def compile(self, program: Program, cancel: Flag | None) -> Build:
        name, *arguments = program.command
        # Windows finds only an .exe by its bare name, and many launchers are batch files.
        found = find_tool(name, [os.curdir, *os.get_exec_path()])
        launcher = found if found and is_batch_file(found) else name
        return Build((launcher, *arguments), folder=Path.cwd())

    def crash_signature(self, program: Program, run: Run) -> object:
        return run.code

    def kinds_of_crash(self, words: str) -> set[CrashKind]:
        return {kind for other in _OTHERS for kind in other.kinds_of_crash(words)}


LANGUAGE = Command()
