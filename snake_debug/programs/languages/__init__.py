"""One folder for each language. `protocol.py` says what a folder supplies.

A folder's `__init__.py` holds only its `SUFFIXES`, its `COMMENT` sign and its `SIGNS`, the patterns
that every whole program shows, so that telling a program from an input is cheap. Its `language.py`,
which holds `LANGUAGE`, loads on first use. One that `RUNS_NOTEBOOKS` also has a `cells.py`.
One that can switch off a block of code, where people keep cases, finds it by `SWITCHED_OFF`.
"""

from __future__ import annotations

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from snake_debug.programs.languages.protocol import Language
    from snake_debug.programs.running.program import Program

COMMAND = "command"
"""The folder for whatever the user starts by a command of their own."""


@cache
def folders() -> dict[str, ModuleType]:
    """Each language's `__init__.py`, by the name of its folder."""
    names = sorted(path.parent.name for path in Path(__file__).parent.glob("*/language.py"))
    return {name: import_module(f"{__name__}.{name}") for name in names}


def language_named(name: str) -> Language:
    return cast("Language", import_module(f"{__name__}.{name}.language").LANGUAGE)


def language_in(text: str) -> str | None:
    """The folder of the language in which `text` is a whole program. The most signs win."""
    fitting = [
        name
        for name, folder in folders().items()
        if folder.SIGNS and all(re.search(sign, text, re.MULTILINE) for sign in folder.SIGNS)
    ]
    return max(fitting, key=lambda name: len(folders()[name].SIGNS), default=None)


def language_of(program: Program) -> Language:
    return language_named(program.language)
