"""Where each pane of the debugger goes, for any terminal size."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from snake_debug.ui.kit.board_sizes import board_size, place_boards

_WIDE, _LOW = 130, 20
_NARROWEST_BOARD, _USEFUL_BOARD, _USEFUL_PAIR = 22, 30, 44
_EDITOR_WIDTH = 22
_LEGEND_WIDTH = 94
_LIST_WIDTH = 28
_USEFUL_SOURCE = 46
_LEAST_SOURCE_ROWS, _LEAST_TIMELINE_ROWS = 8, 5

Regions = dict[str, Region]


class Needs(NamedTuple):
    """All that the layout depends on, besides the terminal's size."""

    banner_rows: int
    timeline_width: int
    slim_timeline_width: int
    watches_width: int
    """What the timeline needs more for the program's values."""
    has_own_watch: bool
    has_condition: bool
    board_size: int
    games: int
    editor: bool
    side: str | None
    """The pane that the user has opened in place of the inspector or the variables."""
    code: bool
    output: bool


def is_low(height: int) -> bool:
    """On a low screen, such as an editor's bottom panel, the panes stand in one row."""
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
    side = _side_width(body.width, needs, low)
    editor = _EDITOR_WIDTH if needs.editor else 0
    # A low screen has no room under the board for the output, nor in the inspector for the snake
    # list. If it is wide, one of the two gets a column.
    extra: dict[str, int] = {}
    if low and body.width >= _WIDE and not needs.editor:
        if needs.output:
            extra["output"] = body.width // 4
        elif needs.side != "snake":
            extra["snake"] = _LIST_WIDTH
    room = body.width - side - editor - sum(extra.values())
    output_rows = 0 if low else _output_rows(body, needs)
    timeline = _timeline_width(room, body.height - output_rows, needs)
    whole = needs.timeline_width + needs.watches_width
    if needs.has_own_watch and timeline < whole and not needs.side:
        # The user asked for these columns, so they take the inspector's.
        room, side = room + side, 0
        timeline = max(min(whole, room - _board_width(needs)), 0)
    widths = {
        "editor": editor,
        "timeline": timeline,
        "board": max(room - timeline, 0),
        needs.side or "inspector": side,
        **extra,
    }
    return _with_output(_columns(body, widths), "board", output_rows)


def _side_width(width: int, needs: Needs, low: bool) -> int:
    if width >= _WIDE and not low:
        return 46
    if width >= 100:
        return 34
    return 28 if needs.games > 1 else 31


def _output_rows(body: Region, needs: Needs) -> int:
    return max(body.height // 4, 4) if needs.output else 0


def _timeline_width(room: int, height: int, needs: Needs) -> int:
    """The timeline becomes slim, and then goes, where the boards need its columns."""
    size = needs.board_size
    choices = (
        needs.timeline_width + needs.watches_width,
        needs.timeline_width,
        needs.slim_timeline_width,
    )
    # Two boards are shown whole if any choice allows that.
    if needs.games > 1:
        for width in (*choices, 0):
            left = room - width
            if left >= _NARROWEST_BOARD and place_boards(size, 2, left, height).scale:
                return width
    # Otherwise the boards may be cropped, to a width that is still of use.
    return next((width for width in choices if room - width >= _board_width(needs)), 0)


def _board_width(needs: Needs) -> int:
    whole = board_size(needs.board_size)[0]
    each = min(max(whole, _NARROWEST_BOARD // needs.games), _USEFUL_BOARD)
    return min(each * needs.games, _USEFUL_PAIR)


def _code_panes(body: Region, needs: Needs) -> Regions:
    """The timeline stands beside the source where there is room, and else under it."""
    side = max(body.width * 38 // 100, min(32, body.width // 2))
    timeline = needs.timeline_width + needs.watches_width
    if body.width < _WIDE or body.width - side - timeline < _USEFUL_SOURCE:
        timeline = 0
    widths = {"timeline": timeline, "source": body.width - side - timeline, "board": side}
    regions = _columns(body, widths)
    # The boards are as large as they can be while the variables keep half the height.
    size = needs.board_size
    most = (body.height + 1) // 2
    placed = place_boards(size, needs.games, side, most)
    whole = board_size(size, placed.scale)[1] * (needs.games if placed.is_stacked else 1)
    regions["board"], below = regions["board"].split_horizontal(whole if placed.scale else most)
    regions[needs.side or "variables"] = below
    output_rows, is_asked = _output_rows(body, needs), needs.has_own_watch or needs.has_condition
    rows = max(body.height // (3 if is_asked else 4), _LEAST_TIMELINE_ROWS + is_asked)
    has_room = body.height - rows - output_rows >= _LEAST_SOURCE_ROWS
    if not timeline and (is_asked or (has_room and (needs.watches_width or body.width >= _WIDE))):
        # What the user asked for takes the place of the output, which `i` still lists.
        rows, output_rows = min(rows, body.height // 2), output_rows * has_room
        regions["source"], regions["timeline"] = regions["source"].split_horizontal(-rows)
    return _with_output(regions, "source", output_rows)


def _low_code_panes(body: Region, needs: Needs) -> Regions:
    """A narrow screen has no room for the variables or the output. `j` and `i` still list them."""
    pair = needs.games * board_size(needs.board_size)[0] + 3
    board = min(max(pair, _NARROWEST_BOARD), _USEFUL_BOARD + 8)
    has_values = needs.side or body.width >= 110
    values = max(body.width // 4, _LIST_WIDTH) if has_values else 0
    output = body.width // 6 if needs.output and body.width >= _WIDE else 0
    room = max(body.width - board - values - output, 0)
    timeline = needs.timeline_width + needs.watches_width
    if needs.has_own_watch or needs.has_condition:
        room, output = room + output, 0
        timeline = min(timeline, room * 3 // 5) if room >= _USEFUL_BOARD else 0
    elif not needs.watches_width or room - timeline < _USEFUL_SOURCE:
        timeline = 0
    widths = {"timeline": timeline, "source": room - timeline, "board": board}
    return _columns(body, widths | {needs.side or "variables": values, "output": output})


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
