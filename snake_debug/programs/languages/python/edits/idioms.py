"""Edits that only Python's scopes, limits and loops call for, or that only it can put briefly."""

from __future__ import annotations

import re
from collections.abc import Iterator

from snake_debug.programs.languages.python.edits.source import PythonSource
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.game import (
    STARTS,
    before_the_game,
    head_marks,
    head_pushes,
)
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.editing.usage import PAST_THE_END, GridCell, Usage
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    blocks,
    called,
    calls_in,
    expression_of,
    holder,
    is_literal,
    is_stored,
    stored,
)


def missing_globals(source: Source, usage: Usage) -> Iterator[Edit]:
    assert isinstance(source, PythonSource)
    for function in source.all("function"):
        first = blocks(function)[0][0]
        own = {node.text for node in function.walk() if node.kind == "name" and is_stored(node)}
        shadowed = sorted(
            own & source.bound[None].keys() - {p.text for p in function.all("parameter")}
        )
        for names in filter(None, dict.fromkeys([*shadowed, ", ".join(shadowed)])):
            change = source.insertion(Place(first, False), [f"global {names}"])
            yield source.edit(first, [change], "global", 4)
        # `d = 0` atop a function silences the error of a missing `global d`, and resets it.
        reset = stored(expression_of(first) or first)
        if reset and is_literal(reset[1]) and reset[0].text in shadowed:
            yield source.replace(first, f"global {reset[0].text}", "global", 2.5)


def recursion_limit(source: Source, usage: Usage) -> Iterator[Edit]:
    top = source.root.children
    for function in source.all("function"):
        if function.name in calls_in(function):
            lines = ["sys.setrecursionlimit(10**6)"]
            if has_sys := [node for node in top if re.match(r"import .*\bsys\b", node.text)]:
                place = Place(has_sys[0], True)
            else:
                owner = next(node for node in top if node.end >= function.end)
                place, lines = Place(owner, False), ["import sys", *lines]
            yield source.edit(place.statement, [source.insertion(place, lines)], "recursion", 2)


def counted_games(source: Source, usage: Usage) -> Iterator[Edit]:
    """A game that is a `for` over a range: of its seconds, or of turns that it reads as it goes."""
    for loop in usage.game_loops:
        if loop.kind == "each" and called(items := loop.children[1]) == "range":
            yield source.edit(items, [Splice(loop.start, items.end, "while True")], "loop_end", 3)
            yield from _one_more_turn(source, usage, loop)


def _one_more_turn(source: Source, usage: Usage, loop: SyntaxNode) -> Iterator[Edit]:
    counter, items, read = *loop.children[:2], blocks(loop)[0][0]
    both = stored(expression_of(read) or read)
    if not (both and source.reads_input(read) and source.owns_lines(read)):
        return
    (target, line), turn = both, f"({PAST_THE_END}, {usage.turn_letter})"
    if not usage.reads[counter.text]:
        header = f"{target.text} in [{line.text} for _ in {items.text}] + [{turn}]"
        changes = Splice(counter.start, items.end, header), source.removal(read, read)
        yield source.edit(items, changes, "run_on", 3.2)
    if len(items.all("argument")) == 1 and (count := items.children[-1]).kind == "name":
        longer = source.splice(count, f"{count.text}{source.spaced('+')}1")
        last = source.splice(line, f"{line.text} if {counter.text} < {count.text} else {turn}")
        yield source.edit(items, [longer, last], "run_on", 3.7)


def remembered_tail(source: Source, usage: Usage) -> Iterator[Edit]:
    """A program with only a grid cannot know its tail, so it gets a queue of the body's cells."""
    (queue,), (row, col) = usage.unused("body"), usage.unused("tx", "ty")
    cost = 5 if head_pushes(usage) else 2.5
    marks = [mark for mark in head_marks(usage) if source.owns_lines(mark[2])]
    for node, cell in usage.cells.items():
        clear, blank = source.statement(node), usage.blank(cell.grid)
        target, value = stored(holder(node)) or (None, node)
        ours = [(head, store) for head, _, store in marks if head.grid == cell.grid]
        if target is not node or value.text != blank:
            continue
        if not ours or not usage.in_game(clear) or not source.owns_lines(clear):
            continue
        popped = source.insertion(Place(clear, False), [f"{row}, {col} = {queue}.pop(0)"])
        changes = [popped, source.splice(clear, f"{GridCell(cell.grid, row, col)} = {blank}")]
        for head, store in ours:
            pushed = f"{queue}.append(({head.row}, {head.col}))"
            changes.append(source.insertion(Place(store, True), [pushed]))
        for place in before_the_game(source, usage)[:1]:
            for start in STARTS:
                made = source.insertion(place, [f"{queue} = [({', '.join(start)})]"])
                yield source.edit(clear, [made, *changes], "queue", cost)
