"""Writes shapes as SVG."""

from __future__ import annotations

from html import escape

from snake_debug.output.pictures.shapes import (
    BASELINE_DROP,
    Box,
    Chequer,
    Disc,
    Polygon,
    Segment,
    Shape,
)
from snake_debug.output.pictures.sheet import Sheet

_FONTS = (
    "system-ui, 'Segoe UI', Helvetica, Arial, 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif"
)
# XML cannot hold these two even as references.
_NOT_XML = {0xFFFE: None, 0xFFFF: None}


def svg(sheet: Sheet, second: int, sentence: str) -> bytes:
    width, height = sheet.width, sheet.height
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" font-family="{_FONTS}"'
        ' stroke-linecap="round">',
        f"<title>{escape(sheet.title(second))}</title>",
        f"<desc>{escape(sentence, quote=False)}</desc>",
        *map(_element, [*sheet.backdrop(), *sheet.figures(second)]),
        "</svg>\n",
    ]
    return "\n".join(lines).translate(_NOT_XML).encode("utf-8")


def _element(shape: Shape) -> str:
    colour = shape.colour
    if isinstance(shape, Box):
        width, height = shape.right - shape.left, shape.bottom - shape.top
        size = _attributes(width=width, height=height, rx=shape.radius)
        return f'<rect {_attributes(x=shape.left, y=shape.top)} {size} fill="{colour}"/>'
    if isinstance(shape, Chequer):
        return _chequer(shape)
    if isinstance(shape, Segment) and shape.start == shape.end:
        # Some viewers leave out a line of no length.
        shape = Disc(shape.start, shape.width / 2, colour)
    if isinstance(shape, Disc):
        x, y = shape.centre
        return f'<circle {_attributes(cx=x, cy=y, r=shape.radius)} fill="{colour}"/>'
    if isinstance(shape, Segment):
        (x1, y1), (x2, y2) = shape.start, shape.end
        stroke = _attributes(x1=x1, y1=y1, x2=x2, y2=y2, stroke_width=shape.width)
        return f'<line {stroke} stroke="{colour}"/>'
    if isinstance(shape, Polygon):
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in shape.points)
        return f'<polygon points="{points}" fill="{colour}"/>'
    x, y = shape.at
    weight = 600 if shape.bold else 400
    font = _attributes(
        x=x, y=y + BASELINE_DROP * shape.size, font_size=shape.size, font_weight=weight
    )
    text = escape(shape.text, quote=False)
    return f'<text {font} text-anchor="{shape.anchor}" fill="{colour}">{text}</text>'


def _chequer(shape: Chequer) -> str:
    left, top, side, square, colour = shape
    name, corner = f"chequer-{left:g}-{square:g}", _attributes(x=left, y=top)
    path = f"M{square:g} 0h{square:g}v{square:g}H0v{square:g}h{square:g}z"
    return (
        f'<pattern id="{name}" {corner} {_attributes(width=2 * square, height=2 * square)}'
        f' patternUnits="userSpaceOnUse"><path d="{path}" fill="{colour}"/></pattern>'
        f'<rect {corner} {_attributes(width=side, height=side)} fill="url(#{name})"/>'
    )


def _attributes(**numbers: float) -> str:
    return " ".join(f'{name.replace("_", "-")}="{round(n, 2):g}"' for name, n in numbers.items())
