"""Checks a found case's values: refuses where their meaning is unclear, warns where it is clear."""

from __future__ import annotations

from snake_debug.messages import Message, msg
from snake_debug.snake.cases.case import Case, InputError, judges_answer, located
from snake_debug.snake.cases.reading.doubts import doubts
from snake_debug.snake.cases.reading.faults import fault, missing_turn
from snake_debug.snake.cases.reading.matching import FoundCase
from snake_debug.snake.cases.reading.rows import COMMAND, TOO_LONG, TURN
from snake_debug.snake.cases.reading.table import Table
from snake_debug.snake.game.limits import MAX_SECONDS, MAX_SIZE, breaches
from snake_debug.snake.game.puzzle import Puzzle, Turn


def checked(table: Table, match: FoundCase) -> tuple[Puzzle, tuple[Message, ...]]:
    """The puzzle in the judge's spelling, and its warnings. Raises InputError."""
    puzzle, head = match.puzzle, match.head
    if len(match.turn_rows) != head.turn_count:
        shape = TURN if head.dialect == "baekjoon" else COMMAND
        raise missing_turn(table, head.turn_count_row, head.turn_count, match.turn_rows, shape)
    _check_board(table, match)
    _check_turns(table, match)
    found = list(doubts(table, match))
    letters = [turn.letter for turn in puzzle.turns]
    if puzzle.dialect == "baekjoon" and "R" in letters:
        found.append((match.turn_rows[letters.index("R")], msg("inputs.r_for_right")))
        turns = (Turn(turn.time, "D") if turn.letter == "R" else turn for turn in puzzle.turns)
        puzzle = puzzle._replace(turns=tuple(turns))
    for part, item, message in breaches(puzzle):
        rows = {
            "size": [head.start],
            "apple-count": [head.count_row],
            "apple": head.apple_rows,
            "turn-count": [head.turn_count_row],
            "turn": match.turn_rows,
        }
        found.append((rows[part][item], message))
    if surplus := match.surplus_rows:
        first, last = table.lines[surplus[0]], table.lines[surplus[-1]]
        key = "inputs.surplus_line" if first == last else "inputs.surplus_lines"
        found.append((surplus[0], msg(key, first=first, last=last, declared=head.turn_count)))
    found.sort(key=lambda warning: warning[0])
    return puzzle, tuple([located(text, table.name, table.lines[row]) for row, text in found])


def check_length(case: Case, name: str) -> None:
    """Raises InputError for a game that is too long. It is played only if its turns allow that."""
    size, _, turns, dialect = case.puzzle
    if not turns:
        return
    latest = turns[-1].time + size if dialect == "baekjoon" else sum(time for time, _ in turns)
    if latest > MAX_SECONDS and judges_answer(case.puzzle) is None:
        raise InputError(msg("inputs.too_long", most=MAX_SECONDS), name, case.line)


def _check_board(table: Table, match: FoundCase) -> None:
    head, size = match.head, match.head.size
    if size < 1:
        raise fault(table, head.start, msg("inputs.no_board", size=size))
    if size > MAX_SIZE:
        raise fault(table, head.start, msg("inputs.board_too_big", most=MAX_SIZE))
    for index, (row, col) in enumerate(head.apples):
        if not (0 < row <= size and 0 < col <= size):
            key = "inputs.apple_from_zero" if 0 in (row, col) else "inputs.apple_off_board"
            problem = msg(key, cell=f"({row},{col})", size=size)
            if TOO_LONG in (row, col):
                problem = msg("inputs.number_too_long")
            raise fault(table, head.apple_rows[index], problem)


def _check_turns(table: Table, match: FoundCase) -> None:
    codetree = match.puzzle.dialect == "codetree"
    before = 0
    for index, (time, letter) in enumerate(match.puzzle.turns):
        if time >= TOO_LONG:
            problem = msg("inputs.number_too_long")
        elif time < 1:
            problem = msg(
                "inputs.empty_command" if codetree else "inputs.turn_too_early", time=time
            )
        elif codetree:
            continue
        elif letter == "U":
            problem = msg("inputs.letter_u")
        elif time <= before:
            problem = msg("inputs.time_not_rising", time=time, before=before)
        else:
            before = time
            continue
        raise fault(table, match.turn_rows[index], problem)
