"""Small legal inputs on which slips that differ at all print different numbers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from random import Random

from snake_debug.game.play_input import turn_lines
from snake_debug.game.puzzle import DIRECTIONS, START, Dialect, Puzzle, neighbour
from snake_debug.game.slip_notes import bulk, outlasting, small_inputs

# N, the longest walk and the most apples of each batch.
_SHAPES = ((2, 4, 1), (3, 6, 2), (2, 9, 3), (3, 10, 4), (4, 14, 5), (3, 20, 6), (5, 24, 9))
_BATCH = 40
_CAPS = (100, 1000)


def probes(dialect: Dialect) -> Iterator[Puzzle]:
    """Always the same ones, roughly the smallest first. They are made only when reached."""
    yield from small_inputs(dialect)
    for shape in _SHAPES:
        yield from _batch(dialect, *shape)
    for cap in _CAPS:
        if long_game := outlasting(cap + 2, dialect):
            yield long_game


@cache
def _batch(dialect: Dialect, size: int, seconds: int, apples: int) -> list[Puzzle]:
    rng = Random(f"{size} {seconds}")
    walks = [_walk(rng, dialect, size, rng.randint(2, seconds), apples) for _ in range(_BATCH)]
    return sorted(dict.fromkeys(walks), key=bulk)


def _walk(rng: Random, dialect: Dialect, size: int, seconds: int, most_apples: int) -> Puzzle:
    """A walk that keeps off the walls, with apples on its way so that the snake meets itself."""
    cells, facing, steerings = [START], 0, []
    for second in range(seconds):
        if second or dialect == "codetree":
            ways = [(facing + turn) % 4 for turn in rng.sample((0, 1, 3), 3)]
            ahead = {way: neighbour(cells[-1], DIRECTIONS[way]) for way in ways}
            facing = next(way for way in ways if 0 < min(ahead[way]) <= max(ahead[way]) <= size)
        steerings.append((second, facing))
        cells.append(neighbour(cells[-1], DIRECTIONS[facing]))
    if dialect == "codetree" and rng.random() < 0.5:
        # Its games end with their commands, so a wall has to be aimed at.
        steerings.append((seconds, rng.randrange(4)))
        seconds += size + 1
    visited = sorted(set(cells) - {START})
    apples = rng.sample(visited, min(rng.randint(0, most_apples + 1), most_apples, len(visited)))
    return Puzzle(size, tuple(sorted(apples)), turn_lines(steerings, seconds, dialect), dialect)
