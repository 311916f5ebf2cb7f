"""The base of every pane: it draws rows, and only what changed reaches the terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import zip_longest

from rich.segment import Segment
from textual.events import MouseScrollDown, MouseScrollUp
from textual.filter import ANSIToTruecolor
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from snake_debug.messages import plain
from snake_debug.ui.kit.rows import BLANK, Row, Span
from snake_debug.ui.kit.theme import DARK, style

_NOT_DRAWN = (-1, -1, True)


class Canvas(Widget):
    """A pane that is a function from its size to rows of (text, roles).

    A subclass writes `draw`, which reads its owner's state and starts no work. The owner calls
    `redraw` after any change: rows that are the same cost no output. A new size or theme redraws
    by itself. Rows are cut or padded to the width, and control characters are spelled out, so
    `draw` may return users' text as it is.
    """

    ALLOW_SELECT = False
    BACKDROP = "pane"
    """The role under every span."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._strips: dict[int, Strip] = {}
        self._drawn_for = _NOT_DRAWN

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def changed_columns(self, old: Row, new: Row, width: int) -> Iterable[tuple[int, int]]:
        """The (column, width) stretches to repaint in a row that changed."""
        return [(0, width)]

    def redraw(self) -> None:
        """Call when anything that `draw` reads may have changed."""
        if not (self.display and self.is_mounted):
            return
        if self._drawn_for != self._conditions():
            self.refresh()
            return
        width, height, _ = self._drawn_for
        before, self.rows = self.rows, self.draw(width, height)[:height]
        dirty: list[Region] = []
        for y, (old, new) in enumerate(zip_longest(before, self.rows, fillvalue=BLANK)):
            if old != new:
                self._strips.pop(y, None)
                dirty += (
                    Region(x, y, extent, 1) for x, extent in self.changed_columns(old, new, width)
                )
        if dirty:
            self.refresh(*dirty)

    def invalidate(self) -> None:
        """Forget what was drawn, as a pane that is hidden stops following changes."""
        self._drawn_for = _NOT_DRAWN
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != (conditions := self._conditions()):
            self._drawn_for = conditions
            self.rows = self.draw(*conditions[:2])
            self._strips.clear()
        # A canvas has no border, padding or opacity, so the styles cache would only cost time.
        # Textual clears these regions in its own rendering, which this replaces.
        self._dirty_regions.clear()
        known = self._strips
        strips = [known[y] if y in known else self.render_line(y) for y in crop.line_range]
        if crop.width == conditions[0]:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            width, _, dark = self._drawn_for
            row = self.rows[y] if y < len(self.rows) else BLANK
            strip = _strip(row, width, self.BACKDROP, dark)
            for line_filter in self.get_line_filters():
                # Every colour here is a true colour already.
                if not isinstance(line_filter, ANSIToTruecolor):
                    strip = strip.apply_filter(line_filter, self.background_colors[1])
            self._strips[y] = strip
        return self._strips[y]

    def _conditions(self) -> tuple[int, int, bool]:
        width, height = self.outer_size
        return width, height, self.app.theme == DARK.name


def _strip(row: Row, width: int, backdrop: str, dark: bool) -> Strip:
    segments, spare = [], width
    for span in row:
        segment, size = _segment(span, backdrop, dark)
        segments.append(segment)
        spare -= size
    if spare < 0:
        return Strip(segments).adjust_cell_length(width, style(backdrop, dark))
    return Strip([*segments, Segment(" " * spare, style(backdrop, dark))], width)


@lru_cache(maxsize=4096)
def _segment(span: Span, backdrop: str, dark: bool) -> tuple[Segment, int]:
    """With its width. Most spans of one step are there in the next, if only in another place."""
    segment = Segment(plain(span[0]), style(f"{backdrop} {span[1]}", dark))
    return segment, segment.cell_length


class TextPane(Canvas):
    """Prose or a bar, drawn by whoever owns the words. `rows` takes the width and the height."""

    def __init__(self, rows: Callable[[int, int], list[Row]], backdrop: str = "pane") -> None:
        super().__init__()
        self._rows = rows
        self.BACKDROP = backdrop

    def draw(self, width: int, height: int) -> list[Row]:
        return self._rows(width, height)


class WheelPane(Canvas):
    def wheel(self, step: int) -> None:
        """Down is 1."""

    def on_mouse_scroll_down(self, event: MouseScrollDown) -> None:
        self.wheel(1)

    def on_mouse_scroll_up(self, event: MouseScrollUp) -> None:
        self.wheel(-1)
