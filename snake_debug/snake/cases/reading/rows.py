"""The rows of a text, each a number, an apple, a turn, some other numbers, or words."""

from __future__ import annotations

from typing import Any, NamedTuple

# One letter a shape, so that a regular expression can search the table's structure.
NUMBER, ZERO, PAIR, GROUP, TURN, COMMAND, LETTER, TEXT = "nzpgTCLt"
SINGLE = NUMBER + ZERO

TOO_LONG = 10**18
"""Stands for every number from here up."""


class Context(NamedTuple):
    """What stands around a row's data on its line."""

    label: str = ""
    note: str = ""
    loose: bool = False
    """Only a space follows the label, as in `Example 2`, so the number may be part of it."""
    heading: bool = False
    """A number written as `1.`, `[1]` or `#1`."""
    commented: bool = False

    @property
    def bare(self) -> bool:
        return not (self.label or self.note or self.heading)


PLAIN = Context()

TableRow = tuple[str, Any, Context]
"""A shape and its value: an int, a tuple of ints, a Turn, or a string."""


def numbers_row(numbers: list[int], context: Context = PLAIN) -> TableRow:
    if len(numbers) == 1:
        shape = NUMBER if numbers[0] else ZERO
        return shape, numbers[0], context
    shape = PAIR if len(numbers) == 2 else GROUP
    return shape, tuple(numbers), context
