"""Legal inputs and their answers, made without the product's generators or its engine."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, groupby
from random import Random

from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.naive import COMMAND, LEFT, RIGHT, STEP, naive_answer, wandering_puzzle

# N, the most seconds that are steered, and the most apples.
SMALL = {
    "baekjoon": ((2, 12, 3), (3, 6, 3)),
    "codetree": ((1, 1, 0), (2, 5, 3), (3, 3, 2)),
}
MEDIUM_COUNT, LARGE_COUNT = 500, 200
_LETTERS = {way: letter for letter, way in COMMAND.items()}


@cache
def reference_cases(dialect: str) -> list[tuple[str, int]]:
    rng = Random(f"reference {dialect}")
    puzzles = [
        *small_puzzles(dialect),
        *(wandering_puzzle(rng, dialect) for _ in range(MEDIUM_COUNT)),
        *(large_puzzle(rng, dialect) for _ in range(LARGE_COUNT)),
    ]
    return [(puzzle.text(), naive_answer(puzzle)) for puzzle in dict.fromkeys(puzzles)]


def small_puzzles(dialect: str) -> Iterator[Puzzle]:
    """Every walk that stays on the board until its last move, with every set of apples."""
    for size, seconds, most in SMALL[dialect]:
        cells = [(row, col) for row in range(1, size + 1) for col in range(1, size + 1)][1:]
        for walk in _walks([], (1, 1), size, seconds, dialect):
            for count in range(most + 1):
                for apples in combinations(cells, count):
                    yield _puzzle(size, apples, walk, dialect)


def large_puzzle(rng: Random, dialect: str) -> Puzzle:
    """Random legs that keep off the snake, then a spiral inwards until it bites itself."""
    size = rng.choice((100, 100, 99, rng.randint(11, 100)))
    most_legs, most_apples = (100, 100) if dialect == "baekjoon" else (1000, 1200)
    legs = rng.choice((most_legs, rng.randint(5, 100), rng.randint(5, 30), rng.randint(5, 30)))
    count = rng.choice((most_apples, 100, rng.randint(0, 100), rng.randint(0, 10)))
    longest = rng.choice((3, 12, 100)) if legs <= 100 else 6
    appetite = rng.choice((0.05, 0.3, 1))
    walk, path, apples, seen, facing = [], [(1, 1)], [], {(1, 1): 0}, "E"

    def is_free(cell):
        return 0 < min(cell) <= max(cell) <= size and len(walk) - seen.get(cell, -9999) > len(
            apples
        )

    for _ in range(legs - 4):
        for _ in range(rng.choice((longest, rng.randint(1, longest)))):
            if not is_free(cell := _ahead(path[-1], facing)):
                break
            if cell not in seen and len(apples) < count and rng.random() < appetite:
                apples.append(cell)
            walk.append(facing)
            path.append(cell)
            seen[cell] = len(walk)
        ways = [way for way in (LEFT[facing], RIGHT[facing]) if is_free(_ahead(path[-1], way))]
        if not ways:
            break
        facing = rng.choice(ways)
    bend, width = rng.choice((LEFT, RIGHT)), min(99, max(1, len(apples) // 2 + rng.randint(-1, 1)))
    for seconds in (width, 1, width, 2):
        walk += [facing] * seconds
        facing = bend[facing]
    strewn = {(rng.randint(1, size), rng.randint(1, size)) for _ in range(count - len(apples))}
    apples += sorted(strewn - seen.keys())
    rng.shuffle(apples)
    return _puzzle(size, apples, walk, dialect)


def _walks(walk, cell, size, seconds, dialect) -> Iterator[list[str]]:
    if walk or dialect == "codetree":
        yield walk
    if len(walk) < seconds and 0 < min(cell) <= max(cell) <= size:
        forward = (walk[-1], LEFT[walk[-1]], RIGHT[walk[-1]]) if walk else "E"
        for way in STEP if dialect == "codetree" else forward:
            yield from _walks([*walk, way], _ahead(cell, way), size, seconds, dialect)


def _ahead(cell, way):
    return cell[0] + STEP[way][0], cell[1] + STEP[way][1]


def _puzzle(size, apples, walk, dialect) -> Puzzle:
    if dialect == "codetree":
        runs = ((len(list(run)), way) for way, run in groupby(walk))
        turns = [Turn(min(seconds, 100), _LETTERS[way]) for seconds, way in runs]
    else:
        turns = [
            Turn(second, "D" if way == RIGHT[walk[second - 1]] else "L")
            for second, way in enumerate(walk)
            if second and way != walk[second - 1]
        ] or [Turn(10_000, "L")]
    return Puzzle(size, tuple(apples), tuple(turns), dialect)
