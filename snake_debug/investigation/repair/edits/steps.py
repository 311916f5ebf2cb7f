"""One of the things that each second does, left out altogether or from one branch."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, pairwise, permutations

from snake_debug.investigation.repair.edits.game import (
    add,
    head_pushes,
    heads,
    places_in,
    pushed,
    within,
)
from snake_debug.investigation.repair.edits.game_facts import GameFacts, mirrored
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    JUMPS,
    LOOPS,
    SIGNS,
    blocks,
    expression_of,
    holder,
    increment,
    integer,
    is_binary,
    sides,
    stores,
)
from snake_debug.snake.game.slips.edit_kinds import EditKind

_NewLine = tuple[str, EditKind, float]
"""A statement, its kind and its cost."""


def forgotten_steps(source: Source, facts: GameFacts) -> Iterator[Edit]:
    steps: dict[str, tuple[EditKind, float]] = {}
    for part in (_copies, _stale_values, _head_moves, _head_marks, _head_pushes):
        for line, kind, cost in part(source, facts):
            if line not in steps or cost < steps[line][1]:
                steps[line] = kind, cost
    for place in places_in(source, facts.game_statements):
        block = source.block(place.statement)
        present = {statement.text for statement in block}
        ending = [statement for statement in block if statement.kind not in JUMPS][-1:]
        is_last = not ending or place == Place(ending[0], True)
        if is_last and source.loops(place.statement):
            yield add(source, place, [source.ended("break")], "exit", 4.5)
        for line, (kind, cost) in steps.items():
            # A line that exists already is mostly missing from the end of a like branch.
            if line not in present and (is_last or cost < 6):
                yield add(source, place, [line], kind, cost + (0 if is_last else 1.5))
    for idle in source.statements:
        if idle.text == source.phrases.empty_statement:
            for line, (kind, cost) in steps.items():
                yield source.replace(idle, line, kind, cost - 1)


def _copies(source: Source, facts: GameFacts) -> Iterator[_NewLine]:
    known = {node.text for node in source.all("name")}
    for statement in facts.main_nodes("simple"):
        node = expression_of(statement)
        if not node or statement.line != statement.last_line or source.prints(statement):
            continue
        if increment(node):
            yield statement.text, "count", 4
        elif node.kind == "assign" and node.children[0] in facts.cells:
            yield statement.text, "step", 4.5
        else:
            yield statement.text, "step", 5 if node.kind == "call" else 6
        # What is done for the row may have been left out for the column.
        if (
            node.kind in ("assign", "call")
            and (twin := _mirror(statement, known)) not in source.text
        ):
            yield twin, "step", 3.5


def _mirror(statement: SyntaxNode, known: set[str]) -> str:
    names = (node for node in statement.walk() if node.kind == "name")
    twins = (Splice(name.start, name.end, mirrored(name.text)) for name in names)
    return within(statement, [twin for twin in twins if twin.text in known])


def _stale_values(source: Source, facts: GameFacts) -> Iterator[_NewLine]:
    """A counter that never counts, and a list whose first item is looked at for ever."""
    plus_one = "++" if "++" in source.text else " += 1"
    made = (pair for node in source.all("assign", "declarator") for pair in stores(node))
    starts = [
        target.text for target, value in made if integer(value) in (0, 1) or value.kind == "assign"
    ]
    starts += [name.text for node in source.all("declaration") for name in node.all("name")]
    for name in starts:
        if facts.reads[name] and name in facts.values - facts.changed - facts.input_names:
            yield source.ended(name + plus_one), "count", 2.5
            yield from (
                (source.ended(f"{name} = {other}"), "step", 5.5) for other in facts.counters
            )
    calls = (call for call in source.all("call") if call.name in source.phrases.pops)
    popped = {call.children[0].text for call in calls} | facts.changed
    ends = {
        end for ends in source.phrases.pushes.values() for end in ends if end.needs in source.text
    }
    for node in facts.main_nodes("subscript", "call"):
        name = node.children[0].text
        for end in sorted(ends) if name not in popped else ():
            if end.peek.format(name) == node.text:
                yield source.ended(end.pop.format(name, name)), "step", 3.5


def _head_moves(source: Source, facts: GameFacts) -> Iterator[_NewLine]:
    """`x = nx`, and the same for the column."""
    moved: list[tuple[str, str]] = []
    for new, step in (
        pair for node in facts.main_nodes("assign", "declarator") for pair in stores(node)
    ):
        if is_binary(step, *SIGNS) and new.kind == "name":
            old = next((side for side in sides(step) if side.kind in ("name", "member")), new)
            moved += [(old.text, new.text)] * (old.text != new.text)
    for old_name, new_name in moved:
        cost = 6 if old_name in facts.changed else 3.5
        yield source.ended(f"{old_name} = {new_name}"), "step", cost
    for (row, next_row), (col, next_col) in pairwise(moved):
        both = f"{row} = {next_row}; {col} = {next_col}"
        if form := source.phrases.unpacking:
            both = form.format(row, col, f"{next_row}, {next_col}")
        yield source.ended(both), "step", 6 if row in facts.changed else 2.5


def _head_marks(source: Source, facts: GameFacts) -> Iterator[_NewLine]:
    """The head marked on a grid that is tested."""
    for node, cell in facts.cells.items():
        if facts.in_main_loop(node) and holder(node).kind in ("binary", "if", "unary"):
            for mark in facts.marks.get(cell.grid, ()):
                if mark != facts.blank(cell.grid):
                    yield source.ended(f"{cell} = {mark}"), "head", 4


def _head_pushes(source: Source, facts: GameFacts) -> Iterator[_NewLine]:
    """The head joining a queue that only ever shrinks."""
    phrases, growing = source.phrases, {push.container for push in head_pushes(facts)}
    # What is filled in a loop before the game holds the turns or the apples.
    growing |= {push.container for push in facts.pushes if source.loops(push.call)}
    for call in facts.main_nodes("call"):
        if call.name not in phrases.pops or (queue := call.children[0].text) in growing:
            continue
        costs = {name: 5.0 for name in sorted(facts.changed) if name.isidentifier()}
        for rank, head in enumerate(heads(facts)):
            costs |= {form.format(*head): 3.5 + rank for form in phrases.pairs}
            for push in (push for push in facts.pushes if push.container == queue):
                yield from ((line, "head", 3.5 + rank) for line in pushed(source, push, *head))
        methods = (
            method
            for method, ends in phrases.pushes.items()
            if call.text in (end.pop.format(queue, queue) for end in ends)
        )
        for method in islice(methods, 1):
            for item, cost in costs.items():
                yield source.ended(f"{queue}.{method}({item})"), "head", cost


def uncopied_steps(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """The loop after the last turn is a copy of the one before it, less a statement."""
    bodies = [block for loop in facts.main_nodes(*LOOPS) for block in blocks(loop)[:1] if block[2:]]
    for whole, copy in permutations(bodies, 2):
        theirs, ours = (
            {"".join(one.text.split()): one for one in block} for block in (whole, copy)
        )
        for text, missing in theirs.items() if len(theirs.keys() & ours.keys()) > 1 else ():
            if text not in ours and source.owns_lines(missing):
                lines = source.dedented(missing, missing)
                for place in source.places(copy):
                    yield add(source, place, lines, "step", 2.8)


def endings(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """A game that goes on after its end, or ends without its answer."""
    for statement in source.statements:
        after = Place(statement, True)
        if source.prints(statement) and facts.in_main_loop(statement):
            if statement is source.block(statement)[-1]:
                yield add(source, after, [source.ended(source.phrases.exiting)], "exit", 3)
        elif statement.kind in LOOPS and source.loops(statement):
            for test in dict.fromkeys(_raised_flags(source, statement)):
                yield add(source, after, source.branch(test, [source.ended("break")]), "exit", 3.5)
        elif statement in facts.main_loops:
            for counter in facts.counters:
                answer = source.phrases.printing.format(counter)
                yield add(source, after, [source.ended(answer)], "answer", 4)
                if statement.inside("function"):
                    yield add(source, after, [source.ended(f"return {counter}")], "answer", 4)


def _raised_flags(source: Source, loop: SyntaxNode) -> Iterator[str]:
    phrases = source.phrases
    for node in loop.walk():
        for flag, value in stores(node):
            if flag.kind == "name" and source.block(source.statement(node))[-1].kind == "break":
                if value.text in (phrases.true, "1"):
                    yield flag.text
                elif value.text in (phrases.false, "0"):
                    yield source.spelled("!") + flag.text
