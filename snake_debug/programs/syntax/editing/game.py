"""Where a new statement can go, and the parts of the game that it is built from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from snake_debug.programs.syntax.edit import Edit, EditKind, Splice, spliced
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.editing.usage import GridCell, Push, Usage
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    JUMPS,
    blocks,
    called,
    holder,
    is_binary,
    pair_of,
    stored,
)

STARTS = (("0", "0"), ("1", "1"))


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


def before_the_game(source: Source, usage: Usage) -> list[Place]:
    """Just before each game loop, and before each call that starts a function of the game."""
    playing = {name for name, function in usage.functions.items() if usage.in_game(function)}
    calls = [call for call in source.all("call") if called(call) in playing]
    starts = [*usage.game_loops, *map(source.statement, calls)]
    starts = [
        start.parent if holder(start).kind == "label" and start.parent else start
        for start in starts
    ]
    return [
        Place(start, False) for start in dict.fromkeys(starts) if not usage.in_game(start.parent)
    ]


def head_marks(usage: Usage) -> Iterator[tuple[GridCell, str, SyntaxNode]]:
    """Each statement of the game that fills a grid's cell, with the cell and the mark."""
    for node, cell in usage.cells.items():
        target, mark = stored(holder(node)) or (None, node)
        if target is node and usage.in_game(node) and mark.text != usage.blank(cell.grid):
            yield cell, mark.text, usage.source.statement(node)


def head_pushes(usage: Usage) -> list[Push]:
    return [push for push in usage.pushes if usage.in_game(push.call)]


def heads(usage: Usage) -> list[tuple[str, str]]:
    """The pairs that may be the head's cell: those that the game computes, tests or stores."""
    found = [(cell.row, cell.col) for node, cell in usage.cells.items() if usage.in_game(node)]
    for pair in filter(None, map(pair_of, usage.playing("list", "call"))):
        if pair[0].kind == pair[1].kind == "name":
            found.append((pair[0].text, pair[1].text))
    # The row and the column are worked out one after the other.
    sums = (stored(node) for node in usage.playing("assign", "declarator"))
    made = [both[0].text for both in sums if both and is_binary(both[1], "+")]
    found += [(made[0], made[1])] if len(made) > 1 else []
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
