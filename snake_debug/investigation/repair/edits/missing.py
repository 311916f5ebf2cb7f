"""Rules that were never written down: the start cell, the eaten apple and the tail."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from snake_debug.investigation.repair.edits.game import (
    STARTS,
    add,
    add_else,
    before_the_game,
    head_marks,
    head_pushes,
    places_in,
    pushed,
    tail_ends,
    within,
)
from snake_debug.investigation.repair.edits.game_facts import GameFacts, GridCell
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    JUMPS,
    ORDERS,
    blocks,
    called,
    clauses,
    condition_of,
    expression_of,
    holder,
    is_binary,
    is_literal,
    is_statement,
    names_in,
    pair_of,
    sides,
    stored,
)


def start_cell(source: Source, facts: GameFacts) -> Iterator[Edit]:
    marks = dict.fromkeys((cell.grid, mark) for cell, mark, _ in head_marks(facts))
    # A grid of times has no mark of its own for the start.
    marks |= {(grid, "1"): None for grid, mark in marks if mark in facts.changed}
    lines = [
        source.ended(f"{GridCell(g, *start)} = {mark}") for g, mark in marks for start in STARTS
    ]
    lines += _flat_marks(source, facts)
    for push in head_pushes(facts):
        lines += [line for start in STARTS for line in pushed(source, push, *start)]
    places = dict.fromkeys([*_after_the_snake(source, facts), *before_the_game(source, facts)])
    for rank, place in enumerate(places):
        for line in dict.fromkeys(lines):
            yield add(source, place, [line], "start", 2 + 0.5 * rank)
    for node in source.all("subscript"):
        pair, store = pair_of(node), stored(holder(node))
        if pair and store and store[0] is node and all(map(is_literal, pair)):
            # It marks a start, but another cell.
            for start in STARTS:
                changes = (source.splice(*both) for both in zip(pair, start, strict=True))
                yield source.edit(node, changes, "start", 1.4)
    # The game may know the grid by another name, as a parameter or a field.
    for grid, made in facts.grids.items():
        if source.owns_lines(made) and not source.loops(made):
            for mark in dict.fromkeys(mark for _, mark in marks):
                for start in STARTS:
                    line = source.ended(f"{GridCell(grid, *start)} = {mark}")
                    yield add(source, Place(made, True), [line], "start", 3.5)


def _flat_marks(source: Source, facts: GameFacts) -> Iterator[str]:
    """On a board of one dimension, `board[next] = 2` marks the start with the head for `next`."""
    pairs = list(filter(None, map(stored, facts.main_nodes("assign"))))
    for target, mark in pairs:
        index = target.child("index")
        is_fixed = is_literal(mark) or mark.text.isupper()
        if index and index.kind == "name" and target not in facts.cells and is_fixed:
            heads = [
                old.text for old, new in pairs if new.text == index.text and old.kind == "name"
            ]
            for head in (*heads, index.text):
                yield source.ended(f"{within(target, [source.splice(index, head)])} = {mark.text}")


def _after_the_snake(source: Source, facts: GameFacts) -> list[Place]:
    """Below the last statement before the game that names the snake: the start belongs with it.

    The snake is what the game pushes to or, failing that, any array that it stores in.
    """
    stores = filter(None, map(stored, facts.main_nodes("assign")))
    items = (node for target, _ in stores for node in target.walk() if node.kind == "subscript")
    arrays = {node.children[0].text for node in items}
    snakes = {push.container for push in head_pushes(facts)} or arrays
    places = []
    for game, _ in before_the_game(source, facts):
        earlier = (one for one in holder(game).children if one.end <= game.start)
        simple = (one for one in earlier if is_statement(one) and not blocks(one))
        places += [Place(one, True) for one in simple if snakes & names_in(one)][-1:]
    return places


def unstamped_start(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """On a grid of times, the start's time of 0 reads as a cell that was never entered."""
    stamped = {
        cell.grid
        for cell, mark, _ in head_marks(facts)
        if not mark.isupper() and not mark.isdigit()
    }
    either, both = (f" {source.spelled(operator)} " for operator in ("||", "&&"))
    for node, (grid, row, col) in facts.cells.items():
        test = holder(node)
        if grid in stamped and is_binary(test, "==", "!=", ">") and test.children[-1].text == "0":
            for first, _ in STARTS:
                if test.operator == "==":
                    new = f"{test.text}{both}({row} != {first}{either}{col} != {first})"
                else:
                    new = f"({test.text}{either}({row} == {first}{both}{col} == {first}))"
                yield source.replace(test, new, "start", 2.6, f"start {first}")
        elif grid in stamped and is_binary(both_tests := holder(_comparison_around(node)), "&&"):
            # `time > length &&` keeps the 0 of every other cell from counting, and the body too.
            for stand_in in clauses(both_tests):
                for first, _ in STARTS if "[" not in stand_in.text else ():
                    is_start = f"({row} == {first}{both}{col} == {first})"
                    new = f"({node.text} != 0{either}{is_start})"
                    yield source.replace(stand_in, new, "start", 3)


