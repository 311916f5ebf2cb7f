"""Rules that were never written down: the start cell, the eaten apple and the tail."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.additions import (
    add,
    add_else,
    before_the_game,
    game_places,
    head_marks,
    head_pushes,
    unused,
)
from snake_debug.languages.python.edits.source import JUMPS, Place, Script, blocks, called, names_in
from snake_debug.languages.python.edits.usage import POPS, GridCell, Usage
from snake_debug.syntax.edit import Edit

_STARTS = (("0", "0"), ("1", "1"))


def start_cell(source: Script, usage: Usage) -> Iterator[Edit]:
    marks = dict.fromkeys((cell.grid, mark) for cell, mark, _ in head_marks(source, usage))
    lines = [f"{GridCell(grid, *start)} = {mark}" for grid, mark in marks for start in _STARTS]
    for container, call, item in head_pushes(usage):
        method = "add" if called(call) == "add" else "append"
        forms = {ast.List: ["[{}, {}]"], ast.Tuple: ["({}, {})"]}
        for form in forms.get(type(item), ["({}, {})", "[{}, {}]"]):
            lines += [f"{container}.{method}({form.format(*start)})" for start in _STARTS]
    for rank, place in enumerate(before_the_game(source, usage)):
        for line in dict.fromkeys(lines):
            yield add(source, place, [line], "start", 2 + 0.5 * rank)
    # The game may know the grid by another name, as a parameter or a field.
    for grid, made in usage.grids.items():
        if source.owns_lines(made) and not source.loops(made):
            for mark in dict.fromkeys(mark for _, mark in marks):
                for start in _STARTS:
                    line = f"{GridCell(grid, *start)} = {mark}"
                    yield add(source, Place(made, True), [line], "start", 3.5)


def eaten_apple(source: Script, usage: Usage) -> Iterator[Edit]:
    for branch in usage.playing(ast.If):
        for line in dict.fromkeys(_apple_removals(source, usage, branch)):
            for block in blocks(branch):
                cost = 3.5 if any(isinstance(statement, JUMPS) for statement in block) else 2.2
                if options := source.places(block):
                    yield add(source, options[0], [line], "apple", cost)
                elif not blocks(block[0]):
                    both = f"{line}; {source.code(block[0])}"
                    yield source.replace(block[0], both, "apple", cost)
            if not branch.orelse and source.owns_lines(branch):
                yield add_else(source, branch, [line], "apple", 2.4)


def _apple_removals(source: Script, usage: Usage, branch: ast.If) -> Iterator[str]:
    """The ways to take away what the branch's test, or a variable in it, has looked up."""
    tested = names_in(branch.test)
    looks = [branch.test]
    for store in source.all(ast.Assign):
        is_look = isinstance(store.value, ast.Compare) or store.value in usage.cells
        if is_look and source.code(store.targets[0]) in tested:
            looks.append(store.value)
    for node in (node for look in looks for node in ast.walk(look)):
        match node:
            case ast.Subscript() if node in usage.cells or node.value in usage.cells:
                if not isinstance(source.parent(node), ast.Subscript):
                    yield f"{source.code(node)} = {usage.blank(source.code(node).split('[')[0])}"
            case ast.Subscript(value=apples, slice=ast.Tuple() as cell):
                yield f"{source.code(node)} = 0"
            case ast.Compare(left=cell, ops=[ast.In() | ast.NotIn()], comparators=[apples]):
                if isinstance(apples, ast.Name | ast.Attribute):
                    yield f"{source.code(apples)}.remove({source.code(cell)})"
                    yield f"del {source.code(apples)}[{source.code(cell)}]"
            case ast.Call(func=ast.Attribute(value=apples, attr="count" | "get"), args=[cell, *_]):
                method = "remove" if called(node) == "count" else "pop"
                yield f"{source.code(apples)}.{method}({source.code(cell)})"
    for loop in source.loops(branch)[:1]:
        if isinstance(loop, ast.For):
            yield from _removals_in_a_scan(source, loop, branch.test)


def _removals_in_a_scan(source: Script, loop: ast.For, test: ast.expr) -> Iterator[str]:
    item = source.code(loop.target).strip("()[]")
    if isinstance(loop.iter, ast.Name | ast.Attribute):
        forms = ["{}"] if isinstance(loop.target, ast.Name) else ["({})", "[{}]"]
        yield from (f"{source.code(loop.iter)}.remove({form.format(item)})" for form in forms)
    for node in ast.walk(test):
        if isinstance(node, ast.Subscript) and source.code(node.slice) == item:
            # Deleting it would shorten the list under the loop.
            yield f"{source.code(node)} = [-1, -1]"


