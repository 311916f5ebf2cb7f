"""One table of keys drives a screen's bindings, its key bar, its help and the manual."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

# What each letter key types while a Korean IME is on.
_JAMO = dict(
    zip(
        "qwertyuiopasdfghjklzxcvbnm",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        strict=True,
    )
)
_LABELS = {"escape": "esc", "pageup": "pgup", "pagedown": "pgdn", "backspace": "bksp"}


class Key(NamedTuple):
    """One row of a screen's table of keys. It acts only while all its `conditions` hold."""

    keys: str
    """Separated by spaces: Textual's names, or the characters themselves. The first is shown."""
    name: str
    """The message that describes it. Empty for one that only says why it cannot act."""
    run: Callable[[], object]
    bar: str | None = None
    """A shorter message for the key bar. Neighbours that share one are shown together."""
    rank: int = 0
    """Lower ranks come first in the key bar, and are the last to go when it is narrow."""
    conditions: tuple[Callable[[], object], ...] = ()
    group: str = "keys.group_general"

    @property
    def label(self) -> str:
        first = self.keys.split()[0]
        return _LABELS.get(first, first)

    @property
    def applies(self) -> bool:
        # Asked of every key at every step, where a generator's cost shows.
        for holds in self.conditions:  # noqa: SIM110
            if not holds():
                return False
        return True

    def when(self, holds: Callable[[], object]) -> Key:
        return self._replace(conditions=(holds, *self.conditions))

    def bound(self) -> list[str]:
        """Its names, and for a letter also the capital and the jamo."""
        names = self.keys.split()
        for letter in [name for name in names if name in _JAMO]:
            names += letter_keys(letter)[1:]
        return names


def letter_keys(letter: str) -> list[str]:
    return [letter, letter.upper(), _JAMO[letter]]


def grouped(group: str, keys: Sequence[Key], when: Callable[[], object] | None = None) -> list[Key]:
    """`group` is the message that heads these keys in the help."""
    return [(key.when(when) if when else key)._replace(group=group) for key in keys]
