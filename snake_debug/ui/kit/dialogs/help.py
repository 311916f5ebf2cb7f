"""Lists the keys that matter most, and after a second ? all that apply. Enter runs one."""

from __future__ import annotations

from collections.abc import Sequence

from snake_debug.messages import tr
from snake_debug.ui.kit.dialogs.menu import Choice, Label, Menu
from snake_debug.ui.kit.keys import Key

_FIRST_KEYS = 10


class HelpDialog(Menu[Key]):
    BINDINGS = [("question_mark,f1", "more")]  # noqa: RUF012

    def __init__(self, keys: Sequence[Key]) -> None:
        self._keys = keys
        self._shows_all = False
        self._more = Key("?", "keys.all", self.action_more)
        # In the key bar's order, without its last two: help and quit.
        first = sorted((key for key in keys if key.bar), key=lambda key: key.rank)[:-2]
        super().__init__(tr("dialog.help"), list(map(_choice, [*first[:_FIRST_KEYS], self._more])))

    def choose(self, value: Key) -> None:
        if value is self._more:
            self.action_more()
        else:
            self.close(value)

    def action_more(self) -> None:
        if self._shows_all:
            self.close()
            return
        self._shows_all = True
        entries: list[Choice[Key] | Label] = []
        for group in dict.fromkeys(key.group for key in self._keys):
            entries.append(Label(((tr(group), "title"),)))
            entries += [_choice(key) for key in self._keys if key.group == group]
        self.show_entries(entries)


def _choice(key: Key) -> Choice[Key]:
    return Choice(((f"  {key.label:10}", "key"), (tr(key.name), "")), key)
