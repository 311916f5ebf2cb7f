"""Every small edit of a program that mends a mistake which people make, in any language."""

from __future__ import annotations

from collections.abc import Sequence

from snake_debug.investigation.repair.edits import (
    bounds,
    collisions,
    conditions,
    last_turn,
    missing,
    names,
    numbers,
    statements,
    steps,
    swaps,
    tail_first,
)
from snake_debug.investigation.repair.edits.game_facts import EditGenerator, GameFacts
from snake_debug.investigation.repair.edits.repeats import repeated
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.facts import Trap
from snake_debug.programs.syntax.editing.source import Source

GENERATORS: Sequence[EditGenerator] = (
    numbers.comparisons,
    numbers.constants,
    numbers.arithmetic,
    numbers.offsets,
    numbers.wraps,
    numbers.elapsed_times,
    names.names,
    names.names_for_numbers,
    names.attributes,
    names.cells,
    swaps.indices,
    swaps.letters,
    swaps.words,
    swaps.direction_tables,
    swaps.queue_ends,
    bounds.small_bounds,
    last_turn.running_on,
    conditions.logic,
    conditions.branches,
    conditions.exits,
    conditions.guards,
    conditions.guarded_blocks,
    collisions.missing_clauses,
    collisions.missing_branches,
    collisions.walls_first,
    tail_first.freed_before_the_test,
    tail_first.tested_after_the_tail,
    tail_first.exempted_tail,
    statements.deletions,
    statements.moves,
    statements.idle_statements,
    missing.start_cell,
    missing.unstamped_start,
    missing.unmarked_pushes,
    missing.eaten_apple,
    missing.freed_tail,
    missing.moving_tail,
    steps.forgotten_steps,
    steps.uncopied_steps,
    steps.endings,
)
LATE_GENERATORS: Sequence[EditGenerator] = (
    last_turn.one_more_read,
    last_turn.read_or_made_up,
    missing.remembered_tail,
)
"""Among edits of equal cost, theirs come after those of the language's traps."""


def all_edits(source: Source, traps: Sequence[Trap]) -> list[Edit]:
    """Cheapest first. Several may make the same change, and an edited text need not compile."""
    facts = GameFacts(source)
    # What a program does to files is no part of its logic, and must not be done to other files.
    words = source.phrases.outside_world
    outside = [node for node in source.all("name") if node.text in words]
    outside += [call for call in source.all("call") if call.text.partition("(")[0] in words]
    guarded = set(map(source.statement, outside))
    edits = [
        edit
        for generate in (*GENERATORS, *traps, *LATE_GENERATORS)
        for edit in generate(source, facts)
        if _changes(source, edit)
        and source.statement(edit.node) not in guarded
        and source.is_in_scope(edit)
    ]
    edits += list(repeated(source, edits))
    return sorted(edits, key=lambda edit: edit.cost)


def _changes(source: Source, edit: Edit) -> bool:
    return any(source.text[start:end] != text for start, end, text in edit.splices)
