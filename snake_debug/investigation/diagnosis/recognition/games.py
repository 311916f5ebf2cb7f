"""The games on which a reading of a program's variables is proven.

Each has meals with seconds after them in which the tail moves, since any pair of numbers that
follows the head would pass for a snake of one cell.
"""

from __future__ import annotations

from snake_debug.snake.cases.generating.separating import disguised
from snake_debug.snake.cases.generating.walks import walked_puzzle
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import COMMAND_LETTERS, Cell, Dialect, Puzzle, Turn
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.rules import JUDGE_RULES, Rules
from snake_debug.snake.game.slips.catalogue import slipped_rules

_SIZE = 11
_LEGS = "R4 D3 R3 U2 L3 D5 L3 U1 R4 D1 R3 U1 L5"
# The first is far from the start, so that variables that read it do not look like a head. No
# shift or mirror maps these cells onto themselves.
_APPLES = ((10, 4), (1, 4), (3, 5), (5, 5), (7, 5), (7, 3), (7, 2), (6, 6), (9, 7))
# Where the tail moves first, the near miss and the bite both need one more cell.
_TAIL_FIRST_APPLE = (6, 3)

_SMALL = 8
_FAR_APPLES = ((6, 5), (6, 2))
_PLAIN_GAMES = (
    ("R6 D1 L1 U1", ((1, 4), (1, 5), (1, 6), (1, 7))),  # a bite in the middle of the body
    ("R3 D2 R5", ((1, 3), (2, 4))),  # a turn to each side, and the far wall
    ("R3 D2 L4", ((1, 3), (2, 4))),  # turns to the right only, and the near wall
    ("R8", ((1, 3), (1, 5))),  # no turn
)
# After all of those have ended, and still of one digit, for a program that sorts times as text.
_SPARE_TURN = Turn(9, "D")
_EARLY_SLIPS = ("apples-off-by-one", "apples-transposed", "starts-south", "neck-cleared")
_SHORTEST, _LONGEST = 6, 40


def reference_game(dialect: Dialect) -> Recording:
    """It crosses its own track and an eaten apple, misses its tail by one second, and bites it
    after the last turn. No slip that moves the snake gives its answer."""
    apples = (*_APPLES, _TAIL_FIRST_APPLE) if dialect == "codetree" else _APPLES
    return record(_puzzle(_SIZE, _LEGS, apples, dialect))


def plain_games(dialect: Dialect) -> list[Recording]:
    """The most eventful first. They avoid the traps, so a wrong program still plays some."""
    return list(map(record, _plain_puzzles(dialect)))


def slipped_games(dialect: Dialect, rules: Rules) -> list[Recording]:
    """The plain games as a program with these slips plays them, where they are still eventful."""
    games = (record(disguised(puzzle, rules), rules) for puzzle in _plain_puzzles(dialect))
    return list(filter(_is_eventful, games))


def placement_games(dialect: Dialect) -> list[Recording]:
    """The straight game under each slip that wrecks it. Beside other bugs, no slip gets named."""
    straight = _plain_puzzles(dialect)[-1]
    games = []
    for rules in (slipped_rules([name], dialect) for name in _EARLY_SLIPS):
        # Row 0 is no legal input, but a program that does not subtract 1 takes it for the first.
        shift = rules.apple_offset
        apples = tuple((row - shift, col - shift) for row, col in straight.apples)
        puzzle = straight._replace(apples=apples) if shift else disguised(straight, rules)
        games.append(record(puzzle, rules))
    return list(filter(_is_eventful, games))


def short_of_the_wall(game: Recording) -> Recording:
    """The same game, over before it nears the wall, for a program whose wall stands too near."""
    return record(game.puzzle, game.rules._replace(time_cap=_SHORTEST))


def is_judges(game: Recording) -> bool:
    return game.rules._replace(time_cap=None) == JUDGE_RULES[game.puzzle.dialect]


def has_turns(game: Recording) -> bool:
    return len({game.heading(second) for second in range(1, game.last_move + 1)}) > 1


def _is_eventful(game: Recording) -> bool:
    seconds = range(1, game.last_move + 1)
    return _SHORTEST <= len(seconds) <= _LONGEST and any(
        game.freed(second) and game.eaten(second) for second in seconds
    )


def _plain_puzzles(dialect: Dialect) -> list[Puzzle]:
    games = [_puzzle(_SMALL, legs, (*_FAR_APPLES, *met), dialect) for legs, met in _PLAIN_GAMES]
    if dialect == "codetree":
        return games
    # With a turn still to come, no program reads past its last, or stops there.
    return [game._replace(turns=(*game.turns, _SPARE_TURN)) for game in games]


def _puzzle(size: int, legs: str, apples: tuple[Cell, ...], dialect: Dialect) -> Puzzle:
    walk = [COMMAND_LETTERS.index(leg[0]) for leg in legs.split() for _ in range(int(leg[1:]))]
    # Codetree's commands must not run out with the collision, or a program that misses it would
    # end in the same second.
    spare = walk[-1:] if dialect == "codetree" else []
    return walked_puzzle(size, apples, walk + spare, dialect)
