"""Games at the judge's limits that end in a bite.

A wall ends a game in the same second whatever the snake has eaten, so it hides a lost or an
imagined apple. These games end at another second if the snake has another length.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from snake_debug.snake.cases.generating.walks import (
    CLOCKWISE,
    EAST,
    NORTH,
    SOUTH,
    WEST,
    cells_of,
    laps,
    walk_along,
    walked_puzzle,
)
from snake_debug.snake.game.limits import JUDGE_APPLES, JUDGE_SIZE, JUDGE_TURNS
from snake_debug.snake.game.puzzle import Cell, Dialect, Puzzle
from snake_debug.snake.game.rules import JUDGE_RULES

_SIDE = JUDGE_SIZE - 1
# The turns or commands that `_measured` adds.
_ENDING = 8


def biting_games(dialect: Dialect) -> Iterator[Puzzle]:
    yield _far_apples(dialect)
    yield _passed_apples(dialect)
    yield _most_apples(dialect)
    yield _stretched_snake(dialect)
    yield _staircase(dialect)
    yield _late_bite(dialect)
    if dialect == "codetree":
        # Snakes of over 255, 1,024 and 5,000 cells. The last fills only half the board, so a
        # program that scans its body each second takes a quarter of the full board's time.
        yield from (_long_snake(18, 18), _long_snake(34, 34), _long_snake(52, JUDGE_SIZE))


def filling_game(size: int = JUDGE_SIZE) -> Puzzle:
    """Codetree's snake eats every cell of a board of even size, and then follows its tail."""
    walk = _tour(size, size)
    return walked_puzzle(size, sorted(cells_of(walk)[1:-1]), walk, "codetree")


def _far_apples(dialect: Dialect) -> Puzzle:
    """Eats in the three far corners and along the walls, and bites itself in the last row."""
    lead = walk_along(
        (EAST, _SIDE), (SOUTH, _SIDE), (WEST, 31), (NORTH, 2), (WEST, 68), (SOUTH, 2), (EAST, 30)
    )
    eaten = [*cells_of(lead)[33:300:33], (JUDGE_SIZE - 1, 1), (JUDGE_SIZE, 1)]
    return _measured(JUDGE_SIZE, lead, eaten, EAST, dialect, bend=-1)


def _passed_apples(dialect: Dialect) -> Puzzle:
    """Passes apples that a program eats if it gives two cells one key.

    With any stride under 100, (2,1) shares its number with a cell of row 1, or (100,98) with one
    of column 99. Glued as text, (11,1) is (1,11). Cut to two digits, (10,100) is (100,100).
    """
    lead = walk_along(
        (EAST, _SIDE), (SOUTH, 1), (WEST, 1), (SOUTH, _SIDE - 1), (EAST, 1), (NORTH, 20)
    )
    passed = [(2, 1), (11, 1), (10, JUDGE_SIZE), (JUDGE_SIZE, JUDGE_SIZE - 2)]
    return _measured(JUDGE_SIZE, lead, [], NORTH, dialect, passed, bend=-1)


def _most_apples(dialect: Dialect) -> Puzzle:
    """As many apples as are allowed, of which the first and the last listed decide the bite."""
    if dialect == "baekjoon":
        lead = [EAST] * _SIDE
        return _measured(JUDGE_SIZE, lead, cells_of(lead)[1:-1], SOUTH, dialect, [(50, 50)])
    walk = walk_along((EAST, 2), (SOUTH, 1), (WEST, 1), (NORTH, 2))
    eaten = cells_of(walk)[1:5]
    others = sorted(set(cells_of(_tour(JUDGE_SIZE, JUDGE_SIZE))[1:-1]) - set(eaten))
    return walked_puzzle(JUDGE_SIZE, [*eaten[:2], *others, *eaten[2:]], walk, dialect)


