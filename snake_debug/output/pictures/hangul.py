"""Hangul syllables as pen strokes, because the font that comes with Pillow has none."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterator

from snake_debug.output.pictures.shapes import Point

Stroke = list[Point]
Area = tuple[float, float, float, float]
"""Left, top, right and bottom in a syllable's square, which is 100 a side."""


def _ring(top: float, radius_x: float) -> str:
    middle, radius_y = (top + 10) / 2, (10 - top) / 2
    angles = (math.tau * step / 20 for step in range(21))
    return " ".join(
        f"{5 + radius_x * math.sin(a)},{middle + radius_y * math.cos(a)}" for a in angles
    )


# By Unicode's names for the jamo, each in a square that is 10 a side. A bar parts two strokes.
_CONSONANTS = {
    "KIYEOK": "0,0 10,0 10,10",
    "NIEUN": "0,0 0,10 10,10",
    "TIKEUT": "10,0 0,0 0,10 10,10",
    "RIEUL": "0,0 10,0 10,5 0,5 0,10 10,10",
    "MIEUM": "0,0 10,0 10,10 0,10 0,0",
    "PIEUP": "0,0 0,10 10,10 10,0|0,4.5 10,4.5",
    "SIOS": "5,0 4.7,3.5 3,7 -0.5,10|4.9,3 6.8,7 10.5,10",
    "IEUNG": _ring(-0.3, 5.2),
    "CIEUC": "0,0 10,0|5,0 4.7,3.5 3,7 -0.5,10|4.9,3 6.8,7 10.5,10",
    "CHIEUCH": "5,-1 5,4 3,7.5 -0.5,10|0,2.2 10,2.2|5,4 7,7.5 10.5,10",
    "KHIEUKH": "0,0 10,0 10,10|0,5 10,5",
    "THIEUTH": "10,0 0,0 0,10 10,10|0,5 9.5,5",
    "PHIEUPH": "0,0 10,0|2.8,0 2.8,10|7.2,0 7.2,10|-0.3,10 10.3,10",
    "HIEUH": f"5,-1.3 5,1.4|-0.5,1.4 10.5,1.4|{_ring(4.2, 4)}",
}
# Beside an upright vowel these sweep to the left.
_SWEPT = {
    "KIYEOK": "0,0 9.5,0 8.5,4 5.5,7.5 0,10",
    "KHIEUKH": "0,0 9.5,0 8.5,4.5 5.5,8 0,10.5|0,4.3 8.5,4",
}
# Upright vowels, as ㅏ: the x of each stem, and the x range and number of the ticks.
_UPRIGHT = {
    "A": ((76,), (76, 93), 1),
    "YA": ((76,), (76, 93), 2),
    "EO": ((84,), (64, 84), 1),
    "YEO": ((84,), (64, 84), 2),
    "AE": ((67, 87), (67, 87), 1),
    "YAE": ((67, 87), (67, 87), 2),
    "E": ((70, 88), (56, 70), 1),
    "YE": ((70, 88), (56, 70), 2),
    "I": ((82,), (82, 82), 0),
}
# By the number of ticks: how far each lies from their middle, as a part of the stem's height.
_TICK_OFFSETS = {0: (), 1: (0,), 2: (-0.15, 0.15)}
# Lying vowels, as ㅗ: whether the ticks point up (-1) or down (1), and where they stand on the bar.
_LYING = {
    "O": (-1, (0.5,)),
    "YO": (-1, (0.33, 0.67)),
    "U": (1, (0.5,)),
    "YU": (1, (0.33, 0.67)),
    "EU": (0, ()),
}
_JOINED = {
    "WA": ("O", "A"),
    "WAE": ("O", "AE"),
    "OE": ("O", "I"),
    "WEO": ("U", "EO"),
    "WE": ("U", "E"),
    "WI": ("U", "I"),
    "YI": ("EU", "I"),
}


def is_syllable(char: str) -> bool:
    return "가" <= char <= "힣"


def strokes(syllable: str) -> list[Stroke]:
    """In a square that is 100 a side."""
    jamo = unicodedata.normalize("NFD", syllable)
    initial, vowel, *final = (unicodedata.name(char).split()[-1] for char in jamo)
    if vowel in _JOINED:
        lying, upright = _JOINED[vowel]
    elif vowel in _LYING:
        lying, upright = vowel, ""
    else:
        lying, upright = "", vowel
    floor = 57 if final else 94
    found = list(_consonants(final[0], (22, 68, 82, 94))) if final else []
    right = 46 if upright in ("AE", "YAE", "E", "YE") else 54
    tick_y = floor * 0.5
    if lying:
        pointing, ticks = _LYING[lying]
        if pointing > 0:
            bar, reach, gap = (47, 19, 15) if final else (58, 34, 19)
            tick_y = bar + (9 if final else 13)
        else:
            bar, reach, gap = (53, 13, 15) if final else (80, 24, 26)
        end = right + 10 if upright else 94
        found.append([(6, bar), (end, bar)])
        for tick in ticks:
            x = 6 + (end - 6) * tick
            found.append([(x, bar), (x, bar + pointing * reach)])
        top, bottom = 8 if final else 12, bar - gap
        area = (13, top, right, bottom) if upright else (21, top, 79, bottom)
        found += _consonants(initial, area)
    else:
        area = (10, 11, right, 49) if final else (10, 16, right, 73)
        found += _consonants(initial, area, swept=True)
    if upright:
        stems, (start, end), count = _UPRIGHT[upright]
        found += [[(x, 5), (x, floor)] for x in stems]
        offsets = _TICK_OFFSETS[count]
        heights = [tick_y + offset * floor for offset in offsets]
        found += [[(start, y), (end, y)] for y in heights]
    return found


def _consonants(name: str, area: Area, swept: bool = False) -> Iterator[Stroke]:
    names = [name.removeprefix("SSANG")] * 2 if name.startswith("SSANG") else name.split("-")
    left, top, right, bottom = area
    gap = 11 * (len(names) - 1)
    left, right = left - gap / 3, right + gap / 3
    width = (right - left - gap) / len(names)
    for index, part in enumerate(names):
        start = left + index * (width + gap)
        drawing = _SWEPT[part] if swept and part in _SWEPT else _CONSONANTS[part]
        for stroke in drawing.split("|"):
            points = (map(float, point.split(",")) for point in stroke.split())
            yield [(start + x * width / 10, top + y * (bottom - top) / 10) for x, y in points]
