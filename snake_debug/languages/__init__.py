"""One folder for each language. `protocol.py` says what a folder supplies.

A folder's `__init__.py` holds only its `SUFFIXES` and its `COMMENT` sign, so that telling a program
from an input is cheap. Its `language.py`, which holds `LANGUAGE`, loads on first use.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from snake_debug.languages.protocol import Language
    from snake_debug.running.program import Program

COMMAND = "command"
"""The folder for whatever the user starts by a command of their own."""


@cache
def folders() -> dict[str, ModuleType]:
    names = sorted(path.parent.name for path in Path(__file__).parent.glob("*/language.py"))
    return {name: import_module(f"{__name__}.{name}") for name in names}


def language_named(name: str) -> Language:
    return cast("Language", import_module(f"{__name__}.{name}.language").LANGUAGE)


def language_of(program: Program) -> Language:
    return language_named(program.language)
