"""Which of several edits that pass a mentor would make."""

from __future__ import annotations

from snake_debug.programs.syntax.edit import Chain

_PER_EDIT = 2  # One edit is easier to understand than two small ones.
_RANK_MARGIN = 1  # Clues make an edit seem simpler only where they lower its cost by more.
_SHARE_WORTH = 12  # Mending all that fails would be worth this much typing.


def complexity(chain: Chain) -> float:
    """How much the user has to understand and to type."""
    return sum(_PER_EDIT + min(edit.cost, edit.rank + _RANK_MARGIN) + edit.size for edit in chain)


def partial_complexity(chain: Chain, mended_share: float) -> float:
    return complexity(chain) - _SHARE_WORTH * mended_share
