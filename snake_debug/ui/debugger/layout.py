"""Where each pane of the debugger goes, for any terminal size."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from snake_debug.ui.kit.board_sizes import board_size, place_boards

_WIDE, _LOW = 130, 20
_USEFUL_BOARD, _NARROWEST_BOARD = 30, 22
_EDITOR_WIDTH = 22
_LEGEND_WIDTH = 94
_LIST_WIDTH = 28

Regions = dict[str, Region]


class Needs(NamedTuple):
    banner_rows: int
    timeline_width: int
    slim_timeline_width: int
    board_size: int
    games: int
    editor: bool
    side: str | None
    """The pane that the user has opened in place of the inspector or the variables."""
    code: bool
    output: bool


def is_low(height: int) -> bool:
    """As an editor's bottom panel is. Its panes stand in one row."""
    return height < _LOW


@lru_cache(maxsize=4)
def arrange(width: int, height: int, needs: Needs) -> Regions:
    """The regions of the panes that are shown. They tile the screen above the key bar."""
    low, wide = is_low(height), width >= _WIDE
    sentence_rows = 2 if low or (wide and needs.games == 1) else 3
    scrubber_rows = 0 if low else needs.games
    top = 1 + needs.banner_rows
    bottom = max(height - 2 - scrubber_rows - sentence_rows, top + 1)
    regions = {
        "title": Region(0, 0, width, 1),
        "banner": Region(0, 1, width, needs.banner_rows),
        "legend": Region(0, bottom, width, 1),
        "sentence": Region(0, bottom + 1, width, sentence_rows),
        "scrubber": Region(0, bottom + 1 + sentence_rows, width, scrubber_rows),
    }
    if low and wide:
        regions["legend"], regions["scrubber"] = regions["legend"].split_vertical(_LEGEND_WIDTH)
    body = Region(0, top, width, bottom - top)
    if needs.code:
        regions |= _low_code_panes(body, needs) if low else _code_panes(body, needs)
    else:
        regions |= _game_panes(body, needs, low)
    return {name: region for name, region in regions.items() if region.area > 0}


def _game_panes(body: Region, needs: Needs, low: bool) -> Regions:
    roomy = body.width >= _WIDE and not low
    side = 46 if roomy else 34 if body.width >= 100 else 31 - 3 * (needs.games > 1)
    # A low inspector has no room for the snake list.
    last = "output" if needs.output else "snake" if needs.side != "snake" else ""
    has_extra = bool(low and last and body.width >= _WIDE and not needs.editor)
    extra = (body.width // 4 if needs.output else _LIST_WIDTH) * has_extra
    room = body.width - side - extra - _EDITOR_WIDTH * needs.editor
    output_rows = max(body.height // 4, 4) * (needs.output and not low)
    timeline = _timeline_width(room, body.height - output_rows, needs)
    widths = {
        "editor": _EDITOR_WIDTH * needs.editor,
        "timeline": timeline,
        "board": max(room - timeline, 0),
        needs.side or "inspector": side,
        last: extra,
    }
    return _with_output(_columns(body, widths), "board", output_rows)


def _timeline_width(room: int, height: int, needs: Needs) -> int:
    """The timeline gives way, first to a slim form, to boards that then fit or are of use."""
    size, choices = needs.board_size, (needs.timeline_width, needs.slim_timeline_width)
    for width in (*choices, 0) if needs.games > 1 else ():
        if room - width >= _NARROWEST_BOARD and place_boards(size, 2, room - width, height).scale:
            return width
    wanted = min(max(board_size(size)[0], _NARROWEST_BOARD // needs.games), _USEFUL_BOARD)
    return next((width for width in choices if room - width >= min(wanted * needs.games, 44)), 0)


def _code_panes(body: Region, needs: Needs) -> Regions:
    timeline = needs.timeline_width * (body.width >= _WIDE)
    side = max(body.width * 38 // 100, min(32, body.width // 2))
    widths = {"timeline": timeline, "source": body.width - side - timeline, "board": side}
    regions = _columns(body, widths)
    # The boards are as large as they can be while the variables keep half the height.
    size, most = needs.board_size, (body.height + 1) // 2
    placed = place_boards(size, needs.games, side, most)
    whole = board_size(size, placed.scale)[1] * (needs.games if placed.is_stacked else 1)
    regions["board"], below = regions["board"].split_horizontal(whole if placed.scale else most)
    regions[needs.side or "variables"] = below
    return _with_output(regions, "source", max(body.height // 4, 4) * needs.output)


def _low_code_panes(body: Region, needs: Needs) -> Regions:
    """A narrow one has no room for the variables or the output, which their keys still list."""
    pair = needs.games * board_size(needs.board_size)[0] + 3
    board = min(max(pair, _NARROWEST_BOARD), _USEFUL_BOARD + 8)
    has_values = needs.side or body.width >= 110
    values = max(body.width // 4, _LIST_WIDTH) * bool(has_values)
    output = body.width // 6 * (needs.output and body.width >= _WIDE)
    source = max(body.width - board - values - output, 0)
    widths = {"source": source, "board": board, needs.side or "variables": values, "output": output}
    return _columns(body, widths)


def _with_output(regions: Regions, above: str, rows: int) -> Regions:
    if rows:
        regions[above], regions["output"] = regions[above].split_horizontal(-rows)
    return regions


def _columns(body: Region, widths: dict[str, int]) -> Regions:
    regions, x = {}, body.x
    for name, width in widths.items():
        regions[name] = Region(x, body.y, width, body.height)
        x += width
    return regions
