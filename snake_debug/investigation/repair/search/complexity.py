"""Which of several edits that pass a mentor would make."""

from __future__ import annotations

from snake_debug.programs.syntax.edit import Chain

_PER_EDIT = 2  # One edit is easier to understand than two small ones.


def complexity(chain: Chain) -> float:
    """How much the user has to understand and to type, less for an edit at the traced cause."""
    return sum(_PER_EDIT + min(edit.cost, edit.clued_cost) + edit.size for edit in chain)
