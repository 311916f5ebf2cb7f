"""Positions in a list."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence


def clamp(number: int, low: int, high: int) -> int:
    """`low` wins if `high` is below it, as the last index of an empty list is below 0."""
    return max(low, min(number, high))


def page_top(position: int, count: int, extent: int) -> int:
    """The first of `extent` items to show of `count`, with `position` in the middle half.

    It depends on the position alone, so a second always looks the same however it was reached,
    and it moves in jumps, so most steps redraw little.
    """
    jump = max(extent // 2, 1)
    return max(0, min(position // jump * jump - (extent - jump) // 2, count - extent))


def neighbour_in(numbers: Sequence[int], number: int, step: int) -> int | None:
    """The nearest of the sorted `numbers` after (1) or before (-1) `number`."""
    index = bisect_right(numbers, number) if step > 0 else bisect_left(numbers, number) - 1
    return numbers[index] if 0 <= index < len(numbers) else None
