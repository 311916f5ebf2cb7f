"""Loops and arrays too short for the longest game."""

from __future__ import annotations

import re
from collections.abc import Iterator

from snake_debug.investigation.repair.edits.game_facts import PAST_THE_END, GameFacts
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    LOOPS,
    ORDERS,
    called,
    condition_of,
    holder,
    integer,
    is_binary,
    is_condition,
    is_literal,
    pair_of,
    quoted,
)

_GRID = re.compile(r"^[^\n]*(\]\s*\[|\[\[\w+\]\s*\*)")
# With the `[]` of a declaration, which would make a list of pairs look like a grid.
_FEW_COLUMNS = re.compile(r"\[\s*[2-4]?\s*\]")


def small_bounds(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for node in source.nodes:
        if (digits := quoted(node)) and digits.isdecimal():
            # A last turn that is written like those of the input.
            longer = node.text.replace(digits, str(PAST_THE_END))
            yield source.replace(node, longer, "bound", 1.5 if len(digits) > 1 else 6)
        if (cost := _bound_cost(facts, node)) is None:
            continue
        # A grid of that many rows would not fit in memory.
        making = _FEW_COLUMNS.sub("", source.statement(node).text)
        makes_grid = not facts.in_main_loop(node) and _GRID.search(making)
        for rank, size in enumerate(
            () if makes_grid else (PAST_THE_END, PAST_THE_END + 100, 100_000)
        ):
            yield source.replace(node, str(size), "bound", cost + rank, f"bound{size}")
        if 0 < (integer(node) or 0) < 102:
            for size in (100, 101, 102):
                yield source.replace(node, str(size), "bound", cost, f"bound{size}")
    for loop in source.all("while", "do", "for"):
        if (test := condition_of(loop)) and not is_literal(test):
            cost = 2.5 if loop in facts.main_loops or loop.kind != "for" else 5
            endless = source.phrases.true
            yield source.replace(test, endless, "loop_end", cost if facts.in_main_loop(loop) else 6)


def _bound_cost(facts: GameFacts, node: SyntaxNode) -> float | None:
    """None for what bounds nothing."""
    value, parent = integer(node), holder(node)
    if value is not None:
        return None if value < 10 else 1.5 if value <= PAST_THE_END else 4
    is_size = is_binary(parent, "*") and parent.children[0].kind == "list"
    is_tested = is_binary(parent, *ORDERS)
    test = parent.parent if parent.parent and parent.parent.kind == "group" else parent
    ends_loop = is_tested and is_condition(test) and holder(parent).kind in LOOPS
    is_limit = is_size or called(parent) == "range" or (ends_loop and node.role == "right")
    if node.kind == "name" and node.role != "name" and _is_made_up_turn(facts, parent):
        return 2 if facts.is_value(node) else None
    if node.kind == "name":
        return 6 if is_limit and facts.is_value(node) else None
    if not is_binary(node, "+", "-", "*", "**") or node.children[0].kind == "list":
        return None
    is_product = any(is_binary(part, "*", "**") for part in node.walk())
    is_kept = parent.kind in ("assign", "declarator", "list") or node.role == "argument"
    is_kept = is_kept or node.role == "size" or parent.role == "dimensions"
    if is_limit or is_tested or is_binary(parent, "==") or (is_product and is_kept):
        return 2 if is_product else 6
    return None


def _is_made_up_turn(facts: GameFacts, node: SyntaxNode) -> bool:
    """As in `turns.add(new Turn(n, 'X'))` after the input, whose time may be too early."""
    pair = pair_of(node)
    has_letter = pair is not None and any(len(quoted(part) or "") == 1 for part in pair)
    return has_letter and not (facts.source.loops(node) or facts.in_main_loop(node))
