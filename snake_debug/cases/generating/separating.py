"""Small legal inputs on which slips that differ at all print different numbers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import chain, product
from random import Random

from snake_debug.game.puzzle import (
    COMMAND_LETTERS,
    DIRECTIONS,
    START,
    Dialect,
    Puzzle,
    Turn,
    neighbour,
)
from snake_debug.game.slips.notes import bulk, outlasting, small_inputs
from snake_debug.game.steering import steered

# N, the longest walk and the most apples of each batch.
_SHAPES = ((2, 4, 1), (3, 6, 2), (2, 9, 3), (3, 10, 4), (4, 14, 6), (3, 20, 3), (5, 30, 12))
_BATCH = 40
_OTHER_SIDE = {"L": "D", "D": "L"}
_CAPS = (100, 1000)


def probes(dialect: Dialect) -> Iterator[Puzzle]:
    return chain.from_iterable(batches(dialect))


def batches(dialect: Dialect) -> Iterator[list[Puzzle]]:
    """Always the same inputs, roughly the smallest first. A batch is made only when reached."""
    yield small_inputs(dialect)
    for shape in _SHAPES:
        yield _batch(dialect, *shape)
    yield [game for cap in _CAPS if (game := outlasting(cap + 2, dialect))]


def trimmed(puzzle: Puzzle) -> Iterator[Puzzle]:
    """The legal inputs with a row, a few turns or an apple fewer."""
    size, apples, turns, dialect = puzzle
    if size > max(2, *map(max, (START, *apples))):
        yield puzzle._replace(size=size - 1)
    for count in (count for count in (4, 2, 1) if count < len(turns)):
        for start in reversed(range(len(turns) - count + 1)):
            before, after = turns[:start], turns[start + count :]
            yield puzzle._replace(turns=before + after)
            if after and dialect == "baekjoon":
                gap = after[0].time - turns[start].time
                earlier = (Turn(time - gap, letter) for time, letter in after)
                yield puzzle._replace(turns=(*before, *earlier))
    for index in range(len(apples)):
        yield puzzle._replace(apples=apples[:index] + apples[index + 1 :])


def varied(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Legal inputs that are one small change away and no smaller."""
    size, apples, turns, dialect = puzzle
    letters = "LD" if dialect == "baekjoon" else COMMAND_LETTERS
    last = turns[-1].time if dialect == "baekjoon" else 0
    for index, (time, own) in enumerate(turns):
        for letter in letters.replace(own, ""):
            yield puzzle._replace(turns=(*turns[:index], Turn(time, letter), *turns[index + 1 :]))
    for run, letter in product((1, 2, 3), letters):
        yield puzzle._replace(turns=(*turns, Turn(last + run, letter)))
    yield puzzle._replace(size=size + 1)
    corner = range(1, min(size, 4) + 1)
    for cell in product(corner, corner):
        if cell != START and cell not in apples:
            yield puzzle._replace(apples=tuple(sorted([*apples, cell])))


@cache
def _batch(dialect: Dialect, size: int, seconds: int, apples: int) -> list[Puzzle]:
    rng = Random(f"{size} {seconds}")
    walks = [_walk(rng, dialect, size, rng.randint(2, seconds), apples) for _ in range(_BATCH)]
    return sorted({_skewed(walk, rng): None for walk in walks}, key=bulk)


def _skewed(walk: Puzzle, rng: Random) -> Puzzle:
    """At times, an input on which it is a slipped snake that keeps off the walls."""
    turns, size = walk.turns, walk.size + (rng.random() < 0.15)
    if walk.dialect == "baekjoon":
        delay, mirrored = rng.random() < 0.25, rng.random() < 0.2
        turns = tuple(Turn(at + delay, _OTHER_SIDE[way] if mirrored else way) for at, way in turns)
    return walk._replace(size=size, turns=turns)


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
    return steered(Puzzle(size, tuple(sorted(apples)), (), dialect), steerings, seconds)
