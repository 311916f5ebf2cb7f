"""How large one board or two can be drawn in a pane, and how the two are put together."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

_LARGEST_SCALE = 3


class Placement(NamedTuple):
    scale: int
    """0 if the boards have to be cropped."""
    is_stacked: bool
    width: int
    height: int
    """The room for each board, with its title."""


def board_size(size: int, scale: int = 1) -> tuple[int, int]:
    """The columns and rows of a whole board with its title, its rulers and its walls."""
    rulers = 2 if size > 9 and scale == 1 else 1
    return len(str(size)) + 4 + 2 * scale * size, 3 + rulers + scale * size


@lru_cache(maxsize=64)
def place_boards(size: int, count: int, width: int, height: int) -> Placement:
    """Side by side, unless one above the other shows more."""

    def placed(is_stacked: bool) -> Placement:
        room = (width, height // count) if is_stacked else (width // count, height)
        largest = 0
        for scale in range(1, _LARGEST_SCALE + 1):
            columns, rows = board_size(size, scale)
            if columns <= room[0] and rows <= room[1]:
                largest = scale
        return Placement(largest, is_stacked, *room)

    def shown(placement: Placement) -> tuple[int, int]:
        return placement.scale, min(size, (placement.width - 2) // 2, placement.height - 2)

    return max(placed(False), placed(True), key=shown)
