"""Games as the page draws them: for each second, only the cells that have changed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from snake_debug.messages import tr
from snake_debug.output.page.content import Json, Playable
from snake_debug.output.page.keeping import around, kept_ticks
from snake_debug.output.page.values import Numbered
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.snake.game.comparison import difference, differing_cells, state_at
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.puzzle import START, Cell, Direction, Numbering, cell_text
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.scene import LEGEND, CellMark, Role, top_marks
from snake_debug.snake.game.state import Replay, State

_SENTENCES = 2_000
_CELLS = 3_000_000
"""The most seconds times cells that are not empty. The time to make a page grows with that."""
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
    *,
    differs_from: int | None = 0,
    until: int = 0,
    by_line: Mapping[int, State] = {},
) -> Playable:
    """The page opens on the second `focus`. `share` is the part of the usual detail to keep.

    For a program's run: no difference is worded before the second `differs_from`, the seconds go on
    `until` its last, and `by_line` has its game as single steps left it.
    """
    games: list[Replay] = [judge, rival] if rival else [judge]
    count = max(focus, until, *(game.last_second for game in games)) + 1
    filled = len(judge.puzzle.apples) + max(len(game[game.last_second].snake) for game in games)
    seconds = kept_ticks(focus, count, share, _CELLS // max(filled, 1))
    near = around(focus - seconds.start, ceil(_SENTENCES * share), len(seconds))
    narrated = seconds[near.start : near.stop]
    # How a game ends is what a reader looks for first.
    told = sorted({*narrated, *(game.last_second for game in games if game.last_second in seconds)})
    boards = _Boards(games, numbering)
    data: Json = {
        "first": seconds.start,
        "last": seconds[-1],
        "stops": {0: (focus, None)},
        "size": judge.size,
        "origin": numbering.origin,
        "labels": list(labels),
        "words": {
            "unit": tr("keys.bar_second"),
            "position": tr("page.position", tick="{tick}", last=count - 1),
            "list": tr("view.snake_list"),
            "differs": tr("view.legend_differs"),
        },
        **boards.by_second(seconds, cancel),
        **boards.by_line(by_line, seconds),
        "looks": boards.looks.values,
        "legend": _legend(boards.looks.values),
        "sentences": {
            at: narrate(judge, at, None, numbering) for at in told if at <= judge.last_second
        },
        "differences": {},
    }
    if rival and differs_from is not None:
        found = ((at, difference(judge, rival, at, numbering)) for at in told if at >= differs_from)
        data["differences"] = {at: str(said) for at, said in found if said}
    left_out = []
    if len(seconds) < count:
        left_out.append(tr("page.some_seconds", first=seconds[0], last=seconds[-1], end=count - 1))
    if len(told) < len(seconds):
        left_out.append(
            tr("page.some_sentences", first=narrated[0], last=narrated[-1], end=count - 1)
        )
    return Playable(data, left_out)


def _legend(looks: Sequence[_Look]) -> list[tuple[str, str, str]]:
    """Of the marks that are on some board."""
    roles, glyphs = ({look[part] for look in looks} for part in (0, 1))
    legend = [(role, glyph, tr(LEGEND[role])) for role, glyph in _GLYPHS.items() if role in roles]
    unsure = (
        ("head", _HEADS[None], "page.legend_bare_head"),
        ("body", _ARROWS[None], "view.legend_torn"),
    )
    return [*legend, *((role, glyph, tr(key)) for role, glyph, key in unsure if glyph in glyphs)]


class _Boards:
    """The frames of the judge's game and its rival's, which share one list of `looks`."""

    def __init__(self, games: Sequence[Replay], numbering: Numbering) -> None:
        self._games, self._numbering = games, numbering
        self._grid = _Grid(games[0].size + 2)
        self.looks = Numbered[_Look]()
        self.looks(_EMPTY)

    def by_second(self, seconds: range, cancel: Flag | None) -> Json:
        games, grid = self._games, self._grid
        encoders = [self._encoder() for _ in games]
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
        return {"frames": frames, "differs": toggles}

    def by_line(self, states: Mapping[int, State], seconds: range) -> Json:
        """Each frame follows the rival's second before, and comes with the cells that differ."""
        frames: list[tuple[int, _Frame, list[int]]] = []
        numbers: dict[int, int] = {}
        last = None
        for step, state in states.items():
            second = state.second
            if second not in seconds or (second > 0 and second == seconds.start):
                continue
            if state != last:
                encoder, judged = self._encoder(), state_at(self._games[0], second)
                if second:
                    encoder.frame(self._games[1][second - 1])
                # Half way through a second the boards differ anyway, so only what lasts is marked.
                lasting = differing_cells(judged, self._games[1][second])
                differing = self._grid.drawn(differing_cells(judged, state) & lasting)
                frames.append(
                    (second, encoder.frame(state), list(map(self._grid.number, differing)))
                )
                last = state
            numbers[step] = len(frames) - 1
        return {"lineFrames": frames, "lineFrameOf": numbers}

    def _encoder(self) -> _FrameEncoder:
        return _FrameEncoder(self._grid, self.looks, self._numbering)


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
