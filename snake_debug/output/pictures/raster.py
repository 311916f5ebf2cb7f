"""Draws shapes with Pillow. Its edges are jagged, so all is drawn larger and then shrunk."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor, hypot
from typing import BinaryIO

from PIL import Image, ImageDraw

from snake_debug.output.pictures.lettering import draw_text, text_width
from snake_debug.output.pictures.shapes import (
    Box,
    Chequer,
    Disc,
    Point,
    Polygon,
    Segment,
    Shape,
    Text,
)
from snake_debug.output.pictures.sheet import Sheet

Region = tuple[int, int, int, int]
"""Left, top, right and bottom in a picture's pixels."""

_FINE = 4
_PNG_ZOOM = 2
_STRIP = 128
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


def write_png(file: BinaryIO, sheet: Sheet, second: int) -> None:
    """At twice the size, so that it stays sharp on a dense screen."""
    shapes = [*sheet.backdrop(), *sheet.figures(second)]
    whole(sheet, shapes, _PNG_ZOOM).save(file, "PNG", dpi=(72 * _PNG_ZOOM, 72 * _PNG_ZOOM))


def whole(sheet: Sheet, shapes: Sequence[Shape], zoom: int = 1) -> Image.Image:
    """Drawn in strips, which keeps the larger image small."""
    image = Image.new("RGB", (sheet.width * zoom, sheet.height * zoom))
    for top in range(0, sheet.height, _STRIP):
        region = 0, top, sheet.width, min(top + _STRIP, sheet.height)
        image.paste(patch(region, shapes, zoom), (0, top * zoom))
    return image


def patch(region: Region, shapes: Sequence[Shape], zoom: int = 1) -> Image.Image:
    """One region of the picture that the shapes make."""
    left, top, right, bottom = region
    canvas = _Canvas(region)
    for shape in shapes:
        x1, y1, x2, y2 = bounds(shape)
        if x1 < right and left < x2 and y1 < bottom and top < y2:
            canvas.draw(shape)
    return canvas.image.reduce(_FINE // zoom)


@lru_cache(maxsize=4096, typed=True)
def bounds(shape: Shape) -> Region:
    if isinstance(shape, Box):
        points, pad = [shape[:2], shape[2:4]], 0.0
    elif isinstance(shape, Chequer):
        points, pad = [shape[:2], (shape.left + shape.side, shape.top + shape.side)], 0
    elif isinstance(shape, Disc):
        points, pad = [shape.centre], shape.radius
    elif isinstance(shape, Segment):
        points, pad = [shape.start, shape.end], shape.width / 2
    elif isinstance(shape, Polygon):
        points, pad = list(shape.points), 0
    else:
        left, right = _span(shape)
        points, pad = [(left, shape.at[1]), (right, shape.at[1])], 0.7 * shape.size
    xs, ys = zip(*points, strict=True)
    pad += 1
    return floor(min(xs) - pad), floor(min(ys) - pad), ceil(max(xs) + pad), ceil(max(ys) + pad)


def _span(text: Text) -> tuple[float, float]:
    width = text_width(text.text, round(text.size * _FINE), text.bold) / _FINE
    left = text.at[0] - width * _ANCHORS[text.anchor]
    return left, left + width


class _Canvas:
    def __init__(self, region: Region) -> None:
        self._region = left, top, right, bottom = region
        self.image = Image.new("RGB", ((right - left) * _FINE, (bottom - top) * _FINE))
        self._pen = ImageDraw.Draw(self.image)

    def draw(self, shape: Shape) -> None:
        colour = shape.colour
        if isinstance(shape, Box):
            self._box(shape)
        elif isinstance(shape, Chequer):
            self._chequer(shape)
        elif isinstance(shape, Disc):
            (x, y), radius = shape.centre, shape.radius
            self._pen.ellipse(self._corners(x - radius, y - radius, x + radius, y + radius), colour)
        elif isinstance(shape, Segment):
            self._line(shape)
        elif isinstance(shape, Polygon):
            self._pen.polygon([self._fine(point) for point in shape.points], colour)
        else:
            x, y = self._fine((_span(shape)[0], shape.at[1]))
            draw_text(self.image, x, y, shape.text, round(shape.size * _FINE), colour, shape.bold)

    def _fine(self, point: Point) -> tuple[int, int]:
        left, top = self._region[:2]
        return round(point[0] * _FINE) - left * _FINE, round(point[1] * _FINE) - top * _FINE

    def _corners(self, left: float, top: float, right: float, bottom: float) -> Region:
        """Pillow fills the last row and column too."""
        (x1, y1), (x2, y2) = self._fine((left, top)), self._fine((right, bottom))
        return x1, y1, max(x1, x2 - 1), max(y1, y2 - 1)

    def _box(self, box: Box) -> None:
        corners = self._corners(*box[:4])
        if box.radius:
            self._pen.rounded_rectangle(corners, round(box.radius * _FINE), box.colour)
        else:
            self._pen.rectangle(corners, box.colour)

    def _line(self, line: Segment) -> None:
        (x1, y1), (x2, y2), half = line.start, line.end, line.width / 2
        for end in (line.start, line.end):
            self.draw(Disc(end, half, line.colour))
        if y1 == y2:
            self._box(Box(min(x1, x2), y1 - half, max(x1, x2), y1 + half, line.colour))
        elif x1 == x2:
            self._box(Box(x1 - half, min(y1, y2), x1 + half, max(y1, y2), line.colour))
        else:
            scale = half / hypot(x2 - x1, y2 - y1)
            dx, dy = (y1 - y2) * scale, (x2 - x1) * scale
            corners = (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)
            self.draw(Polygon(corners, line.colour))

    def _chequer(self, chequer: Chequer) -> None:
        left, top, side, square, colour = chequer
        x1, y1, x2, y2 = self._region

        def crossed(start: float, end: float) -> range:
            return range(max(0, floor(start / square)), ceil(min(end, side) / square))

        for row in crossed(y1 - top, y2 - top):
            for col in crossed(x1 - left, x2 - left):
                if (row + col) % 2:
                    x, y = left + col * square, top + row * square
                    right, bottom = min(x + square, left + side), min(y + square, top + side)
                    self._pen.rectangle(self._corners(x, y, right, bottom), colour)
