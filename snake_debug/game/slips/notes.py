"""What to tell a learner about a slip: four short texts, and a smallest input that exposes it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from snake_debug.game.engine import answer
from snake_debug.game.limits import JUDGE_SIZE, JUDGE_TURNS
from snake_debug.game.puzzle import COMMAND_LETTERS, Dialect, Puzzle, Turn
from snake_debug.game.slips.catalogue import slipped_rules
from snake_debug.messages import Message, msg

# Codetree states these rules differently, so they have a `_rule_codetree` text.
_OWN_CODETREE_RULE = ("start-unmarked", "time-capped", "starts-south", "no-body-check")

# Each is the smallest for some slip: N, the apples as row-column digit pairs, the turns.
_SMALLEST: dict[Dialect, tuple[tuple[int, str, str], ...]] = {
    "baekjoon": (
        (2, "", "1L"),
        (2, "", "2D"),
        (2, "", "1D"),
        (2, "12", "1D"),
        (2, "", "1D 2D"),
        (2, "", "1D 2D 3D"),
        (2, "12", "1D 2D 3D"),
        (2, "12 21 22", "1D 2D 3D"),
        (3, "12 13 22", "2D 3D 4D"),
        (2, "12 21", "1D 2D 3D 4D 5D"),
    ),
    "codetree": (
        (2, "", "1R"),
        (2, "", "1L"),
        (2, "", "2L"),
        (2, "", "2R"),
        (2, "", "3R"),
        (2, "12", "1R 2L"),
        (2, "12", "1R 1D 2U"),
        (2, "", "1R 1D 1L 2R"),
        (2, "12 22", "1R 1D 2U"),
        (2, "12 21", "1R 1L 1D 2U"),
    ),
}


class SlipNote(NamedTuple):
    title: Message
    does: Message
    """What the program does."""
    rule: Message
    look: Message
    """What to look for in the code."""


def slip_note(name: str, dialect: Dialect) -> SlipNote:
    """The texts for a full name, such as `turn-early:stuck` or `time-capped:250`."""
    cap = slipped_rules([name], dialect).time_cap
    slip_id, _, variant = name.partition(":")
    key = "slips." + slip_id.replace("-", "_")
    does = f"{key}_does_{variant}" if variant and cap is None else f"{key}_does"
    own_rule = dialect == "codetree" and slip_id in _OWN_CODETREE_RULE
    rule = f"{key}_rule_codetree" if own_rule else f"{key}_rule"
    values = {} if cap is None else {"cap": str(cap).upper()}
    return SlipNote(*(msg(part, **values) for part in (f"{key}_title", does, rule, f"{key}_look")))


def smallest_input(names: str | Iterable[str], dialect: Dialect) -> Puzzle | None:
    """A legal input on which the slips give a wrong answer; for one slip, of the least `bulk`.

    None if no stored input does, as for a cap that no legal game reaches.
    """
    rules = slipped_rules([names] if isinstance(names, str) else names, dialect)
    inputs = small_inputs(dialect)
    if isinstance(rules.time_cap, int) and (long_game := outlasting(rules.time_cap, dialect)):
        inputs = sorted([*inputs, long_game], key=bulk)
    return next((puzzle for puzzle in inputs if answer(puzzle, rules) != answer(puzzle)), None)


def bulk(puzzle: Puzzle) -> int:
    """How large an input is to read: N, plus its apples, plus its turns."""
    return puzzle.size + len(puzzle.apples) + len(puzzle.turns)


def small_inputs(dialect: Dialect) -> list[Puzzle]:
    """The smallest inputs of all the slips, the smallest first."""
    return [
        Puzzle(
            size,
            tuple((int(row), int(col)) for row, col in map(tuple, apples.split())),
            tuple(Turn(int(turn[:-1]), turn[-1]) for turn in turns.split()),
            dialect,
        )
        for size, apples, turns in _SMALLEST[dialect]
    ]


def outlasting(seconds: int, dialect: Dialect) -> Puzzle | None:
    """The smallest legal game that lasts longer than `seconds`: laps along the walls."""
    codetree = dialect == "codetree"
    shapes = []
    for size in range(2, JUDGE_SIZE + 1):
        # Each side takes size - 1 seconds, and the last runs on for one more, into the wall.
        sides = -(-seconds // (size - 1))
        lines = max(1, sides if codetree else sides - 1)
        if lines <= JUDGE_TURNS[dialect]:
            shapes.append((size + lines, size, lines))
    if not shapes:
        return None
    _, size, lines = min(shapes)
    turns = (
        Turn(size - 1 + (line == lines - 1), COMMAND_LETTERS[line % 4])
        if codetree
        else Turn((size - 1) * (line + 1), "D")
        for line in range(lines)
    )
    return Puzzle(size, (), tuple(turns), dialect)
