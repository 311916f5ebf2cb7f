"""One mistake made in several places: for the row and the column, or in a copied block."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from snake_debug.languages.python.edits.source import Located, Script
from snake_debug.syntax.edit import Edit

_MOST_PLACES = 8
_DEAREST = 6.6


def repeated(source: Script, edits: list[Edit]) -> Iterator[Edit]:
    groups: dict[object, list[Edit]] = defaultdict(list)
    likenesses: dict[tuple[Located, bool], list[object]] = {}
    for edit in edits:
        if edit.group and edit.cost < _DEAREST:
            site = edit.node.native, edit.splices[0].start == edit.splices[0].end
            if site not in likenesses:
                likenesses[site] = list(_likenesses(source, *site))
            for key in likenesses[site]:
                groups[edit.group, key].append(edit)
    for alike in groups.values():
        if 1 < len(alike) <= _MOST_PLACES:
            splices = sorted({change for edit in alike for change in edit.splices})
            if all(a.end <= b.start for a, b in pairwise(splices)):
                cost = sum(edit.cost for edit in alike) / len(alike) + 0.3 + 0.15 * len(alike)
                yield alike[0]._replace(cost=cost, splices=tuple(splices), group="")


def _likenesses(source: Script, node: Located, is_insertion: bool) -> Iterator[object]:
    if isinstance(node, ast.stmt):
        if is_insertion:
            yield "beside", source.code(node)
        else:
            yield "copy", source.code(node)
            yield "branches", _outline(node), source.parent(source.parent(node))
        return
    parent, statement = source.parent(node), source.statement(node)
    side = [child is node for child in ast.iter_child_nodes(parent)].index(True)
    role = type(parent), side, _outline(node)
    yield "statement", statement, role
    yield "statement", statement, source.code(node)
    yield "statement", statement, type(parent)
    if isinstance(parent, ast.Compare):
        yield "bounds", statement, isinstance(parent.ops[0], ast.Lt | ast.LtE) == (side == 0)
    if isinstance(node, ast.Compare):
        yield "bounds", statement, source.code(node.left)
        yield "bounds", statement, source.code(node.comparators[-1])
    # The row's line and the column's line, or the branches of one `if`.
    yield "block", source.parent(statement), _outline(statement), role
    yield "program", source.code(node), role
    yield "program", _outline(statement), role
    if isinstance(parent, ast.expr):
        yield "program", source.code(parent), side
    if isinstance(node, ast.Subscript):
        yield "grid", source.code(node).partition("[")[0]


def _outline(node: ast.AST) -> str:
    """The kinds of the nodes at the top of a tree, without names, numbers or blocks."""
    children = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
    return " ".join(type(part).__name__ for part in (node, *children))
