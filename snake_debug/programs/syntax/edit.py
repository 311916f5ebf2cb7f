"""An edit: a few splices of the user's text, with how likely a person is to have needed it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import COMPARISONS, is_binary


class Splice(NamedTuple):
    """Puts `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


class Edit(NamedTuple):
    """One change that a person could make to mend one mistake.

    Its splices do not overlap, and their offsets are into the text of the `Source` that it was
    made for, so it applies to no other text. The edited text need not compile. `clued_cost`,
    `rank` and `delay` are 0 until the search ranks the edit.
    """

    kind: str
    """Names the mistake, such as `off_by_one`. The search ranks and explains an edit by it."""
    cost: float
    """About 1 for the commonest mistakes and 9 for far-fetched ones. Costs add up like bits."""
    splices: tuple[Splice, ...]
    node: SyntaxNode
    """Where it acts: a run that never gets there cannot be changed by it."""
    group: str = ""
    """Edits of one group mend the same mistake, so they are also tried together."""
    is_move: bool = False
    """The first splice takes lines away, and the second puts them back elsewhere."""
    is_repeated: bool = False
    """Its splices are one change in several places, not all of which need be wrong."""
    clued_cost: float = 0
    """The cost, less what speaks for it in this failure and plus what speaks against it."""
    rank: float = 0
    """The same, with what it did beside other edits."""
    delay: float = 0
    """How much later than its rank it is tried, for being dear to try."""
    is_table: bool = False
    """Its splices are entries of one table, which a person reads as one change."""

    @property
    def size(self) -> float:
        """A little more cost for each place, and each character, that the user adds or removes."""
        if self.is_move:
            return 0.5 + 0.1 * self.splices[1].text.count("\n")
        if self.is_table:
            return 0.6
        sizes = (abs(len(text) - (end - start)) for start, end, text in self.splices)
        return sum(0.3 + min(0.03 * size, 1) for size in sizes)

    def apply(self, text: str) -> str:
        return spliced(text, self.splices)


def spliced(text: str, splices: Iterable[Splice], offset: int = 0) -> str:
    """`offset` is where this text starts in the one that the splices are of."""
    for start, end, new in sorted(splices, reverse=True):
        text = text[: start - offset] + new + text[end - offset :]
    return text


Chain = tuple[Edit, ...]
"""Edits of one text, no two of which overlap.

So none builds on another or takes it back: together they are the net change, and any can be left
out.
"""


def splices_of(chain: Chain) -> frozenset[Splice]:
    """The same for any two chains that make the same change."""
    return frozenset(splice for edit in chain for splice in edit.splices)


def edited(text: str, chain: Chain) -> str:
    return spliced(text, splices_of(chain))


def can_join(edit: Edit, chain: Chain) -> bool:
    """Two edits of one comparison may not join either: `r - 1 < n` is no way to write `r <= n`."""
    if any(_comparison(edit) is _comparison(other) is not None for other in chain):
        return False
    pairs = ((ours, theirs) for other in chain for theirs in other.splices for ours in edit.splices)
    return not any(a == b or (a.start < b.end and b.start < a.end) for a, b in pairs)


def _comparison(edit: Edit) -> SyntaxNode | None:
    around = (edit.node, edit.node.parent)
    return next((node for node in around if is_binary(node, *COMPARISONS)), None)


def carried(edit: Edit, chain: Chain) -> Edit:
    """An edit that can join the chain, as one of the text that the chain leaves."""
    made = splices_of(chain)

    def moved(splice: Splice) -> Splice:
        by = sum(len(one.text) - (one.end - one.start) for one in made if one < splice)
        return Splice(splice.start + by, splice.end + by, splice.text)

    return edit._replace(splices=tuple(map(moved, edit.splices)))


def shortened(chain: Chain) -> Iterator[Chain]:
    """Each chain that lacks one edit, two that may cancel, or one place of a repeated edit."""
    for left in (len(chain) - 1, len(chain) - 2):
        yield from combinations(chain, left) if left > 0 else ()
    for at, edit in enumerate(chain):
        for dropped in edit.splices if edit.is_repeated else ():
            rest = tuple(splice for splice in edit.splices if splice != dropped)
            fewer = edit._replace(splices=rest, is_repeated=len(rest) > 1)
            yield (*chain[:at], fewer, *chain[at + 1 :])
