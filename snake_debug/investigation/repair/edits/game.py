"""Where a new statement can go, and the parts of the game that it is built from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from snake_debug.investigation.repair.edits.game_facts import GameFacts, GridCell, Push
from snake_debug.programs.syntax.edit import Edit, Splice, spliced
from snake_debug.programs.syntax.editing.facts import EXITS
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    JUMPS,
    blocks,
    called,
    expression_of,
    holder,
    is_binary,
    pair_of,
    stored,
)
from snake_debug.snake.game.slips.edit_kinds import EditKind

STARTS = (("0", "0"), ("1", "1"))
"""The start cell, on a board that counts from 0 and on one that counts from 1."""


def add(source: Source, place: Place, lines: Sequence[str], kind: EditKind, cost: float) -> Edit:
    change = source.insertion(place, lines)
    return source.edit(place.statement, [change], kind, cost, "\n".join(lines))


def add_else(
    source: Source, branch: SyntaxNode, lines: Sequence[str], kind: EditKind, cost: float
) -> Edit:
    top = branch
    while top.role == "else" and top.parent:
        top = top.parent
    is_open = source.owns_lines(top) and not branch.child("else")
    change = source.insertion(Place(top, True), source.otherwise(lines)) if is_open else None
    return source.edit(branch, [change], kind, cost, "\n".join(["else", *lines]))


def places_in(source: Source, owners: Sequence[SyntaxNode]) -> list[Place]:
    """The gaps in the blocks of these statements that a run can reach."""
    return [
        place
        for owner in owners
        for block in blocks(owner)
        if block[0].role != "else" or block[0].kind != "if"
        for place in source.places(block)
        if not (place.after and place.statement.kind in JUMPS)
    ]


def before_the_game(source: Source, facts: GameFacts) -> list[Place]:
    """Just before each game loop, and before each call that starts a function of the game."""
    playing = {name for name, function in facts.functions.items() if facts.in_main_loop(function)}
    calls = [call for call in source.all("call") if called(call) in playing]
    places = []
    for start in (*facts.main_loops, *map(source.statement, calls)):
        # Nothing can stand between a label and its loop.
        if holder(start).kind == "label" and start.parent:
            start = start.parent
        if not facts.in_main_loop(start.parent):
            places.append(Place(start, False))
    return list(dict.fromkeys(places))


def endings(node: SyntaxNode) -> Iterator[list[str]]:
    """The lines of each short block of an `if` that leaves the game."""
    for block in blocks(node) if node.kind == "if" else ():
        is_short = len(block) <= 3 and all(line.line == line.last_line for line in block)
        leaves = block[-1].kind in ("break", "return") or called(expression_of(block[-1])) in EXITS
        if is_short and leaves:
            yield [line.text for line in block]


def head_marks(facts: GameFacts) -> Iterator[tuple[GridCell, str, SyntaxNode]]:
    """Each statement of the game that fills a grid's cell, with the cell and the mark."""
    for node, cell in facts.cells.items():
        target, mark = stored(holder(node)) or (None, node)
        if target is node and facts.in_main_loop(node) and mark.text != facts.blank(cell.grid):
            yield cell, mark.text, facts.source.statement(node)


def head_pushes(facts: GameFacts) -> list[Push]:
    return [push for push in facts.pushes if facts.in_main_loop(push.call)]


def tail_ends(facts: GameFacts, queue: str) -> list[tuple[str, str]]:
    """The code that looks at the oldest cell, and the code that takes it out."""
    source = facts.source
    pushes = [push.call for push in head_pushes(facts) if push.container == queue]
    ends = dict.fromkeys(end for call in pushes for end in source.phrases.pushes[call.name])
    return [
        (end.peek.format(queue), end.pop.format(queue, queue))
        for end in ends
        if end.needs in source.text and source.can_use(queue, pushes[0], end.pop)
    ]


def heads(facts: GameFacts) -> list[tuple[str, str]]:
    """The pairs that may be the head's cell: those that the game computes, tests or stores."""
    found = [(cell.row, cell.col) for node, cell in facts.cells.items() if facts.in_main_loop(node)]
    for pair in filter(None, map(pair_of, facts.main_nodes("list", "call"))):
        if pair[0].kind == pair[1].kind == "name":
            found.append((pair[0].text, pair[1].text))
    # The row and the column are worked out one after the other.
    sums = (stored(node) for node in facts.main_nodes("assign", "declarator"))
    made = [both[0].text for both in sums if both and is_binary(both[1], "+")]
    if len(made) > 1:
        found.append((made[0], made[1]))
    return sorted(dict.fromkeys(found), key=found.count, reverse=True)[:3]


def pushed(source: Source, push: Push, first: str, second: str) -> list[str]:
    """The same push of another pair, written as the program writes its own."""
    call, item = push.call, push.item
    inner = (node for node in item.walk() if node.kind != "subscript")
    if pair := next(filter(None, map(pair_of, inner)), None):
        options = [[source.splice(pair[0], first), source.splice(pair[1], second)]]
    else:
        forms = source.phrases.pairs
        options = [[source.splice(item, form.format(first, second))] for form in forms]
    return [source.ended(within(call, changes)) for changes in options]


def within(node: SyntaxNode, changes: Sequence[Splice]) -> str:
    """Its code after these changes."""
    return spliced(node.text, changes, node.start)
