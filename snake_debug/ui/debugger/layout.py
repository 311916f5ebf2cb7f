"""Where each pane of the debugger goes, for any terminal size."""

from __future__ import annotations

from typing import NamedTuple

from textual.geometry import Region

from snake_debug.ui.kit.board_rows import full_size

_WIDE = 130
_USEFUL_BOARD = 30
_LEGEND_WIDTH = 22
_EDITOR_WIDTH = 22


class Needs(NamedTuple):
    banner_rows: int
    timeline_width: int
    slim_timeline_width: int
    board_size: int
    games: int
    editor: bool
    history: bool
    code: bool


def arrange(width: int, height: int, needs: Needs) -> dict[str, Region]:
    """The regions of the panes that are shown. They tile the screen above the key bar."""
    sentence_rows = 3 if width < _WIDE or needs.games > 1 else 2
    top = 1 + needs.banner_rows
    bottom = max(height - 1 - needs.games - sentence_rows, top + 1)
    regions = {
        "title": Region(0, 0, width, 1),
        "banner": Region(0, 1, width, needs.banner_rows),
        "sentence": Region(0, bottom, width, sentence_rows),
        "scrubber": Region(0, bottom + sentence_rows, width, needs.games),
    }
    body = Region(0, top, width, bottom - top)
    regions |= _code_panes(body, needs) if needs.code else _game_panes(body, needs)
    return {name: region for name, region in regions.items() if region.area > 0}


def _game_panes(body: Region, needs: Needs) -> dict[str, Region]:
    side = 46 if body.width >= _WIDE else 34 if body.width >= 100 else 31 - 3 * (needs.games > 1)
    editor = _EDITOR_WIDTH * needs.editor
    # The timeline gives way, first to a slim form, until the board has a useful width.
    wanted = min(max(2 * needs.board_size + 5, _LEGEND_WIDTH), _USEFUL_BOARD)
    room = body.width - side - editor - wanted
    fitting = (w for w in (needs.timeline_width, needs.slim_timeline_width) if w <= room)
    timeline = next(fitting, 0)
    widths = {
        "editor": editor,
        "timeline": timeline,
        "board": max(body.width - side - editor - timeline, 0),
        "history" if needs.history else "inspector": side,
    }
    return _columns(body, widths)


def _code_panes(body: Region, needs: Needs) -> dict[str, Region]:
    wide = body.width >= _WIDE
    timeline = needs.timeline_width * wide
    side = max(body.width * 36 // 100, min(32, body.width // 2))
    widths = {"timeline": timeline, "source": body.width - side - timeline, "board": side}
    regions = _columns(body, widths)
    # Two small boards are drawn at double size where that leaves the variables half the height.
    columns, rows = full_size(needs.board_size)
    doubled = 2 * rows + 2
    fits_doubled = 4 * columns <= side and doubled <= body.height // 2
    board_rows = doubled if fits_doubled else min(rows + 1, (body.height + 1) // 2)
    below = "history" if needs.history else "variables"
    regions["board"], regions[below] = regions["board"].split_horizontal(board_rows)
    return regions


def _columns(body: Region, widths: dict[str, int]) -> dict[str, Region]:
    regions, x = {}, body.x
    for name, width in widths.items():
        regions[name] = Region(x, body.y, width, body.height)
        x += width
    return regions
