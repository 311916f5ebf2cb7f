"""Draws text without the system's fonts: Pillow's own font, and strokes for Hangul."""

from __future__ import annotations

from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from snake_debug.output.pictures import hangul
from snake_debug.output.pictures.shapes import BASELINE_DROP

_SYLLABLE = 0.98
_PADDING = 0.1


def text_width(text: str, size: int, bold: bool) -> float:
    return sum(_glyph(char, size, bold)[1] for char in text)


def draw_text(
    image: Image.Image, left: int, middle: int, text: str, size: int, colour: str, bold: bool
) -> None:
    pen = -_PADDING * size
    for char in text:
        mask, advance = _glyph(char, size, bold)
        # `left` is added after rounding, so that a redrawn patch puts a letter on the same pixels.
        image.paste(colour, (left + round(pen), middle - round(0.7 * size)), mask)
        pen += advance


@lru_cache(maxsize=512)
def _glyph(char: str, size: int, bold: bool) -> tuple[Image.Image, float]:
    """A mask whose middle row is the middle of a digit, and how far the pen moves on."""
    mask = Image.new("L", (ceil(1.3 * size), ceil(1.4 * size)))
    draw, left, middle = ImageDraw.Draw(mask), _PADDING * size, 0.7 * size
    if hangul.is_syllable(char):
        unit, pen = _SYLLABLE * size / 104, max(1, round(size * (0.1 if bold else 0.075)))
        for stroke in hangul.strokes(char):
            points = [(left + x * unit, middle + (y - 50) * unit) for x, y in stroke]
            draw.line(points, 255, pen, joint="curve")
            for x, y in points:
                half = (pen - 1) / 2
                draw.ellipse((x - half, y - half, x + half, y + half), 255)
        return mask, _SYLLABLE * size
    font = ImageFont.load_default(size)
    extra = max(1, round(size / 50)) if bold else 0
    draw.text((left, middle + BASELINE_DROP * size), char, 255, font, "ls", stroke_width=extra)
    advance = 0.28 * size if char == " " else font.getlength(char) + extra
    return mask, advance
