"""Finds cases by their structure: a run of turns, and before it numbers whose counts add up.

Only exact matches are found here. `faults` accounts for whatever is left over.

The patterns run over `Table.shapes`, which has one letter for each row:

    n  a number other than 0    p  two numbers      T  a turn, `3 D`       t  any other text
    z  the number 0             g  three or more    C  a command, `R 2`

So a Baekjoon case with two apples and one turn is `nnppnT`, and a Codetree case is `gppC`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from snake_debug.snake.cases.reading.rows import COMMAND, GROUP, PAIR, SINGLE, TEXT, TURN
from snake_debug.snake.cases.reading.table import Table
from snake_debug.snake.game.puzzle import Cell, Dialect, Puzzle

_STRETCH = re.compile(r"[nzpg][nzpgt]*")
# These two are matched backwards, from the first turn: its count, the apples, their count and N.
_BAEKJOON_HEAD = re.compile(r"t*([nz])([pt]*)([nz])t*([nz])")
_CODETREE_HEAD = re.compile(r"([pt]*)g")
_TURNLESS = re.compile(r"nt?(?:zt?|nt?p[pt]*)z|gp*")
_TURNS = {TURN: re.compile(r"[Tt]*T"), COMMAND: re.compile(r"[Ct]*C")}
_BOARD_DUMP = re.compile(r"g{3,}")
_MOST_NUMBERS_BEFORE = 4


class Head(NamedTuple):
    """All of a case but its turns, with the row that each part came from."""

    dialect: Dialect
    size: int
    apples: tuple[Cell, ...]
    turn_count: int
    start: int
    count_row: int
    apple_rows: Sequence[int]
    turn_count_row: int


class FoundCase(NamedTuple):
    head: Head
    puzzle: Puzzle
    turn_rows: Sequence[int]
    surplus_rows: Sequence[int]
    """Turns past the declared count."""
    end: int


def matches(table: Table) -> Iterator[FoundCase]:
    """In the text's order. A case whose turns run out comes with those that it has."""
    _hide_board_dumps(table)
    shapes = table.shapes
    at = 0
    may_lack_commands = TURN not in shapes
    while stretch := _STRETCH.search(shapes, at):
        start, at = stretch.span()
        head = _head(table, start, at) if at < len(shapes) else None
        unclaimed_end = head.start if head else at
        if unclaimed_end > start:
            yield from _turnless(table, start, unclaimed_end, may_lack_commands)
        if head:
            match = _with_turns(table, head, at)
            at = match.end
            yield match


def _hide_board_dumps(table: Table) -> None:
    """A printed board of 0, 1 and 2 is a remark, though a row of it may look like a case."""
    shapes = bytearray(table.shapes, "ascii")
    for run in _BOARD_DUMP.finditer(table.shapes):
        rows = table.values[run.start() : run.end()]
        width = len(rows[0])
        if len(rows) % width == 0 and all(len(row) == width and max(row) <= 2 for row in rows):
            shapes[run.start() : run.end()] = TEXT.encode() * len(rows)
            table.values[run.start() : run.end()] = ["..."] * len(rows)
    table.shapes = shapes.decode("ascii")


def _head(table: Table, start: int, end: int) -> Head | None:
    if table.shapes[end] == TURN:
        head = _baekjoon_head(table, start, end) or _reflowed_head(table, start, end, "baekjoon")
    else:
        head = _codetree_head(table, start, end) or _reflowed_head(table, start, end, "codetree")
    if head and (label := table.contexts[head.start].label):
        from snake_debug.snake.cases.reading.remarks import names_answer

        if names_answer(label) and table.shapes[head.start] in SINGLE:
            return None
    return head


def _baekjoon_head(table: Table, start: int, end: int) -> Head | None:
    found = _BAEKJOON_HEAD.match(table.shapes[start:end][::-1])
    if not found:
        return None
    last, count_row, first = (end - found.end(group) for group in (1, 3, 4))
    rows = _rows_of(table, PAIR, count_row + 1, last)
    values = table.values
    if len(rows) != values[count_row]:
        return None
    apples = tuple([values[row] for row in rows])
    return Head("baekjoon", values[first], apples, values[last], first, count_row, rows, last)


def _codetree_head(table: Table, start: int, end: int) -> Head | None:
    found = _CODETREE_HEAD.match(table.shapes[start:end][::-1])
    if not found:
        return None
    first = end - found.end()
    values = table.values
    rows = _rows_of(table, PAIR, first + 1, end)
    if len(values[first]) != 3 or len(rows) != values[first][1]:
        return None
    size, _, commands = values[first]
    apples = tuple([values[row] for row in rows])
    return Head("codetree", size, apples, commands, first, first, rows, first)


