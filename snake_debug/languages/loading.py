"""Files and commands become programs."""

from __future__ import annotations

import os
from pathlib import Path

from snake_debug.languages import COMMAND, folders
from snake_debug.languages.source_file import read_source
from snake_debug.messages import UserError, msg
from snake_debug.running.program import Program

PROGRAM_SUFFIXES = {
    suffix: name
    for name, folder in folders().items()
    if name != COMMAND
    for suffix in folder.SUFFIXES
}


def is_program(path: str | Path) -> bool:
    return Path(path).suffix.lower() in PROGRAM_SUFFIXES


def load_program(path: str | Path) -> Program:
    path = Path(path)
    if os.path.exists(path) and not os.path.isdir(path) and not is_program(path):
        known = " ".join(PROGRAM_SUFFIXES)
        raise UserError(msg("program.unknown_suffix", path=path, known=known))
    return Program(path, PROGRAM_SUFFIXES.get(path.suffix.lower(), COMMAND), *read_source(path))


def command_program(command: str) -> Program:
    """A program in any language, started by `command`. No shell reads the command."""
    import shlex

    windows = os.name == "nt"
    try:
        words = shlex.split(command, posix=not windows)
    except ValueError:
        raise UserError(msg("program.open_quote", command=command)) from None
    if not words:
        raise UserError(msg("program.empty_command"))
    if operators := [word for word in words if word in ("|", "<", ">", "&&", "||", ";")]:
        raise UserError(msg("program.shell_operator", operator=operators[0]))
    if windows:
        # The way of splitting that keeps backslashes keeps the quotes too.
        words = [word[1:-1] if word[0] in "'\"" else word for word in words]
    return Program(None, COMMAND, command=tuple(words))
