"""How a language writes the few things that edits add, and what its library calls them."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple


class QueueEnd(NamedTuple):
    """How to look at a queue's oldest item, and to take it out. `{}` stands for the queue."""

    peek: str
    pop: str
    needs: str = ""
    """A word without which the program has no such queue."""


class NewQueue(NamedTuple):
    """How to use a queue that an edit adds. `{0}` stands for the queue and `{1}` for an item."""

    make: str
    """A statement that makes it with one item."""
    push: str
    pop: str


class Phrases(NamedTuple):
    """One language's words and templates, by which an edit is written once for all languages.

    Templates are for `str.format`. Where a language leaves one empty, the edits that need it are
    not offered for that language.
    """

    comment: str
    """What begins a comment that runs to the end of its line."""
    readers: Collection[str]
    """Names that show that a statement reads the input."""
    printers: Collection[str]
    printing: str
    """Prints the number `{}`."""
    exiting: str
    """Ends the program normally."""
    outside_world: Collection[str]
    """Names that reach files, streams or processes. A statement with one is never edited."""
    pushes: Mapping[str, Sequence[QueueEnd]]
    """For each method that adds to a collection, the ways to reach its oldest item."""
    pops: Collection[str]
    """The methods that take an item out."""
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
    mends: Mapping[str, Collection[str]] = {}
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
    """Ways to write the pair of two values, for a program that shows none."""
    unpacking: str = ""
    """Names the two parts `{0}` and `{1}` of the value `{2}`."""
    pair_additions: Sequence[str] = ()
    """Each adds the pair of `{1}` and `{2}` to a collection `{0}` that a comprehension made."""
    each_then_last: str = ""
    """The header of a loop in which `{0}` is `{1}` once for each item of `{2}`, and then `{3}`."""
    choice: str = ""
    """The value `{0}` if `{1}` holds, and else `{2}`."""
    made_up: Mapping[str, str] = {}
    """For a call that reads, what it gives of a line with the number `{0}` and letter `{1}`."""
    equality: tuple[str, str] = ("{0} == {1}", "{0} != {1}")
    """Tests that two cells are the same, and that they are not."""
    new_queue: NewQueue | None = None
    making_pushes: Collection[str] = ()
    """Those of `pushes` that make the item of their arguments."""
    container_makers: Collection[str] = ()
    """Functions that return a new collection."""
    not_numbers: Collection[str] = ()
    """Functions that return no number, so that no edit adds one to the result."""
    exact_arguments: Collection[str] = ()
    """Functions to whose arguments no edit adds one."""
    ordered_arguments: Collection[str] = ()
    """Functions whose arguments no edit swaps."""
    constructor: str | None = None
    """The method that sets up an object, where it has the same name in every class."""
    called_implicitly: str | None = None
    """Matches the name of a function that runs though no code names it."""
    named_constant: str = ""
    """Finds the definition of the constant `{0}`, up to its value."""
    empty_statement: str = ";"
    else_if: str = "else if"
    pops_give_items: bool = True
    """Whether a pop returns the item."""
    has_negative_remainders: bool = True
    """Whether `-1 % 4` is -1, and not 3."""
