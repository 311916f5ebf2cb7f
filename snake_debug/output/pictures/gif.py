"""Writes an animation a frame at a time. Pillow's own writer would hold every frame in memory."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from io import BytesIO
from typing import BinaryIO

from PIL import Image, ImageChops

from snake_debug.output.pictures.raster import Region, bounds, patch, whole
from snake_debug.output.pictures.shapes import Shape
from snake_debug.output.pictures.sheet import Sheet

_TRANSPARENT = 255
_NOT_ZERO = [0] + [255] * 255
_LOOP_FOREVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_HAS_COLOUR_TABLE = 0x80
_KEEP_FRAME_WITH_TRANSPARENCY = 0b101
# In hundredths of a second. Browsers show a frame with a shorter delay for a tenth of a second.
_SHORTEST_DELAY = 2
_END_DELAY = 200


def write_gif(
    file: BinaryIO, sheet: Sheet, seconds: Iterable[int], speed: Callable[[int], float]
) -> None:
    """`speed` gives the frames a second at each second of the game.

    Each frame after the first holds only the pixels that changed.
    """
    colours = _Colours(sheet)
    file.write(b"GIF89a" + struct.pack("<HHBBB", sheet.width, sheet.height, 0xF7, 0, 0))
    file.write(colours.table + _LOOP_FOREVER)
    # A frame is written only once the next has come, because the last one gets a longer delay.
    waiting, delay = b"", 0
    for second, frame, corner in _frames(sheet, seconds, colours):
        if waiting:
            file.write(_timing(delay) + waiting)
        waiting = _encoded(frame, corner)
        delay = min(max(round(100 / speed(second)), _SHORTEST_DELAY), 0xFFFF)
    file.write(_timing(max(delay, _END_DELAY)) + waiting + b";")


def _frames(
    sheet: Sheet, seconds: Iterable[int], colours: _Colours
) -> Iterator[tuple[int, Image.Image, tuple[int, int]]]:
    backdrop = sheet.backdrop()
    before: set[Shape] | None = None
    for second in seconds:
        figures = sheet.figures(second)
        shapes, now = backdrop + figures, set(figures)
        if before is None:
            shown = colours.indexed(whole(sheet, shapes))
            yield second, shown, (0, 0)
        else:
            changed = [bounds(shape) for shape in now ^ before] or [(0, 0, 1, 1)]
            regions = _merged(changed, (sheet.width, sheet.height))
            left, top, right, bottom = reduce(_union, regions)
            frame = Image.new("L", (right - left, bottom - top), _TRANSPARENT)
            for region in regions:
                fresh = colours.indexed(patch(region, shapes))
                differs = ImageChops.difference(fresh, shown.crop(region)).point(_NOT_ZERO)
                frame.paste(fresh, (region[0] - left, region[1] - top), differs)
                shown.paste(fresh, region)
            yield second, frame, (left, top)
        before = now


def _merged(regions: Iterable[Region], size: tuple[int, int]) -> list[Region]:
    """Joins regions wherever drawing them as one is no more work."""
    merged: list[Region] = []
    for left, top, right, bottom in sorted(regions):
        region = max(left, 0), max(top, 0), min(right, size[0]), min(bottom, size[1])
        for index, other in enumerate(merged):
            if _area(union := _union(region, other)) <= _area(region) + _area(other):
                merged[index] = union
                break
        else:
            merged.append(region)
    return merged


def _union(one: Region, other: Region) -> Region:
    lefts, tops, rights, bottoms = zip(one, other, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _area(region: Region) -> int:
    return (region[2] - region[0]) * (region[3] - region[1])


def _timing(delay: int) -> bytes:
    return b"!\xf9\x04" + struct.pack(
        "<BHBB", _KEEP_FRAME_WITH_TRANSPARENCY, delay, _TRANSPARENT, 0
    )


def _encoded(frame: Image.Image, corner: tuple[int, int]) -> bytes:
    """An image block. Pillow compresses the frame as a file, whose pixel data is then cut out."""
    buffer = BytesIO()
    frame.save(buffer, "GIF", optimize=False, interlace=False)
    data = buffer.getvalue()
    # Past the header and the colour table, then past each extension, to the image descriptor.
    at = 13 + _table_length(data[10])
    while data[at] != ord(","):
        at += 2
        while data[at]:
            at += data[at] + 1
        at += 1
    # Between the descriptor, with any table of its own, and the file's closing byte.
    pixels = data[at + 10 + _table_length(data[at + 9]) : -1]
    return b"," + struct.pack("<HHHHB", *corner, *frame.size, 0) + pixels


def _table_length(flags: int) -> int:
    return 3 << ((flags & 7) + 1) if flags & _HAS_COLOUR_TABLE else 0


class _Colours:
    """One table for all frames: the palette, and the blends that smooth its edges."""

    def __init__(self, sheet: Sheet) -> None:
        # Pillow looks a pixel up by the top six bits of each channel. The reference palette is
        # cut to those bits too, or a flat colour could be matched with a blend that is near it.
        colours: dict[bytes, bytes] = {}
        for shade in sheet.palette.shades():
            colours.setdefault(bytes(channel & 0xFC for channel in shade), bytes(shade))
        self._reference = Image.new("P", (1, 1))
        self._reference.putpalette(b"".join(colours))
        self.table = b"".join(colours.values()).ljust(3 * 256, b"\0")

    def indexed(self, image: Image.Image) -> Image.Image:
        """As a grey image of indices, which pasting and saving leave as they are."""
        quantized = image.quantize(palette=self._reference, dither=Image.Dither.NONE)
        return Image.frombytes("L", image.size, quantized.tobytes())
