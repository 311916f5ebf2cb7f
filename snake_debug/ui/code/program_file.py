"""Follows a program's file, so that a save can start a new check."""

from __future__ import annotations

from snake_debug.programs.running.program import Program
from snake_debug.ui.kit.files import FileWatcher


class ProgramFile:
    def __init__(self, program: Program) -> None:
        self._watcher = FileWatcher([program.path])

    def read_if_saved(self, program: Program) -> Program | None:
        """`program` as its file has it, once for each save. The text may be the same as before.

        Pasted code has no file, and always gives None. Raises UserError for an unreadable file.
        """
        if not (program.path and self._watcher.changed(program.path)):
            return None
        from snake_debug.programs.languages.loading import reload_program

        self._watcher.accept(program.path)
        return reload_program(program)