def _comparison_around(node: SyntaxNode) -> SyntaxNode:
    return next((up for up in node.ancestors() if is_binary(up, *ORDERS)), node)


def unmarked_pushes(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """A cell joins the queue and not the grid, as a tail may that is put back after a meal."""
    marks = dict.fromkeys((cell.grid, mark) for cell, mark, _ in head_marks(facts))
    for _, call, item in head_pushes(facts):
        pair = pair_of(item) if item.kind != "subscript" else None
        parts = facts.parts if item.kind == "name" else []
        cells = (
            [[part.text for part in pair]]
            if pair
            else [[item.text + a, item.text + b] for a, b in parts]
        )
        for (grid, mark), (first, second) in product(marks, cells):
            for cell in (GridCell(grid, first, second), GridCell(grid, second, first)):
                line = source.ended(f"{cell} = {mark}")
                yield add(source, Place(source.statement(call), True), [line], "head", 3)


def eaten_apple(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for branch in facts.main_nodes("if"):
        for line in map(source.ended, dict.fromkeys(_apple_removals(source, facts, branch))):
            for block in blocks(branch):
                cost = 3.5 if any(statement.kind in JUMPS for statement in block) else 2.2
                yield add(source, Place(block[0], False), [line], "apple", cost)
                if block[0].kind == "continue" or block[0].text == source.phrases.empty_statement:
                    # It was meant to do nothing, and a `continue` also skips the turn.
                    yield source.replace(block[0], line, "apple", 2.1)
            yield add_else(source, branch, [line], "apple", 2.4)


def _apple_removals(source: Source, facts: GameFacts, branch: SyntaxNode) -> Iterator[str]:
    """The ways to take away what the branch's test, or a variable in it, has looked up."""
    test = condition_of(branch) or branch
    looks, tested = [test], names_in(test)
    for target, value in filter(None, map(stored, source.all("assign", "declarator"))):
        if target.text in tested and (value in facts.cells or value.kind in ("binary", "call")):
            looks.append(value)
    for node in (node for look in looks for node in look.walk()):
        inner, argument = node.child("object"), node.child("argument")
        is_whole = node.kind == "subscript" and holder(node).kind != "subscript"
        if is_whole and ({node, inner} & facts.cells.keys() or node.children[-1].kind == "list"):
            yield f"{node.text} = {facts.blank(node.text.split('[')[0])}"
        for form in source.phrases.removals.get(called(node) or node.operator, ()):
            if node.kind == "binary":
                yield form.format(*(side.text for side in reversed(sides(node))))
            elif inner and argument:
                yield form.format(inner.text, argument.text)
    for loop in source.loops(branch)[:1]:
        if loop.kind in ("for", "each"):
            yield from _removals_in_a_scan(source, loop, test)


def _removals_in_a_scan(source: Source, loop: SyntaxNode, test: SyntaxNode) -> Iterator[str]:
    item, items = loop.child("name"), loop.child("value")
    if item and items and items.kind in ("name", "member"):
        forms = source.phrases.pairs if item.kind == "list" else ()
        cells = [form.format(*(part.text for part in item.children * 2)) for form in forms]
        yield from (f"{items.text}.remove({cell})" for cell in cells or [item.text])
    counters = {item.text} if item else names_in(loop.child("update") or test)
    for node in test.walk():
        index = node.child("index") or (node.child("argument") if called(node) == "get" else None)
        if index and index.text in counters:
            # Deleting it would shorten the list under the loop.
            part = holder(node) if node.role == "object" else node
            yield from (f"{node.text} = {form.format(-1, -1)}" for form in source.phrases.pairs)
            yield f"{part.text} = -1"


def freed_tail(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """The tail leaves the queue but stays on the grid."""
    for call in facts.main_nodes("call"):
        queue, statement = call.child("object"), source.statement(call)
        if not queue or not (call.name in source.phrases.pops or call.name in ("front", "back")):
            continue
        if expression_of(statement) is call and statement.kind == "simple":
            peeks = dict.fromkeys(peek for peek, _ in tail_ends(facts, queue.text))
            for *before, last in (x for p in peeks for x in _freeings(source, facts, p, call.text)):
                changes = [source.insertion(Place(statement, False), before)]
                changes += [source.splice(statement, last)] * (last != statement.text)
                yield source.edit(statement, changes, "tail", 2.5)
        elif (both := stored(holder(call))) and both[1] is call:
            yield from _named_tail(source, facts, both[0])


def _named_tail(source: Source, facts: GameFacts, target: SyntaxNode) -> Iterator[Edit]:
    """It is cleared after the statement that names it, or after the pop that follows that."""
    names = [part.text for part in target.children[:2]] if target.kind == "list" else []
    pairs = [names] if names[1:] else [[target.text + part for part in two] for two in facts.parts]
    cost = 2.5 if facts.reads[names[0] if names else target.text] else 0.8
    statement = source.statement(target)
    block = source.block(statement)
    for later, before in enumerate(block[block.index(statement) :][:2]):
        for line in (line for pair in pairs for line in _clearings(source, facts, *pair)):
            yield add(source, Place(before, True), [line], "tail", cost + later)


def moving_tail(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """The tail never leaves the queue."""
    branches = facts.main_nodes("if")
    for queue in dict.fromkeys(push.container for push in head_pushes(facts)):
        popped = (call for call in facts.main_nodes("call") if call.name in source.phrases.pops)
        cost = 6 if any(call.children[0].text == queue for call in popped) else 2.5
        for peek, pop in tail_ends(facts, queue):
            for lines in ([source.ended(pop)], *_freeings(source, facts, peek, pop)):
                for place in places_in(source, branches):
                    yield add(source, place, lines, "tail", cost + 0.3 * (not place.after))
                for branch in branches:
                    yield add_else(source, branch, lines, "tail", cost)


def remembered_tail(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """A program with only a grid cannot know its tail, so it gets a queue of the body's cells."""
    phrases = source.phrases
    if not phrases.new_queue:
        return
    make, push, pop = phrases.new_queue
    pair = phrases.pairs[0].format
    (queue,) = facts.unused("body")
    row, col = facts.unused("tx", "ty")
    cost = 5 if head_pushes(facts) else 2.5
    marks = [(head, store) for head, _, store in head_marks(facts) if source.owns_lines(store)]
    for node, cell in facts.cells.items():
        clear, blank = source.statement(node), facts.blank(cell.grid)
        target, value = stored(holder(node)) or (None, node)
        if target is not node or value.text != blank:
            continue
        grid_marks = [(head, store) for head, store in marks if head.grid == cell.grid]
        if not (grid_marks and facts.in_main_loop(clear) and source.owns_lines(clear)):
            continue
        popping = phrases.unpacking.format(row, col, pop.format(queue))
        changes = [
            source.insertion(Place(clear, False), [popping]),
            source.splice(clear, f"{GridCell(cell.grid, row, col)} = {blank}"),
        ]
        for head, store in grid_marks:
            pushing = push.format(queue, pair(head.row, head.col))
            changes.append(source.insertion(Place(store, True), [pushing]))
        for place in before_the_game(source, facts)[:1]:
            for start in STARTS:
                made = source.insertion(place, [make.format(queue, pair(*start))])
                yield source.edit(clear, [made, *changes], "queue", cost)


def _freeings(source: Source, facts: GameFacts, peek: str, pop: str) -> Iterator[list[str]]:
    """Two lines that take the tail out of the queue and off the grid."""
    if source.phrases.unpacking:
        names = facts.unused("tx", "ty")
        for line in _clearings(source, facts, *names):
            yield [source.phrases.unpacking.format(*names, pop), line]
        return
    for first, second in facts.parts:
        for line in _clearings(source, facts, peek + first, peek + second):
            yield [line, source.ended(pop)]


def _clearings(source: Source, facts: GameFacts, first: str, second: str) -> Iterator[str]:
    for grid in dict.fromkeys(cell.grid for cell, _, _ in head_marks(facts)):
        for cell in (GridCell(grid, first, second), GridCell(grid, second, first)):
            yield source.ended(f"{cell} = {facts.blank(grid)}")
