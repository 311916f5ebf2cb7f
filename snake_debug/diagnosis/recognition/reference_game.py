"""The input on which a program's variables are recognised.

It starts plainly, so that a wrong program still shows some right seconds. Then it crosses its own
track and an eaten apple, misses its tail by one second, and bites it after the last turn. Only a
program that keeps the whole body right can give its answer.
"""

from __future__ import annotations

from snake_debug.cases.generating.walks import walked_puzzle
from snake_debug.game.puzzle import COMMAND_LETTERS, Dialect, Puzzle

STRAIGHT_SECONDS = 4
"""The length of the first leg, which goes east."""

_SIZE = 11
_LEGS = "R4 D3 R3 U2 L3 D5 L3 U1 R4 D1 R3 U1 L5"
# The first is far from the start, so that variables that read it do not look like a head. No
# shift or mirror maps these cells onto themselves.
_APPLES = ((10, 4), (1, 4), (3, 5), (5, 5), (7, 5), (7, 3), (7, 2), (6, 6), (9, 7))
# Where the tail moves first, the near miss and the bite both need one more cell.
_TAIL_FIRST_APPLE = (6, 3)


def reference_game(dialect: Dialect) -> Puzzle:
    walk = [COMMAND_LETTERS.index(leg[0]) for leg in _LEGS.split() for _ in range(int(leg[1:]))]
    apples = (*_APPLES, _TAIL_FIRST_APPLE) if dialect == "codetree" else _APPLES
    return walked_puzzle(_SIZE, apples, walk, dialect)
