"""Games as the page draws them: for each second, only the cells that have changed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from snake_debug.messages import tr
from snake_debug.output.page.content import Json, Playable
from snake_debug.output.page.steps import Numbered, around
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.snake.game.comparison import difference, state_at
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.puzzle import Cell, Direction, Numbering, cell_text
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.scene import LEGEND, Mark, Role, top_marks
from snake_debug.snake.game.state import Replay

_SECONDS = 12_000
_SENTENCES = 2_000
_CELLS = 3_000_000
"""Seconds times the cells that are not empty, which is what making a page costs."""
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

_Look = tuple[str, str]
"""A cell's role and its glyph."""
_Frame = tuple[list[int], int, int, list[str]]
"""Changed cells, each followed by its look; the head; what the list lost; what it gained."""


def boards_data(
    judge: Recording,
    rival: Replay | None,
    labels: Sequence[str],
    focus: int,
    numbering: Numbering,
    share: float,
    cancel: Flag | None,
) -> Playable:
    games: list[Replay] = [judge, rival] if rival else [judge]
    count = max(focus, *(game.last_second for game in games)) + 1
    filled = len(judge.puzzle.apples) + max(len(game[game.last_second].snake) for game in games)
    # The boards are the last thing to give way.
    most = min(_SECONDS, _CELLS // max(filled, 1)) * min(4 * share, 1)
    seconds = around(focus, max(int(most), _LEAST_SECONDS), count)
    looks = Numbered[_Look]()
    looks(_EMPTY)
    frames = [list(_frames(game, seconds, looks, numbering, cancel)) for game in games]
    told = around(focus - seconds.start, int(_SENTENCES * share) + 1, len(seconds))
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
        "frames": [frames[0], *(_unlike(frames[0], other) for other in frames[1:])],
        "looks": looks.values,
        "legend": [(role, glyph, tr(LEGEND[role])) for role, glyph in _GLYPHS.items()],
        "sentences": {second: _sentence(judge, rival, second, numbering) for second in narrated},
    }
    left_out = [
        tr(key, first=kept[0], last=kept[-1], end=count - 1)
        for key, kept in (("page.some_seconds", seconds), ("page.some_sentences", narrated))
        if len(kept) < count
    ]
    return Playable(data, left_out)


def _unlike(judges: list[_Frame], others: list[_Frame]) -> list[_Frame | int]:
    """0 stands for the judge's frame."""
    return [0 if other == one else other for one, other in zip(judges, others, strict=True)]


def _sentence(judge: Recording, rival: Replay | None, second: int, numbering: Numbering) -> str:
    differs = difference(judge, rival, second, numbering) if rival else None
    story = narrate(judge, second, None, numbering) if second <= judge.last_second else ""
    return f"{differs or ''} {story}".strip()


def _frames(
    game: Replay, seconds: range, looks: Numbered[_Look], numbering: Numbering, cancel: Flag | None
) -> Iterator[_Frame]:
    """A cell's number counts row by row, with a border for a head that has left the board."""
    width = game.size + 2
    before: dict[Cell, Mark] = {}
    snake: tuple[Cell, ...] = ()

    def number(cell: Cell) -> int:
        row, col = (max(0, min(at, width - 1)) for at in cell)
        return row * width + col

    for second in seconds:
        if cancel and cancel.is_set():
            raise Cancelled
        state = state_at(game, second)
        now = top_marks(state)
        changed = sorted({cell for cell, _ in now.items() ^ before.items()})
        changes = [
            part
            for cell in changed
            if min(cell) >= 0 and max(cell) < width
            for part in (number(cell), looks(_look(now[cell]) if cell in now else _EMPTY))
        ]
        lost = next(
            n for n in (0, 1, len(snake)) if snake[n:] == state.snake[: max(len(snake) - n, 0)]
        )
        gained = [cell_text(cell, numbering) for cell in state.snake[len(snake) - lost :]]
        yield changes, number(state.head if state.snake else (1, 1)), lost, gained
        before, snake = now, state.snake


def _look(mark: Mark) -> _Look:
    if mark.role == "head":
        return mark.role, _HEADS[mark.way]
    if mark.role in ("tail", "body"):
        return mark.role, _ARROWS[mark.way]
    return mark.role, _GLYPHS[mark.role]
