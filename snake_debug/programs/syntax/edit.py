"""An edit: a few splices of the user's text, with how likely a person is to have needed it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from snake_debug.programs.syntax.grammar import SyntaxNode


class Splice(NamedTuple):
    """Puts `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


class Edit(NamedTuple):
    """One change that a person could make to mend one mistake.

    Its splices do not overlap, and their offsets are into the text of the `Source` that it was
    made for, so it applies to no other text. The edited text need not compile. `rank`, `delay`
    and `identity` are 0 until the search ranks the edit.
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
    rank: float = 0
    """The cost, less what speaks for it in this program and plus what speaks against it."""
    delay: float = 0
    """How much later than its rank it is tried, for being dear to try."""
    identity: int = 0
    """The same for this edit in every version of the program that has not changed its line."""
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
"""Each is an edit of the text that the ones before it leave."""


def edited(text: str, chain: Chain) -> str:
    for edit in chain:
        text = edit.apply(text)
    return text


def shortened(text: str, chain: Chain) -> Iterator[Chain]:
    """Each chain that lacks one edit, or one place of an edit made in several.

    `chain` is of `text`, and so are the results.
    """
    options = [(index, edit.splices) for index, edit in enumerate(chain)]
    for index, edit in enumerate(chain):
        if edit.is_repeated:
            options += [(index, (splice,)) for splice in edit.splices]
    for index, dropped in options:
        shorter = _without(edited(text, chain[:index]), chain[index:], dropped)
        if shorter is not None and (index or shorter):
            yield chain[:index] + shorter


def _without(text: str, chain: Chain, dropped: Sequence[Splice]) -> Chain | None:
    """The chain less these splices of its first edit, or None if a later edit builds on them."""
    first = chain[0]
    # The splices that would take the dropped ones back, in the text that the chain has reached.
    undo = []
    for change in dropped:
        start = change.start + _shift(change, first.splices)
        undo.append(Splice(start, start + len(change.text), text[change.start : change.end]))
    rest = tuple(splice for splice in first.splices if splice not in dropped)
    kept = [first._replace(splices=rest, is_repeated=len(rest) > 1)] if rest else []
    for edit in chain[1:]:
        if any(a.start <= b.end and b.start <= a.end for a in undo for b in edit.splices):
            return None
        kept.append(edit._replace(splices=_carried(edit.splices, undo)))
        undo = list(_carried(undo, edit.splices))
    return tuple(kept)


def _carried(splices: Sequence[Splice], over: Sequence[Splice]) -> tuple[Splice, ...]:
    """The same splices in the text that `over` leaves."""
    shifts = ((change, _shift(change, over)) for change in splices)
    return tuple(Splice(start + by, end + by, text) for (start, end, text), by in shifts)


def _shift(change: Splice, others: Sequence[Splice]) -> int:
    """How far the splices before this one move it."""
    return sum(len(other.text) - (other.end - other.start) for other in others if other < change)
