"""Every small legal input, in order of N plus the numbers of apples and turns."""

from itertools import accumulate, combinations, product

from snake_debug.snake.game.puzzle import Puzzle, Turn


def puzzles_of_bulk(bulk, dialect):
    """Leaves out only straight runs of more than N + 1 cells, which end at a wall unseen."""
    for size in range(2, bulk):
        cells = list(product(range(1, size + 1), repeat=2))[1:]
        for apple_count in range(bulk - size):
            for turns in _turns(bulk - size - apple_count, size + 1, dialect):
                for apples in combinations(cells, apple_count):
                    yield Puzzle(size, apples, turns, dialect)


def _turns(count, longest, dialect):
    for runs in product(range(1, longest + 1), repeat=count):
        times = runs if dialect == "codetree" else list(accumulate(runs))
        for letters in product("RDLU" if dialect == "codetree" else "DL", repeat=count):
            yield tuple(map(Turn, times, letters))
