"""A time-travel debugger for the judge problem Snake.

The names in `__all__` are the whole public API; docs/api.md describes them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from snake_debug._api import InputError, Puzzle, Recording, State, parse, parse_all, record

__all__ = ["InputError", "Puzzle", "Recording", "State", "parse", "parse_all", "record"]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    # Loaded on first use, so that each command imports only what it needs.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from snake_debug import _api

    return getattr(_api, name)
