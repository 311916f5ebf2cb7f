"""The keys that work right now. Enter runs one, so every action is in reach of the arrows."""

from __future__ import annotations

from collections.abc import Sequence

from snake_debug.messages import tr
from snake_debug.ui.kit.dialogs.menu import Choice, Label, Menu
from snake_debug.ui.kit.keys import Key


class HelpDialog(Menu[Key]):
    BINDINGS = [("question_mark", "close")]  # noqa: RUF012

    def __init__(self, keys: Sequence[Key]) -> None:
        entries: list[Choice[Key] | Label] = []
        for group in dict.fromkeys(key.group for key in keys):
            entries.append(Label(((tr(group), "title"),)))
            entries += [
                Choice(((f"  {key.label:10}", "key"), (tr(key.name), "")), key)
                for key in keys
                if key.group == group
            ]
        super().__init__(tr("dialog.help"), entries)
