"""Where a case could be read another way, says which way was taken.

The counts of apples and turns confirm every part of a case but N. So a case that has lost a line
may take an unrelated number above it for N, such as the 1 of `Example 1`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from snake_debug.messages import Message, msg
from snake_debug.snake.cases.reading.faults import excerpt
from snake_debug.snake.cases.reading.matching import FoundCase
from snake_debug.snake.cases.reading.rows import GROUP, PAIR, PLAIN, SINGLE, TEXT
from snake_debug.snake.cases.reading.table import Table


def doubts(table: Table, match: FoundCase) -> Iterator[tuple[int, Message]]:
    """Each with the row that it is about."""
    head = match.head
    if head.dialect == "codetree" and not (head.apples or head.turn_count):
        yield head.start, msg("inputs.either_dialect", size=head.size)
    elif _size_is_doubtful(table, head.start, head.count_row):
        text = excerpt(table, head.start)
        yield head.start, msg("inputs.doubtful_size", size=head.size, text=text)


def _size_is_doubtful(table: Table, row: int, count_row: int) -> bool:
    """Whether `row`, which was read as N, may be something else. K is on `count_row`."""
    context = table.contexts[row]
    of_count = table.contexts[count_row]
    has_number_above = table.shape(row - 1) in SINGLE
    above = table.contexts[row - 1] if has_number_above else PLAIN
    if table.shapes[row] == PAIR:
        # It may be the first apple, with N above it.
        if has_number_above:
            return not above.loose
        return row > 0 and table.text(row - 1).strip("#/>* ")[:1].isdigit()
    if table.shapes[row] == GROUP:
        label = context.label or above.label
        return bool(label and re.search(r"\b\d+[a-z]\s+$", label[-12:]))
    stands_apart = table.blank_before(count_row) and not table.blank_before(count_row + 1)
    if stands_apart and table.shape(row - 1) != TEXT and not table.blank_before(row):
        # It touches the case above and a blank line follows, so it may be that case's answer.
        return True
    if above.bare and context.bare and of_count.bare and count_row == row + 1:
        return False
    from snake_debug.snake.cases.reading import remarks

    if remarks.names_size(context.label):
        return False
    if remarks.introduces_size(of_count.label) and of_count.label != context.label:
        return True
    if remarks.introduces_size(above.label) and not above.loose and context.bare:
        return True
    for between in table.values[row + 1 : count_row]:
        if remarks.names_input(between) or remarks.names_answer(between):
            return True
        if re.match(r"\W{0,9}\d", between):
            return True
    if context.label:
        quoted = context.label.rstrip()[-1] in "\"'`"
        vouched = quoted or remarks.names_input(context.label) or context.label == of_count.label
        return context.loose or not vouched
    if context.heading:
        return not of_count.heading
    if context.note and above.note:
        return not remarks.names_answer(above.note)
    # As in `3 apples follow`, between N and K.
    repeats_count = table.values[row] == table.values[count_row] and of_count.bare
    return bool(context.note) and repeats_count and has_number_above
