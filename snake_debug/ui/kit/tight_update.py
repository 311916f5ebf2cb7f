"""Makes Textual write only the cells that changed.

Textual repaints a changed row from the widget's left edge, so one move of the snake would cost
more bytes the wider the board is.
"""

from __future__ import annotations

from rich.console import Console
from textual._compositor import ChopsUpdate


class TightUpdate(ChopsUpdate):
    def render_segments(self, console: Console) -> str:
        written = []
        for y, left, right in self.spans:
            for end, (x, strip) in zip(self.chop_ends[y], self.chops[y].items(), strict=False):
                if strip is None or x >= right or end <= left:
                    continue
                # Cropping could split a wide character, so such rows go out whole.
                if (left > x or right < end) and strip.text.isascii():
                    strip = strip.crop(max(left - x, 0), min(right, end) - x)
                    x = max(left, x)
                written += [f"\x1b[{y + 1};{x + 1}H", strip.render(console)]
        return "".join(written)


def tighten(update: object) -> object:
    if type(update) is ChopsUpdate:
        return TightUpdate(update.chops, update.spans, update.chop_ends)
    return update
