"""The few shapes that a picture is made of, so that every format draws the same thing."""

from __future__ import annotations

from typing import Literal, NamedTuple

Point = tuple[float, float]
"""(x, y) in pixels."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    colour: str
    radius: float = 0


class Chequer(NamedTuple):
    """Every other square of a square area."""

    left: float
    top: float
    side: float
    square: float
    colour: str


class Disc(NamedTuple):
    centre: Point
    radius: float
    colour: str


class Segment(NamedTuple):
    """A straight stroke with round ends."""

    start: Point
    end: Point
    width: float
    colour: str


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    colour: str


class Text(NamedTuple):
    at: Point
    """On the line through the middle of a digit."""
    text: str
    size: float
    colour: str
    anchor: Literal["start", "middle", "end"] = "start"
    bold: bool = False


Shape = Box | Chequer | Disc | Segment | Polygon | Text

BASELINE_DROP = 0.35
"""How far a text's baseline lies below its `at`, as a part of its size."""
