"""Lays out a whole picture: the second, a board or two with their captions, and the sentence."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from typing import get_args

from rich.cells import cell_len, chop_cells, set_cell_size

from snake_debug.messages import keyed, plain, tr
from snake_debug.output.pictures.board import (
    RULER_HEIGHT,
    WALL,
    BoardDrawing,
    cell_pixels,
    ruler_width,
)
from snake_debug.output.pictures.palette import Palette
from snake_debug.output.pictures.shapes import Box, Disc, Segment, Shape, Text
from snake_debug.snake.game.comparison import differing_cells, state_at
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.state import End, Replay, State

_ENDINGS = keyed("pictures.end_{}", get_args(End))
_LEGEND = keyed("pictures.legend_{}", ("judge", "rival", "differs", "apple", "hit"))
_LEGEND_TEXT, _LEGEND_HEIGHT = 13, 32
_MARGIN = 28
_GAP = 40
_LEAST_PANEL = 360
_TITLE_Y, _TRACK_Y, _CAPTION_Y = 36, 64, 91
_BOARD_TOP = _CAPTION_Y + 14 + RULER_HEIGHT + WALL
_TEXT, _LINE_HEIGHT = 15, 23
# A letter's width as a part of its size. Generous, since an SVG's viewer chooses the font.
_LETTER = 0.56


class Sheet:
    """A picture's layout, as shapes that every format draws alike.

    `replays` holds the judge's game, and the other one when comparing. The picture of a second is
    `backdrop()` with `figures(second)` painted over it. Its `width` and `height` are the same in
    every second, so that an animation can redraw only the figures that changed.
    """

    def __init__(
        self,
        replays: Sequence[Replay],
        labels: Sequence[str],
        sentence: str,
        origin: int,
        palette: Palette,
    ) -> None:
        self.palette = palette
        self._replays = replays
        self._last_second = max(replay.last_second for replay in replays)
        size = replays[0].size
        side, ruler = size * cell_pixels(size), ruler_width(size)
        framed = ruler + side + 2 * WALL
        self._panel = max(framed, _LEAST_PANEL)
        self._lefts = [_MARGIN + index * (self._panel + _GAP) for index in range(len(replays))]
        self._snakes = (palette.judge, palette.rival)[: len(replays)]
        inset = max(0, (self._panel - framed - ruler) // 2) + ruler + WALL
        self._boards = [
            BoardDrawing(size, left + inset, _BOARD_TOP, origin, palette, colours)
            for left, colours in zip(self._lefts, self._snakes, strict=True)
        ]
        self._labels = [_printable(label) for label in labels[: len(replays)]]
        self.width = self._lefts[-1] + self._panel + _MARGIN
        self._lines = _wrapped(sentence, _columns(self.width - 2 * _MARGIN))
        self._legend_y = _BOARD_TOP + side + WALL + 38
        self._sentence_y = self._legend_y
        if len(replays) > 1:
            self._sentence_y += _LEGEND_HEIGHT
        self.height = self._sentence_y + _LINE_HEIGHT * len(self._lines)

    def title(self, second: int) -> str:
        return tr("pictures.second", second=second, last=self._last_second)

    def backdrop(self) -> list[Shape]:
        """What is the same in every second."""
        palette = self.palette
        shapes: list[Shape] = [
            Box(0, 0, self.width, self.height, palette.paper),
            Segment(
                (_MARGIN + 2, _TRACK_Y), (self.width - _MARGIN - 2, _TRACK_Y), 4, palette.track
            ),
        ]
        for board in self._boards:
            shapes += board.backdrop()
        if len(self._boards) > 1:
            shapes += self._legend()
        for index, line in enumerate(self._lines):
            at = _MARGIN, self._sentence_y + index * _LINE_HEIGHT
            shapes.append(Text(at, line, _TEXT, palette.ink))
        return shapes

    def figures(self, second: int) -> list[Shape]:
        """What is drawn over the backdrop in this second."""
        palette = self.palette
        played = round((self.width - 2 * _MARGIN - 4) * second / max(self._last_second, 1))
        start = _MARGIN + 2
        shapes: list[Shape] = [
            Text((_MARGIN, _TITLE_Y), self.title(second), 23, palette.ink, bold=True),
            Segment((start, _TRACK_Y), (start + played, _TRACK_Y), 4, palette.judge.body),
        ]
        states = [state_at(replay, second) for replay in self._replays]
        differing = differing_cells(*states) if len(states) == 2 else set()
        for index, (board, state) in enumerate(zip(self._boards, states, strict=True)):
            shapes += self._caption(index, state)
            shapes += board.figures(state, differing)
        return shapes

    def _legend(self) -> Iterator[Shape]:
        palette, x, y = self.palette, _MARGIN + 8, self._legend_y
        for role, key in _LEGEND.items():
            if role == "differs":
                yield Box(x - 8, y - 8, x + 8, y + 8, palette.differs)
            elif role == "hit":
                yield from self._boards[0].hit_mark((x, y), 7)
            elif role == "apple":
                yield Disc((x, y), 7, palette.apple)
            else:
                snake = palette.rival if role == "rival" else palette.judge
                yield Segment((x - 3, y), (x + 3, y), 11, snake.body)
            yield Text((x + 15, y), tr(key), _LEGEND_TEXT, palette.quiet)
            x += round(_LETTER * _LEGEND_TEXT * cell_len(tr(key))) + 40

    def _caption(self, index: int, state: State) -> Iterator[Shape]:
        left, palette = self._lefts[index], self.palette
        status = _status(self._replays[index], state, is_judge=index == 0)
        colour = palette.hit if state.hit else palette.quiet
        yield Text((left + self._panel, _CAPTION_Y), status, _TEXT, colour, "end", bool(state.hit))
        if index < len(self._labels):
            label = self._labels[index]
            room = _columns(self._panel) - cell_len(status) - 2
            if cell_len(label) > room:
                label = set_cell_size(label, max(room - 3, 0)).rstrip() + "..."
            yield Text((left, _CAPTION_Y), label, _TEXT, self._snakes[index].label, bold=True)


def classic_score(replay: Replay, second: int) -> int | None:
    """None for any game but the console's."""
    if isinstance(replay, Recording) and replay.rules.food_seed is not None:
        return replay.eaten(second)
    return None


def _status(replay: Replay, state: State, is_judge: bool) -> str:
    if (score := classic_score(replay, state.second)) is not None:
        scored = tr("pictures.score", score=score)
        return f"{tr(_ENDINGS[state.end])}, {scored}" if state.end else scored
    if state.end is None:
        return tr("pictures.length", length=len(state.snake))
    ending = tr(_ENDINGS[state.end])
    if replay.answer is None:
        return ending
    key = "pictures.answer" if is_judge else "pictures.prints"
    return tr(key, end=ending, answer=replay.answer)


def _printable(text: str) -> str:
    # macOS spells file names in separate jamo.
    return unicodedata.normalize("NFC", plain(" ".join(text.split())))


def _columns(pixels: int) -> int:
    return int(pixels / (_LETTER * _TEXT))


def _wrapped(sentence: str, columns: int) -> list[str]:
    lines: list[str] = []
    for word in sentence.split():
        if lines and cell_len(f"{lines[-1]} {word}") <= columns:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, columns)
    return lines
