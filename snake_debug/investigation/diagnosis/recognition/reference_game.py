"""The inputs on which a program's variables are recognised.

The reference game starts plainly, so that a wrong program still shows some right seconds. Then it
crosses its own track and an eaten apple, misses its tail by one second, and bites it after the last
turn. Only a program that keeps the whole body right can give its answer.
"""

from __future__ import annotations

from snake_debug.snake.cases.generating.walks import walked_puzzle
from snake_debug.snake.game.puzzle import COMMAND_LETTERS, Cell, Dialect, Puzzle

_SIZE = 11
_LEGS = "R4 D3 R3 U2 L3 D5 L3 U1 R4 D1 R3 U1 L5"
# The first is far from the start, so that variables that read it do not look like a head. No
# shift or mirror maps these cells onto themselves.
_APPLES = ((10, 4), (1, 4), (3, 5), (5, 5), (7, 5), (7, 3), (7, 2), (6, 6), (9, 7))
# Where the tail moves first, the near miss and the bite both need one more cell.
_TAIL_FIRST_APPLE = (6, 3)
_SMALL = 7
_FAR_APPLES = ((6, 5), (6, 2), (4, 6))


def reference_game(dialect: Dialect) -> Puzzle:
    apples = (*_APPLES, _TAIL_FIRST_APPLE) if dialect == "codetree" else _APPLES
    return _game(_SIZE, _LEGS, apples, dialect)


def simple_games(dialect: Dialect) -> list[Puzzle]:
    """A program with one wrong rule plays one of these rightly: no turn, or no apple on the way."""
    turning = "D2 R3 D2 L2 U5" if dialect == "codetree" else "R3 D2 L2 D2 R6"
    straight = _game(_SMALL, "R7", (*_FAR_APPLES, (1, 4), (1, 6)), dialect)
    return [straight, _game(_SMALL, turning, _FAR_APPLES, dialect)]


def _game(size: int, legs: str, apples: tuple[Cell, ...], dialect: Dialect) -> Puzzle:
    walk = [COMMAND_LETTERS.index(leg[0]) for leg in legs.split() for _ in range(int(leg[1:]))]
    return walked_puzzle(size, apples, walk, dialect)