def freed_tail(source: Script, usage: Usage) -> Iterator[Edit]:
    """The tail leaves the queue but stays on the grid."""
    row, col = unused(usage, "tx", "ty")
    for grid in _marked_grids(source, usage):
        for statement in usage.playing(ast.stmt):
            if not source.owns_lines(statement):
                continue
            match statement:
                case ast.Expr(value=call) if called(call) in POPS:
                    popped = source.code(call)
                case ast.Delete(targets=[ast.Subscript(value=queue, slice=end)]):
                    popped = f"{source.code(queue)}.pop({source.code(end)})"
                case ast.Assign(targets=[target], value=call) if called(call) in POPS:
                    name = source.code(target)
                    parts = [source.code(part) for part in getattr(target, "elts", ())]
                    pair = parts[:2] if len(parts) > 1 else [f"{name}[0]", f"{name}[1]"]
                    cost = 2.5 if usage.reads[pair[0].partition("[")[0]] else 0.8
                    for line in _freeings(usage, grid, *pair):
                        yield add(source, Place(statement, True), [line], "tail", cost)
                    continue
                case _:
                    continue
            named = source.splice(statement, f"{row}, {col} = {popped}")
            for line in _freeings(usage, grid, row, col):
                freed = source.insertion(Place(statement, True), [line])
                yield source.edit(statement, [named, freed], "tail", 2.5)


def moving_tail(source: Script, usage: Usage) -> Iterator[Edit]:
    """The tail never leaves the queue."""
    row, col = unused(usage, "tx", "ty")
    for pop in dict.fromkeys(_tail_pops(usage)):
        options = [[pop]]
        for grid in _marked_grids(source, usage):
            options += [
                [f"{row}, {col} = {pop}", line] for line in _freeings(usage, grid, row, col)
            ]
        cost = 6 if pop.partition("pop")[0] + "pop" in source.text else 2.5
        for lines in options:
            for place in game_places(source, usage, ast.If):
                yield add(source, place, lines, "tail", cost + 0.3 * (not place.after))
            for branch in usage.playing(ast.If):
                if not branch.orelse and source.owns_lines(branch):
                    yield add_else(source, branch, lines, "tail", cost)


def remembered_tail(source: Script, usage: Usage) -> Iterator[Edit]:
    """A program with only a grid cannot know its tail, so it gets a queue of the body's cells."""
    (queue,), (row, col) = unused(usage, "body"), unused(usage, "tx", "ty")
    cost = 5 if head_pushes(usage) else 2.5
    marks = [mark for mark in head_marks(source, usage) if source.owns_lines(mark[2])]
    for node, cell in usage.cells.items():
        clear, blank = source.parent(node), usage.blank(cell.grid)
        if not isinstance(clear, ast.Assign) or source.code(clear.value) != blank:
            continue
        ours = [(head, store) for head, _, store in marks if head.grid == cell.grid]
        if not ours or not usage.in_game(clear) or not source.owns_lines(clear):
            continue
        popped = source.insertion(Place(clear, False), [f"{row}, {col} = {queue}.pop(0)"])
        changes = [popped, source.splice(clear, f"{GridCell(cell.grid, row, col)} = {blank}")]
        for head, store in ours:
            pushed = f"{queue}.append(({head.row}, {head.col}))"
            changes.append(source.insertion(Place(store, True), [pushed]))
        for place in before_the_game(source, usage)[:1]:
            for start in _STARTS:
                made = source.insertion(place, [f"{queue} = [({', '.join(start)})]"])
                yield source.edit(clear, [made, *changes], "queue", cost)


def _freeings(usage: Usage, grid: str, first: str, second: str) -> list[str]:
    cells = GridCell(grid, first, second), GridCell(grid, second, first)
    return [f"{cell} = {usage.blank(grid)}" for cell in cells]


def _marked_grids(source: Script, usage: Usage) -> list[str]:
    return list(dict.fromkeys(cell.grid for cell, _, _ in head_marks(source, usage)))


def _tail_pops(usage: Usage) -> Iterator[str]:
    for container, call, _ in head_pushes(usage):
        if called(call) == "append":
            if "deque" in usage.source.text:
                yield f"{container}.popleft()"
            yield f"{container}.pop(0)"
        elif called(call) != "add":
            yield f"{container}.pop()"
