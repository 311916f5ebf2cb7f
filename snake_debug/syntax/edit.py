"""An edit: a few splices of the user's text, with how likely a person is to have needed it."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.languages.python.edits.source import Located, Source, last_line


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Edit(NamedTuple):
    kind: str
    """The mistake that it mends. `fix.why_<kind>` explains it."""
    cost: float
    """About 1 for the commonest mistakes and 9 for far-fetched ones. Costs add up like bits."""
    splices: tuple[Splice, ...]
    node: Located
    """Where it acts: a run that never gets there cannot be changed by it."""
    motif: str = ""
    """Edits with one motif mend the same mistake, so they are also tried together."""
    is_move: bool = False
    """The first splice takes lines away, and the second puts them back elsewhere."""
    rank: float = 0
    """The cost, less what speaks for it in this program and plus what speaks against it."""
    identity: int = 0
    """The same for this edit in every version of the program that has not changed its line."""

    @property
    def bulk(self) -> float:
        """A little more cost for each place and each character that the user has to change."""
        if self.is_move:
            return 0.5 + 0.1 * self.splices[1].text.count("\n")
        sizes = (abs(len(text) - (end - start)) for start, end, text in self.splices)
        return sum(0.3 + min(0.03 * size, 1) for size in sizes)

    def apply(self, text: str) -> str:
        for start, end, new in sorted(self.splices, reverse=True):
            text = text[:start] + new + text[end:]
        return text


Chain = tuple[Edit, ...]
"""Each is an edit of the text that the ones before it leave."""


class Place(NamedTuple):
    """A gap between the statements of a block."""

    statement: ast.stmt
    after: bool


def splice(source: Source, node: Located, text: str) -> Splice:
    return Splice(source.start(node), source.end(node), text)


def replace(
    source: Source, node: Located, text: str, kind: str, cost: float, motif: str = ""
) -> Edit:
    return Edit(kind, cost, (splice(source, node, text),), node, motif)


def swap(source: Source, first: Located, second: Located) -> tuple[Splice, Splice]:
    return splice(source, first, source.code(second)), splice(source, second, source.code(first))


def operator_splice(source: Source, left: Located, right: Located, text: str) -> Splice:
    """Replaces the operator between two operands, whatever brackets and comments are about it."""
    start = source.end(left)
    gap = re.sub(
        r"#.*", lambda found: " " * len(found[0]), source.text[start : source.start(right)]
    )
    first, last = len(gap) - len(gap.lstrip(") \t\r\n\\")), len(gap.rstrip("( \t\r\n\\"))
    if text[0].isalpha():
        text = " " * (first == 0) + text + " " * (last == len(gap))
    return Splice(start + first, start + last, text)


def insertion(source: Source, place: Place, lines: list[str]) -> Splice:
    indent, newline = source.indent(place.statement), source.newline
    text = "".join((indent + line if line else "") + newline for line in lines)
    line = last_line(place.statement) + 1 if place.after else _first_line(source, place.statement)
    offset = source.line_start(line)
    if offset == len(source.text) and not source.text.endswith(("\n", "\r")):
        text = newline + text.removesuffix(newline)
    return Splice(offset, offset, text)


def removal(source: Source, first: ast.stmt, last: ast.stmt) -> Splice:
    return Splice(source.line_start(first.lineno), source.line_start(last_line(last) + 1), "")


def _first_line(source: Source, statement: ast.stmt) -> int:
    """The comments above a statement belong to it."""
    line = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
    comment = source.indent(statement) + "#"
    while line > 3 and source.lines[line - 2].startswith(comment):
        line -= 1
    return line


def places(source: Source, block: list[ast.stmt]) -> list[Place]:
    if not all(map(source.owns_lines, block)):
        return []
    return [Place(block[0], False), *(Place(statement, True) for statement in block)]


def edited(text: str, chain: Chain) -> str:
    for edit in chain:
        text = edit.apply(text)
    return text


def without(text: str, chain: Chain, index: int) -> Chain | None:
    """The chain of edits of `text` less one of them, or None if a later edit builds on that one."""
    text = edited(text, chain[:index])
    dropped = chain[index].splices
    undo = []
    for change in dropped:
        start = change.start + _shift(change, dropped)
        undo.append(Splice(start, start + len(change.text), text[change.start : change.end]))
    kept = list(chain[:index])
    for edit in chain[index + 1 :]:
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
    return sum(len(other.text) - (other.end - other.start) for other in others if other < change)
