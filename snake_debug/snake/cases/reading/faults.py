"""Accounts for the rows that belong to no case: a broken case, or lines to point out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.messages import Message, msg
from snake_debug.snake.cases.case import InputError, located
from snake_debug.snake.cases.reading.rows import COMMAND, GROUP, PAIR, SINGLE, TEXT, TURN, ZERO
from snake_debug.snake.cases.reading.table import Table

_DATA = re.compile(r"[^t]+")
_SIGN = re.compile(r"[zpgTC]")
_SIGN_OF_DIALECT = re.compile(r"[TC]")
_MORE_TURNS = re.compile(r"[nzpt]{0,2}[TC]+")
_EXCERPT = 40
_TURN_IN_WORDS = re.compile(r"\d\W{0,3}[LD]\b")


class Breakage(NamedTuple):
    error: InputError
    rows: range


def check_gap(table: Table, start: int, end: int, *, alone: bool = False) -> Breakage | int | None:
    """The first broken case in the rows, or else the first row that is stray.

    With `alone`, the text has no whole case, so any bare numbers are taken for a broken one.
    """
    stray = None
    for sign in _SIGN.finditer(table.shapes, start, end):
        row = sign.start()
        before = _numbers_before(table, row, start)
        if _is_broken_case(table, row, before, end):
            return _breakage(table, before[0] if before else row, row, end)
        if stray is None and _is_data(table, row) and not _is_answer_list(table, row, before):
            stray = row
    if alone and (first := _first_bare_row(table, start, end, stray)) is not None:
        return Breakage(_diagnosis(table, first, end), range(first, end))
    return stray


def broken_end(table: Table, row: int, end: int) -> int:
    """Where a broken case that reaches `row` ends.

    It also takes the turns that follow within two rows, which is too near for another case.
    """
    while more := _MORE_TURNS.match(table.shapes, row, end):
        row = more.end()
    return row


def _breakage(table: Table, near: int, sign: int, end: int) -> Breakage:
    """The error and the rows of the broken case that `sign`, an apple or a turn, belongs to.

    The rows start at `near` or after a blank line. They end with the last turn, or at a blank
    line that comes before any turn.
    """
    start = sign
    while start > near and not (table.blank_before(start) and not table.blank_before(start + 1)):
        start -= 1
    stop = sign + 1
    while stop < end and table.shapes[stop - 1] not in (TURN, COMMAND):
        if table.blank_before(stop) and not table.blank_before(stop - 1):
            break
        stop += 1
    return Breakage(_diagnosis(table, near, end), range(start, broken_end(table, stop, end)))


def stray_warning(table: Table, row: int) -> Message:
    return located(msg("inputs.stray", text=excerpt(table, row)), table.name, table.lines[row])


def excerpt(table: Table, row: int) -> str:
    text = table.text(row).strip()
    return text if len(text) <= _EXCERPT else text[: _EXCERPT - 3] + "..."


def fault(table: Table, row: int, problem: Message) -> InputError:
    return InputError(problem, table.name, table.lines[min(row, len(table.lines) - 1)])


def missing_turn(
    table: Table, count_row: int, declared: int, found: Sequence[int], shape: str
) -> InputError:
    """Why there are fewer turns than declared, judged by what stands where the next should."""
    if declared < 0:
        return fault(table, count_row, msg("inputs.negative_count", count=declared))
    row = (found[-1] if found else count_row) + 1
    while not found and table.shape(row) == PAIR and shape == COMMAND:
        row += 1
    if _is_attempt(table, row):
        is_single = table.shapes[row] in SINGLE
        opens_case = is_single and table.shape(row + 1) in SINGLE and table.shape(row + 2) != shape
        too_early = is_single and found and table.values[row] <= table.values[found[-1]].time
        if is_single and shape == TURN and table.contexts[row].bare:
            if not (too_early or opens_case) or table.shape(row + 1) == TURN:
                return fault(table, row, msg("inputs.no_letter", time=table.values[row]))
        elif not table.contexts[row].label:
            key = "inputs.not_a_turn" if shape == TURN else "inputs.not_a_command"
            return fault(table, row, msg(key, text=excerpt(table, row)))
    key = "inputs.too_few_turns" if shape == TURN else "inputs.too_few_commands"
    return fault(table, count_row, msg(key, declared=declared, found=len(found)))


def _is_attempt(table: Table, row: int) -> bool:
    """Whether the row looks meant to carry on from the one before it."""
    if row >= len(table.lines) or (table.blank_before(row) and not table.blank_before(row - 1)):
        return False
    return table.shapes[row] != TEXT or table.values[row].lstrip("#/>*- ")[:1].isdigit()


def _numbers_before(table: Table, row: int, start: int) -> list[int]:
    """The rows of numbers among the eight above, up to a turn or two lines of text in a row."""
    rows: list[int] = []
    for earlier in range(row - 1, max(start, row - 8) - 1, -1):
        shape = table.shapes[earlier]
        if shape in (TURN, COMMAND) or (shape == TEXT and table.shape(earlier - 1) == TEXT):
            break
        if shape != TEXT:
            rows.append(earlier)
    return rows[::-1]


def _is_broken_case(table: Table, row: int, before: list[int], end: int) -> bool:
    """Whether the row and the numbers `before` it look like the start of a case."""
    shape, context = table.shapes[row], table.contexts[row]
    if shape in (TURN, COMMAND):
        meant = [
            one for one in before if not table.contexts[one].loose or table.shapes[one] == GROUP
        ]
        count = sum(len(table.numbers(one)) for one in meant)
        return not context.loose and count >= (2 if context.bare else 3)
    if shape == GROUP:
        return len(table.values[row]) >= 5 and bool(_TURN_IN_WORDS.search(context.note))
    if context.label or not before or table.contexts[before[-1]].label:
        return False
    previous = table.shapes[before[-1]]
    if shape == ZERO:
        # N, no apples, a count of turns, and no turns.
        follows = row + 1 < end and table.shapes[row + 1] in SINGLE and _alike(table, row, row + 1)
        return (
            follows and previous in SINGLE and before[-1] == row - 1 and table.values[row - 1] > 0
        )
    if previous == GROUP:
        return len(table.values[before[-1]]) == 3
    if previous not in SINGLE or len(before) < 2 or table.shapes[before[-2]] not in SINGLE:
        return False
    return not table.contexts[before[-2]].loose and not _is_answer_list(table, row, before)


def _alike(table: Table, row: int, other: int) -> bool:
    """Whether the other row has no more words on it than this one."""
    context = table.contexts[other]
    return context.bare or bool(table.contexts[row].note and not context.label)


def _is_data(table: Table, row: int) -> bool:
    """False for numbers that are only part of a remark."""
    shape, context = table.shapes[row], table.contexts[row]
    if shape in (TURN, COMMAND):
        return not context.loose
    if shape == ZERO:
        return False
    if not context.label:
        return True
    from snake_debug.snake.cases.reading.remarks import names_answer, names_input

    return names_input(context.label) and not names_answer(context.label)


def _is_answer_list(table: Table, row: int, before: list[int]) -> bool:
    """Whether this is a line such as `#1 9`, and not an apple in a comment."""
    in_comment = any(table.shapes[one] != PAIR and table.contexts[one].commented for one in before)
    return table.shapes[row] == PAIR and table.contexts[row].commented and not in_comment


def _first_bare_row(table: Table, start: int, end: int, stray: int | None) -> int | None:
    if stray is not None and table.shapes[stray] in (TURN, COMMAND):
        return (_numbers_before(table, stray, start) or [stray])[0]
    for run in _DATA.finditer(table.shapes, start, end):
        alone = run.span() == (start, end)
        if table.contexts[run.start()].bare and (alone or run.end() - run.start() > 1):
            return run.start()
    return None


def _diagnosis(table: Table, near: int, end: int) -> InputError:
    """Reads the case that begins at or just after `near` in order, up to its first fault."""
    rows = [row for row in range(near, min(end, near + 20)) if table.shapes[row] != TEXT]
    # How many lone numbers come first. The last two of them should be N and K.
    singles = next((i for i, row in enumerate(rows) if table.shapes[row] not in SINGLE), len(rows))
    shape = table.shapes[rows[singles]] if singles < len(rows) else TEXT
    later = _SIGN_OF_DIALECT.search(table.shapes, near, end)
    dialect = later[0] if later else None
    if shape == GROUP and (
        singles < 2 or dialect == COMMAND or len(table.values[rows[singles]]) > 3
    ):
        first = rows[singles]
        if len(table.values[first]) == 3 and dialect != TURN:
            return _after_counts(table, first, table.values[first][1], COMMAND, end)
        if singles < 2:
            return _miscount(table, first)
    if dialect == COMMAND and singles < 3:
        first = next((row for row in rows if not table.contexts[row].label), rows[0])
        return fault(table, first, msg("inputs.no_codetree_head"))
    if shape in (PAIR, GROUP):
        # The first apple may have lost a number, and so look like K.
        pairs = table.shapes.count(PAIR, near, later.start() if later else end)
        first = singles - 2
        if first > 0 and table.values[rows[first]] == pairs + 1:
            first -= 1
    else:
        zeros = [i for i in range(1, singles) if table.shapes[rows[i]] == ZERO]
        plain = [i for i in range(singles) if not table.contexts[rows[i]].label]
        if zeros:
            # With no apple in sight, the first 0 is K.
            first = zeros[0] - 1
        elif plain and singles - plain[0] > 1:
            first = plain[0]
        else:
            first = -1
    if first < 0:
        return fault(table, rows[singles - 1 if singles else 0], msg("inputs.no_head"))
    count_row = rows[first + 1]
    return _after_counts(table, count_row, table.values[count_row], TURN, end)


def _miscount(table: Table, row: int) -> InputError:
    numbers = table.values[row]
    if len(numbers) > 3 and _TURN_IN_WORDS.search(table.contexts[row].note):
        text = f"{numbers[-1]}{table.contexts[row].note}"[:_EXCERPT].split()[:2]
        return fault(table, row, msg("inputs.not_a_turn", text=" ".join(text)))
    problem = msg(
        "inputs.miscount", apples=numbers[1], needed=2 * numbers[1] + 3, found=len(numbers)
    )
    return fault(table, row, problem)


def _after_counts(table: Table, count_row: int, declared: int, shape: str, end: int) -> InputError:
    """The first fault after the count of apples. `shape` is TURN or COMMAND, by the dialect."""
    if declared < 0:
        return fault(table, count_row, msg("inputs.negative_count", count=declared))
    row = _next_data(table, count_row, end)
    found = 0
    while table.shape(row) == PAIR and found < declared:
        row = _next_data(table, row, end)
        found += 1
    if found < declared:
        counts_turns = table.shape(row) in SINGLE and table.shape(row + 1) not in PAIR + SINGLE
        if _is_attempt(table, row) and not counts_turns and table.shapes[row] != shape:
            return fault(table, row, msg("inputs.not_an_apple", text=excerpt(table, row)))
        return fault(table, count_row, msg("inputs.too_few_apples", declared=declared, found=found))
    if table.shape(row) == PAIR:
        return fault(table, row, msg("inputs.extra_apple", declared=declared))
    if shape == COMMAND:
        return missing_turn(table, count_row, table.values[count_row][2], [], shape)
    if table.shape(row) not in SINGLE:
        at = row if _is_attempt(table, row) else row - 1
        return fault(table, at, msg("inputs.no_turn_count"))
    if table.shape(_next_data(table, row, end)) == TURN or table.values[row] == 0:
        # The apples and turns match their counts, so the fault is in N.
        return fault(table, count_row, msg("inputs.no_head"))
    return missing_turn(table, row, table.values[row], [], shape)


def _next_data(table: Table, row: int, end: int) -> int:
    """The next row, or the one after it if this is only a remark."""
    remark = table.shape(row + 1) == TEXT and not _is_attempt(table, row + 1)
    return row + 2 if remark and row + 2 < end and table.shape(row + 2) != TEXT else row + 1
