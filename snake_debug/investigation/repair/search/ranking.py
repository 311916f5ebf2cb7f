"""Orders a program's edits by how well they fit what is known about its failure."""

from __future__ import annotations

from collections.abc import Mapping

from snake_debug.investigation.repair.edits import all_edits
from snake_debug.investigation.repair.search.clues import Clues
from snake_debug.investigation.repair.search.edit_runner import EditRunner
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import BODIES, names_in

_KIND_BONUS, _LINE_BONUS, _NAME_BONUS, _UNREACHED = 1.2, 1.0, 0.4, 3.0
_SOON, _LATE = 1.0, 6.0  # The delays of an edit that needs a build of its own.
_EVIDENT = 1.4
# Every program offers several of these, and needs one only where a run has hinted at it.
_LIMITS = ("size", "bound", "narrow", "uninitialised")


def ranked_edits(
    source: Source, edit_runner: EditRunner, clues: Clues, experience: Mapping[int, float]
) -> list[Edit]:
    """In the order to try them, with the clues and each edit's record counted into their ranks."""
    costs = {node: _statement_cost(source, node, clues) for node in source.statements}

    def ranked(edit: Edit) -> Edit:
        node = edit.node
        here = costs.get(source.statement(node), 0)
        if len(edit.splices) > 1 or node in costs:
            # It may act beside its statement, or in several places, so it can still be reached.
            here = min(here, _UNREACHED / 3)
        changes = [(start - node.start, end - node.start, new) for start, end, new in edit.splices]
        column = node.start - source.line_start(node.line)
        identity = hash((source.lines[node.line - 1], column, *changes))
        cost = edit.cost + here + experience.get(identity, 0)
        cost -= _KIND_BONUS * (edit.kind in clues.kinds)
        delay = _build_delay(edit, clues, here) if edit_runner.needs_own_build(source, edit) else 0
        return edit._replace(rank=cost, identity=identity, delay=delay)

    offered = all_edits(source, edit_runner.support.traps)
    if edit_runner.judge.dialect == "codetree":
        # Its game ends with the last command, so one more could pass only by accident.
        offered = [edit for edit in offered if edit.kind != "run_on"]
    edits = map(ranked, offered)
    distinct: dict[object, Edit] = {}
    for edit in sorted(edits, key=lambda edit: edit.rank + edit.delay):
        distinct.setdefault(frozenset(edit.splices), edit)
    return list(distinct.values())


def _build_delay(edit: Edit, clues: Clues, statement_cost: float) -> float:
    if edit.kind not in _LIMITS:
        is_table = edit.kind == "directions" and edit.kind in clues.kinds
        return _SOON if is_table or edit.cost < _EVIDENT else _LATE
    is_elsewhere = edit.kind == "size" and clues.lines and statement_cost >= 0
    return _SOON if edit.kind in clues.kinds and not is_elsewhere else _LATE


def _statement_cost(source: Source, statement: SyntaxNode, clues: Clues) -> float:
    lines = set(range(statement.line, source.line_at(source.header_end(statement) - 1) + 1))
    # A trace has no steps for what is declared outside functions.
    is_step = statement.kind not in ("declaration", "other") or statement.inside("function")
    if is_step and clues.executed is not None and not lines & clues.executed:
        return _UNREACHED
    header = (child for child in statement.children if child.role not in BODIES)
    is_doubted = any(names_in(child) & clues.names for child in header)
    return -_LINE_BONUS * bool(lines & clues.lines) - _NAME_BONUS * is_doubted
