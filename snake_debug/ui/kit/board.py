"""The board pane, shared by the debugger and the live game."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import groupby, zip_longest
from typing import NamedTuple

from textual.events import Click
from textual.message import Message

from snake_debug.game.comparison import differing_cells
from snake_debug.game.puzzle import Cell
from snake_debug.game.scene import GLYPHS, HEAD_GLYPHS
from snake_debug.game.state import State
from snake_debug.messages import keyed, tr
from snake_debug.ui.kit import board_rows
from snake_debug.ui.kit.board_rows import DrawnBoard, Paint
from snake_debug.ui.kit.canvas import Canvas
from snake_debug.ui.kit.rows import BLANK, Row, Span, fit, width_of

_GAP = 2
_RIVAL_BODY = "{}"
_LEGEND = keyed("view.legend_{}", ("head", "body", "tail", "apple", "freed", "hit"))


class Scene(NamedTuple):
    size: int
    state: State
    rival: State | None = None
    marks_differences: bool = True
    aim: Cell | None = None
    chosen: Cell | None = None
    origin: int = 1
    raw: bool = False
    zoomed_out: bool = False


class BoardPane(Canvas):
    """Draws whatever `scene()` returns; call `redraw` when that changes."""

    BACKDROP = "base"

    class Clicked(Message):
        def __init__(self, cell: Cell, secondary: bool) -> None:
            super().__init__()
            self.cell = cell
            self.secondary = secondary

    def __init__(self, scene: Callable[[], Scene]) -> None:
        super().__init__()
        self._scene = scene
        self._drawn: list[tuple[int, DrawnBoard]] = []

    def draw(self, width: int, height: int) -> list[Row]:
        scene = self._scene()
        width, height = width - 1, height - 1
        ours = board_rows.paint(scene.state, scene.size, scene.raw)
        if scene.aim and not scene.state.hit:
            under = ours.get(scene.aim, (board_rows.empty_glyph(scene.raw), "empty"))
            bare = under[1] in ("empty", "freed") and not scene.raw
            ours[scene.aim] = (GLYPHS["aim"] if bare else under[0], "aim")
        boards: list[tuple[Row, Paint]] = [(((self._title(scene), "title"),), ours)]
        if scene.rival:
            half = (width - _GAP) // 2
            # Two boards need room for the whole of each, or for a useful part of a large one.
            if half >= min(board_rows.full_size(scene.size)[0], 40):
                boards, width = _pair(scene, scene.rival, ours), half
            else:
                key = (tr("view.judge"), "good"), (" ", ""), (f"{_RIVAL_BODY}", "rival-body")
                title: Row = ((GLYPHS["body"], "body"), *key, (tr("view.yours"), "rival"))
                boards = [(title, _overlay(scene, scene.rival, ours))]

        rows: list[Row] = []
        self._drawn, x = [], 1
        for title, cells in boards:
            drawn = self._draw_board(scene, cells, width, height)
            self._drawn.append((x, drawn))
            rows = [
                (*left, (" " * (x - width_of(left)), ""), *right)
                for left, right in zip_longest(rows, [title, *drawn.rows], fillvalue=BLANK)
            ]
            x += max(drawn.width, width_of(title)) + _GAP
        legend = _legend(self.outer_size.width)
        if not scene.raw and len(rows) + len(legend) <= height + 1:
            rows += legend
        return rows

    def changed_columns(self, old: Row, new: Row, width: int) -> Iterable[tuple[int, int]]:
        if not all(text.isascii() for text, _ in (*old, *new)):
            return [(0, width)]
        before, after = (
            [(char, roles) for text, roles in row for char in text] for row in (old, new)
        )
        extents, x = [], 0
        for changed, group in groupby(
            ours != theirs for ours, theirs in zip_longest(before, after)
        ):
            extent = len(list(group))
            if changed:
                extents.append((x, extent))
            x += extent
        return extents

    def on_click(self, event: Click) -> None:
        size = self._scene().size
        for x, drawn in self._drawn:
            cell = drawn.cell_at(event.x - x, event.y - 1)
            if cell and board_rows.is_inside(cell, size):
                self.post_message(self.Clicked(cell, secondary=event.button == 3))

    def _title(self, scene: Scene) -> str:
        if scene.zoomed_out:
            return tr("view.board_zoomed")
        return tr("view.board_raw" if scene.raw else "view.board")

    def _draw_board(self, scene: Scene, cells: Paint, width: int, height: int) -> DrawnBoard:
        if scene.zoomed_out:
            return board_rows.zoomed_out(cells, scene.size, width, height, scene.origin)
        state = scene.state
        if scene.chosen:
            text, roles = cells.get(scene.chosen, (board_rows.empty_glyph(scene.raw), "empty"))
            cells[scene.chosen] = (text, f"{roles} chosen")
        focus = scene.chosen or (state.head if state.snake else state.freed) or (1, 1)
        return board_rows.detailed(cells, scene.size, focus, width, height, scene.origin, scene.raw)


def _pair(scene: Scene, rival: State, ours: Paint) -> list[tuple[Row, Paint]]:
    theirs = board_rows.paint(rival, scene.size, scene.raw)
    for cell in differing_cells(scene.state, rival) if scene.marks_differences else ():
        for cells in (ours, theirs):
            text, roles = cells.get(cell, ("", "freed"))
            if roles != "freed":
                cells[cell] = (text, f"{roles} differs")
            elif board_rows.is_inside(cell, scene.size):
                cells[cell] = (" 0" if scene.raw else " !", "differs-empty")
    return [(((tr("view.judge"), "good"),), ours), (((tr("view.yours"), "rival"),), theirs)]


def _overlay(scene: Scene, rival: State, ours: Paint) -> Paint:
    """The judge's board, with what only the other game has drawn over it."""
    for cell in differing_cells(scene.state, rival) if scene.marks_differences else ():
        if cell == scene.state.hit:
            continue
        if cell == rival.hit:
            ours[cell] = ("{X", "rival-body")
        elif rival.snake[-1:] == (cell,):
            ours[cell] = ("{" + HEAD_GLYPHS[rival.direction][0], "rival-body")
        elif cell in rival.snake and cell not in scene.state.snake:
            ours[cell] = (_RIVAL_BODY, "rival-body")
        elif cell in rival.apples and cell not in scene.state.apples:
            ours[cell] = ("{@", "rival-body")
        elif cell in ours:
            ours[cell] = (ours[cell][0], f"{ours[cell][1]} differs")
    return ours


def _legend(width: int) -> list[Row]:
    glyphs = dict[str, str](GLYPHS.items(), head=HEAD_GLYPHS["E"])
    entries: list[tuple[Span, ...]] = [
        ((" ", ""), (glyphs[role], role), (fit(f" {tr(key)}", 8), "quiet"))
        for role, key in _LEGEND.items()
    ]
    per_row = next((count for count in (6, 3, 2) if count * width_of(entries[0]) <= width), 1)
    return [sum(entries[at : at + per_row], ()) for at in range(0, len(entries), per_row)]
