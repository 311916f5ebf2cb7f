"""Moves an error about a count to the mistyped line that was passed over as a remark."""

from __future__ import annotations

import re
from bisect import bisect_left

from snake_debug.messages import msg
from snake_debug.snake.cases.case import InputError
from snake_debug.snake.cases.reading.faults import excerpt, fault
from snake_debug.snake.cases.reading.rows import TEXT
from snake_debug.snake.cases.reading.table import Table

_ABOUT_THE_START = ("inputs.no_head", "inputs.no_codetree_head")
_ABOUT_A_COUNT = (
    "inputs.no_turn_count",
    "inputs.too_few_apples",
    "inputs.too_few_turns",
    "inputs.too_few_commands",
)
# Up to three short words, each with one letter at most beside its digits or its direction.
_WORD = r"(?:\d{0,5}[A-Za-z]\d{0,5}|\d{1,5}|[a-z][LDRU]|[LDRU][a-z])"
_MISTYPED = re.compile(rf"{_WORD}(?: {_WORD}){{0,2}}")
_REACH = 250


def at_typo(table: Table, error: InputError) -> InputError:
    is_start = error.problem.key in _ABOUT_THE_START
    if error.line is None or not (is_start or error.problem.key in _ABOUT_A_COUNT):
        return error
    at = bisect_left(table.lines, error.line)
    for row in range(max(at - (2 if is_start else 1), 0), min(at + _REACH, len(table.lines))):
        if row > at and table.blank_before(row):
            break
        is_near = row > at or is_start or error.problem.key == "inputs.no_turn_count"
        if is_near and table.shapes[row] == TEXT and _MISTYPED.fullmatch(table.values[row]):
            return fault(table, row, msg("inputs.mistyped", text=excerpt(table, row)))
    return error
