"""Every small edit of a program that mends a mistake which people make."""

from __future__ import annotations

import ast

from snake_debug.languages.python.edits import (
    bounds,
    collisions,
    conditions,
    conversions,
    last_turn,
    missing,
    names,
    numbers,
    statements,
    steps,
    swaps,
)
from snake_debug.languages.python.edits.repeats import repeated
from snake_debug.languages.python.edits.source import Script
from snake_debug.languages.python.edits.usage import Usage
from snake_debug.syntax.edit import Edit, EditKind
from snake_debug.syntax.tree import Tree

_GENERATORS = (
    numbers.comparisons,
    numbers.constants,
    numbers.arithmetic,
    numbers.offsets,
    numbers.elapsed_times,
    names.names,
    names.names_for_numbers,
    names.attributes,
    names.cells,
    swaps.indices,
    swaps.letters,
    swaps.direction_tables,
    swaps.queue_ends,
    conversions.wraps,
    conversions.numbers_and_text,
    conversions.whole_lines,
    conversions.slices,
    conversions.idle_statements,
    conversions.tuples_and_lists,
    conversions.shared_rows,
    conversions.missing_globals,
    bounds.small_bounds,
    bounds.recursion_limit,
    last_turn.running_on,
    conditions.logic,
    conditions.exits,
    conditions.guards,
    collisions.missing_clauses,
    collisions.missing_branches,
    statements.deletions,
    statements.moves,
    missing.start_cell,
    missing.eaten_apple,
    missing.freed_tail,
    missing.moving_tail,
    missing.remembered_tail,
    steps.forgotten_steps,
    steps.endings,
)
_MENDS: dict[str, set[EditKind]] = {
    "IndexError": {"guard", "wrap", "boundary", "bound", "run_on", "test_order"},
    "KeyError": {"guard", "text"},
    "TypeError": {"text", "tuple", "nesting", "float"},
    "NameError": {"name"},
    "UnboundLocalError": {"global"},
    "RecursionError": {"recursion"},
}
_OUTSIDE_WORLD = {"open", "os", "shutil", "subprocess", "pathlib", "Path", "socket", "eval", "exec"}


def parse(text: str) -> Tree:
    return _PythonTree(text)


class _PythonTree(Script):
    def edits(self) -> list[Edit]:
        usage = Usage(self)
        # What a program does to files is no part of its logic, and must not be done to other files.
        guarded = {self.statement(node) for node in self.all(ast.Name) if node.id in _OUTSIDE_WORLD}
        edits = [
            edit
            for generate in _GENERATORS
            for edit in generate(self, usage)
            if self.statement(edit.node.native) not in guarded
        ]
        edits += list(repeated(self, edits))
        distinct: dict[object, Edit] = {}
        for edit in sorted(edits, key=lambda edit: edit.cost):
            distinct.setdefault(frozenset(edit.splices), edit)
        return list(distinct.values())

    def has_game(self) -> bool:
        return bool(Usage(self).playing(ast.stmt))

    def kinds_mending(self, crash: str) -> set[EditKind]:
        return {kind for error, kinds in _MENDS.items() if f"{error}:" in crash for kind in kinds}
