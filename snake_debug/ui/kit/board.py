"""The board pane, shared by the debugger and the live game."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import groupby, zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from textual.events import Click
from textual.message import Message

from snake_debug.messages import tr
from snake_debug.snake.game.comparison import differing_cells
from snake_debug.snake.game.puzzle import START, Cell
from snake_debug.snake.game.state import State
from snake_debug.ui.kit.board_cells import Board, is_inside
from snake_debug.ui.kit.board_enlarged import enlarged
from snake_debug.ui.kit.board_rows import DrawnBoard, compact, zoomed_out
from snake_debug.ui.kit.board_sizes import Placement, place_boards
from snake_debug.ui.kit.canvas import Canvas
from snake_debug.ui.kit.rows import BLANK, Row, width_of

_WIDEST_GAP = 3


class Scene(NamedTuple):
    """What a BoardPane draws: the judge's game at one moment, and perhaps a rival's beside it."""

    size: int
    state: State
    rival: State | None = None
    rival_line: str | None = None
    """The line of the program after which `rival` stands, in the middle of a second."""
    rival_at_end: State | None = None
    """It then differs from the judge's game only where it still does at that second's end."""
    marks_differences: bool = True
    aim: Cell | None = None
    chosen: tuple[Cell | None, Cell | None] = (None, None)
    """On the judge's board, and on the rival's."""
    origin: int = 1
    """The rulers' number for the first row and column."""
    raw: bool = False
    """Cells show 0, 1 and 2, as a solution's grid holds them."""
    zoomed_out: bool = False

    def placement(self, width: int, height: int) -> Placement:
        return place_boards(self.size, 2 if self.rival else 1, width, height)

    @property
    def boards(self) -> list[Board]:
        ours = Board(self.size, self.state, self.origin, self.raw, self.aim, self.chosen[0])
        if self.rival is None:
            return [ours]
        if self.marks_differences:
            differing = differing_cells(self.state, self.rival)
            if self.rival_at_end:
                differing &= differing_cells(self.state, self.rival_at_end)
            ours = ours._replace(differing=differing)
        return [ours, ours._replace(state=self.rival, aim=None, chosen=self.chosen[1])]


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
        self._drawn: list[tuple[int, int, DrawnBoard]] = []

    def draw(self, width: int, height: int) -> list[Row]:
        scene = self._scene()
        placement, boards = scene.placement(width, height), scene.boards
        drawn = [_drawn(board, boards, placement, scene.zoomed_out) for board in boards]
        spare = width - drawn[0].width * (1 if placement.is_stacked else len(drawn))
        x, y = min(spare, 1), 0
        rows: list[Row] = []
        self._drawn = []
        for at, board in enumerate(drawn):
            title = _title(scene, at, width - x)
            self._drawn.append((x, y + 1, board))
            rows[y:] = [
                (*left, (" " * (x - width_of(left)), ""), *right)
                for left, right in zip_longest(rows[y:], [title, *board.rows], fillvalue=BLANK)
            ]
            if placement.is_stacked:
                y = len(rows)
            else:
                x += board.width + min(spare - x, _WIDEST_GAP)
        return rows

    def changed_columns(self, old: Row, new: Row, width: int) -> Iterable[tuple[int, int]]:
        # A wide character takes two columns, so only in ASCII is an index a column.
        if not all(text.isascii() for text, _ in (*old, *new)):
            return [(0, width)]
        before = [(char, roles) for text, roles in old for char in text]
        after = [(char, roles) for text, roles in new for char in text]
        differences = (ours != theirs for ours, theirs in zip_longest(before, after))
        extents = []
        x = 0
        for changed, group in groupby(differences):
            extent = len(list(group))
            if changed:
                extents.append((x, extent))
            x += extent
        return extents

    def on_click(self, event: Click) -> None:
        size = self._scene().size
        for x, y, drawn in self._drawn:
            cell = drawn.cell_at(event.x - x, event.y - y)
            if cell and is_inside(cell, size):
                self.post_message(self.Clicked(cell, secondary=event.button == 3))


def _title(scene: Scene, board: int, room: int) -> Row:
    if not scene.rival:
        return ((tr("view.board_zoomed" if scene.zoomed_out else "view.board"), "title"),)
    if board == 0:
        return ((tr("view.judge"), "good"),)
    yours = tr("view.yours")
    names = [tr("view.yours_at_line", line=scene.rival_line), f"{yours}:{scene.rival_line}"]
    fitting = (name for name in names if scene.rival_line and cell_len(name) <= room)
    return ((next(fitting, yours), "rival"),)


def _drawn(board: Board, boards: list[Board], placement: Placement, is_zoomed: bool) -> DrawnBoard:
    width, height = placement.width, placement.height - 1
    if is_zoomed:
        return zoomed_out(board, width, height)
    if placement.scale > 1:
        return enlarged(board, placement.scale)
    return compact(board, _wanted(board, boards), width, height)


def _wanted(board: Board, boards: list[Board]) -> list[Cell]:
    """What a cropped board must show, in order: the chosen cell, what differs, and the head."""
    fronts = [_front(one.state) for one in (board, *boards)]
    differing = [*(cell for cell in fronts if cell in board.differing), *sorted(board.differing)]
    return [cell for cell in (board.chosen, *differing, *fronts) if cell] or [START]


def _front(state: State) -> Cell | None:
    if state.hit:
        return state.hit
    return state.head if state.snake else state.freed
