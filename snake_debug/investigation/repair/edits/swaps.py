"""Two things in each other's place: indices, letters, directions, or the ends of a queue."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise, permutations

from snake_debug.investigation.repair.edits.game_facts import GameFacts
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    EQUALS,
    Pair,
    holder,
    integer,
    is_binary,
    pair_of,
    quoted,
    sides,
    stored,
)
from snake_debug.snake.game.slips.edit_kinds import EditKind

_CLOCKWISE = ((0, 1), (1, 0), (0, -1), (-1, 0))


def indices(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for node in source.all("subscript", "list", "call", "binary"):
        pairs: list[Pair] = list(filter(None, [pair_of(node)]))
        if node.kind == "call":
            is_ordered = node.name in ("map", *source.phrases.ordered_arguments)
            is_fixed = is_ordered or source.prints(source.statement(node))
            pairs = [] if is_fixed else list(pairwise(node.all("argument")))
            cost = 3.2 if node.operator else 4.5
        elif is_binary(node, ">>") and is_binary(node.children[0], ">>"):
            pairs, cost = [(node.children[0].children[-1], node.children[-1])], 3.2
        elif is_binary(node, "-") and integer(node.children[-1]) is None:
            pairs, cost = [sides(node)], 5
        else:
            cost = 3.2 if node.kind == "list" else 2.8 if node in facts.cells else 5.5
        for first, second in pairs:
            if first.text != second.text and "other" not in (first.kind, second.kind):
                yield source.edit(node, source.swap(first, second), "swapped", cost, "swap")


def letters(source: Source, facts: GameFacts) -> Iterator[Edit]:
    texts = ((node, quoted(node) or "") for node in source.all("constant"))
    found = [(node, letter) for node, letter in texts if len(letter) == 1 and letter in "LDRUldru"]
    used = {letter for _, letter in found}

    def respell(node: SyntaxNode, letter: str) -> Splice:
        return Splice(node.start + 1, node.end - 1, letter)

    for node, letter in found:
        for other in sorted(({"L", "D"} | used) - {letter}):
            is_side = {letter, other} == {"L", "D"}
            cost = (
                2.5 if is_side else 1.5 if other == letter.upper() or letter + other == "RD" else 4
            )
            kind: EditKind = "sides" if is_side else "letter"
            yield source.edit(node, [respell(node, other)], kind, cost, f"{letter}>{other}")
    for pair in combinations(sorted(used), 2):
        partner = dict(zip(pair, reversed(pair), strict=True))
        sites = [(node, partner[letter]) for node, letter in found if letter in pair]
        for group in (sites, *(sites[at : at + 2] for at in range(len(sites) - 1))):
            if len({letter for _, letter in group}) == 2:
                changes = tuple(respell(node, letter) for node, letter in group)
                kind, cost = ("sides", 2.4) if pair == ("D", "L") else ("letter", 4)
                yield source.edit(group[0][0], changes, kind, cost + (group is not sites))


def words(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """A state that is kept as a letter or a word, such as `"east"`, for another of its states."""
    states = [
        node
        for node in facts.main_nodes("constant")
        if (quoted(node) or "").isalpha()
        and (
            stored(holder(node))
            or is_binary(holder(node), *EQUALS)
            or holder(node).kind in ("case", "return")
        )
    ]
    uses = Counter(node.text for node in states)
    for node in states:
        for other in uses:
            if other != node.text and other[0] == node.text[0] and uses[other] > 1:
                # One that stands nowhere else matches nothing.
                yield source.replace(node, other, "letter", 1.8 if uses[node.text] == 1 else 4.2)


def direction_tables(source: Source, facts: GameFacts) -> Iterator[Edit]:
    tables = [table for table in map(_entries, source.all("list", "other")) if len(table) == 4]
    for table in tables:
        for first, second in combinations(table, 2):
            if first.text != second.text:
                edit = source.edit(first, source.swap(first, second), "directions", 4)
                yield edit._replace(is_table=True)
        # Such as `{"U": 0, "D": 1, "L": 2, "R": 3}`, which must fit the order of the steps.
        numbers = [entry.text for entry in table]
        for order in permutations(numbers) if sorted(numbers) == list("0123") else ():
            pairs = zip(table, order, strict=True)
            changes = [source.splice(entry, new) for entry, new in pairs if entry.text != new]
            yield source.edit(table[0], changes, "directions", 3)._replace(is_table=True)
    layouts = [list(zip(first, second, strict=True)) for first, second in pairwise(tables)]
    layouts += [list(filter(None, map(pair_of, table))) for table in tables]
    for layout in layouts:
        if len(layout) == 4 and all(integer(part) is not None for step in layout for part in step):
            yield from _compass_orders(source, layout)


def _entries(node: SyntaxNode) -> list[SyntaxNode]:
    return node.children if node.kind == "list" else node.all("value")


def _compass_orders(source: Source, layout: list[Pair]) -> Iterator[Edit]:
    """The eight ways to list the four steps in turning order."""
    for order in (_CLOCKWISE, _CLOCKWISE[::-1]):
        for first in range(4):
            changed = [
                (part, value)
                for step, values in zip(layout, order[first:] + order[:first], strict=True)
                for part, value in zip(step, values, strict=True)
                if integer(part) != value
            ]
            if changed:
                changes = (source.splice(part, str(value)) for part, value in changed)
                # A table that is one number away from a compass was meant to be one.
                cost = 1.3 if len(changed) == 1 else 2.6 + 0.1 * len(changed)
                # The rows' steps in the columns' table, and the other way round.
                old = [(integer(col), integer(row)) for row, col in layout]
                cost = 2.2 if old == [*order[first:], *order[:first]] else cost
                edit = source.edit(changed[0][0], changes, "directions", cost)
                yield edit._replace(is_table=True)


def queue_ends(source: Source, facts: GameFacts) -> Iterator[Edit]:
    phrases = source.phrases
    for node in source.all("call"):
        name = node.child("name")
        if name and name.text in ("min", "max"):
            yield source.replace(name, "max" if name.text == "min" else "min", "name", 4)
        for old, options in phrases.other_ends.items() if name and node.child("object") else ():
            if name and source.text.startswith(old, name.start):
                for new in (o for o in options if source.can_use(node.children[0].text, node, o)):
                    change = Splice(name.start, name.start + len(old), new)
                    yield source.edit(node, [change], "end", 3.5, f"{old}>{new}")
    ends = sorted({end for ends in phrases.pushes.values() for end in ends})
    for look in facts.main_nodes("subscript", "call"):
        queue = look.children[0].text
        for end in ends if stored(holder(look)) and look.role != "left" else ():
            forms = end.peek.format(queue), end.pop.format(queue, queue)
            if look.text in forms and end.needs in source.text and phrases.pops_give_items:
                yield source.replace(look, forms[look.text == forms[0]], "end", 5)
