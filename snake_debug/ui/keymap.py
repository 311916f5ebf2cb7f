"""The debugger's keys. Of several on one key, the first that applies wins."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from snake_debug.ui.keys import Key

if TYPE_CHECKING:
    from snake_debug.ui.debugger import Debugger

_PAGE_SECONDS = 100


def _group(
    name: str,
    keys: list[Key[Debugger]],
    when: Callable[[Debugger], object] = lambda s: not s.editing.typing,
) -> list[Key[Debugger]]:
    def grouped(key: Key[Debugger]) -> Key[Debugger]:
        return replace(key, group=f"keys.group_{name}", when=lambda s: when(s) and key.when(s))

    return [grouped(key) for key in keys]


_EDITOR: list[Key[Debugger]] = [
    Key("escape", "keys.close_editor", lambda s: s.editing.close(), bar="keys.bar_close"),
    Key("tab", "keys.editor_focus", lambda s: s.editing.switch_focus(), bar="keys.bar_focus"),
    Key("ctrl+s", "keys.save", lambda s: s.saving.save(), bar="keys.bar_save"),
    Key("ctrl+z", "keys.undo", lambda s: s.editing.travel(-1), bar="keys.bar_undo"),
]

_TIME: list[Key[Debugger]] = [
    Key("left", "keys.back", lambda s: s.stepping.by_seconds(-1), bar="keys.bar_second"),
    Key("right", "keys.forward", lambda s: s.stepping.by_seconds(1), bar="keys.bar_second"),
    Key("up", "keys.phase_back", lambda s: s.stepping.by_phase(-1), bar="keys.bar_phase"),
    Key("down", "keys.phase_forward", lambda s: s.stepping.by_phase(1), bar="keys.bar_phase"),
    Key("space", "keys.play", lambda s: s.stepping.play(1), bar="keys.bar_play"),
    Key("backspace", "keys.rewind", lambda s: s.stepping.play(-1)),
    Key("-", "keys.slower", lambda s: s.stepping.change_speed(-1)),
    Key("+ =", "keys.faster", lambda s: s.stepping.change_speed(1)),
    Key("[", "keys.event_back", lambda s: s.stepping.to_event(-1), bar="keys.bar_event"),
    Key("]", "keys.event_forward", lambda s: s.stepping.to_event(1), bar="keys.bar_event"),
    Key("pageup", "keys.page_back", lambda s: s.stepping.by_seconds(-_PAGE_SECONDS)),
    Key("pagedown", "keys.page_forward", lambda s: s.stepping.by_seconds(_PAGE_SECONDS)),
    Key("home", "keys.start", lambda s: s.stepping.go(0)),
    Key("end", "keys.end", lambda s: s.stepping.go(s.view.last_second)),
    Key("g :", "keys.go_to", lambda s: s.stepping.ask_second()),
]

_LOOK: list[Key[Debugger]] = [
    Key("o", "keys.origin", lambda s: s.update(origin=1 - s.view.origin)),
    Key("r", "keys.raw", lambda s: s.update(raw=not s.view.raw, zoomed_out=False)),
    Key("z", "keys.zoom", lambda s: s.update(zoomed_out=not s.view.zoomed_out)),
]

_INPUT: list[Key[Debugger]] = [
    Key("l", "keys.cases", lambda s: s.cases.choose(), bar="keys.bar_cases"),
    Key("<", "keys.case_back", lambda s: s.cases.cycle(-1), lambda s: s.cases.position),
    Key(">", "keys.case_forward", lambda s: s.cases.cycle(1), lambda s: s.cases.position),
    Key(
        "e",
        "keys.edit",
        lambda s: s.editing.open(),
        lambda s: s.editing.possible,
        bar="keys.bar_edit",
    ),
    Key("t", "keys.turn", lambda s: s.editing.cycle_turn(), lambda s: s.editing.possible),
    Key(
        "u ctrl+z", "keys.undo", lambda s: s.editing.travel(-1), lambda s: s.cases.current.can_undo
    ),
    Key("ctrl+y", "keys.redo", lambda s: s.editing.travel(1), lambda s: s.cases.current.can_redo),
    Key("s ctrl+s", "keys.save", lambda s: s.saving.save(), lambda s: s.editing.possible),
    Key("y", "keys.copy", lambda s: s.saving.copy(), lambda s: s.editing.possible),
]

DEBUGGER_KEYS = [
    *_group("editor", _EDITOR, lambda s: s.editing.is_open),
    *_group("time", _TIME),
    *_group("look", _LOOK),
    *_group("input", _INPUT),
]
