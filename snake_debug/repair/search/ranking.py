"""Orders a program's edits by how well they fit what is known about its failure."""

from __future__ import annotations

import ast
from collections.abc import Mapping

from snake_debug.languages.python.edits import all_edits
from snake_debug.languages.python.edits.source import Source, last_line
from snake_debug.repair.search.clues import Clues
from snake_debug.syntax.edit import Edit

_KIND_BONUS, _LINE_BONUS, _NAME_BONUS, _UNREACHED = 1.2, 1.0, 0.4, 3.0


def ranked_edits(source: Source, clues: Clues, experience: Mapping[int, float]) -> list[Edit]:
    """Likeliest first, with the clues and each edit's record counted into their ranks."""
    by_statement = {
        statement: _statement_cost(source, statement, clues) for statement in source.all(ast.stmt)
    }

    def ranked(edit: Edit) -> Edit:
        here = by_statement[source.statement(edit.node)]
        if len(edit.splices) > 1 or isinstance(edit.node, ast.stmt):
            # It may act beside its statement, or in several places, so it can still be reached.
            here = min(here, _UNREACHED / 3)
        origin = source.start(edit.node)
        changes = [(start - origin, end - origin, text) for start, end, text in edit.splices]
        identity = hash((source.lines[edit.node.lineno - 1], edit.node.col_offset, *changes))
        cost = edit.cost + here + experience.get(identity, 0)
        cost -= _KIND_BONUS * (edit.kind in clues.kinds)
        return edit._replace(rank=cost, identity=identity)

    return sorted(map(ranked, all_edits(source)), key=lambda edit: edit.rank)


def _statement_cost(source: Source, statement: ast.stmt, clues: Clues) -> float:
    header = getattr(statement, "test", None) or getattr(statement, "iter", statement)
    lines = set(range(statement.lineno, last_line(header) + 1))
    if clues.executed is not None and not lines & clues.executed:
        return _UNREACHED
    names = {node.id for node in ast.walk(header) if isinstance(node, ast.Name)}
    return -_LINE_BONUS * bool(lines & clues.lines) - _NAME_BONUS * bool(names & clues.names)
