"""The line that explains the marks on the boards, and those that other panes add."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.messages import tr
from snake_debug.snake.game.scene import BARE_HEAD, GLYPHS, LEGEND, LEGEND_ORDER, TORN, joins
from snake_debug.ui.kit.board import Scene
from snake_debug.ui.kit.board_rows import MINIATURES
from snake_debug.ui.kit.rows import Row, Span, width_of

_RAW = {
    "empty": ("0", "view.legend_empty"),
    "apple": ("1", "view.legend_apple"),
    "body": ("2", "view.snake"),
    "hit": (GLYPHS["hit"], LEGEND["hit"]),
}


class Entry(NamedTuple):
    glyph: str
    role: str
    key: str
    """Of the message that names it."""


def legend(scene: Scene, scale: int, others: Sequence[Entry], width: int) -> Row:
    """Where it is too long, the marks that no board shows at the moment are left out."""
    entries = [*_of_boards(scene, scale), *others]
    row = _row(entries, gap=2)
    if width_of(row) <= width:
        return row
    states = [state for state in (scene.state, scene.rival) if state]
    longest = max(len(state.snake) for state in states)
    absent = {"body": longest < 2, "tail": longest < 2, "freed": not any(s.freed for s in states)}
    entries = [entry for entry in entries if not absent.get(entry.role)]
    row = _row(entries, gap=2)
    return row if width_of(row) <= width else _row(entries, gap=1)


def _of_boards(scene: Scene, scale: int) -> list[Entry]:
    if scene.raw and not scene.zoomed_out:
        return [Entry(glyph, role, key) for role, (glyph, key) in _RAW.items()]
    glyphs = dict[str, str](GLYPHS.items())
    if scene.zoomed_out:
        glyphs = MINIATURES
    elif scale > 1:
        glyphs |= {"tail": "1", "body": "->2"}
    if scene.rival and not (scene.rival.direction or scene.zoomed_out):
        glyphs = glyphs | {"head": f"{glyphs['head']} {BARE_HEAD}"}
    roles = [role for role in LEGEND_ORDER if role != "aim" or scene.aim]
    entries = [Entry(glyphs[role].strip(), role, LEGEND[role]) for role in roles]
    if scene.rival is not None and None in joins(scene.rival.snake):
        entries.append(Entry(TORN, "body", "view.legend_torn"))
    return entries


def _row(entries: Sequence[Entry], gap: int) -> Row:
    spans: list[Span] = []
    for glyph, role, key in entries:
        margin = " " * gap if spans else " "
        spans += [(margin, ""), (glyph, role), (f" {tr(key)}", "quiet")]
    return tuple(spans)
