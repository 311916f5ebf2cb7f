"""The values that the engine plays by. A dialect, a slip and the console game each set some."""

from __future__ import annotations

from typing import Literal, NamedTuple

from snake_debug.snake.game.puzzle import Dialect

Cap = int | Literal["n*n", "n*n+1"]
"""A second, or a formula for it."""


class Rules(NamedTuple):
    """Every way in which one game of Snake can differ from another, as an immutable value.

    The defaults are Baekjoon's. Codetree, the console game and each slip replace a few fields,
    and the engine reads only these, never a slip's name. `slips/catalogue.py` says which slip
    sets which field.
    """

    # The body
    tail_first: bool = False
    """The tail leaves before the head is tested, so the head may enter its cell."""
    body_is_deadly: bool = True
    start_is_marked: bool = True
    """A cell that is not marked is part of the snake, but is not deadly."""
    apple_cell_is_marked: bool = True
    tail_erases_head: bool = False
    """Freeing the tail's cell also unmarks a head that has just entered it."""
    frees_neck: bool = False
    """A move frees the cell that the head has just left, in place of the tail's."""
    tail_search: str | None = None
    """When set, the next tail is the old one's first marked neighbour in this order, as "ESWN"."""
    grows: bool = True
    start_length: int = 1

    # The apples
    apples_stay: bool = False
    apples_last_until_tail: bool = False
    """An eaten apple can be eaten again until the tail leaves its cell."""
    apple_offset: int = 0
    """Added to the row and the column of every apple."""
    apples_transposed: bool = False
    food_seed: int | None = None
    """When set, one food at a time appears on a free cell."""

    # The walls
    wall_offset: int = 0
    """How far the south and east walls are moved outwards."""
    walls_wrap: bool = False
    negative_wraps: bool = False
    """A row or column from -N to -1 counts from the far side, as a negative index does."""

    # The turns
    axes_swapped: bool = False
    """Moves are mirrored in the diagonal, so the snake starts southwards."""
    sides_swapped: bool = False
    every_turn: Literal["L", "D"] | None = None
    turns_are_absolute: bool = False
    """L is west and D is south."""
    turn_delay: int = 0
    times_are_durations: bool = False
    sorted_as_text: Literal["stuck", "late"] | None = None
    """When set, what becomes of a turn whose second has passed by the time that it is next."""
    turns_applied: int | None = None
    """When set, only so many of the first turns happen."""
    apple_skips_turn: bool = False
    turn_before_start: Literal["taken", "missed"] = "taken"
    """What becomes of a turn that `turn_delay` moves to second 0 or earlier."""
    missed_turn_blocks: bool = False
    """A missed turn stays at the front of the queue, so no later turn happens."""

    # The clock
    stops_after_turns: bool = False
    time_cap: Cap | None = None
    last_leg_cap: Cap | None = None
    """A cap on the run after the last turn only."""
    collision_ends_leg: bool = False
    """While a turn is left, a move that collides is not made, and that turn comes at once."""
    counts_fatal_second: bool = True
    answer_offset: int = 0


JUDGE_RULES: dict[Dialect, Rules] = {
    "baekjoon": Rules(),
    "codetree": Rules(tail_first=True, stops_after_turns=True),
}


def classic_rules(seed: int) -> Rules:
    """The console game, which is steered by Codetree commands."""
    return JUDGE_RULES["codetree"]._replace(start_length=4, food_seed=seed)
