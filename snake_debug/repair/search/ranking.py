"""Orders a program's edits by how well they fit what is known about its failure."""

from __future__ import annotations

from collections.abc import Mapping

from snake_debug.repair.search.clues import Clues
from snake_debug.syntax.edit import Edit
from snake_debug.syntax.nodes import Statement
from snake_debug.syntax.tree import Tree

_KIND_BONUS, _LINE_BONUS, _NAME_BONUS, _UNREACHED = 1.2, 1.0, 0.4, 3.0


def ranked_edits(tree: Tree, clues: Clues, experience: Mapping[int, float]) -> list[Edit]:
    """Likeliest first, with the clues and each edit's record counted into their ranks."""
    costs = {statement: _statement_cost(tree, statement, clues) for statement in tree.statements()}

    def ranked(edit: Edit) -> Edit:
        node = edit.node
        here = costs[node if isinstance(node, Statement) else node.statement]
        if len(edit.splices) > 1 or isinstance(node, Statement):
            # It may act beside its statement, or in several places, so it can still be reached.
            here = min(here, _UNREACHED / 3)
        changes = [(start - node.start, end - node.start, new) for start, end, new in edit.splices]
        column = node.start - tree.line_start(node.line)
        identity = hash((tree.lines[node.line - 1], column, *changes))
        cost = edit.cost + here + experience.get(identity, 0)
        cost -= _KIND_BONUS * (edit.kind in clues.kinds)
        return edit._replace(rank=cost, identity=identity)

    return sorted(map(ranked, tree.edits()), key=lambda edit: edit.rank)


def _statement_cost(tree: Tree, statement: Statement, clues: Clues) -> float:
    lines = set(range(statement.line, tree.line_at(statement.header_end - 1) + 1))
    if clues.executed is not None and not lines & clues.executed:
        return _UNREACHED
    is_doubted = bool(statement.names & clues.names)
    return -_LINE_BONUS * bool(lines & clues.lines) - _NAME_BONUS * is_doubted
