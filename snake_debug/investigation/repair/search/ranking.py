"""Orders a program's edits by how well they fit what is known about its failure."""

from __future__ import annotations

from collections.abc import Mapping

from snake_debug.investigation.repair.edits import all_edits
from snake_debug.investigation.repair.search.clues import Clues
from snake_debug.investigation.repair.search.edit_runner import EditRunner
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import BODIES, is_binary, names_in

Experience = Mapping[tuple[Splice, ...], float]
"""What an edit did to one version, as a change to its rank in the later ones."""

_KIND_BONUS, _LINE_BONUS, _NAME_BONUS, _UNREACHED = 1.2, 1.0, 0.4, 3.0
_SOON, _LATE = 1.0, 6.0  # The delays of an edit that needs a build of its own.
_EVIDENT = 1.4
# Every program offers several of these, and needs one only where a run has hinted at it.
_LIMITS = ("size", "bound", "narrow", "uninitialised")
# Codetree's game ends with its last command, and in Baekjoon's the tail's cell is deadly.
_OF_THE_OTHER_JUDGE = {"codetree": "run_on", "baekjoon": "tail_first"}


class Ranking:
    """The edits of one source. They are listed once, and ranked anew for each version."""

    def __init__(self, edit_runner: EditRunner) -> None:
        self._source = source = edit_runner.source
        other = _OF_THE_OTHER_JUDGE[edit_runner.judge.dialect]
        offered = all_edits(source, edit_runner.support.traps)
        self._edits = [edit for edit in offered if edit.kind != other]
        self._own_builds = {e.splices for e in self._edits if edit_runner.needs_own_build(e)}
        self._padding = {edit.splices for edit in self._edits if _pads_a_board(edit)}

    def ranked(self, clues: Clues, experience: Experience) -> list[Edit]:
        """In the order to try them, with the clues and each one's record counted into its rank."""
        source = self._source
        costs = {node: self._statement_cost(node, clues) for node in source.statements}

        def ranked(edit: Edit) -> Edit:
            here = costs.get(source.statement(edit.node), 0)
            if len(edit.splices) > 1 or edit.node in costs:
                # It may act beside its statement, or in several places, so it can still be reached.
                here = min(here, _UNREACHED / 3)
            cost = edit.cost + here - _KIND_BONUS * (edit.kind in clues.kinds)
            delay = _build_delay(edit, clues, here) if edit.splices in self._own_builds else 0
            rank = cost + experience.get(edit.splices, 0)
            return edit._replace(clued_cost=cost, rank=rank, delay=delay)

        hacks = self._padding if clues.reads_past_wall else ()
        edits = (ranked(edit) for edit in self._edits if edit.splices not in hacks)
        distinct: dict[object, Edit] = {}
        for edit in sorted(edits, key=lambda edit: edit.rank + edit.delay):
            distinct.setdefault(frozenset(edit.splices), edit)
        return list(distinct.values())

    def _statement_cost(self, statement: SyntaxNode, clues: Clues) -> float:
        source = self._source
        lines = set(range(statement.line, source.line_at(source.header_end(statement) - 1) + 1))
        # A trace has no steps for what is declared outside functions.
        is_step = statement.kind not in ("declaration", "other") or statement.inside("function")
        if is_step and clues.executed is not None and not lines & clues.executed:
            return _UNREACHED
        header = (child for child in statement.children if child.role not in BODIES)
        is_doubted = any(names_in(child) & clues.names for child in header)
        return -_LINE_BONUS * bool(lines & clues.lines) - _NAME_BONUS * is_doubted


def _pads_a_board(edit: Edit) -> bool:
    """Whether it changes the size of a grid that is made to fit the board.

    That hides a look beyond the south and east walls, and is no test of the wall.
    """
    statement = edit.node.inside("simple", "declaration") or edit.node
    is_sized = any(
        node.role in ("size", "dimensions", "element")
        or (is_binary(node, "*") and node.children[0].kind == "list")
        or (node.kind == "call" and node.name == "Array")
        for node in statement.walk()
    )
    is_elsewhere = not all(statement.start <= one.start < statement.end for one in edit.splices)
    return edit.kind == "off_by_one" and (is_sized or (edit.node is statement and is_elsewhere))


def _build_delay(edit: Edit, clues: Clues, statement_cost: float) -> float:
    if edit.kind not in _LIMITS:
        is_table = edit.kind == "directions" and edit.kind in clues.kinds
        return _SOON if is_table or edit.cost < _EVIDENT else _LATE
    is_elsewhere = edit.kind == "size" and clues.lines and statement_cost >= 0
    return _SOON if edit.kind in clues.kinds and not is_elsewhere else _LATE
