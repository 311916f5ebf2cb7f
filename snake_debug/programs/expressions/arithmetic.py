"""Where languages differ in what `-1 % 4`, `7 / 2`, `a[i]` and `c - '0'` mean."""

from __future__ import annotations

from typing import NamedTuple


class Arithmetic(NamedTuple):
    """An expression on a program's variables gives what it would in that program."""

    floors: bool = True
    """Whether `-1 % 4` is 3, and not -1."""
    divides_whole: bool = False
    """Whether `7 / 2` is 3, and not 3.5."""
    wraps_indices: bool = True
    """Whether `a[i]` counts from the end when `i` is negative. `a[-1]`, as typed, always does."""
    has_character_codes: bool = False
    """Whether a character is also a number."""


TYPED_ARITHMETIC = Arithmetic(
    floors=False, divides_whole=True, wraps_indices=False, has_character_codes=True
)
