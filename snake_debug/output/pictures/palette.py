"""Every colour of a picture, named by its role."""

from __future__ import annotations

from typing import NamedTuple


class SnakeColours(NamedTuple):
    """The colours of one snake."""

    body: str
    spot: str
    head: str
    label: str


class Palette(NamedTuple):
    paper: str
    ink: str
    quiet: str
    track: str
    wall: str
    floor: str
    chequer: str
    seam: str
    judge: SnakeColours
    rival: SnakeColours
    apple: str
    shine: str
    leaf: str
    hit: str
    differs: str
    white: str = "#ffffff"
    pupil: str = "#12151c"

    def shades(self) -> list[tuple[int, ...]]:
        """Every colour as RGB, then blends of those that meet at an edge. Fewer than 256."""
        floors = self.floor, self.chequer, self.differs
        edges = [(self.paper, colour, 10) for colour in (self.ink, self.quiet, self.hit)]
        edges += [
            (self.paper, self.wall, 4),
            (self.white, self.hit, 5),
            (self.white, self.pupil, 5),
        ]
        edges += [(self.apple, colour, 5) for colour in (*floors, self.shine)]
        edges += [
            (self.leaf, self.floor, 4),
            (self.paper, self.track, 2),
            (self.seam, self.floor, 1),
        ]
        for snake in (self.judge, self.rival):
            edges += [(colour, floor, 5) for colour in (snake.body, snake.head) for floor in floors]
            edges += [(snake.body, snake.spot, 4), (snake.body, snake.head, 3)]
            edges += [(snake.body, self.pupil, 5)]
            edges += [(snake.head, self.white, 4), (snake.label, self.paper, 10)]
        shades = [_blend(colour, colour, 0) for edge in edges for colour in edge[:2]]
        for one, other, steps in edges:
            shades += [_blend(one, other, step / steps) for step in range(1, steps)]
        return list(dict.fromkeys(shades))


def _blend(one: str, other: str, share: float) -> tuple[int, ...]:
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return tuple(round(first + (second - first) * share) for first, second in channels)


LIGHT = Palette(
    paper="#ffffff",
    ink="#1f2430",
    quiet="#687386",
    track="#e1e5ed",
    wall="#3c4659",
    floor="#f7f9fc",
    chequer="#e9edf4",
    seam="#e1e5ed",
    judge=SnakeColours("#3cb86c", "#a5e6bd", "#168a47", "#0b7a3b"),
    rival=SnakeColours("#a878e3", "#dfc9f8", "#7c3fcb", "#7433c4"),
    apple="#e8433f",
    shine="#ffb3ab",
    leaf="#4c9a2a",
    hit="#d01515",
    differs="#ffd966",
)
DARK = Palette(
    paper="#12151c",
    ink="#eef1f6",
    quiet="#8a94a7",
    track="#283040",
    wall="#566076",
    floor="#1c222e",
    chequer="#252c3b",
    seam="#2c3446",
    judge=SnakeColours("#35a862", "#8fe0ae", "#62d68a", "#5fd787"),
    rival=SnakeColours("#9a66d6", "#d5b8f5", "#c08ff5", "#d7a0ff"),
    apple="#ff5f5a",
    shine="#ffc4bd",
    leaf="#7cc95a",
    hit="#f04545",
    differs="#8a6d14",
)
