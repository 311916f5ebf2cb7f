"""The message catalogue: every sentence that a user reads, in English and Korean.

A key is `area.name`. The module `messages/<area>.py` holds `MESSAGES`, a dict from each name to
its (English, Korean) templates, and loads on first use. `_format` describes the templates.
"""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple

from snake_debug.messages._format import fill, plain
from snake_debug.messages._language import LANGUAGES, language, set_language

__all__ = [
    "LANGUAGES",
    "Message",
    "UserError",
    "failure_message",
    "keyed",
    "language",
    "msg",
    "plain",
    "set_language",
    "tr",
]


class Message(NamedTuple):
    """A sentence that takes the current language each time it is shown.

    Results hold messages and not text, so that they stay right when the user switches language.
    A value may itself be a Message. `str()` gives what `tr` would.
    """

    key: str
    values: dict[str, object]

    def __str__(self) -> str:
        return tr(self.key, **self.values)


class UserError(Exception):
    """Something that the user has to mend, such as a bad input or option.

    It is shown as its one message, never as a traceback, and a command then exits with 2.
    `failure_message` words any other exception as the machine's fault or as ours.
    """

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


def msg(key: str, /, **values: object) -> Message:
    return Message(key, values)


def failure_message(error: Exception) -> Message:
    """Whose fault an exception is, and its cause: the user's input, the machine, or our code."""
    if isinstance(error, UserError):
        return error.message
    if isinstance(error, OSError) and error.strerror:
        if error.filename is None:
            return msg("machine.refused", reason=error.strerror)
        return msg("machine.refused_file", path=error.filename, reason=error.strerror)
    return _own_fault(error)


def _own_fault(error: Exception) -> Message:
    """Names the file and line that raised, since the user sees no traceback to report."""
    from os.path import basename
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    where = f"{basename(place.filename)}:{place.lineno}"
    return msg("machine.own_fault", error=repr(error)[:300], where=where)


declared_keys: set[str] = set()
"""Every key that `keyed` has made, for the test that finds unused messages."""


def keyed(pattern: str, names: Iterable[str]) -> dict[str, str]:
    """For a key that is chosen at run time: `keyed("story.{}", ends)["wall"]` is `story.wall`.

    Call it at module level. Every other key is written out, so a test sees each one in use.
    """
    keys = {name: pattern.format(name.replace("-", "_")) for name in names}
    declared_keys.update(keys.values())
    return keys


_areas: dict[str, dict[str, tuple[str, str]]] = {}


def tr(key: str, /, **values: object) -> str:
    """The sentence for `key` in this language, with control characters in its values made visible."""
    area, _, name = key.partition(".")
    if area not in _areas:
        _areas[area] = import_module(f"{__name__}.{area}").MESSAGES
    return fill(_areas[area][name][LANGUAGES.index(language())], values)
