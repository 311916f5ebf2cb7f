"""One mistake made in several places: for the row and the column, or in a copied block."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    BODIES,
    COMPARISONS,
    holder,
    is_binary,
    is_statement,
    sides,
)

_MOST_PLACES = 8
_DEAREST = 6.6


def repeated(source: Source, edits: list[Edit]) -> Iterator[Edit]:
    groups: dict[object, list[Edit]] = defaultdict(list)
    likenesses: dict[tuple[SyntaxNode, bool], list[object]] = {}
    for edit in edits:
        if edit.group and edit.cost < _DEAREST:
            site = edit.node, edit.splices[0].start == edit.splices[0].end
            if site not in likenesses:
                likenesses[site] = list(_likenesses(source, *site))
            for key in likenesses[site]:
                groups[edit.group, key].append(edit)
    for alike in groups.values():
        if 1 < len(alike) <= _MOST_PLACES:
            splices = sorted({change for edit in alike for change in edit.splices})
            if all(a.end <= b.start for a, b in pairwise(splices)):
                cost = sum(edit.cost for edit in alike) / len(alike) + 0.3 + 0.15 * len(alike)
                yield alike[0]._replace(
                    cost=cost, splices=tuple(splices), group="", is_repeated=True
                )


def _likenesses(source: Source, node: SyntaxNode, is_insertion: bool) -> Iterator[object]:
    if is_statement(node):
        if is_insertion:
            yield "beside", node.text
        else:
            yield "copy", node.text
            yield "branches", _outline(node), source.owner(source.owner(node))
        return
    parent, statement = holder(node), source.statement(node)
    side = node.role or (node.parent or parent).children.index(node)
    role = _shape(parent), side, _outline(node)
    yield "statement", statement, role
    yield "statement", statement, node.text
    yield "statement", statement, _shape(parent)
    if is_binary(parent, *COMPARISONS):
        yield "bounds", statement, parent.operator.startswith("<") == (side == "left")
    if is_binary(node, *COMPARISONS):
        yield from (("bounds", statement, part.text) for part in sides(node))
    # The row's line and the column's line, or the branches of one `if`.
    yield "block", source.owner(statement), _outline(statement), role
    yield "program", node.text, role
    yield "program", _outline(statement), role
    if not is_statement(parent):
        yield "program", parent.text, side
    if node.kind == "subscript":
        yield "grid", node.text.partition("[")[0]


def _shape(node: SyntaxNode) -> str:
    return "comparison" if is_binary(node, *COMPARISONS) else node.kind


def _outline(node: SyntaxNode) -> str:
    """The kinds of the nodes at the top of a tree, without names, numbers or blocks."""
    if node.kind in ("simple", "declaration") and node.children:
        node = node.children[-1]
    return " ".join(_shape(part.bare) for part in (node, *node.children) if part.role not in BODIES)