def _stretched_snake(dialect: Dialect) -> Puzzle:
    """Baekjoon's longest snake lies across two whole rows, then two whole columns.

    So it covers at once two cells that share a key. It then follows its tail, also over (1,1).
    """
    half = JUDGE_APPLES // 2
    rows = walk_along((EAST, _SIDE), (SOUTH, 1), (WEST, _SIDE))
    columns = walk_along((SOUTH, _SIDE - 1), (EAST, 1), (NORTH, _SIDE))
    home = walk_along((EAST, half), (SOUTH, 1), (WEST, half + 1), (NORTH, 1), (EAST, 1))
    walk = [*rows, *columns, *_loop(EAST, half), *home, *_loop(EAST, half - 1), NORTH]
    meals = JUDGE_APPLES + 1 if JUDGE_RULES[dialect].tail_first else JUDGE_APPLES
    apples = cells_of(walk)[1 : 1 + meals]
    return walked_puzzle(JUDGE_SIZE, apples, walk, dialect)


def _staircase(dialect: Dialect) -> Puzzle:
    """A short snake turns in every second or two, 100 times."""
    steps = JUDGE_TURNS["baekjoon"] - _ENDING + 1
    lead: list[int] = []
    for step in range(steps):
        way = SOUTH if step % 2 else EAST
        seconds = 2 if step % 3 == 0 else 1
        lead += [way] * seconds
    return _measured(JUDGE_SIZE, lead, cells_of(lead)[50::30], SOUTH, dialect, bend=-1)


def _late_bite(dialect: Dialect) -> Puzzle:
    """The last turn or command that is allowed leads to the bite, after 9,000 seconds."""
    if dialect == "baekjoon":
        lead = laps(CLOCKWISE, _SIDE, JUDGE_TURNS[dialect] - _ENDING + 1)[:-50]
        return _measured(JUDGE_SIZE, lead, cells_of(lead)[20:396:20], SOUTH, dialect)
    lead = laps(CLOCKWISE, 10, JUDGE_TURNS[dialect] - _ENDING)[:-4]
    return _measured(11, lead, cells_of(lead)[2:32:2], EAST, dialect)


def _long_snake(rows: int, size: int) -> Puzzle:
    """Codetree's snake fills so many rows, and bites itself two rows from its tail."""
    tour = _tour(rows, size)
    walk = [*tour, *[EAST] * 4, SOUTH, SOUTH]
    return walked_puzzle(size, sorted(cells_of(tour)[1:-2]), walk, "codetree")


def _measured(
    size: int,
    lead: list[int],
    eaten: Sequence[Cell],
    way: int,
    dialect: Dialect,
    passed: Sequence[Cell] = (),
    bend: int = 1,
) -> Puzzle:
    """`lead`, then two loops of one size that start towards `way`, with an apple between them.

    In the first, a snake one cell longer bites itself. In the second, one a cell shorter does not.
    """
    # The head dies on a cell that it left at most so many seconds ago.
    reach = len(eaten) if JUDGE_RULES[dialect].tail_first else len(eaten) + 1
    width = max(1, reach // 2)
    loop = _loop(way, width, bend)
    walk = [*lead, *loop, way, *loop, loop[-1]]
    ending = cells_of(walk)[len(lead) + 1 :]
    padding = ending[: len(loop) - 1 - reach]
    apples = [*eaten, *padding, ending[len(loop) + width]]
    return walked_puzzle(size, [apples[0], *passed, *apples[1:]], walk, dialect)


def _loop(way: int, width: int, bend: int = 1) -> list[int]:
    """Out for `width` cells and back alongside, to the cell where it began."""
    out, across, back, home = ((way + leg * bend) % 4 for leg in range(4))
    return walk_along((out, width), (across, 1), (back, width), (home, 1))


def _tour(rows: int, cols: int) -> list[int]:
    """Through every cell of an even number of rows, and home along the first column."""
    weave: list[int] = []
    for row in range(rows):
        way = WEST if row % 2 else EAST
        weave += walk_along((way, cols - 2), (SOUTH, 1))
    return [EAST, *weave[:-1], WEST, *[NORTH] * (rows - 1)]