def _reflowed_head(table: Table, start: int, end: int, dialect: Dialect) -> Head | None:
    """A head whose numbers are right but whose line breaks are not the judge's."""
    shapes = table.shapes
    end = start + len(shapes[start:end].rstrip(TEXT))
    if shapes[end - 1] == GROUP and (head := _flat_head(table, range(end - 1, end), dialect)):
        return head
    # Before it may stand labelled numbers and one more, such as the answer of the case before.
    first = max(start, shapes.rfind(TEXT, start, end) + 1)
    last = first
    bare = 0
    while last < min(end - 1, first + _MOST_NUMBERS_BEFORE) and shapes[last] in SINGLE:
        if not (table.contexts[last].label or table.contexts[last].note):
            bare += 1
        if bare > 1:
            break
        last += 1
    heads = (_flat_head(table, range(row, end), dialect) for row in range(last, first - 1, -1))
    return next(filter(None, heads), None)


def _flat_head(table: Table, rows: range, dialect: Dialect) -> Head | None:
    """The head that all the numbers of these rows make, whatever their line breaks."""
    numbers: list[int] = []
    for row in rows:
        numbers += table.numbers(row)
    if len(numbers) < 3 or len(numbers) != 2 * numbers[1] + 3:
        return None
    first_apple, turns_at = (2, -1) if dialect == "baekjoon" else (3, 2)
    wrapped = GROUP in table.shapes[rows.start : rows.stop]
    origins: list[int] = []
    for row in rows:
        # A line of two numbers that is half one apple and half the next is a miscount.
        is_mid_apple = origins and (len(origins) - first_apple) % 2
        if table.shapes[row] == PAIR and is_mid_apple and not wrapped:
            return None
        origins += [row] * len(table.numbers(row))
    end = first_apple + 2 * numbers[1]
    apples = tuple(zip(numbers[first_apple:end:2], numbers[first_apple + 1 : end : 2], strict=True))
    size, turns, apple_rows = numbers[0], numbers[turns_at], origins[first_apple:end:2]
    return Head(dialect, size, apples, turns, rows.start, origins[1], apple_rows, origins[turns_at])


def _with_turns(table: Table, head: Head, start: int) -> FoundCase:
    shape = table.shapes[start]
    run = _TURNS[shape].match(table.shapes, start)
    rows = _rows_of(table, shape, start, run.end() if run else start)
    turn_rows = rows[: head.turn_count] if head.turn_count >= 0 else rows
    last = end = turn_rows[-1] + 1 if turn_rows else start
    while table.shape(end) == shape and not table.contexts[end].label:
        end += 1
    turns = tuple([table.values[row] for row in turn_rows])
    puzzle = Puzzle(head.size, head.apples, turns, head.dialect)
    return FoundCase(head, puzzle, turn_rows, range(last, end), end)


def _turnless(table: Table, start: int, end: int, may_lack_commands: bool) -> Iterator[FoundCase]:
    """Cases with no turn. Any numbers may look like one, so the tests here are stricter."""
    while found := _TURNLESS.search(table.shapes, start, end):
        first, stop = found.span()
        if table.shapes[first] != GROUP:
            head = _baekjoon_head(table, first, stop)
        elif len(table.values[first]) > 3:
            stop = first + 1
            head = _flat_head(table, range(first, stop), "baekjoon")
            if head and not all(0 < at <= head.size for apple in head.apples for at in apple):
                head = None
        else:
            head = _codetree_head(table, first, stop) if may_lack_commands else None
        if head and head.turn_count == 0 and head.size > 0 and _is_meant(table, head):
            yield FoundCase(head, Puzzle(head.size, head.apples, (), head.dialect), (), (), stop)
            start = stop
        else:
            start = first + 1


def _is_meant(table: Table, head: Head) -> bool:
    """False for code such as `n = 6`, `time = 0`, `d = 0`."""
    label = table.contexts[head.count_row].label
    if not (label or table.contexts[head.turn_count_row].label):
        return True
    from snake_debug.snake.cases.reading.remarks import names_apples

    return names_apples(label)


def _rows_of(table: Table, shape: str, start: int, end: int) -> Sequence[int]:
    if table.shapes.count(shape, start, end) == end - start:
        return range(start, end)
    return [row for row in range(start, end) if table.shapes[row] == shape]
