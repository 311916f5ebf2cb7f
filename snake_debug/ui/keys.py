"""One table of keys drives a screen's bindings, its key bar, its help and the manual."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from textual.keys import _character_to_key
from textual.screen import Screen

from snake_debug.messages import tr
from snake_debug.ui.canvas import Canvas

if TYPE_CHECKING:
    from snake_debug.ui.app import SnakeApp

S = TypeVar("S")

# What each letter key types while a Korean IME is on.
_JAMO = dict(
    zip(
        "qwertyuiopasdfghjklzxcvbnm",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        strict=True,
    )
)
_LAST = 99
_LABELS = {"escape": "esc", "pageup": "pgup", "pagedown": "pgdn", "backspace": "bksp"}


@dataclass(frozen=True)
class Key(Generic[S]):
    keys: str
    """Separated by spaces: Textual's names, or the characters themselves. The first is shown."""
    name: str
    """The message that describes it."""
    run: Callable[[S], object]
    when: Callable[[S], object] = lambda _screen: True
    group: str = "keys.group_general"
    bar: str | None = None
    """A shorter message for the key bar. Neighbours that share one are shown together."""
    rank: int = 0
    """Lower ranks come first in the key bar, and are the last to go when it is narrow."""

    @property
    def label(self) -> str:
        first = self.keys.split()[0]
        return _LABELS.get(first, first)

    def bound(self) -> list[str]:
        names = self.keys.split()
        return names + [
            alias for key in names if key in _JAMO for alias in (key.upper(), _JAMO[key])
        ]


class KeyedScreen(Screen[S], inherit_bindings=False):
    """A full screen that binds `keys`, followed by the keys that every screen has."""

    def __init__(self, keys: Sequence[Key[Any]]) -> None:
        super().__init__()
        self.keys = [*keys, *COMMON_KEYS]
        for index, key in enumerate(self.keys):
            for name in key.bound():
                self._bindings.bind(_key_name(name), f"press({index})")

    @property
    def snake_app(self) -> SnakeApp:
        return cast("SnakeApp", self.app)

    def active_keys(self) -> list[Key[Any]]:
        """The keys that would act now. Of several on one key, the first that applies wins."""
        active: dict[str, Key[Any]] = {}
        for key in self.keys:
            if key.label not in active and key.when(self):
                active[key.label] = key
        return list(active.values())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "press" or bool(self.keys[cast(int, parameters[0])].when(self))

    def action_press(self, index: int) -> None:
        self.keys[index].run(self)

    def redraw(self) -> None:
        """Show a change of language or theme."""
        for canvas in self.query(Canvas):
            canvas.invalidate()

    def open_help(self) -> None:
        from snake_debug.ui.dialogs.help import HelpDialog

        self.app.push_screen(HelpDialog(self.active_keys()), lambda key: key and key.run(self))

    def request_quit(self) -> None:
        """A screen that holds unsaved work asks first."""
        self.app.exit()


def bar_entries(keys: Sequence[Key[Any]]) -> list[tuple[str, str, Key[Any]]]:
    """(label, text, the key that a click presses) for each entry of the key bar."""
    entries: dict[str, list[Key[Any]]] = {}
    for key in sorted(keys, key=lambda key: key.rank):
        if key.bar:
            entries.setdefault(key.bar, []).append(key)
    return [(_joint_label(group), tr(bar), group[-1]) for bar, group in entries.items()]


def _joint_label(keys: Sequence[Key[Any]]) -> str:
    labels = [key.label for key in keys]
    if set(labels) == {"up", "down", "left", "right"}:
        return tr("keys.arrows")
    return (" " if len(labels[0]) == 1 else "/").join(labels)


def _key_name(key: str) -> str:
    return _character_to_key(key) if len(key) == 1 else key


COMMON_KEYS: list[Key[KeyedScreen[Any]]] = [
    Key("k f2", "keys.language", lambda screen: screen.snake_app.switch_language()),
    Key("d", "keys.theme", lambda screen: screen.snake_app.switch_theme()),
    Key("? f1", "keys.help", lambda screen: screen.open_help(), bar="keys.bar_help", rank=_LAST),
    Key("q", "keys.quit", lambda screen: screen.request_quit(), bar="keys.bar_quit", rank=_LAST),
]
