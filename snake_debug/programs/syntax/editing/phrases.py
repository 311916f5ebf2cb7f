"""How a language writes the few things that edits add, and what its library calls them."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from snake_debug.programs.syntax.edit import EditKind


class QueueEnd(NamedTuple):
    """In each, `{}` stands for the queue."""

    peek: str
    pop: str
    needs: str = ""
    """A word without which the program has no such queue."""


class Phrases(NamedTuple):
    comment: str
    """What begins a comment that runs to the end of its line."""
    readers: Collection[str]
    """Names that show that a statement reads the input."""
    printers: Collection[str]
    printing: str
    """Prints the number `{}`."""
    exiting: str
    outside_world: Collection[str]
    """Names that reach files, streams or processes. A statement with one is never edited."""
    pushes: Mapping[str, Sequence[QueueEnd]]
    """For each method that adds to a collection, the ways to reach its oldest item."""
    pops: Collection[str]
    other_ends: Mapping[str, Sequence[str]]
    """From the start of a call or a field to those that use the collection's other end."""
    removals: Mapping[str, Sequence[str]]
    """From a test of membership to what removes the item `{1}` from the collection `{0}`."""
    membership: Sequence[tuple[str, str]]
    """Tests that `{1}` is in `{0}`, each with its opposite."""
    lengths: Sequence[str]
    """Of the collection `{}`."""
    is_filled: str
    """Tests that the collection `{}` holds something."""
    mends: Mapping[str, Collection[EditKind]] = {}
    """From a pattern in a crash's words to the kinds of edit that often mend it."""
    lacks: Mapping[str, str] = {}
    """From a pattern in a collection's type to one for the methods that it does not have."""
    operators: Mapping[str, str] = {}
    """Other spellings of `&&`, `||` and `!`."""
    true: str = "true"
    false: str = "false"
    inside: str = "{0} <= {1} && {1} {2} {3}"
    """Tests that `{1}` is from `{0}` up to `{3}`, by the operator `{2}`."""
    pairs: Sequence[str] = ()
    """Ways to write a cell, for a program that shows none."""
    unpacking: str = ""
    """Names the two parts `{0}` and `{1}` of the value `{2}`."""
    last_turns: Sequence[str] = ()
    """Each adds the time `{1}` and the letter `{2}` to turns `{0}` that one expression has read."""
    else_if: str = "else if"
    pops_give_items: bool = True
    has_negative_remainders: bool = True
