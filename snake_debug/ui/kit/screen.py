"""The base of the full screens."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import cast

from textual.binding import Binding
from textual.screen import Screen

from snake_debug.messages import language, set_language
from snake_debug.ui.kit.canvas import Canvas
from snake_debug.ui.kit.key_bar import KeyBar
from snake_debug.ui.kit.keys import Key
from snake_debug.ui.kit.rescue import Unsaved
from snake_debug.ui.kit.theme import DARK, LIGHT

_LAST = 99


class KeyedScreen(Screen[None], inherit_bindings=False):
    """A full screen whose bindings, key bar and help all come from one table of keys.

    A subclass calls `bind_keys` in its constructor, and composes `key_bar`. Of several rows on
    one key, the first that applies acts. A screen that can hold unsaved work overrides
    `request_quit` and `unsaved_work`.
    """

    AUTO_FOCUS = ""

    def bind_keys(self, keys: Sequence[Key]) -> None:
        """`keys`, followed by those that every screen has."""
        self.keys = [
            *keys,
            Key("k f2", "keys.language", self._switch_language),
            Key("d", "keys.theme", self._switch_theme),
            Key("? f1", "keys.help", self._open_help, "keys.bar_help", _LAST),
            Key("q", "keys.quit", self.request_quit, "keys.bar_quit", _LAST),
        ]
        self._named = [(key.label, key) for key in self.keys if key.name]
        # The bar asks at every step, so only about its own keys and those that may hide one.
        shown = {label for label, key in self._named if key.bar}
        for_bar = [(label, key) for label, key in self._named if label in shown]
        self.key_bar = KeyBar(partial(_active, for_bar))
        for index, key in enumerate(self.keys):
            for name in key.bound():
                # Textual gives a character its name, but takes a comma for a separator.
                [binding] = Binding.make_bindings([(name.replace(",", "comma"), "")])
                self._bindings.bind(binding.key, f"press({index})")

    def active_keys(self) -> list[Key]:
        """The keys that would act now."""
        return _active(self._named)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "press" or self.keys[cast(int, parameters[0])].applies

    def action_press(self, index: int) -> None:
        self.keys[index].run()

    def restyle(self) -> None:
        """Show a change of language or theme."""
        for canvas in self.query(Canvas):
            canvas.invalidate()

    def request_quit(self) -> None:
        """A screen that holds unsaved work asks first."""
        self.app.exit()

    def unsaved_work(self) -> list[Unsaved]:
        """What would be lost if the app ended now."""
        return []

    def _open_help(self) -> None:
        from snake_debug.ui.kit.dialogs.help import HelpDialog

        def chosen(key: Key) -> None:
            # A check may end, and change what applies, while the list is open.
            if key.applies:
                key.run()

        HelpDialog(self.active_keys()).open(chosen)

    def _switch_language(self) -> None:
        set_language("en" if language() == "ko" else "ko")
        self._restyle_all()

    def _switch_theme(self) -> None:
        self.app.theme = (LIGHT if self.app.current_theme.dark else DARK).name
        self._restyle_all()

    def _restyle_all(self) -> None:
        for screen in self.app.screen_stack:
            if isinstance(screen, KeyedScreen):
                screen.restyle()


def _active(labelled: Sequence[tuple[str, Key]]) -> list[Key]:
    """Of several on one key, the first that applies wins."""
    active: dict[str, Key] = {}
    for label, key in labelled:
        if label not in active and key.applies:
            active[label] = key
    return list(active.values())
