"""Cases, and the many ways in which people write them down."""

from snake_debug.snake.game.puzzle import Puzzle, Turn


def _puzzle(size, apples, turns, dialect="baekjoon"):
    pairs = (turn.split() for turn in turns.split(",") if turn)
    return Puzzle(size, apples, tuple(Turn(int(time), letter) for time, letter in pairs), dialect)


ONE = _puzzle(6, ((3, 4), (2, 5), (5, 3)), "3 D,15 L,17 D")
TWO = _puzzle(10, ((1, 2), (1, 3), (1, 4), (1, 5)), "8 D,10 D,11 D,13 L")
BARE = _puzzle(5, (), "2 D")
TREE = _puzzle(4, ((1, 2),), "2 R,1 D", "codetree")
A, B, C, T = (puzzle.text().strip() for puzzle in (ONE, TWO, BARE, TREE))
"""Their answers are 9, 21, 7 and 3."""


def each(template, text):
    return "\n".join(template.replace("@", line) for line in text.split("\n"))


def flat(text, separator=" "):
    return text.replace("\n", separator)


def numbered(template, text):
    return "\n".join(template.format(*pair) for pair in enumerate(text.split("\n"), 1))
