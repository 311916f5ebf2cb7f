"""One name typed for another, or for a number."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from snake_debug.investigation.repair.edits.game_facts import GameFacts, mirrored
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    COMPARISONS,
    LOGIC,
    called,
    condition_of,
    holder,
    integer,
    is_binary,
    is_stored,
    pair_of,
    sides,
)
from snake_debug.snake.game.slips.edit_kinds import EditKind

_LOOKALIKES = {"l": 1, "I": 1, "O": 0, "o": 0}
_PLAIN = {"name", "member"}


def names(source: Source, facts: GameFacts) -> Iterator[Edit]:
    unset = {
        n.text
        for n in facts.variables
        if n.text not in source.visible(n) and source.is_undefined(n.text)
    }
    for node in facts.variables:
        name, sorts = node.text, facts.sorts(node)
        is_declared = node.role == "name" and holder(node).kind in ("declarator", "declaration")
        if is_declared or name == "_" or not (name in sorts or source.is_undefined(name)):
            continue
        # A name that is used and never set may be what this statement was meant to set.
        for other in sorted(unset - {name}) if is_stored(node) else ():
            yield source.replace(node, other, "name", max(_name_cost(facts, node, other) - 4, 0.5))
        for other, sort in sorts.items():
            if other != name and sort == sorts.get(name, sort):
                cost = _name_cost(facts, node, other) - 4 * (name not in sorts)
                cost = max(cost, 0.5) + _strangeness(source, node, other)
                yield source.replace(node, other, "name", cost, f"{name}>{other}")
        if not is_stored(node) and sorts.get(name, "value") == "value":
            yield from _numbers_for(source, node)


def _name_cost(facts: GameFacts, node: SyntaxNode, other: str) -> float:
    cost = 7.5 - 3 * _likeness(node.text, other)
    is_twin = other == mirrored(node.text)
    if is_twin or other in facts.partners[node.text]:
        cost = min(cost - 1.5, 3.8 if is_twin else cost)
        if _is_doubled(node):
            return 1.2
    pairs = filter(None, map(pair_of, list(node.ancestors())[:2]))
    if any(
        node in pair and other in (mirrored(part.text) for part in pair if part is not node)
        for pair in pairs
    ):
        # As in `board[nx][y]`.
        return 2.2
    if is_stored(node):
        return cost + (1 if facts.reads[node.text] else -1.5)
    if not facts.reads[other] and other not in facts.loop_variables:
        # A value that is computed and never read was meant for somewhere.
        cost -= 4 if _likeness(node.text, other) >= 0.5 else 1
    return cost


def _strangeness(source: Source, node: SyntaxNode, other: str) -> float:
    """In `ny = y + dx[d]` the odd one out is `dx`, and in `nx = x + dx[d]` there is none."""
    store = node.inside("assign", "declarator")
    if other != mirrored(node.text) or not store:
        return 0
    target = store.children[0].text
    return int(target.isidentifier() and target != node.text and target[-1] == node.text[-1])


def _is_doubled(node: SyntaxNode) -> bool:
    """As in `board[x][x]`, `(x, x)` and `board[x - 1][x - 1]`."""
    pairs = filter(None, map(pair_of, list(node.ancestors())[:3]))
    return any(
        one.text == other.text and one.start <= node.start < other.end for one, other in pairs
    )


@lru_cache(maxsize=4096)
def _likeness(first: str, second: str) -> float:
    if len(first) == len(second) == 1:
        return 0.5
    return SequenceMatcher(None, first.lower(), second.lower()).ratio()


def _is_operand(node: SyntaxNode) -> bool:
    parent = holder(node)
    return node.role == "index" or (parent.kind == "binary" and parent.operator not in LOGIC)


def _numbers_for(source: Source, node: SyntaxNode) -> Iterator[Edit]:
    parent, name = holder(node), node.text
    if name in _LOOKALIKES and called(parent) != "range":
        number = _LOOKALIKES[name]
        yield source.replace(node, str(number), "lookalike", 1.6, f"{name}>{number}")
        if is_binary(parent, "<") and sides(parent)[0] is node:
            changes = source.splice(node, str(number)), source.operator_splice(parent, "<=")
            yield source.edit(parent, changes, "lookalike", 1.2, f"{name}>{number}<=")
    if _is_operand(node):
        is_sum = parent.kind == "binary" and parent.operator not in COMPARISONS
        for number in (0, 1, 4) if is_sum else (0, 1):
            yield source.replace(node, str(number), "name", 7.5, f"{name}>{number}")


def names_for_numbers(source: Source, facts: GameFacts) -> Iterator[Edit]:
    kind: EditKind
    for node in source.all("number"):
        parent, value = holder(node), integer(node)
        if value is None or not (_is_operand(node) or called(parent) == "range"):
            continue
        bounds = is_binary(parent, *COMPARISONS) or called(parent) == "range"
        for name in (name for name, sort in facts.sorts(node).items() if sort == "value"):
            if _LOOKALIKES.get(name) == value:
                kind, cost = "lookalike", 1.6 if bounds else 5.0
            elif value == 1 and is_binary(parent, "<") and name in facts.input_counts:
                # The `l` of a book's listing, which this program calls something else.
                kind, cost = "lookalike", 2.2
            else:
                # A number above 4 is no direction or mark, but may be copied from a sample.
                kind, cost = "name", 4 if value > 4 else 7.5 if bounds else 9
            yield source.replace(node, name, kind, cost, f"{value}>{name}")


def attributes(source: Source, facts: GameFacts) -> Iterator[Edit]:
    members = source.all("member")
    fields = {node.name for node in members if is_stored(node)}
    fields |= {part[1:] for parts in facts.parts for part in parts if part[0] == "."}
    methods = {
        name
        for name, function in facts.functions.items()
        if holder(function).kind == "class" and name not in ("main", source.phrases.constructor)
    }
    for node in (*members, *source.all("call")):
        name = node.child("name")
        if not (name and node.child("object")):
            continue
        peers = fields if node.kind == "member" else methods
        twins = {mirrored(name.text)} - {name.text} if name.text in ("first", "second") else set()
        for other in sorted((peers - {name.text} if name.text in peers else set()) | twins):
            cost = 3.8 if other == mirrored(name.text) else 6.5 - 4 * _likeness(name.text, other)
            cost = 1.2 if other == mirrored(name.text) and _is_doubled(node) else cost
            yield source.edit(node, [source.splice(name, other)], "name", cost, f".{other}")


def cells(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """One cell for another: `board[x][y]` for `board[nx][ny]`, and so in pairs and calls."""
    found = ((node, pair_of(node)) for node in source.all("subscript", "list", "call"))
    pairs = [(node, *pair) for node, pair in found if pair and {p.kind for p in pair} <= _PLAIN]
    known = dict.fromkeys((row.text, col.text) for _, row, col in pairs)
    for node, first, second in pairs:
        visible, old = source.visible(node), {first.text, second.text}
        test = condition_of(source.owner(source.statement(node)))
        tested = {(a.text, b.text) for one, a, b in pairs if test and test in one.ancestors()}
        for new in () if is_stored(first) else known:
            if all(part.partition(".")[0] in visible for part in new) and not set(new) & old:
                changes = source.splice(first, new[0]), source.splice(second, new[1])
                # Under `if board[nx][ny] == 1`, that is the cell to work on.
                cost = 5 - 2 * _likeness(first.text, new[0]) - (new in tested)
                yield source.edit(node, changes, "cell", cost)
