"""Where each pane of the screen for another problem goes."""

from __future__ import annotations

from typing import NamedTuple

from textual.geometry import Region

_LOW, _WIDE = 20, 120
_NARROWEST_SOURCE, _NARROWEST_VALUES = 34, 24
_NARROWEST_TICKS, _ROOMY_TICKS, _USEFUL_SOURCE = 12, 22, 46
_LEAST_SOURCE_ROWS, _LEAST_BAND = 8, 7


class AnyNeeds(NamedTuple):
    """What each pane takes to show all it has."""

    banner_rows: int = 1
    ticks_width: int = 0
    grids_width: int = 0
    roomy_grids_width: int = 0
    """With a column for each cell's closing mark."""
    grid_rows: int = 0
    is_traced: bool = False


def arrange_any(width: int, height: int, needs: AnyNeeds) -> dict[str, Region]:
    is_low = height < _LOW
    bars = 1 if is_low else 2
    top = 1 + max(bars, needs.banner_rows)
    body = Region(0, top, width, max(height - top - bars - 1, 1))
    regions = {
        "title": Region(0, 0, width, 1),
        "banner": Region(0, 1, width, top - 1),
        "sentence": Region(0, body.bottom, width, bars),
    }
    if not needs.is_traced:
        return regions | {"output": body}
    # What is wider than the ticks need shows their prints.
    has_room = width >= _WIDE and width - needs.grids_width >= _ROOMY_TICKS + _USEFUL_SOURCE
    ticks = max(needs.ticks_width, _ROOMY_TICKS if has_room else _NARROWEST_TICKS)
    if is_low:
        return regions | _in_a_row(body, ticks, needs)
    if ticks + _NARROWEST_SOURCE + max(needs.grids_width, _NARROWEST_VALUES) <= width:
        return regions | _in_columns(body, ticks, needs)
    return regions | _with_band(body, ticks, needs)


def _in_columns(body: Region, ticks: int, needs: AnyNeeds) -> dict[str, Region]:
    """The ticks, the code, and a column with the grids above the variables and the output."""
    room = body.width - ticks
    side = min(max(room * 48 // 100, needs.roomy_grids_width), room - _NARROWEST_SOURCE)
    tick_list, rest = body.split_vertical(ticks)
    source, column = rest.split_vertical(room - side)
    # A grid has a title and a ruler, and leaves the variables four rows.
    above = min(max(needs.grid_rows, 1) + 2, body.height - _output_rows(body) - 4)
    grid, values = column.split_horizontal(above)
    return {"ticks": tick_list, "source": source, "grid": grid} | _values(
        values, _output_rows(body)
    )


def _with_band(body: Region, ticks: int, needs: AnyNeeds) -> dict[str, Region]:
    """Where three columns do not fit: the ticks and the grids above, the code and values below."""
    rows = min(max(needs.grid_rows + 2, _LEAST_BAND), body.height - _LEAST_SOURCE_ROWS)
    band, below = body.split_horizontal(rows)
    least = max(min(needs.grids_width, body.width * 2 // 5), _NARROWEST_VALUES)
    tick_list, grid = band.split_vertical(min(ticks, body.width - least))
    source, values = below.split_vertical(body.width * 58 // 100)
    regions = {"ticks": tick_list, "grid": grid, "source": source}
    return regions | _values(values, 2 if below.height < 12 else 3)


def _in_a_row(body: Region, ticks: int, needs: AnyNeeds) -> dict[str, Region]:
    ticks = min(ticks, body.width // 3)
    room = body.width - ticks
    most = max(room - _NARROWEST_SOURCE - _NARROWEST_VALUES, room * 29 // 100)
    grids = min(max(needs.roomy_grids_width, room * 29 // 100), most)
    tick_list, rest = body.split_vertical(ticks)
    source, rest = rest.split_vertical((room - grids) * 59 // 100)
    grid, values = rest.split_vertical(grids)
    return {"ticks": tick_list, "source": source, "grid": grid} | _values(
        values, _output_rows(body)
    )


def _values(region: Region, output_rows: int) -> dict[str, Region]:
    variables, output = region.split_horizontal(max(region.height - output_rows, 0))
    return {"variables": variables, "output": output}


def _output_rows(body: Region) -> int:
    return min(max(body.height // 6, 3), body.height)
