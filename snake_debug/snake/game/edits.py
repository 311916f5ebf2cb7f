"""Small changes to an input, made from the board and the timeline."""

from __future__ import annotations

from snake_debug.messages import UserError, msg
from snake_debug.snake.game.puzzle import START, Cell, Puzzle, Turn

_NEXT_TURN = {None: "D", "D": "L", "L": None}
_NEXT_COMMAND = {"R": "D", "D": "L", "L": "U", "U": "R"}


def toggle_apple(puzzle: Puzzle, cell: Cell) -> Puzzle:
    if cell in puzzle.apples:
        return puzzle._replace(apples=tuple(apple for apple in puzzle.apples if apple != cell))
    if cell == START:
        raise UserError(msg("editing.no_apple_on_start"))
    return puzzle._replace(apples=(*puzzle.apples, cell))


def cycle_turn(puzzle: Puzzle, second: int) -> Puzzle:
    """Baekjoon: no turn after `second`, then D, then L. Codetree: the next direction clockwise."""
    if puzzle.dialect == "codetree":
        return puzzle._replace(turns=_redirected(puzzle.turns, second))
    if second == 0:
        raise UserError(msg("editing.no_turn_at_zero"))
    letters = dict(puzzle.turns)
    present = letters.pop(second, None)
    if following := _NEXT_TURN[present]:
        letters[second] = following
    return puzzle._replace(turns=tuple(Turn(*turn) for turn in sorted(letters.items())))


def _redirected(commands: tuple[Turn, ...], second: int) -> tuple[Turn, ...]:
    """Turn the rest of the command that is under way after `second`, or add one at the end."""
    start = 0
    for index, (length, letter) in enumerate(commands):
        done = second - start
        if done < length:
            rest = Turn(length - done, _NEXT_COMMAND[letter])
            before = list(commands[:index])
            if done:
                before.append(Turn(done, letter))
            if before and before[-1].letter == rest.letter:
                rest = Turn(before.pop().time + rest.time, rest.letter)
            return (*before, rest, *commands[index + 1 :])
        start += length
    return (*commands, Turn(1, _NEXT_COMMAND[commands[-1].letter] if commands else "R"))
