"""Games as the page draws them: for each second, only the cells that have changed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from snake_debug.messages import tr
from snake_debug.output.page.content import Json, Playable
from snake_debug.output.page.steps import Numbered, around
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.snake.game.comparison import difference, differing_cells, state_at
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.puzzle import START, Cell, Direction, Numbering, cell_text
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.scene import LEGEND, CellMark, Role, top_marks
from snake_debug.snake.game.state import Replay, State

_SECONDS = 12_000
_SENTENCES = 2_000
_CELLS = 3_000_000
"""The most seconds times cells that are not empty. The time to make a page grows with that."""
_LEAST_SECONDS = 50
_ARROWS: dict[Direction | None, str] = {"E": "→", "S": "↓", "W": "←", "N": "↑", None: "?"}
_HEADS: dict[Direction | None, str] = {"E": "►", "S": "▼", "W": "◄", "N": "▲", None: "■"}
_GLYPHS: dict[Role, str] = {
    "head": _HEADS["E"],
    "body": _ARROWS["E"],
    "tail": _ARROWS["E"],
    "apple": "●",
    "freed": "~",
    "hit": "X",
}
_EMPTY = ("", "")
_AS_THE_JUDGES = 0
"""Stands for a frame of the rival that equals the judge's."""

_Look = tuple[str, str]
"""A cell's role and its glyph."""


class _Frame(NamedTuple):
    """How one second's board differs from that of the second before. In JSON it is a list."""

    changes: list[int]
    """The number of each changed cell, followed by the number of its look."""
    head: int
    lost: int
    """How many entries left the snake's list, at the tail."""
    gained: list[str]


def boards_data(
    judge: Recording,
    rival: Replay | None,
    labels: Sequence[str],
    focus: int,
    numbering: Numbering,
    share: float,
    cancel: Flag | None,
) -> Playable:
    """The page opens on the second `focus`. `share` is the part of the usual detail to keep."""
    games: list[Replay] = [judge, rival] if rival else [judge]
    count = max(focus, *(game.last_second for game in games)) + 1
    filled = len(judge.puzzle.apples) + max(len(game[game.last_second].snake) for game in games)
    # The boards are cut only once the other details are down to a quarter.
    most = min(_SECONDS, _CELLS // max(filled, 1)) * min(4 * share, 1)
    seconds = around(focus, max(int(most), _LEAST_SECONDS), count)
    told = around(focus - seconds.start, ceil(_SENTENCES * share), len(seconds))
    narrated = seconds[told.start : told.stop]
    data: Json = {
        "first": seconds.start,
        "last": seconds[-1],
        "tick": focus,
        "size": judge.size,
        "origin": numbering.origin,
        "labels": list(labels),
        "words": {
            "unit": tr("keys.bar_second"),
            "position": tr("page.position", tick="{tick}", last="{last}"),
            "list": tr("view.snake_list"),
            "differs": tr("view.legend_differs"),
        },
        **_boards(games, seconds, numbering, cancel),
        "legend": [(role, glyph, tr(LEGEND[role])) for role, glyph in _GLYPHS.items()],
        "sentences": {second: _sentence(judge, rival, second, numbering) for second in narrated},
    }
    left_out = []
    for key, kept in (("page.some_seconds", seconds), ("page.some_sentences", narrated)):
        if len(kept) < count:
            left_out.append(tr(key, first=kept[0], last=kept[-1], end=count - 1))
    return Playable(data, left_out)


def _boards(
    games: Sequence[Replay], seconds: range, numbering: Numbering, cancel: Flag | None
) -> Json:
    grid = _Grid(games[0].size + 2)
    looks = Numbered[_Look]()
    looks(_EMPTY)
    encoders = [_FrameEncoder(grid, looks, numbering) for _ in games]
    frames: list[list[_Frame | int]] = [[] for _ in games]
    differed: set[Cell] = set()
    toggles: dict[int, list[int]] = {}
    for second in seconds:
        if cancel and cancel.is_set():
            raise Cancelled
        states = [state_at(game, second) for game in games]
        frames[0].append(encoders[0].frame(states[0]))
        if len(games) == 1:
            continue
        rivals = encoders[1].frame(states[1])
        frames[1].append(_AS_THE_JUDGES if rivals == frames[0][-1] else rivals)
        differing = differing_cells(*states)
        if toggled := grid.drawn(differing ^ differed):
            toggles[second] = [grid.number(cell) for cell in toggled]
        differed = differing
    return {"frames": frames, "looks": looks.values, "differs": toggles}


def _sentence(judge: Recording, rival: Replay | None, second: int, numbering: Numbering) -> str:
    differs = difference(judge, rival, second, numbering) if rival else None
    story = narrate(judge, second, None, numbering) if second <= judge.last_second else ""
    return f"{differs or ''} {story}".strip()


class _Grid(NamedTuple):
    """The page's cells: the board, with a border of one cell for what runs into the wall."""

    width: int

    def drawn(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those of `cells` that are in the grid, in order."""
        return sorted(cell for cell in cells if min(cell) >= 0 and max(cell) < self.width)

    def number(self, cell: Cell) -> int:
        """Counted row by row. A cell beyond the border gets the number of the nearest one."""
        row, col = (max(0, min(at, self.width - 1)) for at in cell)
        return row * self.width + col


class _FrameEncoder:
    """Takes one game's states in order, starting from an empty board."""

    def __init__(self, grid: _Grid, looks: Numbered[_Look], numbering: Numbering) -> None:
        self._grid = grid
        self._looks = looks
        self._numbering = numbering
        self._marks: dict[Cell, CellMark] = {}
        self._snake: tuple[Cell, ...] = ()

    def frame(self, state: State) -> _Frame:
        marks = top_marks(state)
        changed = {cell for cell, _ in marks.items() ^ self._marks.items()}
        changes = []
        for cell in self._grid.drawn(changed):
            look = _look(marks[cell]) if cell in marks else _EMPTY
            changes += [self._grid.number(cell), self._looks(look)]
        lost = _lost(self._snake, state.snake)
        kept = len(self._snake) - lost
        gained = [cell_text(cell, self._numbering) for cell in state.snake[kept:]]
        self._marks = marks
        self._snake = state.snake
        return _Frame(
            changes, self._grid.number(state.head if state.snake else START), lost, gained
        )


def _lost(before: tuple[Cell, ...], after: tuple[Cell, ...]) -> int:
    """How many cells a snake lost at its tail. One that changed in any other way lost them all."""
    for lost in (0, 1):
        kept = before[lost:]
        if after[: len(kept)] == kept:
            return lost
    return len(before)


def _look(mark: CellMark) -> _Look:
    if mark.role == "head":
        return mark.role, _HEADS[mark.way]
    if mark.role in ("tail", "body"):
        return mark.role, _ARROWS[mark.way]
    return mark.role, _GLYPHS[mark.role]
